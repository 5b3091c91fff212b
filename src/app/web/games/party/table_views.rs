//! A party's tables as its pages see them.

use serde::Serialize;

use super::prize_views::{ListedGuest, listed};
use crate::bunco::party::{Chair, HEAD, Party, RoundPlay, Scores, Seats, TablePlay, Throw};
use crate::bunco::{DiceCup, Round};
use crate::engine::{GuestId, Source};

/// Who is at a table.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Lineup {
    seats: [PartySeat; 4],
    teams: [Team; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PartySeat {
    name: String,
    ghost: bool,
    left: bool,
    /// An arrival or a leaver has changed this guest's place.
    moved: bool,
    /// The guest who rolls for this seat: its own, or a stand-in for a ghost or a leaver.
    roller: Option<GuestId>,
    roller_name: String,
    team: usize,
    partner: Chair,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Team {
    name: String,
    seats: [Chair; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PartyTable {
    number: usize,
    #[serde(flatten)]
    lineup: Lineup,
    turn: Chair,
    scores: Scores,
    finished: bool,
    /// Team 0 or 1, once the table has finished.
    winner: Option<usize>,
    rolling_off: bool,
    rolls: u32,
    last: Option<LastRoll>,
    can_undo: bool,
    /// The head table has reached its goal, so no more rolls count.
    has_stopped: bool,
    /// Whose phone keeps the score, with real dice.
    keeper: Option<ListedGuest>,
    last_tally: Option<Tally>,
    /// How many rolls have been tallied.
    tallies: usize,
    /// Scores whose confirmation was taken back, ready to edit.
    unconfirmed: Option<Scores>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Tally {
    seat: Chair,
    throw: Throw,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LastRoll {
    seat: Chair,
    dice: DiceCup,
    score: Throw,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlayedRound {
    set: usize,
    target: Round,
    tables: Vec<PlayedTable>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PlayedTable {
    #[serde(flatten)]
    lineup: Lineup,
    scores: Scores,
}

fn lineup(party: &Party, seats: Seats) -> Lineup {
    let name = |chair| party.name_of(seats.at(chair));
    let seat = |chair: Chair| {
        let guest = seats.at(chair).and_then(|id| party.guest(id).ok());
        PartySeat {
            name: name(chair).to_owned(),
            ghost: guest.is_none(),
            left: guest.is_some_and(|guest| !party.roster.is_here(guest.id)),
            moved: guest.is_some_and(|guest| party.has_moved(guest.id)),
            roller: party.stand_in(seats, chair),
            roller_name: party.name_of(party.stand_in(seats, chair)).to_owned(),
            team: chair.team(),
            partner: chair.partner(),
        }
    };
    let team = |team: usize| {
        let (one, other) = (Chair::ALL[team], Chair::ALL[team].partner());
        Team { name: format!("{} & {}", name(one), name(other)), seats: [one, other] }
    };
    Lineup { seats: Chair::ALL.map(seat), teams: [0, 1].map(team) }
}

/// The table in the round being played, or else as it will start the next.
pub(super) fn table(party: &Party, number: usize) -> Option<PartyTable> {
    let &seats = party.seating().get(number - 1)?;
    let play = party.current().and_then(|round| round.table(number));
    let last = play.and_then(|play| play.last_roll);
    let turn = play.map_or(Chair::opener(party.played().len()), TablePlay::turn);
    let tallies = play.map_or(&[][..], |play| &play.tallies);
    Some(PartyTable {
        number,
        lineup: lineup(party, seats),
        turn,
        scores: play.map(|play| play.scores).unwrap_or_default(),
        finished: play.is_some_and(|play| play.is_finished),
        winner: play.filter(|play| play.is_finished).map(|play| play.scores.leader()),
        rolling_off: play.is_some_and(|play| play.is_rolling_off),
        rolls: play.map_or(0, |play| play.rolls),
        last: last.map(|(seat, dice, score)| LastRoll { seat, dice, score }),
        can_undo: play.is_some_and(TablePlay::has_entries),
        has_stopped: number == HEAD && party.current().is_some_and(RoundPlay::has_head_stopped),
        keeper: play.and_then(|play| play.keeper).map(|id| listed(party, id)),
        last_tally: tallies.last().map(|last| Tally { seat: last.seat, throw: last.throw }),
        tallies: tallies.len(),
        unconfirmed: play.and_then(|play| play.unconfirmed),
    })
}

/// The rounds that the host could correct.
pub(super) fn history(party: &Party) -> Vec<PlayedRound> {
    let table =
        |play: &TablePlay| PlayedTable { lineup: lineup(party, play.seats), scores: play.scores };
    let round = |(number, round): (usize, &RoundPlay)| {
        let (set, target) = party.rules.set_and_target(number);
        PlayedRound { set, target, tables: round.tables.iter().map(table).collect() }
    };
    (1..).zip(party.played()).filter(|_| party.dice == Source::Manual).map(round).collect()
}
