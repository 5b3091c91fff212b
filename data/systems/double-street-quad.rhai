// Two six lines, a corner and a number: 17 in all.

fn bets(memory) {
    #{ "line 10": 2, "line 28": 2, "17/18/20/21": 1, "5": 1 }
}
