// As six-lines, with the table to keep the profit and the peak.
fn all_but(x) { let on = []; for i in 0..6 { if i != x { on.push(i); } } on }
fn start() { #{ on: all_but(0), size: 1, wins: 0 } }
fn bets(m, table) {
    if table.up(100) { return "stop"; }
    let b = #{}; for i in m.on { b[`line ${6 * i + 1}`] = m.size; } b
}
fn after(m, spin, table) {
    let n = m.on.len();
    if !spin.won { m.size = min(m.size * if n == 5 { 3 } else { 2 }, 729); m.wins = 0; return m; }
    let hit = (spin.number - 1) / 6;
    let level = table.at_peak;
    let done = if m.size > 1 { m.wins += 1; level || m.wins >= if n == 3 { 1 } else { 2 } } else { n == 3 && level };
    if done { m.on = all_but(hit); m.size = 1; m.wins = 0; }
    else {
        m.on.remove(m.on.index_of(hit));
        if n == 3 { for i in all_but(hit) { if !(i in m.on) { m.on.push(i); break; } } m.on.sort(); }
    }
    m
}
