// Stake 1, 3, 2 and 4 units while the wins last.

fn bets(wins) { [1, 3, 2, 4][wins] }
fn after(wins, spin) { if spin.won { (wins + 1) % 4 } else { 0 } }
