//! One table's round: its scores, whose turn it is, and when it stops.

use super::seating::Pair;
use super::{Chair, HouseRules, Scores, Seats, Throw};
use crate::bunco::DiceCup;
use crate::engine::GuestId;

const CIRCUIT: usize = Chair::ALL.len();

/// One scoring roll of real dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tally {
    pub(crate) seat: Chair,
    pub(crate) throw: Throw,
    /// As it stood then, since a guest may leave or come back later in the round.
    pub(super) credited: Option<Chair>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TablePlay {
    pub(crate) seats: Seats,
    pub(crate) scores: Scores,
    pub(crate) is_finished: bool,
    /// By chair: the guest left in mid-round, and their card has stopped.
    pub(super) has_left: [bool; CIRCUIT],

    // With phone dice.
    opener: Chair,
    turns_taken: usize,
    turn_has_scored: bool,
    /// After the bell, the count of turns at which the scores are next compared.
    stop_at: Option<usize>,
    pub(crate) is_rolling_off: bool,
    pub(crate) rolls: u32,
    pub(crate) last_roll: Option<(Chair, DiceCup, Throw)>,

    // With real dice.
    pub(crate) tallies: Vec<Tally>,
    pub(crate) keeper: Option<GuestId>,
    /// Scores whose confirmation was taken back, kept so that they can be edited.
    pub(crate) unconfirmed: Option<Scores>,
}

impl TablePlay {
    pub(super) fn new(seats: Seats, opener: Chair) -> Self {
        Self { seats, opener, ..Self::default() }
    }

    pub(crate) fn turn(&self) -> Chair {
        self.opener.after(self.turns_taken)
    }

    /// The chair that is credited for a roll at `chair`. A leaver's goes to their partner.
    pub(super) fn credited(&self, chair: Chair) -> Option<Chair> {
        let is_playing =
            |chair: Chair| self.seats.at(chair).is_some() && !self.has_left[chair.index()];
        if self.has_left[chair.index()] {
            Some(chair.partner()).filter(|&partner| is_playing(partner))
        } else {
            Some(chair).filter(|&chair| is_playing(chair) || is_playing(chair.partner()))
        }
    }

    /// The winners, and then the losers.
    pub(super) fn result(&self) -> (Pair, Pair) {
        (self.seats.team(self.scores.leader()), self.seats.team(1 - self.scores.leader()))
    }

    pub(super) fn roll(&mut self, dice: DiceCup, throw: Throw, rules: HouseRules) {
        self.scores.add(self.turn().team(), self.credited(self.turn()), throw, rules);
        self.last_roll = Some((self.turn(), dice, throw));
        self.rolls += 1;
        self.turn_has_scored = !rules.ends_turn(throw);
        self.turns_taken += usize::from(rules.ends_turn(throw));
        self.stop_if_due();
    }

    /// A turn that has scored is finished, and every seat gets at least one.
    pub(super) fn hear_bell(&mut self) {
        self.stop_at = Some((self.turns_taken + usize::from(self.turn_has_scored)).max(CIRCUIT));
        self.stop_if_due();
    }

    /// A turn in play ends here, and a tie is rolled off from the next seat.
    pub(super) fn stop_at_once(&mut self) {
        self.turns_taken += usize::from(std::mem::take(&mut self.turn_has_scored));
        self.stop_at = Some(self.turns_taken);
        self.stop_if_due();
    }

    fn stop_if_due(&mut self) {
        if self.stop_at == Some(self.turns_taken) {
            self.is_finished = !self.scores.is_tied();
            self.is_rolling_off = self.scores.is_tied();
            self.stop_at = Some(self.turns_taken + CIRCUIT);
        }
    }

    pub(super) fn tally(&mut self, chair: Chair, throw: Throw, rules: HouseRules) {
        self.unconfirmed = None;
        let credited = self.credited(chair);
        self.tallies.push(Tally { seat: chair, throw, credited });
        self.scores.add(chair.team(), credited, throw, rules);
    }

    fn tallied(&self, rules: HouseRules) -> Scores {
        let mut scores = Scores::default();
        self.tallies
            .iter()
            .for_each(|tally| scores.add(tally.seat.team(), tally.credited, tally.throw, rules));
        scores
    }

    pub(crate) fn has_entries(&self) -> bool {
        self.is_finished || !self.tallies.is_empty()
    }

    /// Takes back the confirmation, or else the last tally, which it returns.
    pub(super) fn undo_entry(&mut self, rules: HouseRules) -> Option<Tally> {
        let was_confirmed = std::mem::take(&mut self.is_finished);
        let undone = if was_confirmed { None } else { self.tallies.pop() };
        self.unconfirmed = was_confirmed.then_some(self.scores);
        self.scores = self.tallied(rules);
        undone
    }
}
