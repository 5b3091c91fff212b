// The upper two dozens, tripled after a loss up to five times.

fn bets(losses) { #{ "2nd 12": 3 ** losses, "3rd 12": 3 ** losses } }
fn after(losses, spin) { if spin.won { 0 } else { min(losses + 1, 5) } }
