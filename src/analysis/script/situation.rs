//! How a stay has gone so far, and how much of that a script's questions depend on.

use std::collections::BTreeSet;

use super::Question;
use super::setting::Setting;
use crate::analysis::places::{first_place, parted_by};

/// How many spins a script can look back.
pub(super) const MOST_RECENT: usize = 1000;
/// A place in no set, for a spin of which only the passing matters.
const FORGOTTEN: u8 = 63;

/// Amounts are in dollars.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::analysis) struct Situation {
    pub(super) profit: i64,
    /// The highest that the profit has been.
    pub(super) peak: i64,
    pub(super) is_new_peak: bool,
    pub(super) spins: u64,
    /// What the last spin won or lost.
    pub(super) net: i64,
    /// The pockets' places, with the latest last.
    places: Vec<u8>,
}

impl Situation {
    #[inline]
    pub(in crate::analysis) fn add_spin(&mut self, place: usize, staked: u64, returned: u64) {
        self.net = returned.cast_signed() - staked.cast_signed();
        self.profit = self.profit.wrapping_add(self.net);
        self.is_new_peak = self.profit > self.peak;
        self.peak = self.peak.max(self.profit);
        self.spins += 1;
        if self.places.len() == 2 * MOST_RECENT {
            self.places.drain(..MOST_RECENT);
        }
        self.places.push(place as u8);
    }

    /// The latest first.
    #[inline]
    pub(super) fn recent(&self, most: usize) -> impl Iterator<Item = u8> {
        self.places.iter().rev().take(most).copied()
    }

    pub(in crate::analysis) fn bytes(&self) -> usize {
        size_of::<Self>() + self.places.capacity()
    }

    /// Drops all that is not `needed`, so that stays which a script cannot tell apart are equal.
    pub(in crate::analysis) fn keep_only(&mut self, needed: &Needs) {
        self.net = 0;
        if !needed.peak {
            (self.peak, self.is_new_peak) = (0, false);
        }
        let mut unseen: Vec<u64> = needed.gaps.iter().copied().collect();
        let mut kept = Vec::new();
        for (back, place) in self.recent(MOST_RECENT).enumerate() {
            if back >= needed.window && unseen.is_empty() {
                break;
            }
            let sought = unseen.len();
            unseen.retain(|set| set >> place & 1 == 0);
            let class = needed.classes.iter().find(|&set| set >> place & 1 == 1);
            let class = class.filter(|_| back < needed.window || unseen.len() < sought);
            kept.push(class.map_or(FORGOTTEN, |&set| first_place(set) as u8));
        }
        kept.reverse();
        self.places = kept;
    }
}

/// What the questions asked so far depend on, besides the bankroll and the spin just made.
#[derive(Clone, PartialEq)]
pub(in crate::analysis) struct Needs {
    peak: bool,
    window: usize,
    gaps: BTreeSet<u64>,
    /// The sets of pockets that no look back tells apart.
    classes: Vec<u64>,
}

impl Default for Needs {
    fn default() -> Self {
        Self { peak: false, window: 0, gaps: BTreeSet::new(), classes: vec![u64::MAX >> 1] }
    }
}

impl Needs {
    pub(in crate::analysis) fn add(&mut self, question: Question, setting: &Setting) {
        let groups = |kind: u8| setting.groups[usize::from(kind)].iter().map(|it| it.1).collect();
        let (window, sets): (u16, Vec<u64>) = match question {
            Question::Back(back) => (back + 1, groups(0)),
            Question::Count { pockets, window } => (window, vec![pockets]),
            Question::Ranked { kind, window, .. } => (window, groups(kind)),
            Question::Gap(pockets) => {
                self.gaps.insert(pockets);
                (0, vec![pockets])
            }
            other => {
                self.peak |= matches!(other, Question::Peak | Question::AtPeak | Question::NewPeak);
                return;
            }
        };
        self.window = self.window.max(window.into());
        self.classes = parted_by(std::mem::take(&mut self.classes), sets);
    }
}
