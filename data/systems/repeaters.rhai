// A unit on each of the last three numbers.

fn bets(memory, table) {
    let wanted = #{};
    for number in table.recent(3) { wanted[number] = 1; }
    wanted
}
