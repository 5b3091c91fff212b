// One unit on the colour that came last.

fn start() { "red" }

fn bets(colour) {
    let wanted = #{};
    wanted[colour] = 1;
    wanted
}

fn after(colour, spin) { if spin.colour == "green" { colour } else { spin.colour } }
