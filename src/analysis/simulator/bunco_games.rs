//! Many games of Bunco, played by the real game.

use serde::Serialize;

use super::Work;
use super::batches::Tally;
use super::outlook::Estimate;
use crate::analysis::fast_bits::FastBits;
use crate::bunco::{BuncoGame, DiceCup, Score};

#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct GamesOutlook {
    /// Each list is in playing order, the starter first.
    pub(crate) wins_by_order: Vec<f64>,
    pub(crate) wins_by_order_ci95: Vec<[f64; 2]>,
    pub(crate) tie: f64,
    pub(crate) tie_ci95: [f64; 2],
    pub(crate) mean_points_by_order: Vec<f64>,
    pub(crate) buncos_by_order: Vec<f64>,
    pub(crate) buncos_per_game: f64,
}

#[derive(Default)]
struct Totals {
    wins: [u64; BuncoGame::MOST_PLAYERS],
    points: [u64; BuncoGame::MOST_PLAYERS],
    buncos: [u64; BuncoGame::MOST_PLAYERS],
}

impl Tally for Totals {
    fn merge(&mut self, other: Self) {
        for order in 0..BuncoGame::MOST_PLAYERS {
            self.wins[order] += other.wins[order];
            self.points[order] += other.points[order];
            self.buncos[order] += other.buncos[order];
        }
    }
}

/// Plays `work.trials` rematches of `game`.
pub(crate) fn play_games(game: &BuncoGame, work: Work<'_>) -> GamesOutlook {
    let totals: Totals = work.run(|totals, mut bits, games| {
        (0..games).for_each(|_| play(game.rematch(), &mut bits, totals));
    });
    let (players, games) = (game.players().len(), work.trials);
    let means =
        |sums: &[u64]| sums[..players].iter().map(|&sum| sum as f64 / games as f64).collect();
    let tie = Estimate::share(games - totals.wins.iter().sum::<u64>(), games);
    let interval = |&wins| Estimate::share(wins, games).interval;
    GamesOutlook {
        wins_by_order: means(&totals.wins),
        wins_by_order_ci95: totals.wins[..players].iter().map(interval).collect(),
        tie: tie.value,
        tie_ci95: tie.interval,
        mean_points_by_order: means(&totals.points),
        buncos_by_order: means(&totals.buncos),
        buncos_per_game: totals.buncos.iter().sum::<u64>() as f64 / games as f64,
    }
}

fn play(mut game: BuncoGame, bits: &mut FastBits, totals: &mut Totals) {
    let players = game.players().len();
    let mut starter = None;
    let mut order = |player: usize| (player + players - *starter.get_or_insert(player)) % players;
    while let Ok(roll) = game.play_roll(DiceCup::thrown(bits)) {
        if roll.round().is_some() {
            totals.points[order(roll.player())] += u64::from(roll.points());
            totals.buncos[order(roll.player())] += u64::from(roll.score == Score::Bunco);
        }
    }
    if let [winner] = game.winners()[..] {
        totals.wins[order(winner)] += 1;
    }
}
