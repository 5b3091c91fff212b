//! A party as its pages see it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::prize_views::{self, ListedGuest, PotView, PrizesView};
use super::table_views::{PartyTable, PlayedRound};
use crate::app::web::games::takings_views::{Appeal, TakingsView};
use crate::app::web::live::{AtIndex, ViewContext};
use crate::bunco::party::{
    Bell, Chair, Guest, HEAD, Line, MOST_SETS, Party, RoundPlay, RoundResult, Scoring, Stage,
    Standing, Throw, Totals,
};
use crate::bunco::{DiceCup, Round, Score};
use crate::engine::{GuestId, Listing, Source};
use crate::ranking::top_of;

/// While the party plays. The final standings have everyone.
const LEADERS: usize = 20;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum PartyView {
    Game(Box<PartyGame>),
    Me(PartyGuest),
    Roster(Vec<PartyGuest>),
    Removed(Vec<RemovedGuest>),
    Standings(Vec<PartyStanding>),
    History(Vec<PlayedRound>),
    Pot(Box<PotView>),
    Takings(TakingsView),
    Appeal(Appeal),
    #[serde(untagged)]
    Table(AtIndex<Box<PartyTable>>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PartyGame {
    stage: Stage,
    /// The round in play, or else the next, counted through the whole night.
    round: usize,
    target: Round,
    set: usize,
    sets: usize,
    can_add_set: bool,
    rounds_left: usize,
    dice: Source,
    scoring: Scoring,
    checks_in: bool,
    rules: Vec<String>,
    /// Those of each set.
    targets: Vec<Round>,
    /// After the bell, turns that are under way are finished.
    finishes_turns: bool,
    wipe_out: bool,
    here: usize,
    tables: usize,
    bell: bool,
    can_undo_bell: bool,
    /// What each kind of scoring roll is worth.
    points: BTreeMap<Score, u32>,
    rung_by: Option<FinalRoll>,
    traveller: Option<String>,
    /// Those who may have had the last Bunco, where the host can say which.
    candidates: Vec<ListedGuest>,
    prizes: Option<PrizesView>,
}

/// The roll that ended a table's round.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FinalRoll {
    name: String,
    dice: DiceCup,
    score: Throw,
    target: Round,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PartyGuest {
    guest: GuestId,
    name: String,
    here: bool,
    sub: bool,
    /// The member whose place they take.
    stands_in_for: Option<GuestId>,
    paid: bool,
    keeps_seat: bool,
    has_come: bool,
    /// They missed their draw, and are out of the others.
    absent: bool,
    tickets_bought: u64,
    has_phone: bool,
    table: Option<usize>,
    seat: Option<Chair>,
    rank: Option<usize>,
    totals: Totals,
    last_roll: Option<FinalRoll>,
    card: Vec<CardLine>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RemovedGuest {
    guest: GuestId,
    name: String,
    /// For the host, before they come back.
    warning: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CardLine {
    round: usize,
    set: usize,
    target: Round,
    points: Option<u32>,
    against: Option<u32>,
    buncos: u32,
    result: RoundResult,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PartyStanding {
    rank: usize,
    name: String,
    totals: Totals,
}

pub(super) fn game(party: &Party) -> PartyGame {
    let (round, traveller) = (party.round_number(), party.traveller());
    let (set, target) = party.rules.set_and_target(round);
    let name = |&guest: &GuestId| party.name_of(Some(guest)).to_owned();
    let candidate = |guest: &GuestId| prize_views::listed(party, *guest);
    let has_left = traveller.holder.is_some_and(|it| !party.roster.is_listed(it));
    let is_in_doubt = party.dice == Source::Manual && traveller.candidates.len() > 1 && !has_left;
    let candidates = traveller.candidates.iter().filter(|_| is_in_doubt && traveller.round < round);
    PartyGame {
        stage: party.stage(),
        round,
        target,
        set,
        sets: party.sets(),
        can_add_set: party.sets() < MOST_SETS,
        rounds_left: party.rounds_left(),
        dice: party.dice,
        scoring: party.scoring,
        checks_in: party.checks_in,
        rules: party.rules.explain(),
        targets: party.rules.targets().collect(),
        finishes_turns: party.rules.bell != Bell::AllStop,
        wipe_out: party.rules.has_wipe_out_in(target),
        here: party.here().count(),
        tables: party.seating().len(),
        bell: party.current().is_some_and(|current| current.bell_has_rung),
        can_undo_bell: party.current().is_some_and(RoundPlay::can_undo_bell),
        points: Score::ALL.into_iter().map(|score| (score, party.rules.points(score))).collect(),
        rung_by: final_roll(party, party.played().len(), HEAD, |round| round.ringing_roll),
        traveller: traveller.holder.as_ref().filter(|_| !has_left).map(name),
        candidates: candidates.map(candidate).collect(),
        prizes: prize_views::prizes(party),
    }
}

/// It stays on show until the next round starts.
fn final_roll(
    party: &Party,
    round: usize,
    table: usize,
    which: impl Fn(&RoundPlay) -> Option<(Chair, DiceCup, Throw)>,
) -> Option<FinalRoll> {
    let is_latest = party.current().is_none() && round == party.played().len();
    let round = party.played().last().filter(|_| is_latest)?;
    let play = round.table(table)?;
    let (chair, dice, score) = which(round)?;
    let name = party.name_of(play.seats.roller(chair)).to_owned();
    Some(FinalRoll { name, dice, score, target: round.target })
}

pub(super) fn guest(party: &Party, guest: &Guest, context: &ViewContext<'_>) -> PartyGuest {
    let (table, seat) = party.place_of(guest.id).unzip();
    let line = |line: &Line| {
        let &Line { round, points, against, buncos, .. } = line;
        let (set, target) = party.rules.set_and_target(round);
        CardLine { round, set, target, points, against, buncos, result: line.result }
    };
    PartyGuest {
        guest: guest.id,
        name: party.roster.shown_name(guest.id),
        here: party.roster.is_here(guest.id),
        sub: guest.is_sub,
        stands_in_for: guest.stands_in_for.filter(|_| guest.is_sub),
        paid: guest.has_paid,
        keeps_seat: guest.keeps_seat,
        has_come: party.has_come(guest),
        absent: party.giving.draws.is_absent(guest.id),
        tickets_bought: party.takings.tickets_of(guest.id),
        has_phone: context.keyring.has_phone(guest.id),
        table,
        seat,
        rank: (context.rank)(guest.id),
        totals: party.totals(guest),
        last_roll: guest.card.lines.last().and_then(|it| {
            final_roll(party, it.round, it.table, |round| round.table(it.table)?.last_roll)
        }),
        card: guest.card.lines.iter().map(line).collect(),
    }
}

pub(super) fn removed(party: &Party) -> Vec<RemovedGuest> {
    let warning = comeback_warning(party);
    let shown = |it: &Listing| RemovedGuest { guest: it.id, name: it.shown_name(), warning };
    party.roster.removed().map(shown).collect()
}

pub(super) fn comeback_warning(party: &Party) -> Option<&'static str> {
    (party.prizes_shown() > 0).then_some(
        "They get back any prize that has not been drawn again, even one that has been shown as someone else's.",
    )
}

pub(super) fn standings(party: &Party) -> Vec<PartyStanding> {
    let shown = |Standing { rank, guest, totals }| PartyStanding {
        rank,
        name: party.roster.shown_name(guest.id),
        totals,
    };
    let most = if party.stage() == Stage::Prizes { usize::MAX } else { LEADERS };
    top_of(party.standings(), most, most, |it| it.rank).into_iter().map(shown).collect()
}
