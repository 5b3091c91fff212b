// Watch 37 spins, then back the three hottest numbers.

fn bets(memory, table) {
    let wanted = #{};
    if table.seen(37) {
        for number in table.hottest("numbers", 37, 3) { wanted[number] = 1; }
    }
    wanted
}
