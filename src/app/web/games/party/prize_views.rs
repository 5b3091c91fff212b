//! A party's prizes as everyone sees them, and its pot as the host does.

use serde::Serialize;

use super::usual::UsualParty;
use crate::app::records::Line;
use crate::app::records::pay_list::{each_persons_total, pay_list, reward_of};
use crate::bunco::DiceCup;
use crate::bunco::party::seating::{destinations, tables_for};
use crate::bunco::party::{Party, PayoutLine, PrizeId, PrizeKind, Reward, RollOff, Stage, Terms};
use crate::engine::GuestId;
use crate::{Name, RealMoney};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PrizesView {
    /// Only those that have been shown, in the order of showing.
    shown: Vec<PrizeView>,
    next: Option<String>,
    /// The prize to draw now, by its number in the order of showing, and its title.
    to_draw: Option<(usize, String)>,
    /// The titles of those that could yet be drawn.
    undrawn: Vec<String>,
    /// How many draws there have been, and the number of the last one's prize if it stands.
    draws: usize,
    just_drawn: Option<usize>,
    roll_off_rolls: u64,
    tie: Option<TieView>,
    /// The party cannot close until that tie is settled.
    is_lucky_winner_tied: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PrizeView {
    kind: PrizeKind,
    nth: usize,
    title: String,
    donor: Option<Name>,
    is_drawn: bool,
    can_draw_again: bool,
    /// Its roll-off is the one that is under way.
    is_rolling_off: bool,
    /// It has a roll-off that is not settled, whether under way or waiting its turn.
    is_tied: bool,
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
    /// It is empty until every winner is known.
    pay_list: Vec<Line>,
    /// The same, added up for each person.
    each_person: Vec<Line>,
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

fn prize(party: &Party, number: usize, line: &PayoutLine, tie: Option<PrizeId>) -> PrizeView {
    let (prize, traveller) = (&line.prize, party.traveller());
    let all = |guests: &[GuestId]| guests.iter().map(|&guest| listed(party, guest)).collect();
    let roll = |&(guest, dice): &(GuestId, DiceCup)| TieRoll {
        name: listed(party, guest).name,
        dice,
        total: dice.total(),
    };
    let is_open = |tie: &&RollOff| !tie.was_drawn();
    PrizeView {
        kind: prize.id.kind,
        nth: prize.id.nth,
        title: prize.title(),
        donor: prize.donor.clone(),
        is_drawn: prize.is_drawn(),
        can_draw_again: prize.is_drawn() && !prize.winners.is_empty() && party.can_draw(number),
        is_rolling_off: tie == Some(prize.id),
        is_tied: tie.is_some() && prize.awaits_roll_off(),
        count: prize.count,
        winners: all(&prize.winners),
        reward: reward_of(party, line)
            .filter(|_| !prize.winners.is_empty() && !prize.is_named_by_gift()),
        is_undecided: prize.id.kind == PrizeKind::Traveller && traveller.is_undecided(),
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
    lines.sort_by_key(|line| line.prize.turn());
    let (shown, to_come) = lines.split_at(party.prizes_shown().min(lines.len()));
    let (tied, draws) = (party.tie_to_settle().map(|it| it.id), &party.giving.draws);
    let just_drawn = draws.all().last().filter(|it| it.withdrawn.is_none());
    let tie = party.tie_to_settle().and_then(|prize| {
        let tie = prize.roll_off?;
        let to_roll = tie.yet_to_roll().map(|guest| (listed(party, guest), tie.rolls_by(guest)));
        Some(TieView { to_roll: to_roll.collect() })
    });
    Some(PrizesView {
        shown: (1..).zip(shown).map(|(number, line)| prize(party, number, line, tied)).collect(),
        next: to_come.first().map(|line| line.prize.title()),
        to_draw: party
            .next_draw()
            .filter(|&it| party.can_draw(it))
            .map(|it| (it, lines[it - 1].prize.title())),
        undrawn: lines
            .iter()
            .filter(|it| party.is_undrawn(&it.prize))
            .map(|it| it.prize.title())
            .collect(),
        draws: draws.count(),
        just_drawn: just_drawn
            .and_then(|draw| lines.iter().position(|it| it.prize.id == draw.prize))
            .map(|at| at + 1),
        roll_off_rolls: party.giving.roll_off_rolls,
        tie,
        is_lucky_winner_tied: party.is_lucky_winner_tied(),
    })
}

pub(super) fn pot(party: &Party) -> PotView {
    let payout = party.payout();
    let is_known = party.are_winners_known(&payout.lines);
    PotView {
        club: party.club.as_ref().map(ToString::to_string),
        terms: party.terms.clone(),
        usual: UsualParty::default(),
        payers: party.payers(),
        pot: payout.pot,
        amounts: payout.lines.iter().map(|line| (line.prize.id.kind, line.amount)).collect(),
        shortfall: Some(payout.shortfall).filter(|&amount| amount != RealMoney::ZERO),
        pay_list: if is_known { pay_list(party) } else { Vec::new() },
        each_person: if is_known { each_persons_total(party) } else { Vec::new() },
        how_to_play: party.rules.teach(),
        moves: destinations(tables_for(party.here().count()), party.rules),
    }
}
