// Three spins at 1, 3, 5 ... units, until all is won back.

fn start() { #{ units: 1, spins: 0 } }
fn bets(block) { block.units }

fn after(block, spin, table) {
    if block.spins < 2 { return #{ units: block.units, spins: block.spins + 1 }; }
    if table.at_peak { start() } else { #{ units: block.units + 2, spins: 0 } }
}
