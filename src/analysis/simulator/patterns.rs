//! Several spins from one random word.
//!
//! Pockets that a system treats alike form a class, and a run of spins is then one of at most 256
//! patterns of classes. Walker's alias method picks one, in whole numbers and so with no bias.

use std::hint::{cold_path, select_unpredictable};

use crate::Bits;
use crate::analysis::places::{parted_by, places_where};

pub(super) const MOST_PATTERNS: usize = 256;
const MOST_SPINS: u32 = 8;

pub(crate) struct Patterns {
    /// Each a set of pockets.
    pub(super) classes: Vec<u64>,
    /// How many spins a pattern has.
    pub(super) spins: usize,
    runs: [[u8; MOST_SPINS as usize]; MOST_PATTERNS],
    /// A word's low byte picks a column. Below the column's cut it is that pattern, else its alias.
    cuts: [u64; MOST_PATTERNS],
    aliases: [u8; MOST_PATTERNS],
    /// A word from here up would bias the draw.
    unfair_from: u64,
}

impl Patterns {
    /// The classes are the largest sets of a wheel's pockets that none of `sets` parts.
    pub(super) fn new(size: usize, sets: impl IntoIterator<Item = u64>) -> Self {
        let classes = parted_by(vec![places_where(size, |_| true)], sets);
        let fits = |&spins: &u32| classes.len().pow(spins) <= MOST_PATTERNS;
        let spins = (1..=MOST_SPINS).take_while(fits).last().unwrap_or(1);
        let runs: [[u8; MOST_SPINS as usize]; MOST_PATTERNS] = std::array::from_fn(|pattern| {
            let digit = |spin: u32| pattern / classes.len().pow(spin.min(spins)) % classes.len();
            std::array::from_fn(|spin| digit(spin as u32) as u8)
        });
        let ways_of = |pattern: usize| {
            let pockets = |&class: &u8| u64::from(classes[usize::from(class)].count_ones());
            let is_used = pattern < classes.len().pow(spins);
            u64::from(is_used)
                * runs[pattern][..spins as usize].iter().map(pockets).product::<u64>()
        };
        let ways = (size as u64).pow(spins);
        let (shares, aliases) = alias_columns(std::array::from_fn(ways_of), ways);
        // Every way in every column gets this many words, a whole number of times over.
        let scale = u64::MAX / MOST_PATTERNS as u64 / ways * MOST_PATTERNS as u64;
        let (cuts, unfair_from) = (shares.map(|share| share * scale), ways * scale);
        Self { classes, spins: spins as usize, runs, cuts, aliases, unfair_from }
    }

    #[inline(always)]
    pub(super) fn draw(&self, bits: &mut impl Bits) -> u8 {
        let mut word = bits.next();
        while word >= self.unfair_from {
            cold_path();
            word = bits.next();
        }
        let column = usize::from(word as u8);
        select_unpredictable(word < self.cuts[column], word as u8, self.aliases[column])
    }

    /// The class of each spin.
    #[inline(always)]
    pub(super) fn run(&self, pattern: u8) -> &[u8] {
        &self.runs[usize::from(pattern)][..self.spins]
    }
}

/// Levels `ways`, which add up to `all`, into columns of `all` each. It gives each column's share
/// for its own pattern, and the pattern that has the rest.
fn alias_columns(
    ways: [u64; MOST_PATTERNS],
    all: u64,
) -> ([u64; MOST_PATTERNS], [u8; MOST_PATTERNS]) {
    let mut shares = ways.map(|ways| ways * MOST_PATTERNS as u64);
    let mut aliases = [0; MOST_PATTERNS];
    let (mut low, mut high): (Vec<_>, Vec<_>) =
        (0..MOST_PATTERNS).partition(|&it| shares[it] < all);
    while let (Some(taker), Some(giver)) = (low.pop(), high.pop()) {
        aliases[taker] = giver as u8;
        shares[giver] -= all - shares[taker];
        if shares[giver] < all { low.push(giver) } else { high.push(giver) }
    }
    (shares, aliases)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Scripted;

    #[test]
    fn every_pattern_has_exactly_its_share_of_the_words() {
        for (size, sets, spins) in [
            (38, vec![], 8),
            (38, vec![0x3ffff], 8),
            (39, vec![1], 8),
            (37, vec![0x3ffff, 1 << 36], 5),
            (37, vec![0xfff, 0xfff000, 0x15555], 3),
            (39, (0..39).map(|place| 1 << place).collect(), 1),
        ] {
            let patterns = Patterns::new(size, sets);
            assert_eq!(patterns.spins, spins);
            let mut words = [0_u128; MOST_PATTERNS];
            for column in 0..MOST_PATTERNS {
                let (cut, alias) = (patterns.cuts[column], usize::from(patterns.aliases[column]));
                words[column] += u128::from(cut >> 8);
                words[alias] += u128::from((patterns.unfair_from - cut) >> 8);
            }
            let used = patterns.classes.len().pow(spins as u32);
            assert!(words[used..].iter().all(|&words| words == 0));
            for (pattern, words) in (0..=u8::MAX).zip(&words[..used]) {
                let pockets =
                    |&class: &u8| patterns.classes[usize::from(class)].count_ones() as u128;
                let ways: u128 = patterns.run(pattern).iter().map(pockets).product();
                let all = (size as u128).pow(spins as u32);
                assert_eq!(words * all, ways * u128::from(patterns.unfair_from));
            }
        }
    }

    #[test]
    fn a_draw_turns_at_the_cut_and_rejects_an_unfair_word() {
        let patterns = Patterns::new(38, [0x3ffff]);
        let column = patterns.cuts.iter().position(|&cut| cut < patterns.unfair_from).unwrap();
        let at_cut = patterns.cuts[column] + column as u64;
        let words = [patterns.unfair_from, at_cut - 256, at_cut];
        let mut bits = Scripted::of(&words);
        assert_eq!(patterns.draw(&mut bits), column as u8);
        assert_eq!(patterns.draw(&mut bits), patterns.aliases[column]);
    }
}
