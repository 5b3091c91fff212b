//! One stay, spin by spin, for the terminal.

use crate::analysis::simulator::{Bet, Stay, Trace};
use crate::app::output::{BOLD, Grid, cells, styled};
use crate::words::counted;

/// Two bets of any usual length fit beside the other columns.
const BETS_A_LINE: usize = 2;

pub(super) fn spin_by_spin(stay: &Stay, trace: &Trace) -> String {
    let mut grid = Grid::headed("><>><", &["Spin", "Ball", "Net", "Bankroll", "Bets"]);
    let mut bankroll = stay.terms.bankroll;
    for (number, spin) in (1..).zip(&trace.spins) {
        let bet = |bet: &Bet| format!("{} on {}", bet.amount, bet.spot.spoken());
        let bets: Vec<String> = spin.bets.iter().map(bet).collect();
        let mut lines = bets.chunks(BETS_A_LINE).map(|some| some.join(", "));
        let first = lines.next().unwrap_or_else(|| "sits out".to_owned());
        let net = format!("{:+}", spin.bankroll.minus(bankroll).dollars());
        let net = if bets.is_empty() { "" } else { &net };
        grid.row(cells![number, spin.ball, net, spin.bankroll, first]);
        for more in lines {
            grid.row(cells!["", "", "", "", more]);
        }
        bankroll = spin.bankroll;
    }
    let why = trace.ended.in_words();
    let (name, spins) =
        (styled(BOLD, &trace.outlook.strategy), counted(trace.spins.len() as u64, "spin"));
    format!("\n{name}\n{}The stay ends on {bankroll} after {spins}, {why}.\n", grid.render())
}
