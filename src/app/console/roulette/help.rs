//! `help` at the bet question: this game's layout and bets, drawn from its model.

use super::screens::in_colour;
use crate::app::output::{Grid, cells, wrapped};
use crate::roulette::{BetKind, Colour, Colouring, Model, OnZero, Pocket, Spot, Table, Wheel};
use crate::words::joined;

/// Ways to type each kind of bet. A model shows those that it offers.
const EXAMPLES: [&[&str]; 13] = [
    &["red", "black"],
    &["17", "0", "00", "000"],
    &["17/20", "0/1"],
    &["13-15", "street 13"],
    &["0/1/2"],
    &["17/18/20/21"],
    &["0/1/2/3"],
    &["top line"],
    &["13-18", "line 13"],
    &["dozen 2", "2nd 12"],
    &["column 1"],
    &["odd", "even"],
    &["low", "high", "1-18"],
];

/// Each offered kind of bet: one of its spots, and whole bets that could be typed.
fn examples(table: &Table) -> impl Iterator<Item = (Spot, Vec<String>)> {
    let amount = table.limits.minimum().dollars();
    let offered = |text: &str| text.parse().ok().filter(|&spot| table.model.offers(spot));
    EXAMPLES.into_iter().filter_map(move |texts| {
        let bets = texts.iter().filter(|text| offered(text).is_some());
        Some((offered(texts[0])?, bets.map(|text| format!("{amount} {text}")).collect()))
    })
}

/// One line for a newcomer.
pub(super) fn hint(table: &Table) -> String {
    let bets = joined(examples(table).take(2).map(|(_, bets)| bets[0].clone()), " or ");
    format!("Type a bet, such as {bets}, or help. Return alone finishes.")
}

pub(super) const AT_A_CASINO: [[&str; 2]; 5] = [
    ["buy 200", "buys more chips, by the hundred"],
    ["undo", "withdraws the last bet"],
    ["repeat", "places this player's last bets again"],
    ["back", "returns to the menu, leaving bets down"],
    ["Return", "finishes this player's bets"],
];

/// `commands` are what else can be typed, each with what it does.
pub(super) fn page(table: &Table, commands: &[[&str; 2]]) -> String {
    let model = &table.model;
    let mut bets = Grid::headed("<><", &["Bet", "Pays", "Type the amount, then the spot"]);
    for (spot, examples) in examples(table) {
        let pays = format!("{}:1", model.winnings_per_dollar(spot).unwrap_or_default());
        bets.row(cells![spot.kind().name(), pays, examples.join("    ")]);
    }
    for call in model.calls().iter().map(|kind| kind.example()) {
        let chips: u64 = model.call(call).iter().flatten().map(|(_, chips)| chips).sum();
        let typed = format!("{} {call}", table.limits.minimum().dollars());
        bets.row(cells!["call bet", "", format!("{typed}  ({chips} chips of that amount)")]);
    }
    let mut words = Grid::new("<");
    for &row in commands {
        words.row(row);
    }
    format!(
        "\n{}{}\n\n{}\n{}\n",
        layout(model),
        wrapped(&notes(table)),
        bets.render(),
        words.render()
    )
}

fn notes(table: &Table) -> String {
    let model = &table.model;
    let colours = match model.colours() {
        Colouring::Real => "",
        Colouring::OddRed => " Here odd numbers are red and even numbers black.",
    };
    let zero = match model.on_zero() {
        OnZero::Lose => "",
        OnZero::LaPartage => " On a zero, even-money bets get half back.",
    };
    format!("r is red and b is black.{colours}{zero} {}", super::screens::terms(table))
}

fn layout(model: &Model) -> String {
    let offers = |kind| model.spots().any(|spot| spot.kind() == kind);
    let zeros = match model.wheel() {
        Wheel::SingleZero => ["", "0", ""],
        Wheel::DoubleZero => ["00", "", "0"],
        Wheel::TripleZero => ["00", "000", "0"],
    };
    let rule = format!("+----+{}\n", "-".repeat(12 * 5) + "+");
    let mut text = rule.clone();
    for (zero, column) in zeros.into_iter().zip([3, 2, 1]) {
        let pockets = (0..12).filter_map(|row| Pocket::numbered(row * 3 + column));
        let numbers = pockets.map(|pocket| {
            let colour = model.colours().of(pocket);
            in_colour(
                colour,
                format!(" {pocket:>2}{} ", if colour == Colour::Red { 'r' } else { 'b' }),
            )
        });
        let label =
            if offers(BetKind::Column) { format!(" column {column}") } else { String::new() };
        let zero = in_colour(Colour::Green, format!("{zero:>3} "));
        text += &format!("|{zero}|{}|{label}\n", numbers.collect::<String>());
    }
    text += &rule;
    if offers(BetKind::Dozen) {
        text += &format!("     |{:^19}|{:^20}|{:^19}|\n", "dozen 1", "dozen 2", "dozen 3");
    }
    text
}
