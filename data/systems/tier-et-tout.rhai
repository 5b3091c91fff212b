// A third of the bankroll, and after a loss all the rest.

fn start() { false }
fn bets(has_lost, table) { max(if has_lost { table.bankroll } else { table.bankroll / 3 }, 1) }
fn after(has_lost, spin) { spin.lost }
