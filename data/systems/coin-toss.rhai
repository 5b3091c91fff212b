// One unit on red or black, by the toss of a coin.

fn bets(memory, table) {
    if table.random(2) == 0 { #{ "red": 1 } } else { #{ "black": 1 } }
}
