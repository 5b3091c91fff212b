//! A roulette floor as its pages see it. `assets/views.d.ts` describes these shapes to the scripts.

use serde_json::{Value, json};

use crate::app::web::face::Backstage;
use crate::app::web::limits;
use crate::money::Money;
use crate::roulette::floor::{Floor, MOST_IDLE_ROUNDS};
use crate::roulette::player::{Place, Player, PlayerId};
use crate::roulette::seat::{Seat, SeatNo, Stake};
use crate::roulette::table::{Stage, Table};
use crate::roulette::{Model, Spot};

const LEADERS: usize = 100;
const NEXT_IN_LINE: usize = 5;

pub(super) fn game(floor: &Floor) -> Value {
    let models: serde_json::Map<_, _> =
        floor.models().map(|it| (it.id().into(), model(it))).collect();
    json!({"wheel": floor.wheel(), "models": models, "most_idle_rounds": MOST_IDLE_ROUNDS})
}

/// All that a page needs to draw a layout and a wheel.
fn model(model: &Model) -> Value {
    let spot = |spot: Spot| {
        let wins = |&pocket: &_| model.ball(pocket).is_some_and(|ball| spot.wins(ball));
        json!({
            "code": spot,
            "name": spot.spoken(),
            "kind": spot.kind(),
            "pays": model.winnings_per_dollar(spot),
            "pockets": model.wheel().pockets().filter(wins).collect::<Vec<_>>(),
        })
    };
    let balls = model.wheel().clockwise().into_iter().filter_map(|pocket| model.ball(pocket));
    json!({
        "title": model.title(),
        "colours": model.colours(),
        "on_zero": model.on_zero(),
        "bets_per_round": model.bets_per_round(),
        "wheel": balls.collect::<Vec<_>>(),
        "spots": model.spots().map(spot).collect::<Value>(),
        "calls": model.calls(),
    })
}

pub(super) fn table(floor: &Floor, index: usize, stage: &Backstage<'_>) -> Value {
    let Some(table) = floor.tables().get(index) else { return Value::Null };
    let bank = &table.books.bank;
    json!({
        "index": index,
        "id": table.id,
        "model": table.model.id(),
        "limits": table.limits,
        "dealing": table.dealing,
        "stage": table.stage(),
        "round": table.round(),
        "recent": table.books.recent,
        "closes_at": (stage.countdown)(index),
        "size": table.model.seats(),
        "seats": table.seated().map(|(at, it)| seat(floor, table, at, it)).collect::<Value>(),
        "tray": bank.tray,
        "cash_box": bank.cash_box,
        "result": bank.result(),
    })
}

fn seat(floor: &Floor, table: &Table, number: SeatNo, seat: &Seat) -> Value {
    let (player, hand) = (floor.occupant(seat), &seat.hand);
    let bet = |it: &Stake, pay| json!({"spot": it.spot, "amount": it.amount(), "pay": pay});
    // A settled round's bets stay on show, each with its pay, until the round ends.
    let bets: Value = if table.stage() == Stage::Settled && hand.last_round == table.round() {
        hand.last_bets.iter().zip(&hand.last_pays).map(|(it, &pay)| bet(it, Some(pay))).collect()
    } else {
        hand.bets().iter().map(|stake| bet(stake, None)).collect()
    };
    let (paid, staked) = (hand.last_pays.iter().copied(), hand.last_bets.iter().map(Stake::amount));
    let last = json!({"round": hand.last_round, "result": paid.sum::<Money>().minus(staked.sum())});
    json!({
        "seat": number,
        "player": player.id,
        "name": player.shown_name(),
        "cash": player.cash,
        "chips": hand.stack.value(),
        "buy_in": table.buy_in_needed(seat, player.cash),
        "bets": bets,
        "last": (!hand.last_bets.is_empty()).then_some(last),
        "done": seat.is_done,
        "leaving": seat.is_leaving,
        "idle": seat.idle_rounds,
    })
}

fn person(floor: &Floor, player: &Player) -> Value {
    let (place, table, seat) = match player.place {
        Place::Waiting => ("waiting", None, None),
        Place::Seated { table, seat } => ("seated", Some(table), Some(seat)),
        Place::Away | Place::Removed => ("away", None, None),
    };
    let chips = floor.hand_of(player).map_or(player.chips, |hand| hand.stack + hand.staked());
    json!({
        "player": player.id,
        "name": player.shown_name(),
        "tier": player.profile.tier(),
        "vip_id": player.profile.vip_id(),
        "cash": player.cash,
        "chips": chips.value(),
        "result": floor.result_of(player),
        "place": place,
        "table": table,
        "seat": seat,
        "arrived": player.has_arrived,
    })
}

pub(super) fn guest(floor: &Floor, id: PlayerId) -> Value {
    let Ok(player) = floor.player(id) else { return Value::Null };
    let mut view = person(floor, player);
    if player.place == Place::Waiting {
        view["line"] =
            json!(floor.in_line().position(|other| other.id == id).map(|ahead| ahead + 1));
    }
    view["farewell"] = json!(player.last_farewell);
    view
}

pub(super) fn roster(floor: &Floor, stage: &Backstage<'_>) -> Value {
    let entry = |player: &Player| {
        let mut view = person(floor, player);
        view["has_phone"] = stage.keyring.has_phone(player.id.0).into();
        view
    };
    floor.present().take(limits::GUESTS).map(entry).collect()
}

pub(super) fn standings(floor: &Floor) -> Value {
    let leaders = floor.standings().into_iter().take(LEADERS);
    leaders
        .map(|it| json!({"rank": it.rank, "name": it.player.shown_name(), "result": it.result}))
        .collect()
}

pub(super) fn overview(floor: &Floor) -> Value {
    let brief = |table: &Table| {
        let free: Vec<SeatNo> = table.free_seats().collect();
        json!({"id": table.id, "limits": table.limits, "size": table.model.seats(), "free": free})
    };
    let called = |player: &Player| json!({"player": player.id, "name": player.shown_name()});
    json!({
        "tables": floor.tables().iter().map(brief).collect::<Value>(),
        "waiting": floor.in_line().count(),
        "next": floor.in_line().take(NEXT_IN_LINE).map(Player::shown_name).collect::<Value>(),
        "front": floor.waiting().next().map(called),
    })
}
