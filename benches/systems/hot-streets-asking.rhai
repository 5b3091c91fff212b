// As hot-streets, with the table to rank the streets.
fn start() { #{ on: [], size: 1, need: 1 } }
fn bets(m) { let b = #{}; for street in m.on { b[street] = m.size; } b }
fn after(m, spin, table) {
    if !table.seen(37) { return m; }
    if spin.won { m.need -= 1; }
    if m.on.len() == 0 || m.need == 0 { return #{ on: table.hottest("streets", 37, 3), size: 1, need: 1 }; }
    if spin.won { return m; }
    m.size = min(m.size * 2, 250);
    if m.on.len() < 9 {
        m.on += table.hottest("streets", 37, 3, m.on);
        m.on.sort();
        m.need = m.on.len() / 3 - 1;
    }
    m
}
