// Stake what would double the bankroll, and leave then.

fn bets(memory, table) {
    let opening = table.bankroll - table.profit;
    if table.profit >= opening { return "stop"; }
    max(min(min(opening - table.profit, table.bankroll), table.maximum), table.minimum)
}
