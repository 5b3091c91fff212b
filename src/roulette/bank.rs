//! A table's chip tray and cash box.

use crate::engine::{InvalidEvent, require};
use crate::{Chip, Chips, Money, Net};

pub(crate) const BUY_IN_STEP: Money = Money::new(100);
const CHIPS_PER_STEP: Chips = Chips::new([0, 2, 5, 25]);

/// What a buy-in of `amount` hands over.
pub(crate) fn buy_in_chips(amount: Money) -> Chips {
    let steps = amount.dollars() / BUY_IN_STEP.dollars();
    let odd = amount.rounded_down_to(BUY_IN_STEP).short_of(amount);
    Chips::each(|chip| CHIPS_PER_STEP.count(chip) * steps) + Chips::largest_first(odd)
}

/// How much of `cash` could become chips.
pub(crate) fn spendable(cash: Money, in_hundreds: bool) -> Money {
    if in_hundreds { cash.rounded_down_to(BUY_IN_STEP) } else { cash }
}

/// The smallest buy-in that makes up `short`, if `cash` allows it.
pub(crate) fn covering_buy_in(short: Money, cash: Money) -> Option<Money> {
    Some(short.rounded_up_to(BUY_IN_STEP)).filter(|&amount| amount <= cash)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bank {
    pub(crate) opening: Chips,
    pub(crate) tray: Chips,
    pub(crate) cash_box: Money,
    /// All the chips that fills have added, and how many fills there were.
    pub(crate) filled: Chips,
    pub(crate) fills: u64,
}

impl Bank {
    pub(crate) fn new(opening: Chips) -> Self {
        Self { opening, tray: opening, cash_box: Money::ZERO, filled: Chips::NONE, fills: 0 }
    }

    pub(crate) fn balance(&self) -> Money {
        self.cash_box + self.tray.value()
    }

    pub(crate) fn result(&self) -> Net {
        self.balance().minus(self.opening.value() + self.filled.value())
    }

    /// The fill that lets the tray hand over `needed` and still hold its opening count.
    pub(crate) fn fill_for(&self, needed: Chips) -> Chips {
        Chips::each(|chip| {
            let (held, needed) = (self.tray.count(chip), needed.count(chip));
            if held < needed { self.opening.count(chip) + needed - held } else { 0 }
        })
    }

    /// What would top every size up to its opening count.
    pub(crate) fn refill(&self) -> Chips {
        Chips::each(|chip: Chip| self.opening.count(chip).saturating_sub(self.tray.count(chip)))
    }

    pub(crate) fn fill(&mut self, chips: Chips) -> Result<(), InvalidEvent> {
        require(
            (self.filled + chips).value() <= Money::CEILING,
            InvalidEvent("the fill is too large"),
        )?;
        self.tray += chips;
        self.filled += chips;
        self.fills += 1;
        Ok(())
    }

    pub(crate) fn hand_over(&mut self, chips: Chips) -> Result<(), InvalidEvent> {
        self.tray = self.tray.without(chips).ok_or(InvalidEvent("the tray lacks those chips"))?;
        Ok(())
    }
}
