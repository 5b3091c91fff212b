// Watch for three reds running, then double up on black.

fn bets(run) { if run >= 3 { #{ "black": 2 ** (run - 3) } } else { 0 } }

// The stake stops growing at 64 units.
fn after(run, spin) { if spin.hits("red") { min(run + 1, 9) } else { 0 } }
