//! A party game as its pages see it. What the whole room is sent names only those who are doing well.

use serde::Serialize;

use crate::app::web::live::ViewContext;
use crate::casino::CasinoNight;
use crate::casino::finish::Standing;
use crate::casino::guests::Guest;
use crate::casino::heats::{Award, HEATS, Heat, Heats, Length};
use crate::casino::limits::SHARED_CLOCK;
use crate::engine::{GuestId, Night};
use crate::ranking::top_of;
use crate::roulette::Stage;
use crate::words::with_commas;
use crate::{Money, Net};

const LEADERS: usize = 8;
const PODIUM: usize = 3;
const ARRIVALS: usize = 60;
const MOST_NAMES_IN_AN_AWARD: usize = 2;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum HeatsPhase {
    Gathering,
    Playing,
    Break,
    Over,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HeatsView {
    length: Length,
    most_heats: usize,
    phase: HeatsPhase,
    /// The last that has begun, and its spin that is being played.
    heat: usize,
    spin: usize,
    minutes_left: u64,
    /// When the next heat begins, on the clock of the feed's `now`.
    next_at: Option<i64>,
    /// Whether any display is open, for phones to point to.
    has_tv: bool,
    /// In that heat, those who are ahead. Once it is over, whoever won it is among them.
    heat_leaders: Vec<HeatLeader>,
    /// It is `None` while it is secret.
    leaders: Option<Vec<Leader>>,
    /// By place, each once it has been revealed.
    podium: Vec<Option<OnPodium>>,
    awards: Vec<AwardView>,
}

/// A guest's number gives them their token.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Contestant {
    player: GuestId,
    name: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HeatLeader {
    who: Contestant,
    place: usize,
    result: Net,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Leader {
    who: Contestant,
    place: usize,
    points: u64,
    /// In the last heat that was scored, and their place before it.
    gained: u64,
    place_before: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OnPodium {
    who: Contestant,
    place: usize,
    points: u64,
    is_tied: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct AwardView {
    title: String,
    feat: String,
    winners: Vec<Contestant>,
    /// How many more have done as well.
    others: usize,
}

/// For the TV before the start.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Arrivals {
    count: usize,
    /// The newest last.
    latest: Vec<Contestant>,
}

/// A guest's own part in the heats.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MyHeats {
    /// In the last heat that has begun: their place, and how many have bet.
    place: Option<usize>,
    field: usize,
    /// What they must win to pass the guest above them, and the leader.
    to_pass: Option<Money>,
    to_lead: Option<Money>,
    /// These are `None` or empty while the standings are secret.
    points: Option<u64>,
    scored: Vec<HeatScored>,
    /// Once the night is over.
    recap: Option<Recap>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HeatScored {
    place: Option<usize>,
    points: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Recap {
    biggest_win: Money,
    longest_streak: u64,
    spins_won: usize,
    spins_played: usize,
}

pub(super) fn contestant(casino: &CasinoNight, player: GuestId) -> Contestant {
    Contestant { player, name: casino.roster.label(player) }
}

fn has_ended(casino: &CasinoNight) -> bool {
    casino.is_finishing() || casino.is_closed()
}

/// Whether the last prize has been given, so that nothing is secret any more.
fn is_all_told(casino: &CasinoNight) -> bool {
    casino.are_standings_final() && !casino.are_standings_secret()
}

pub(super) fn heats(casino: &CasinoNight, context: &ViewContext<'_>) -> Option<HeatsView> {
    let heats = casino.heats.as_ref()?;
    let (last, is_secret) = (heats.begun().last(), casino.are_standings_secret());
    let phase = match last {
        _ if has_ended(casino) => HeatsPhase::Over,
        None => HeatsPhase::Gathering,
        Some(heat) if heat.is_over => HeatsPhase::Break,
        Some(_) => HeatsPhase::Playing,
    };
    let is_to_come = heats.in_play().is_some() && casino.shared_wheel.stage != Stage::Settled;
    let awards = if is_all_told(casino) { casino.awards() } else { Vec::new() };
    Some(HeatsView {
        length: heats.length,
        most_heats: *HEATS.end(),
        phase,
        heat: heats.begun().len(),
        spin: last.map_or(0, Heat::spins) + usize::from(is_to_come),
        minutes_left: casino.seconds_left()?.div_ceil(60).max(1),
        next_at: heats.next().and_then(|_| (context.countdown)(SHARED_CLOCK)),
        has_tv: context.has_display,
        heat_leaders: last
            .filter(|_| !is_secret)
            .map(|it| heat_leaders(casino, it))
            .unwrap_or_default(),
        leaders: (!is_secret).then(|| leaders(casino, heats)),
        podium: podium(casino, heats),
        awards: awards.iter().map(|it| award(casino, it)).collect(),
    })
}

fn heat_leaders(casino: &CasinoNight, heat: &Heat) -> Vec<HeatLeader> {
    let leader = |&(player, result): &(GuestId, Net)| HeatLeader {
        who: contestant(casino, player),
        place: heat.place_with(result),
        result,
    };
    let listed = heat.ladder().iter().filter(|it| casino.roster.is_listed(it.0));
    // One more than is shown tells whether the last is in a tie.
    let listed = listed.take(LEADERS + 1).map(leader);
    let mut top = top_of(listed.collect(), LEADERS, LEADERS, |it| it.place);
    let best = top.first().filter(|_| heat.is_over).map(|it| it.place);
    top.retain(|it| it.result > Net::default() || Some(it.place) == best);
    top
}

/// In a small room, the top of the list would be the whole of it, last place and all.
fn leaders(casino: &CasinoNight, heats: &Heats) -> Vec<Leader> {
    let standings = casino.standings();
    let guests: Vec<_> = standings.iter().map(|it| it.player.id).collect();
    let before = heats.places_after(heats.scored().saturating_sub(1), &guests);
    let leader = |(Standing { rank, player, .. }, place_before): (&Standing<'_>, usize)| Leader {
        who: contestant(casino, player.id),
        place: *rank,
        points: heats.points_of(player.id),
        gained: heats.points_in(heats.scored(), player.id),
        place_before,
    };
    let shown = guests.len().div_ceil(2).clamp(PODIUM, LEADERS);
    let top = top_of(standings.iter().zip(before).collect(), shown, LEADERS, |it| it.0.rank);
    top.into_iter().map(leader).filter(|it| it.points > 0).collect()
}

/// A place that has a prize goes to that prize's winner, since a tie for it is drawn. A tie for one
/// that has none is shared.
fn podium(casino: &CasinoNight, heats: &Heats) -> Vec<Option<OnPodium>> {
    let standings = if is_all_told(casino) { casino.standings() } else { Vec::new() };
    let has_no_prize = |it: &&Guest| casino.finish.draws.awards().all(|draw| draw.guest != it.id);
    let rivals = standings.iter().map(|it| it.player).filter(|it| !it.account.is_struck);
    let mut others = rivals.filter(has_no_prize).map(|it| it.id);
    let mut last_without_prize = None;
    let holder = |step| {
        let winner = casino.finish.draws.winner_of(step);
        let player = winner.or_else(|| others.next().filter(|&it| heats.points_of(it) > 0))?;
        let points = heats.points_of(player);
        let shared = last_without_prize.filter(|&(above, _)| above == points);
        let place = shared.map_or(step, |(_, place)| place);
        last_without_prize = winner.is_none().then_some((points, place));
        let (who, is_tied) = (contestant(casino, player), casino.is_tied(player));
        Some(OnPodium { who, place, points, is_tied })
    };
    (1..=PODIUM).map(holder).collect()
}

fn award(casino: &CasinoNight, award: &Award) -> AwardView {
    let named = award.winners.iter().take(MOST_NAMES_IN_AN_AWARD);
    AwardView {
        title: award.kind.to_string(),
        feat: with_commas(award.feat()),
        winners: named.map(|&it| contestant(casino, it)).collect(),
        others: award.winners.len().saturating_sub(MOST_NAMES_IN_AN_AWARD),
    }
}

pub(super) fn arrivals(casino: &CasinoNight) -> Arrivals {
    let here: Vec<_> = casino.present().filter(|it| casino.roster.is_here(it.id)).collect();
    let has_begun = casino.heats.as_ref().is_some_and(|it| !it.begun().is_empty());
    let latest = &here[if has_begun { here.len() } else { here.len().saturating_sub(ARRIVALS) }..];
    Arrivals {
        count: here.len(),
        latest: latest.iter().map(|it| contestant(casino, it.id)).collect(),
    }
}

pub(super) fn mine(casino: &CasinoNight, me: GuestId) -> Option<MyHeats> {
    let (heats, is_secret) = (casino.heats.as_ref()?, casino.are_standings_secret());
    let heat = heats.begun().last().filter(|_| !is_secret);
    let (own, ladder) = (
        heat.and_then(|it| it.result_of(me)).unwrap_or_default(),
        heat.map_or(&[][..], Heat::ladder),
    );
    let above = &ladder[..heat.map_or(0, |it| it.place_with(own) - 1)];
    let mut above = above.iter().filter(|it| casino.roster.is_listed(it.0)).map(|it| it.1);
    let gap = |result: Net| Money::of(result.dollars().abs_diff(own.dollars()) + 1);
    let scored = |(number, heat): (usize, &Heat)| HeatScored {
        place: heat.place_of(me),
        points: heats.points_in(number, me),
    };
    let told = if is_secret { 0 } else { heats.scored() };
    Some(MyHeats {
        place: heat.and_then(|it| it.place_of(me)),
        field: ladder.len(),
        to_pass: above.clone().next_back().map(gap),
        to_lead: above.next().map(gap),
        points: (!is_secret).then(|| heats.points_of(me)),
        scored: (1..).zip(heats.begun()).take(told).map(scored).collect(),
        recap: has_ended(casino).then(|| Recap {
            biggest_win: heats.biggest_win(me),
            longest_streak: heats.longest_streak(me),
            spins_won: heats.spins_of(me).flatten().filter(|&it| it > Net::default()).count(),
            spins_played: heats.spins_of(me).flatten().count(),
        }),
    })
}
