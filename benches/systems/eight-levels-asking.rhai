// As eight-levels, with the table to say when there is a new high.
fn start() { #{ level: 0, off: [] } }
fn bets(m) {
    let k = [1, 1, 2, 3, 6, 8, 12, 24][m.level];
    let b = #{};
    for d in 0..=min(m.level, 2) {
        for n in [12 * d + 2, 12 * d + 5] { if !(n in m.off) { b[`${n}/${n + 1}`] = k; } }
        if d < 2 { b[`line ${12 * d + 7}`] = 2 * k; }
    }
    b
}
fn after(m, spin, table) {
    if table.new_peak { return start(); }
    for spot in bets(m).keys() {
        if !spin.hits(spot) { continue; }
        if !spot.starts_with("line") && m.off.len() < 2 { m.off.push(spin.number - (spin.number + 1) % 3); m.off.sort(); }
        return m;
    }
    m.level = (m.level + 1) % 8;
    m
}
