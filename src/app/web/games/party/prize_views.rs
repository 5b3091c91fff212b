//! A party's prizes as everyone sees them, and its pot as the host does.

use serde::Serialize;

use super::usual::UsualParty;
use crate::RealMoney;
use crate::app::records::pay_list::{each_persons_total, pay_list, reward_of};
use crate::bunco::DiceCup;
use crate::bunco::party::seating::{destinations, tables_for};
use crate::bunco::party::{Party, PayoutLine, PrizeKind, Reward, RollOff, Stage, Terms};
use crate::engine::GuestId;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PrizesView {
    /// Only those that have been shown, in the order of showing.
    shown: Vec<PrizeView>,
    next: Option<&'static str>,
    /// The next step, or the last, is a lucky draw with someone in the hat.
    can_draw_lucky: bool,
    has_lucky_winner: bool,
    lucky_draws: u64,
    roll_off_rolls: u64,
    tie: Option<TieView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PrizeView {
    kind: PrizeKind,
    title: &'static str,
    count: Option<u32>,
    winners: Vec<ListedGuest>,
    /// What each of them gets.
    reward: Option<String>,
    /// The host has yet to say who won it.
    is_undecided: bool,
    is_gift: bool,
    /// The rolls of any roll-off, oldest first.
    rolls: Vec<TieRoll>,
    /// Those whom the host could name as the winner of a roll-off with real dice.
    tied: Vec<ListedGuest>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TieRoll {
    name: String,
    dice: DiceCup,
    total: u8,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TieView {
    prize: PrizeKind,
    /// Each with the number of times that they have rolled.
    to_roll: Vec<(ListedGuest, usize)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PotView {
    club: Option<String>,
    terms: Terms,
    usual: UsualParty,
    payers: usize,
    pot: RealMoney,
    /// What each prize on offer comes to.
    amounts: Vec<(PrizeKind, RealMoney)>,
    shortfall: Option<RealMoney>,
    /// Each row is a label and a value. It is empty until every prize has been shown.
    pay_list: Vec<[String; 2]>,
    /// The same, added up for each person.
    each_person: Vec<[String; 2]>,
    /// The whole game, for the rule sheet.
    how_to_play: Vec<String>,
    /// For each table, where its winners and its losers go.
    moves: Vec<[usize; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListedGuest {
    guest: GuestId,
    name: String,
}

pub(super) fn listed(party: &Party, guest: GuestId) -> ListedGuest {
    ListedGuest { guest, name: party.name_of(Some(guest)).to_owned() }
}

fn prize(party: &Party, line: &PayoutLine) -> PrizeView {
    let (prize, traveller) = (&line.prize, party.traveller());
    let all = |guests: &[GuestId]| guests.iter().map(|&guest| listed(party, guest)).collect();
    let roll = |&(guest, dice): &(GuestId, DiceCup)| TieRoll {
        name: listed(party, guest).name,
        dice,
        total: dice.total(),
    };
    let is_open = |tie: &&RollOff| !tie.was_drawn();
    PrizeView {
        kind: prize.kind,
        title: prize.kind.title(),
        count: prize.count,
        winners: all(&prize.winners),
        reward: reward_of(party, line).filter(|_| !prize.winners.is_empty()),
        is_undecided: prize.kind == PrizeKind::Traveller && traveller.is_undecided(),
        is_gift: matches!(prize.reward, Reward::Gift(_)),
        rolls: prize.roll_off.iter().flat_map(|tie| &tie.rolls).map(roll).collect(),
        tied: prize
            .roll_off
            .as_ref()
            .filter(is_open)
            .map(|tie| all(&tie.among))
            .unwrap_or_default(),
    }
}

pub(super) fn prizes(party: &Party) -> Option<PrizesView> {
    if party.stage() != Stage::Prizes {
        return None;
    }
    let mut lines = party.payout().lines;
    lines.sort_by_key(|line| line.prize.comes_last());
    let (shown, to_come) = lines.split_at(party.prizes_shown().min(lines.len()));
    let tie = party.tie_to_settle().and_then(|prize| {
        let tie = prize.roll_off?;
        let to_roll = tie.yet_to_roll().map(|guest| (listed(party, guest), tie.rolls_by(guest)));
        Some(TieView { prize: prize.kind, to_roll: to_roll.collect() })
    });
    Some(PrizesView {
        shown: shown.iter().map(|line| prize(party, line)).collect(),
        next: to_come.first().map(|line| line.prize.kind.title()),
        can_draw_lucky: party.hat_to_draw(party.giving.lucky_draws).is_ok(),
        has_lucky_winner: party.giving.lucky.is_some(),
        lucky_draws: party.giving.lucky_draws,
        roll_off_rolls: party.giving.roll_off_rolls,
        tie,
    })
}

pub(super) fn pot(party: &Party) -> PotView {
    let payout = party.payout();
    let is_all_shown = party.stage() == Stage::Prizes && party.prizes_shown() >= payout.lines.len();
    PotView {
        club: party.club.as_ref().map(ToString::to_string),
        terms: party.terms.clone(),
        usual: UsualParty::default(),
        payers: party.payers(),
        pot: payout.pot,
        amounts: payout.lines.iter().map(|line| (line.prize.kind, line.amount)).collect(),
        shortfall: Some(payout.shortfall).filter(|&amount| amount != RealMoney::ZERO),
        pay_list: if is_all_shown { pay_list(party) } else { Vec::new() },
        each_person: if is_all_shown { each_persons_total(party) } else { Vec::new() },
        how_to_play: party.rules.teach(),
        moves: destinations(tables_for(party.here().count()), party.rules),
    }
}
