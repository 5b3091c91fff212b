// Double and add a unit after a loss. One unit after a win.

fn start() { 1 }
fn bets(units) { units }

// No table takes more than a million, so the doubling can stop just past that.
fn after(units, spin) { if spin.won { 1 } else { min(units * 2 + 1, 1_000_001) } }
