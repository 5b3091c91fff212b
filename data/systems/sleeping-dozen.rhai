// Wait for a dozen to miss five times, then back it.

fn bets(memory, table) {
    let wanted = #{};
    for dozen in ["dozen 1", "dozen 2", "dozen 3"] {
        if table.gap(dozen) >= 5 { wanted[dozen] = 1; }
    }
    wanted
}
