//! Splitting the pot. What is paid and what is kept back always add up to it, to the cent.

use serde::{Deserialize, Serialize};

use super::prizes::Prize;
use super::{Party, PrizeId, PrizeKind, Reward, Terms};
use crate::RealMoney;
use crate::engine::GuestId;

/// Of the prizes that take a share, in their order. Any more weigh one each.
const WEIGHTS: [usize; 7] = [20, 15, 12, 6, 4, 3, 2];

#[derive(Debug, PartialEq)]
pub(crate) struct Payout {
    pub(crate) pot: RealMoney,
    /// In the host's order.
    pub(crate) lines: Vec<PayoutLine>,
    /// Each with its reason, and none of them zero.
    pub(crate) kept_back: Vec<(String, RealMoney)>,
    /// By how much the pot has since fallen below what the host promised.
    pub(crate) shortfall: RealMoney,
}

#[derive(Debug, PartialEq)]
pub(crate) struct PayoutLine {
    pub(crate) prize: Prize,
    pub(crate) amount: RealMoney,
    /// What each winner gets.
    pub(crate) each: RealMoney,
}

/// A closed party's payout, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Paid {
    /// Each prize with its winners, its amount, and what each of them got.
    prizes: Vec<(PrizeKind, Vec<GuestId>, RealMoney, RealMoney)>,
    kept_back: Vec<(String, RealMoney)>,
}

impl Payout {
    /// It is `None` where no money changes hands.
    pub(super) fn to_store(&self) -> Option<Paid> {
        let line =
            |it: &PayoutLine| (it.prize.id.kind, it.prize.winners.clone(), it.amount, it.each);
        let (prizes, kept_back) = (self.lines.iter().map(line).collect(), self.kept_back.clone());
        (self.pot != RealMoney::ZERO).then_some(Paid { prizes, kept_back })
    }

    fn with_stored(mut self, paid: &Paid) -> Self {
        let ids = PrizeId::of_each(paid.prizes.iter().map(|it| it.0));
        for (id, (_, winners, amount, each)) in ids.zip(&paid.prizes) {
            for line in self.lines.iter_mut().filter(|line| line.prize.id == id) {
                (line.prize.winners, line.amount, line.each) = (winners.clone(), *amount, *each);
            }
        }
        Self { kept_back: paid.kept_back.clone(), ..self }
    }

    pub(crate) fn won_by(&self, guest: GuestId) -> RealMoney {
        self.lines
            .iter()
            .filter(|line| line.prize.winners.contains(&guest))
            .map(|line| line.each)
            .sum()
    }
}

impl Party {
    /// What a guest paid stays in the pot if they are removed.
    pub(crate) fn payers(&self) -> usize {
        self.guests.iter().filter(|guest| guest.has_paid).count()
    }

    pub(crate) fn payout(&self) -> Payout {
        let (mut terms, prizes) = (self.terms.clone(), self.prizes());
        // Nothing is promised for a prize that is not on offer.
        terms.prizes.retain(|term| prizes.iter().any(|prize| prize.id.kind == term.kind));
        let payout = split(&terms, terms.pot(self.payers()), prizes);
        self.giving.paid.iter().fold(payout, Payout::with_stored)
    }
}

pub(super) fn split(terms: &Terms, pot: RealMoney, prizes: Vec<Prize>) -> Payout {
    let mut left = pot;
    let mut take = |wanted: RealMoney| {
        let taken = wanted.min(left);
        left = left.less(taken);
        taken
    };
    let for_the_club = take(terms.kept_back);
    let named = |prize: &Prize| match prize.reward {
        Reward::Amount(amount) => take(amount),
        Reward::Share | Reward::Gift(_) => RealMoney::ZERO,
    };
    let mut amounts: Vec<RealMoney> = prizes.iter().map(named).collect();

    let sharing: Vec<usize> =
        (0..prizes.len()).filter(|&at| prizes[at].reward == Reward::Share).collect();
    let weights = || WEIGHTS.into_iter().chain(std::iter::repeat(1));
    let (to_share, all_weights) = (left, weights().take(sharing.len()).sum());
    for (&at, weight) in sharing.iter().zip(weights()) {
        amounts[at] = to_share.times(weight).shared_by(all_weights).in_whole_units();
        left = left.less(amounts[at]);
    }
    if let Some(&first) = sharing.first() {
        amounts[first] = amounts[first] + std::mem::take(&mut left);
    }

    let line = |(prize, amount): (Prize, RealMoney)| PayoutLine {
        each: amount.shared_by(prize.winners.len()),
        amount,
        prize,
    };
    let lines: Vec<PayoutLine> = prizes.into_iter().zip(amounts).map(line).collect();
    let unpaid = |is_won: bool| {
        let lines = lines.iter().filter(|line| line.prize.winners.is_empty() != is_won);
        lines.map(|line| line.amount.less(line.each.times(line.prize.winners.len()))).sum()
    };
    let mut kept_back = vec![
        ("For the club or a charity", for_the_club),
        ("Prizes that nobody won", unpaid(false)),
        ("Odd cents", unpaid(true)),
        ("Not in any prize", left),
    ];
    kept_back.retain(|&(_, amount)| amount != RealMoney::ZERO);
    let kept_back = kept_back.into_iter().map(|(why, amount)| (why.to_owned(), amount)).collect();
    Payout { pot, lines, kept_back, shortfall: terms.promised().less(pot) }
}
