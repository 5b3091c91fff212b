// Double after a win, and bank three wins running.

fn bets(wins) { 1 << wins }
fn after(wins, spin) { if spin.won { (wins + 1) % 3 } else { 0 } }
