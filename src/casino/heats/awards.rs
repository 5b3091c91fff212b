//! The awards of a party game, which anyone can win, wherever they came.

use super::Heats;
use crate::casino::CasinoNight;
use crate::engine::GuestId;
use crate::words::counted;
use crate::{Money, Net};

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
pub(crate) enum AwardKind {
    #[strum(to_string = "Biggest win")]
    BiggestWin,
    #[strum(to_string = "Best comeback")]
    BestComeback,
    #[strum(to_string = "Longest streak")]
    LongestStreak,
}

pub(crate) struct Award {
    pub(crate) kind: AwardKind,
    /// All who did equally well.
    pub(crate) winners: Vec<GuestId>,
    feat: u64,
}

impl Award {
    /// Such as `$875 on one spin`.
    pub(crate) fn feat(&self) -> String {
        match self.kind {
            AwardKind::BiggestWin => format!("{} on one spin", Money::of(self.feat)),
            AwardKind::BestComeback => format!("up {}", counted(self.feat, "place")),
            AwardKind::LongestStreak => format!("{} wins in a row", self.feat),
        }
    }
}

impl Heats {
    pub(crate) fn biggest_win(&self, guest: GuestId) -> Money {
        let wins = self.spins_of(guest).flatten().filter(|it| !it.is_loss());
        wins.map(Net::size).max().unwrap_or_default()
    }

    /// Of spins won, one after another.
    pub(crate) fn longest_streak(&self, guest: GuestId) -> u64 {
        let runs = self.spins_of(guest).scan(0, |run, won| {
            *run = if won > Some(Net::default()) { *run + 1 } else { 0 };
            Some(*run)
        });
        runs.max().unwrap_or(0)
    }

    /// Each guest's place by points once this heat was over.
    pub(crate) fn places_after(&self, heat: usize, guests: &[GuestId]) -> Vec<usize> {
        let points: Vec<_> = guests.iter().map(|&it| self.points_after(heat, it)).collect();
        let mut sorted = points.clone();
        sorted.sort_unstable();
        let place = |own: &u64| sorted.len() - sorted.partition_point(|it| it <= own) + 1;
        points.iter().map(place).collect()
    }

    /// For each guest, from their lowest place after any heat to their place now.
    fn climbs(&self, guests: &[GuestId]) -> Vec<u64> {
        let now = self.places_after(self.scored(), guests);
        let mut climbs = vec![0; guests.len()];
        for heat in 1..self.scored() {
            for (at, then) in self.places_after(heat, guests).into_iter().enumerate() {
                // A latecomer had no place to climb from.
                if self.points_after(heat, guests[at]) > 0 {
                    climbs[at] = climbs[at].max(then.saturating_sub(now[at]) as u64);
                }
            }
        }
        climbs
    }
}

impl CasinoNight {
    pub(crate) fn awards(&self) -> Vec<Award> {
        let Some(heats) = &self.heats else { return Vec::new() };
        let standings = self.standings();
        let guests: Vec<_> = standings.iter().map(|it| it.player.id).collect();
        let of_each = |feat: &dyn Fn(GuestId) -> u64| guests.iter().map(|&it| feat(it)).collect();
        let award = |(kind, least, feats): (AwardKind, u64, Vec<u64>)| {
            let rivals =
                || standings.iter().zip(&feats).filter(|it| !it.0.player.account.is_struck);
            let &feat = rivals().map(|it| it.1).max().filter(|&&it| it >= least)?;
            let winners = rivals().filter(|it| *it.1 == feat).map(|it| it.0.player.id).collect();
            Some(Award { kind, winners, feat })
        };
        let all = [
            (AwardKind::BiggestWin, 1, of_each(&|it| heats.biggest_win(it).dollars())),
            (AwardKind::BestComeback, 1, heats.climbs(&guests)),
            (AwardKind::LongestStreak, 2, of_each(&|it| heats.longest_streak(it))),
        ];
        all.into_iter().filter_map(award).collect()
    }
}
