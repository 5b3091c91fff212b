// Stake the ends of 1 2 3 4. Strike them, or append the loss.

fn start() { [1, 2, 3, 4] }
fn bets(list) { if list.len() == 1 { list[0] } else { list[0] + list[-1] } }

fn after(list, spin) {
    if !spin.won { return list + [min(bets(list), 1_000_001)]; }
    if list.len() <= 2 { start() } else { list.extract(1, list.len() - 2) }
}
