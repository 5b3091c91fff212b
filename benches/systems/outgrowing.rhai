// It remembers its last forty results, so nearly every spin is a new memory.
fn bets(all) { 1 }
fn after(all, spin) { (all * 2 + if spin.won { 1 } else { 0 }) % (1 << 40) }
