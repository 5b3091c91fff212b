//! What a Bunco game shows.

use super::Console;
use super::halt::Flow;
use crate::app::output::{BOLD, DIM, GOOD, Grid, cells, shortened, styled};
use crate::app::records::bunco::{statistics, verdict};
use crate::bunco::series::{Event, Series};
use crate::bunco::{BuncoGame, MiniRule, Round, Score, ScoredRoll};
use crate::engine::Source;
use crate::words::{counted, listed};

const NAME_COLUMNS: usize = 30;

/// The three rows of pips on each face.
const FACES: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

pub(super) fn rules(console: &Console, mini: MiniRule, dice: Source) -> Flow {
    console.heading("Bunco")?;
    console.say(
        "Six rounds: roll ones in round 1, twos in round 2, and so on. Each die on target \
         scores 1, and you roll until you miss. Three on target is a Bunco: 21 points, and the \
         round ends.",
    )?;
    console.line(format!("A mini Bunco, for 5 points, is {}.", mini.describe()))?;
    if dice == Source::Manual {
        console.line("Type each roll as 2 3 6, 2-3-6 or 236. Type undo to take one back.")?;
    }
    console.line("Ctrl-C stops at any time, and the game is saved.\n")
}

/// Where the game stands, for a start, a resume or a correction.
pub(super) fn position(console: &Console, series: &Series) -> Flow {
    let game = series.game();
    match game.round() {
        _ if game.is_over() => result(console, series),
        None => console.heading(format!("Game {}: the highest roll starts", series.game_number())),
        Some(round) => {
            round_heading(console, round)?;
            console.lines(&scores(game, round))
        }
    }
}

pub(super) fn narrate(console: &Console, series: &Series, events: &[Event]) -> Flow {
    let game = series.game();
    for event in events {
        match event {
            Event::Rolled { .. } => {
                series.rolls().last().iter().try_for_each(|&&last| roll(console, game, last))?;
            }
            Event::RoundEnded { round, winners } => {
                console.lines(&format!("\n{}", scores(game, *round)))?;
                console.say(match names(game, winners) {
                    winner if winners.len() == 1 => format!("{winner} wins round {round}."),
                    tied => format!("Round {round} is a tie between {tied}."),
                })?;
                round.next().map_or(Ok(()), |next| round_heading(console, next))?;
            }
            Event::GameEnded { .. } => result(console, series)?,
            Event::RollUndone { player, dice, .. } => {
                console.say(format!("Took back {}'s {dice}.", names(game, &[*player])))?;
                position(console, series)?;
            }
            Event::GameStarted { .. } => position(console, series)?,
            Event::Closed => {}
        }
    }
    Ok(())
}

fn roll(console: &Console, game: &BuncoGame, roll: ScoredRoll) -> Flow {
    let name = shortened(game.players()[roll.player].name(), NAME_COLUMNS);
    let points = counted(roll.points(), "point");
    let worth = match roll.score {
        _ if roll.round.is_none() => format!("a total of {}", roll.cup.total()),
        Score::Bunco => styled(GOOD, format!("BUNCO! {points}")),
        Score::Mini => styled(GOOD, format!("mini Bunco! {points}")),
        Score::Miss => points,
        Score::One | Score::Two => styled(GOOD, points),
    };
    let caption = format!("{name} rolls {}: {worth}", roll.cup);
    console.line(if console.is_terminal() { dice(roll, &caption) } else { caption })?;

    if roll.round.is_some() && roll.score == Score::Miss && roll.cup.triple().is_some() {
        console.line(
            "That triple is off target, and only three ones are a mini Bunco in this game.",
        )?;
    }

    match (roll.round, game.current_player()) {
        (Some(round), _) if roll.ends_turn() => {
            let total = counted(game.round_scores(round)[roll.player], "point");
            console.line(format!("{name}'s turn ends with {total}."))
        }
        (None, Some(starter)) if game.round().is_some() => {
            console.say(format!("{} starts, and opens every round.", names(game, &[starter])))?;
            round_heading(console, Round::FIRST)
        }
        _ => game.contenders_about_to_roll().map_or(Ok(()), |tied| {
            console.say(format!("{} are tied, and roll again.", names(game, tied)))
        }),
    }
}

/// Three die faces over their caption, with those that score picked out.
fn dice(roll: ScoredRoll, caption: &str) -> String {
    let draw = |row: usize, face: u8| {
        let scores = roll.score == Score::Mini || roll.round.is_some_and(|r| r.number() == face);
        let text = match row {
            0 => "╭───────╮".to_owned(),
            4 => "╰───────╯".to_owned(),
            _ => format!("│ {} │", FACES[usize::from(face) - 1][row - 1]),
        };
        if scores { styled(GOOD, text) } else { text }
    };
    let rows = (0..5).map(|row| roll.cup.faces().map(|face| draw(row, face)).join(" "));
    rows.chain([caption.to_owned()]).collect::<Vec<_>>().join("\n")
}

fn round_heading(console: &Console, round: Round) -> Flow {
    let target = styled(DIM, format!("(roll {round}s)"));
    console.line(format!("\n{} {target}", styled(BOLD, format!("Round {round} of 6"))))
}

fn scores(game: &BuncoGame, round: Round) -> String {
    let mut grid = Grid::headed("<>", &["Player", &format!("Round {round}"), "Total"]);
    let lines = game.players().iter().zip(game.round_scores(round)).zip(game.totals());
    for ((player, points), total) in lines {
        grid.row(cells![shortened(player.name(), NAME_COLUMNS), points, total]);
    }
    grid.render()
}

fn result(console: &Console, series: &Series) -> Flow {
    console.heading(verdict(series.game()))?;
    console.lines(&statistics(series))
}

fn names(game: &BuncoGame, players: &[usize]) -> String {
    listed(players.iter().map(|&index| game.players()[index].name()))
}
