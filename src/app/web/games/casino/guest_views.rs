//! A casino night's guests as its pages see them.

use serde::Serialize;

use super::heats_views::{self, MyHeats};
use crate::app::web::limits;
use crate::app::web::live::ViewContext;
use crate::casino::CasinoNight;
use crate::casino::finish::Standing;
use crate::casino::guests::{Farewell, Guest, Place, RefillRequest, Tier, VipId};
use crate::engine::{GuestId, Listing};
use crate::ranking::top_of;
use crate::roulette::{SeatNo, Table};
use crate::{Label, Money, Net};

/// While the night runs. The final standings have everyone.
const LEADERS: usize = 100;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GuestView {
    player: GuestId,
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
    /// Those that play has earned, if it earns any, and those that they have bought.
    tickets: Option<u64>,
    tickets_bought: u64,
    broke: bool,
    refill_request: Option<RefillRequest>,
    struck: bool,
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
pub(crate) struct CasinoMe {
    #[serde(flatten)]
    person: GuestView,
    /// Their place among those whom a table would seat, from 1.
    line: Option<usize>,
    /// It is `None` until they have a result, and while the standings are secret.
    rank: Option<usize>,
    has_bet: bool,
    /// It rises whenever the cashier corrects one of their entries.
    corrections: usize,
    /// Whether they can afford any table.
    can_play: bool,
    /// The tables at which they may pick a free seat: nobody is ahead, and they can afford it.
    may_sit: Vec<usize>,
    farewell: Option<Farewell>,
    heats: Option<MyHeats>,
}

/// A guest, in the host's list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RosterEntry {
    #[serde(flatten)]
    person: GuestView,
    has_phone: bool,
    /// They missed their draw in the raffle, and are out of it.
    absent: bool,
    /// Checking them in hands out their cash as real chips.
    awaits_chips: bool,
    /// Their chips are handed out already, and they have not come.
    has_envelope: bool,
    has_bet: bool,
    /// What a correction took back that they had already spent.
    advanced: Money,
    /// Even if only the cashier has seen them.
    has_come: bool,
    /// Their check-in can be taken back.
    is_only_checked_in: bool,
    /// Their name as it was given, without what sets it apart from a namesake's.
    own_name: String,
    /// Their type of ticket, and the cash that they began with.
    listed_as: Option<(Label, Money)>,
    /// In a party game, unless they are secret.
    points: Option<u64>,
}

/// Someone whom the host or a dealer could seat.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct UnseatedGuest {
    player: GuestId,
    name: String,
    /// On the list and known to be here.
    is_waiting: bool,
    farewell: Option<Farewell>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CasinoStanding {
    rank: usize,
    name: String,
    result: Net,
}

fn person(casino: &CasinoNight, player: &Guest) -> GuestView {
    let (place, table, seat) = match player.place {
        Place::Waiting => (Whereabouts::Waiting, None, None),
        Place::Seated { table, seat } => (Whereabouts::Seated, Some(table), Some(seat)),
        Place::Away => (Whereabouts::Away, None, None),
    };
    let broke = casino.is_broke(player);
    GuestView {
        player: player.id,
        name: casino.roster.label(player.id),
        tier: player.tier,
        vip_id: player.vip_id,
        cash: player.cash,
        chips: casino.chips_of(player),
        result: casino.result_of(player),
        place,
        table,
        seat,
        arrived: casino.roster.is_here(player.id),
        out: casino.books.dealings_of(player.id).out(),
        tickets: casino.tickets_of(player),
        tickets_bought: casino.takings.tickets_of(player.id),
        broke,
        refill_request: player.account.refill_request.filter(|_| broke),
        struck: player.account.is_struck,
        refill: player.account.opening,
        refills_left: casino.refills_left(player),
    }
}

pub(super) fn me(casino: &CasinoNight, id: GuestId, context: &ViewContext<'_>) -> Option<CasinoMe> {
    let player = casino.player(id).ok()?;
    let ahead = || casino.in_line().position(|other| other.id == id);
    let line = (player.place == Place::Waiting).then(ahead).flatten().map(|ahead| ahead + 1);
    let is_seated = matches!(player.place, Place::Seated { .. });
    let may_sit = |table: &Table| {
        table.free_seats().next().is_some() && casino.check_may_sit(table, player).is_ok()
    };
    let others = if is_seated { &[] } else { casino.tables() };
    Some(CasinoMe {
        person: person(casino, player),
        line,
        rank: (context.rank)(id),
        has_bet: casino.has_bet(player),
        corrections: casino.books.corrections.get(&id).copied().unwrap_or(0),
        can_play: casino.tables().iter().any(|it| player.can_afford(it.limits.minimum())),
        may_sit: others.iter().enumerate().filter(|(_, it)| may_sit(it)).map(|it| it.0).collect(),
        farewell: player.last_farewell,
        heats: heats_views::mine(casino, id),
    })
}

pub(super) fn roster<'a>(
    casino: &CasinoNight,
    guests: impl Iterator<Item = &'a Listing>,
    context: &ViewContext<'_>,
) -> Vec<RosterEntry> {
    let heats = casino.heats.as_ref().filter(|_| !casino.are_standings_secret());
    let entry = |player: &Guest| RosterEntry {
        person: person(casino, player),
        has_phone: context.keyring.has_phone(player.id),
        absent: casino.finish.draws.is_absent(player.id),
        awaits_chips: casino.awaits_chips(player),
        has_envelope: casino.has_envelope_waiting(player),
        has_bet: casino.has_bet(player),
        advanced: player.account.advanced,
        has_come: casino.has_come(player),
        is_only_checked_in: casino.is_only_checked_in(player) && !casino.have_prizes_begun(),
        own_name: casino.roster.shown_name(player.id),
        listed_as: player.account.ticket.clone().map(|it| (it, player.account.opening)),
        points: heats.map(|it| it.points_of(player.id)),
    };
    guests.take(limits::GUESTS).map(|it| entry(&casino.players()[it.id.index()])).collect()
}

pub(super) fn standings(casino: &CasinoNight) -> Option<Vec<CasinoStanding>> {
    let shown = |Standing { rank, player, .. }| CasinoStanding {
        rank,
        name: casino.roster.label(player.id),
        result: casino.result_of(player),
    };
    let most = if casino.are_standings_final() { limits::GUESTS } else { LEADERS };
    let is_public = !casino.are_standings_secret();
    let top = || top_of(casino.leaderboard(), most, most, |it| it.rank);
    is_public.then(|| top().into_iter().map(shown).collect())
}

/// Those who are waiting here come first, in the list's order.
pub(super) fn unseated(casino: &CasinoNight) -> Vec<UnseatedGuest> {
    let is_waiting =
        |player: &Guest| player.place == Place::Waiting && casino.roster.is_here(player.id);
    let is_elsewhere = |it: &&Guest| !is_waiting(it) && !matches!(it.place, Place::Seated { .. });
    let guest = |player: &Guest| UnseatedGuest {
        player: player.id,
        name: casino.roster.label(player.id),
        is_waiting: is_waiting(player),
        farewell: player.last_farewell,
    };
    let waiting = casino.waiting_here();
    waiting.chain(casino.present().filter(is_elsewhere)).take(limits::GUESTS).map(guest).collect()
}
