//! The cashier's books, which touch no table's.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::casino::house::Package;
use crate::engine::GuestId;
use crate::takings::Payment;
use crate::{Chips, Money, Net, RealMoney};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Deal {
    /// Cash becomes real chips.
    HandOut { amount: Money },
    /// Real chips worth `amount` settle all that was `out`.
    CountIn { amount: Money, out: Money },
    /// Real chips that were never brought back.
    Lost { out: Money },
    /// Chips from Parlor's own tables become cash.
    CashOut { chips: Chips },
    Sale {
        package: Package,
        paid_by: Payment,
        /// What it gives is handed out at once, as real chips.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(test, ts(skip))]
        in_chips: bool,
    },
}

/// What some deals add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Dealings {
    pub(crate) handed_out: Money,
    /// The part of `handed_out` that came with a package.
    pub(crate) sold_in_chips: Money,
    /// The part of `handed_out` that a count has settled, or that is lost.
    pub(crate) settled: Money,
    pub(crate) counted_in: Money,
    pub(crate) cashed_out: Chips,
    pub(crate) packages: Money,
    pub(crate) paid: RealMoney,
}

impl Dealings {
    pub(crate) fn of(deal: &Deal) -> Self {
        let none = Self::default();
        match *deal {
            Deal::HandOut { amount } => Self { handed_out: amount, ..none },
            Deal::CountIn { amount, out } => Self { settled: out, counted_in: amount, ..none },
            Deal::Lost { out } => Self { settled: out, ..none },
            Deal::CashOut { chips } => Self { cashed_out: chips, ..none },
            Deal::Sale { ref package, in_chips, .. } => {
                let handed_out = if in_chips { package.gives } else { Money::ZERO };
                let (packages, paid) = (package.gives, package.price);
                Self { packages, paid, handed_out, sold_in_chips: handed_out, ..none }
            }
        }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            handed_out: self.handed_out + other.handed_out,
            sold_in_chips: self.sold_in_chips + other.sold_in_chips,
            settled: self.settled + other.settled,
            counted_in: self.counted_in + other.counted_in,
            cashed_out: self.cashed_out + other.cashed_out,
            packages: self.packages + other.packages,
            paid: self.paid + other.paid,
        }
    }

    pub(crate) fn without(self, other: Self) -> Option<Self> {
        Some(Self {
            handed_out: self.handed_out.checked_sub(other.handed_out)?,
            sold_in_chips: self.sold_in_chips.checked_sub(other.sold_in_chips)?,
            settled: self.settled.checked_sub(other.settled)?,
            counted_in: self.counted_in.checked_sub(other.counted_in)?,
            cashed_out: self.cashed_out.without(other.cashed_out)?,
            packages: self.packages.checked_sub(other.packages)?,
            paid: self.paid.checked_sub(other.paid)?,
        })
    }

    /// Real chips that have yet to be counted in, at face value.
    pub(crate) fn out(&self) -> Money {
        self.settled.short_of(self.handed_out)
    }

    /// What was won or lost with real chips.
    pub(crate) fn result(&self) -> Net {
        self.counted_in.minus(self.settled)
    }

    /// The cash that the cashier gave. It took `handed_out`.
    pub(crate) fn cash_given(&self) -> Money {
        self.counted_in + self.cashed_out.value() + self.packages
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BookEntry {
    pub(crate) player: GuestId,
    pub(crate) deal: Deal,
    pub(crate) is_undone: bool,
    /// The same as `player`, unless they have been merged into another guest since.
    pub(crate) made_for: GuestId,
}

impl BookEntry {
    pub(crate) fn new(player: GuestId, deal: Deal) -> Self {
        Self { player, deal, is_undone: false, made_for: player }
    }

    pub(crate) fn corrected(&self, player: GuestId, deal: Deal) -> Self {
        let made_for = if player == self.player { self.made_for } else { player };
        Self { made_for, ..Self::new(player, deal) }
    }
    /// What it adds to a guest's dealings.
    pub(crate) fn dealings_for(&self, guest: GuestId) -> Dealings {
        if self.player == guest && !self.is_undone {
            Dealings::of(&self.deal)
        } else {
            Dealings::default()
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Books {
    pub(crate) entries: Vec<BookEntry>,
    /// Of everyone who has ever been served.
    pub(crate) by_guest: BTreeMap<GuestId, Dealings>,
    pub(crate) total: Dealings,
    /// The tables' chips that corrections have taken back.
    pub(crate) redeemed: Chips,
    /// How often each guest's entries have been corrected or taken back.
    pub(crate) corrections: BTreeMap<GuestId, usize>,
    /// Those whose chips were handed out before they came, so that it is no sign of their coming.
    pub(crate) envelopes: BTreeSet<GuestId>,
    merges: Vec<Merge>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Merge {
    entries_before: usize,
    guest: GuestId,
    listed: GuestId,
}

impl Books {
    /// The deals that have not been undone.
    pub(crate) fn deals(&self) -> impl Iterator<Item = &Deal> {
        self.entries.iter().filter(|entry| !entry.is_undone).map(|entry| &entry.deal)
    }

    /// Gives `listed` every entry that was made for `guest`.
    pub(crate) fn pass_on(&mut self, guest: GuestId, listed: GuestId) {
        self.merges.push(Merge { entries_before: self.entries.len(), guest, listed });
        self.entries.iter_mut().filter(|it| it.player == guest).for_each(|it| it.player = listed);
        self.envelopes.remove(&guest);
        if let Some(dealings) = self.by_guest.remove(&guest) {
            self.by_guest.insert(listed, self.dealings_of(listed).plus(dealings));
        }
    }

    /// Whom `guest` was known to be when entry `number` was made.
    pub(crate) fn holder_at(&self, number: usize, guest: GuestId) -> GuestId {
        let earlier = self.merges.iter().filter(|it| it.entries_before < number);
        earlier.fold(guest, |id, it| if id == it.guest { it.listed } else { id })
    }

    pub(crate) fn dealings_of(&self, player: GuestId) -> Dealings {
        self.by_guest.get(&player).copied().unwrap_or_default()
    }
}
