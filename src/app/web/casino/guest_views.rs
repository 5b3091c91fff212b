//! A casino night's guests as its pages see them.

use serde::Serialize;

use crate::app::web::limits;
use crate::app::web::view::ViewContext;
use crate::casino::farewell::Farewell;
use crate::casino::floor::Floor;
use crate::casino::player::{Place, Player};
use crate::casino::rewards::Tier;
use crate::casino::standings::Standing;
use crate::casino::vip_id::VipId;
use crate::money::{Money, Net};
use crate::roulette::seat::{PlayerId, SeatNo};

const LEADERS: usize = 100;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Person {
    player: PlayerId,
    name: String,
    tier: Tier,
    vip_id: Option<VipId>,
    cash: Money,
    chips: Money,
    result: Net,
    place: Whereabouts,
    table: Option<usize>,
    seat: Option<SeatNo>,
    arrived: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Whereabouts {
    Waiting,
    Seated,
    Away,
}

/// A guest, on their own phone.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::web) struct FloorMe {
    #[serde(flatten)]
    person: Person,
    /// Their place among those whom a table would seat, from 1.
    line: Option<usize>,
    /// Whether nobody is ahead of them, so that they may pick a free seat.
    may_sit: bool,
    farewell: Option<Farewell>,
}

/// A guest, in the host's list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::web) struct RosterEntry {
    #[serde(flatten)]
    person: Person,
    has_phone: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::web) struct FloorStanding {
    rank: usize,
    name: String,
    result: Net,
}

fn person(floor: &Floor, player: &Player) -> Person {
    let (place, table, seat) = match player.place {
        Place::Waiting => (Whereabouts::Waiting, None, None),
        Place::Seated { table, seat } => (Whereabouts::Seated, Some(table), Some(seat)),
        Place::Away | Place::Removed => (Whereabouts::Away, None, None),
    };
    let chips = floor.ledger_of(player).map_or(player.chips, |it| it.stack + it.staked());
    Person {
        player: player.id,
        name: player.shown_name(),
        tier: player.profile.tier(),
        vip_id: player.profile.vip_id(),
        cash: player.cash,
        chips: chips.value(),
        result: floor.result_of(player),
        place,
        table,
        seat,
        arrived: player.has_arrived,
    }
}

pub(super) fn me(floor: &Floor, id: PlayerId) -> Option<FloorMe> {
    let player = floor.player(id).ok()?;
    let ahead = || floor.in_line().position(|other| other.id == id);
    let line = (player.place == Place::Waiting).then(ahead).flatten().map(|ahead| ahead + 1);
    let is_seated = matches!(player.place, Place::Seated { .. });
    Some(FloorMe {
        person: person(floor, player),
        line,
        may_sit: !is_seated && floor.in_line().next().is_none_or(|first| first.id == id),
        farewell: player.last_farewell,
    })
}

pub(super) fn roster(floor: &Floor, context: &ViewContext<'_>) -> Vec<RosterEntry> {
    let entry = |player: &Player| RosterEntry {
        person: person(floor, player),
        has_phone: context.keyring.has_phone(player.id.0),
    };
    floor.present().take(limits::GUESTS).map(entry).collect()
}

pub(super) fn standings(floor: &Floor) -> Vec<FloorStanding> {
    let shown = |Standing { rank, player, result }| FloorStanding {
        rank,
        name: player.shown_name(),
        result,
    };
    floor.standings().into_iter().take(LEADERS).map(shown).collect()
}
