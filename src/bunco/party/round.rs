//! One round across all the tables.

use super::table::Tally;
use super::{Bell, Chair, Event, HouseRules, Seats, TablePlay, Throw};
use crate::bunco::{DiceCup, Round, Score};
use crate::engine::{GuestId, InvalidEvent, require};

pub(crate) const HEAD: usize = 1;
const BUNCO: Throw = Throw::Plain(Score::Bunco);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoundPlay {
    rules: HouseRules,
    pub(crate) target: Round,
    /// The head table first. There is always one.
    pub(crate) tables: Vec<TablePlay>,
    pub(crate) bell_has_rung: bool,
    /// A bell rung by hand stands even if the head table's score is taken back.
    pub(super) rung_by_score: bool,
    /// With phone dice, the head table's roll that reached the goal.
    pub(crate) ringing_roll: Option<(Chair, DiceCup, Throw)>,
    /// Who was credited each Bunco that was rolled or tallied, in order.
    buncos: Vec<GuestId>,
    /// The host's word on who had the last Bunco.
    pub(super) named_traveller: Option<GuestId>,
}

impl RoundPlay {
    pub(super) fn new(played: usize, seating: &[Seats], rules: HouseRules) -> Self {
        Self {
            rules,
            ringing_roll: None,
            target: rules.set_and_target(played + 1).1,
            tables: seating
                .iter()
                .map(|&seats| TablePlay::new(seats, Chair::opener(played)))
                .collect(),
            bell_has_rung: false,
            rung_by_score: false,
            buncos: Vec::new(),
            named_traveller: None,
        }
    }

    pub(crate) fn table(&self, number: usize) -> Option<&TablePlay> {
        self.tables.get(number.wrapping_sub(1))
    }

    pub(super) fn table_mut(&mut self, number: usize) -> Result<&mut TablePlay, InvalidEvent> {
        self.tables.get_mut(number.wrapping_sub(1)).ok_or(InvalidEvent("there is no such table"))
    }

    pub(crate) fn head(&self) -> &TablePlay {
        &self.tables[0]
    }

    pub(super) fn calls_for_bell(&self) -> bool {
        self.head().is_finished || self.head().scores.reaches(self.rules.goal)
    }

    /// Whether no more rolls count at the head table.
    pub(crate) fn has_head_stopped(&self) -> bool {
        self.rules.bell != Bell::AllFinish && self.calls_for_bell()
    }

    /// A bell that the head table's score calls for goes only when that score is taken back.
    pub(crate) fn can_undo_bell(&self) -> bool {
        self.bell_has_rung && !self.calls_for_bell()
    }

    pub(super) fn is_over(&self) -> bool {
        self.tables.iter().all(|table| table.is_finished)
    }

    /// Everyone who was credited a Bunco.
    pub(super) fn bunco_rollers(&self) -> Vec<GuestId> {
        let credited = |table: &TablePlay| {
            Chair::ALL.map(|chair| {
                table.seats.roller(chair).filter(|_| table.scores.buncos[chair.index()] > 0)
            })
        };
        let mut rollers: Vec<GuestId> = self.tables.iter().flat_map(credited).flatten().collect();
        rollers.sort();
        rollers.dedup();
        rollers
    }

    /// Who had the last Bunco, if the host has said or every one came in as it was rolled.
    pub(super) fn last_bunco(&self) -> Option<GuestId> {
        let all: u32 = self.tables.iter().flat_map(|table| table.scores.buncos).sum();
        let order_is_known = all as usize == self.buncos.len();
        self.named_traveller.or(self.buncos.last().copied().filter(|_| order_is_known))
    }

    pub(super) fn apply(&mut self, event: &Event) -> Result<(), InvalidEvent> {
        let rules = self.rules;
        match *event {
            Event::Rolled { table, seat, dice, throw } => {
                require(
                    throw == rules.judge(dice, self.target),
                    InvalidEvent("the roll is misjudged"),
                )?;
                let play = self.table_mut(table)?;
                require(
                    !play.is_finished && play.turn() == seat,
                    InvalidEvent("the roll is out of turn"),
                )?;
                play.roll(dice, throw, rules);
                self.credit(table, seat, throw);
                if table == HEAD && self.ringing_roll.is_none() && self.calls_for_bell() {
                    self.ringing_roll = Some((seat, dice, throw));
                    self.stop_tables();
                }
            }
            Event::Tallied { table, seat, throw } => {
                self.table_mut(table)?.tally(seat, throw, rules);
                self.credit(table, seat, throw);
            }
            Event::KeeperSet { table, keeper } => self.table_mut(table)?.keeper = Some(keeper),
            Event::Confirmed { table, scores } => {
                require(scores.check_form().is_ok(), InvalidEvent("the scores are too large"))?;
                let play = self.table_mut(table)?;
                (play.scores, play.is_finished) = (scores, true);
            }
            Event::EntryUndone { table } => {
                let play = self.table_mut(table)?;
                if let Some(Tally { credited: Some(chair), throw: BUNCO, .. }) =
                    play.undo_entry(rules)
                    && let Some(roller) = play.seats.roller(chair)
                    && let Some(at) = self.buncos.iter().rposition(|&guest| guest == roller)
                {
                    self.buncos.remove(at);
                }
            }
            Event::BellRang => {
                self.bell_has_rung = true;
                self.rung_by_score = self.calls_for_bell();
            }
            Event::BellUndone => (self.bell_has_rung, self.rung_by_score) = (false, false),
            _ => return Err(InvalidEvent("that is no part of a round")),
        }
        Ok(())
    }

    /// Gives `listed` the part that `guest` had in this round, if any.
    pub(super) fn hand_over(&mut self, guest: GuestId, listed: GuestId) {
        if self.tables.iter().any(|table| table.seats.chair_of(guest).is_some()) {
            let at_tables =
                self.tables.iter_mut().flat_map(|it| it.seats.0.iter_mut().chain([&mut it.keeper]));
            let all =
                at_tables.chain([&mut self.named_traveller]).flatten().chain(&mut self.buncos);
            all.for_each(|id| super::seating::exchange(id, guest, listed));
        }
    }

    fn stop_tables(&mut self) {
        for (table, play) in (HEAD..).zip(&mut self.tables) {
            match self.rules.bell {
                Bell::HeadStops | Bell::AllStop if table == HEAD => play.is_finished = true,
                Bell::HeadStops | Bell::AllFinish => play.hear_bell(),
                Bell::AllStop => play.stop_at_once(),
            }
        }
    }

    fn credit(&mut self, table: usize, chair: Chair, throw: Throw) {
        let roller = self.table(table).and_then(|play| play.seats.roller(play.credited(chair)?));
        self.buncos.extend(roller.filter(|_| throw == BUNCO));
    }
}
