// Fourteen units on high, five on 13 to 18 and one on zero.

fn bets(memory) {
    #{ "19-36": 14, "line 13": 5, "0": 1 }
}
