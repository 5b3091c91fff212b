// A unit on each of twelve red numbers in a zigzag.

fn bets(memory) {
    let wanted = #{};
    for number in [1, 5, 9, 12, 14, 16, 19, 23, 27, 30, 32, 34] { wanted[`${number}`] = 1; }
    wanted
}
