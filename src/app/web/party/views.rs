//! A party as its pages see it. `assets/views.d.ts` describes these shapes to the scripts.

use serde_json::{Value, json};

use crate::app::web::face::Backstage;
use crate::bunco::party::cards::Line;
use crate::bunco::party::prizes::Prize;
use crate::bunco::party::round::{HEAD, RoundPlay};
use crate::bunco::party::seating::{Chair, GuestId, Seats};
use crate::bunco::party::table::TablePlay;
use crate::bunco::party::{Guest, MOST_SETS, Party, Stage, set_and_round};
use crate::night::Source;

const LEADERS: usize = 20;

pub(super) fn game(party: &Party) -> Value {
    let (round, traveller) = (party.round_number(), party.traveller());
    let (set, target) = set_and_round(round);
    let name = |&guest: &GuestId| party.name_of(Some(guest));
    let prize = |prize: &Prize| {
        let winners: Value = prize.winners.iter().map(name).collect();
        json!({"title": prize.title, "count": prize.count, "winners": winners})
    };
    let prizes = || party.prizes().iter().map(prize).collect::<Value>();
    let candidate = |guest| json!({"guest": guest, "name": name(guest)});
    let is_in_doubt = party.dice == Source::Manual && traveller.candidates.len() > 1;
    let candidates = traveller.candidates.iter().filter(|_| is_in_doubt && traveller.round < round);
    json!({
        "stage": party.stage(),
        "round": round,
        "target": target,
        "set": set,
        "sets": party.sets(),
        "can_add_set": party.sets() < MOST_SETS,
        "rounds_left": party.rounds_left(),
        "dice": party.dice,
        "rules": party.rules.describe(),
        "wipe_out": party.rules.has_wipe_out_in(target),
        "here": party.here().count(),
        "tables": party.seating().len(),
        "bell": party.current().is_some_and(|current| current.bell_has_rung),
        "rung_by": final_roll(party, party.played().len(), HEAD),
        "traveller": traveller.holder.as_ref().map(name),
        "candidates": candidates.map(candidate).collect::<Value>(),
        "prizes": (party.stage() == Stage::Prizes).then(prizes),
    })
}

/// The roll that ended a table's round, until the next round starts.
fn final_roll(party: &Party, round: usize, table: usize) -> Option<Value> {
    let is_latest = party.current().is_none() && round == party.played().len();
    let round = party.played().last().filter(|_| is_latest)?;
    let play = round.table(table)?;
    let (chair, dice, throw) = play.last_roll?;
    let name = party.name_of(play.seats.roller(chair));
    Some(json!({"name": name, "dice": dice, "score": throw, "target": round.target}))
}

fn seats(party: &Party, seats: Seats) -> Value {
    let seat = |chair: Chair| {
        let guest = seats.at(chair).and_then(|id| party.guest(id).ok());
        let has_left = guest.is_some_and(|guest| !guest.is_here);
        json!({
            "name": party.name_of(seats.at(chair)),
            "ghost": guest.is_none(),
            "left": has_left,
            "roller": seats.roller(chair),
        })
    };
    Chair::ALL.into_iter().map(seat).collect()
}

/// The table in the round being played, or else as it will start the next.
pub(super) fn table(party: &Party, number: usize) -> Value {
    let Some(&occupants) = party.seating().get(number - 1) else { return Value::Null };
    let play = party.current().and_then(|round| round.table(number));
    let last = play.and_then(|play| play.last_roll);
    let turn = play.map_or(Chair::opener(party.played().len()), TablePlay::turn);
    json!({
        "number": number,
        "seats": seats(party, occupants),
        "turn": turn,
        "roller": party.name_of(occupants.roller(turn)),
        "scores": play.map(|play| play.scores).unwrap_or_default(),
        "finished": play.is_some_and(|play| play.is_finished),
        "winner": play.filter(|play| play.is_finished).map(|play| play.scores.leader()),
        "rolling_off": play.is_some_and(|play| play.is_rolling_off),
        "rolls": play.map_or(0, |play| play.rolls),
        "last": last.map(|(seat, dice, throw)| json!({"seat": seat, "dice": dice, "score": throw})),
        "can_undo": play.is_some_and(TablePlay::has_entries),
    })
}

pub(super) fn guest(party: &Party, guest: &Guest, stage: &Backstage<'_>) -> Value {
    let place = party.place_of(guest.id);
    let last_roll = guest.card.lines.last().and_then(|it| final_roll(party, it.round, it.table));
    let line =
        |line: &Line| json!([line.round, line.points, line.against, line.buncos, line.won()]);
    json!({
        "guest": guest.id,
        "name": guest.name,
        "here": guest.is_here,
        "has_phone": stage.keyring.has_phone(guest.id.0),
        "table": place.map(|place| place.0),
        "seat": place.map(|place| place.1),
        "totals": party.totals(guest),
        "last_roll": last_roll,
        "card": guest.card.lines.iter().map(line).collect::<Value>(),
    })
}

pub(super) fn standings(party: &Party) -> Value {
    let leaders = party.standings().into_iter().take(LEADERS);
    leaders.map(|it| json!({"rank": it.rank, "name": it.guest.name, "totals": it.totals})).collect()
}

/// The rounds that the host could correct.
pub(super) fn history(party: &Party) -> Value {
    let table = |play: &TablePlay| {
        let names = play.seats.0.map(|it| party.name_of(it));
        json!({"names": names, "scores": play.scores})
    };
    let round = |round: &RoundPlay| round.tables.iter().map(table).collect::<Value>();
    party.played().iter().filter(|_| party.dice == Source::Manual).map(round).collect()
}
