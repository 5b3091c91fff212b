//! One stay, spin by spin, for the terminal.

use std::io;

use crate::analysis::simulator::{Bet, Stay, Trace};
use crate::app::output::{BOLD, Grid, cells, print, styled};
use crate::words::counted;

/// Two bets of any usual length fit beside the other columns.
const BETS_A_LINE: usize = 2;
/// A long stay is printed as several tables, so that its text is never all in memory.
const SPINS_A_TABLE: usize = 10_000;

pub(super) fn print_spins(stay: &Stay, trace: &Trace) -> io::Result<()> {
    print(&format!("\n{}\n", styled(BOLD, &trace.outlook.strategy)))?;
    let (mut bankroll, mut numbers) = (stay.terms.bankroll, 1..);
    for spins in trace.spins.chunks(SPINS_A_TABLE) {
        let mut grid = Grid::headed("><>><", &["Spin", "Ball", "Net", "Bankroll", "Bets"]);
        for (spin, number) in spins.iter().zip(&mut numbers) {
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
        print(&grid.render())?;
    }
    let (why, spins) = (trace.ended.in_words(), counted(trace.spins.len() as u64, "spin"));
    print(&format!("The stay ends on {bankroll} after {spins}, {why}.\n"))
}
