// Double after a loss, and go back to one unit after a win.

fn start() { 1 }
fn bets(units) { units }

// No table takes more than a million, so the doubling can stop just past that.
fn after(units, spin) { if spin.won { 1 } else { min(units * 2, 1_000_001) } }
