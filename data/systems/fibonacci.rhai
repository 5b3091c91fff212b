// Along 1, 1, 2, 3, 5 after a loss, and two back after a win.

fn bets(steps) {
    let units = 1;
    let before = 0;
    // By step 31 it is past any table's maximum.
    for step in 0..min(steps, 31) {
        units += before;
        before = units - before;
    }
    units
}

fn after(steps, spin) { if spin.won { max(steps - 2, 0) } else { steps + 1 } }
