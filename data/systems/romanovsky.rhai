// Two dozens and two corners: 32 numbers, each a unit up.

fn bets(memory) {
    #{ "dozen 1": 3, "dozen 2": 3, "25/26/28/29": 1, "32/33/35/36": 1 }
}
