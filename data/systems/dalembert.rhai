// One unit more after a loss, and one less after a win.

fn start() { 1 }
fn bets(units) { units }
fn after(units, spin) { if spin.won { max(units - 1, 1) } else { units + 1 } }
