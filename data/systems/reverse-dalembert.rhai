// One unit more after a win, and one less after a loss.

fn start() { 1 }
fn bets(units) { units }
fn after(units, spin) { if spin.won { units + 1 } else { max(units - 1, 1) } }
