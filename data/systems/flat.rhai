// One unit on every spin.

fn bets(memory) { 1 }
