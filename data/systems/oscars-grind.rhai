// Add a unit after a win, until the series is one unit up.

fn start() { #{ stake: 1, to_win: 1 } }
fn bets(series) { series.stake }

fn after(series, spin) {
    let to_win = series.to_win - spin.net;
    if to_win <= 0 { return start(); }
    let stake = series.stake + if spin.won { 1 } else { 0 };
    // Never more than would finish the series.
    #{ stake: min(stake, to_win), to_win: to_win }
}
