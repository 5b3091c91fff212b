//! All that a script can ask, each with a whole number as its answer.
//!
//! A script knows nothing else but its memory, so the same answers always lead it the same way.

use std::cmp::Reverse;

use super::setting::Setting;
use super::situation::MOST_RECENT;
use super::{Luck, Situation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::analysis) enum Question {
    // Of the spin just made.
    Place,
    Number,
    Colour,
    Hits(u64),
    Net,
    Won,
    Lost,
    // Of the stay.
    Bankroll,
    Profit,
    Peak,
    AtPeak,
    NewPeak,
    Up(i64),
    Down(i64),
    Spins,
    Seen(i64),
    Random(u64),
    /// The place that came up so many spins before the latest, or -1.
    Back(u16),
    Count {
        pockets: u64,
        window: u16,
    },
    Gap(u64),
    /// The hottest or coldest spots of a kind. Its answer and `except` have a bit for each spot.
    Ranked {
        kind: u8,
        window: u16,
        how_many: u8,
        is_hot: bool,
        except: u64,
    },
}

impl Question {
    /// Rough nanoseconds for an answer.
    #[inline]
    pub(in crate::analysis) fn work(self, now: &Situation) -> u64 {
        let look_back = |window: u16| u64::from(window).min(now.spins);
        match self {
            Self::Count { window, .. } => 10 + look_back(window) / 2,
            Self::Ranked { window, how_many, .. } => {
                80 + look_back(window) + 25 * u64::from(how_many)
            }
            Self::Gap(pockets) => 10 + 40 / u64::from(pockets.count_ones() + 1),
            _ => 10,
        }
    }

    #[inline]
    pub(in crate::analysis) fn answer(
        self,
        setting: &Setting,
        now: &Situation,
        luck: &mut Luck,
    ) -> i64 {
        let place = || usize::from(now.recent(1).next().unwrap_or(0));
        let is_in = |pockets: u64| move |place: &u8| pockets >> place & 1 == 1;
        match self {
            Self::Place => place() as i64,
            Self::Number => setting.balls[place()].pocket.number().unwrap_or(0).into(),
            Self::Colour => setting.balls[place()].colour as i64,
            Self::Hits(pockets) => (pockets >> place() & 1).cast_signed(),
            Self::Net => setting.in_units(now.net),
            Self::Won => (now.net > 0).into(),
            Self::Lost => (now.net < 0).into(),
            Self::Bankroll => setting.in_units(setting.opening + now.profit),
            Self::Profit => setting.in_units(now.profit),
            Self::Peak => setting.in_units(now.peak),
            Self::AtPeak => (now.profit >= now.peak).into(),
            Self::NewPeak => now.is_new_peak.into(),
            Self::Up(units) => (now.profit >= units.saturating_mul(setting.unit)).into(),
            Self::Down(units) => (-now.profit >= units.saturating_mul(setting.unit)).into(),
            Self::Spins => now.spins.cast_signed(),
            Self::Seen(spins) => (now.spins.cast_signed() >= spins).into(),
            Self::Random(count) => luck.below(count).cast_signed(),
            Self::Back(back) => now.recent(MOST_RECENT).nth(back.into()).map_or(-1, i64::from),
            Self::Count { pockets, window } => {
                now.recent(window.into()).filter(is_in(pockets)).count() as i64
            }
            Self::Gap(pockets) => {
                now.recent(MOST_RECENT).take_while(|it| !is_in(pockets)(it)).count() as i64
            }
            Self::Ranked { kind, window, how_many, is_hot, except } => {
                let spots = &setting.groups[usize::from(kind)];
                ranked(spots, now.recent(window.into()), how_many, is_hot, except).cast_signed()
            }
        }
    }
}

/// Of spots that are level, the earlier on the layout is taken.
fn ranked(
    spots: &[(String, u64)],
    recent: impl Iterator<Item = u8>,
    how_many: u8,
    is_hot: bool,
    except: u64,
) -> u64 {
    let mut hits = [0_i32; 64];
    recent.for_each(|place| hits[usize::from(place % 64)] += if is_hot { 1 } else { -1 });
    let mut scores = [0; 64];
    for (score, &(_, mut pockets)) in scores.iter_mut().zip(spots) {
        while pockets != 0 {
            *score += hits[pockets.trailing_zeros() as usize];
            pockets &= pockets - 1;
        }
    }
    (0..how_many).fold(0, |chosen, _| {
        let open = (0..spots.len()).filter(|at| (chosen | except) >> at & 1 == 0);
        open.min_by_key(|&at| Reverse(scores[at])).map_or(chosen, |at| chosen | 1 << at)
    })
}
