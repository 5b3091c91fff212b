//! A casino night's guests as its pages see them.

use serde::Serialize;

use crate::app::web::limits;
use crate::app::web::view::ViewContext;
use crate::casino::farewell::Farewell;
use crate::casino::floor::Floor;
use crate::casino::last_spins::FinishStage;
use crate::casino::player::{Place, Player};
use crate::casino::rewards::Tier;
use crate::casino::standings::Standing;
use crate::casino::vip_id::VipId;
use crate::engine::Night;
use crate::money::{Money, Net};
use crate::roulette::seat::{PlayerId, SeatNo};
use crate::roulette::setup::Dealing;
use crate::roulette::table::Table;

/// Past this many wheels, ranks change too often to tell every seat.
const MOST_WHEELS_WITH_RANKS: usize = 40;
/// While the night runs. The final standings have everyone.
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
    /// Real chips that have yet to be counted in.
    out: Money,
    /// If there is a raffle.
    tickets: Option<u64>,
    broke: bool,
    wants_refill: bool,
    /// What a refill gives them, and how many more they can take without asking.
    refill: Money,
    refills_left: u32,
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
    /// It is `None` until they have bet, and while the standings are secret.
    rank: Option<usize>,
    has_bet: bool,
    /// Whether they can afford any table.
    can_play: bool,
    /// The tables at which they may pick a free seat: nobody is ahead, and they can afford it.
    may_sit: Vec<usize>,
    farewell: Option<Farewell>,
}

/// A guest, in the host's list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::web) struct RosterEntry {
    #[serde(flatten)]
    person: Person,
    has_phone: bool,
    struck: bool,
    /// Their name as it was given, without what sets it apart from a namesake's.
    own_name: String,
}

/// Someone whom the host or a dealer could seat.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::web) struct UnseatedGuest {
    player: PlayerId,
    name: String,
    /// On the list and known to be here.
    is_waiting: bool,
    farewell: Option<Farewell>,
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
    let broke = floor.is_broke(player);
    Person {
        player: player.id,
        name: floor.label(player),
        tier: player.profile.tier(),
        vip_id: player.profile.vip_id(),
        cash: player.cash,
        chips: floor.chips_of(player),
        result: floor.result_of(player),
        place,
        table,
        seat,
        arrived: player.has_arrived,
        out: floor.desk.dealings_of(player.id).out(),
        tickets: floor.tickets_of(player),
        broke,
        wants_refill: broke && player.account.wants_refill,
        refill: player.account.opening,
        refills_left: floor.refills_left(player),
    }
}

pub(super) fn me(floor: &Floor, id: PlayerId, context: &ViewContext<'_>) -> Option<FloorMe> {
    let player = floor.player(id).ok()?;
    let ahead = || floor.in_line().position(|other| other.id == id);
    let line = (player.place == Place::Waiting).then(ahead).flatten().map(|ahead| ahead + 1);
    let is_seated = matches!(player.place, Place::Seated { .. });
    let may_sit = |table: &Table| {
        !is_seated
            && table.free_seats().next().is_some()
            && floor.check_may_sit(table, player).is_ok()
    };
    let mut own_wheels = floor.tables().iter().filter(|table| table.dealing != Dealing::Room);
    let is_ranked = !is_seated || own_wheels.nth(MOST_WHEELS_WITH_RANKS).is_none();
    Some(FloorMe {
        person: person(floor, player),
        line,
        rank: is_ranked.then(|| (context.rank)(id.0)).flatten(),
        has_bet: floor.has_bet(player),
        can_play: player.can_afford(floor.lowest_minimum()),
        may_sit: floor
            .tables()
            .iter()
            .enumerate()
            .filter(|(_, it)| may_sit(it))
            .map(|it| it.0)
            .collect(),
        farewell: player.last_farewell,
    })
}

pub(super) fn roster(floor: &Floor, context: &ViewContext<'_>) -> Vec<RosterEntry> {
    let entry = |player: &Player| RosterEntry {
        person: person(floor, player),
        has_phone: context.keyring.has_phone(player.id.0),
        struck: player.account.is_struck,
        own_name: player.shown_name(),
    };
    floor.present().take(limits::GUESTS).map(entry).collect()
}

pub(super) fn standings(floor: &Floor) -> Option<Vec<FloorStanding>> {
    let shown = |Standing { rank, player, result }| FloorStanding {
        rank,
        name: floor.label(player),
        result,
    };
    let most = if floor.is_closed() || floor.finish_stage() == FinishStage::Prizes {
        limits::GUESTS
    } else {
        LEADERS
    };
    let is_public = !floor.are_standings_secret();
    is_public.then(|| floor.standings().into_iter().take(most).map(shown).collect())
}

/// Those who are waiting here come first, in the list's order.
pub(super) fn unseated(floor: &Floor) -> Vec<UnseatedGuest> {
    let is_waiting = |player: &Player| player.place == Place::Waiting && player.has_arrived;
    let is_elsewhere = |it: &&Player| !is_waiting(it) && !matches!(it.place, Place::Seated { .. });
    let guest = |player: &Player| UnseatedGuest {
        player: player.id,
        name: floor.label(player),
        is_waiting: is_waiting(player),
        farewell: player.last_farewell,
    };
    let waiting = floor.waiting_here();
    waiting.chain(floor.present().filter(is_elsewhere)).take(limits::GUESTS).map(guest).collect()
}
