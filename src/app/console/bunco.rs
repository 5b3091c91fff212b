//! The questions of a Bunco night, in their order.

use std::path::Path;
use std::rc::Rc;

use super::halt::Flow;
use super::resuming::{self, Earlier};
use super::{Console, bunco_screens as screens, retry};
use crate::Name;
use crate::app::cli::BuncoOptions;
use crate::app::night::{Hosted, Origin};
use crate::app::output::shortened;
use crate::app::store::Store;
use crate::bunco::BuncoGame;
use crate::bunco::series::{Command, Event, NextRoll, Series, Setup};
use crate::engine::Source;

const COMPUTER_PAUSE_MS: u64 = 800;

enum Afterwards {
    PlayOn,
    NewPlayers,
    Stop,
}

pub(super) fn play(console: &mut Console, folder: &Path, options: &BuncoOptions) -> Flow {
    let store = Rc::new(Store::open_to_write(folder)?);
    let (mini, dice) = (options.mini.map(Into::into), options.dice.map(Into::into));
    let mut hosted = match resuming::offer::<Series>(console, &store, &options.night)? {
        Earlier::Resume(hosted) => {
            let other_mini = mini.is_some_and(|mini| mini != hosted.night().game().mini());
            let other_dice = dice.is_some_and(|dice| dice != hosted.night().dice());
            let flags = [("--mini", other_mini), ("--dice", other_dice)];
            resuming::note_ignored(console, &hosted, &options.night, &flags)?;
            screens::rules(console, hosted.night().game().mini(), hosted.night().dice())?;
            hosted
        }
        Earlier::Replace(open) => {
            if let Some(mut open) = open {
                open.order(&Command::Close)?;
                console.line(format!("Night {} is closed.", open.number()))?;
            }
            let (mini, dice) = (mini.unwrap_or_default(), dice.unwrap_or_default());
            screens::rules(console, mini, dice)?;
            let setup = Setup { people: ask_people(console)?, mini, dice };
            Hosted::start(&store, Origin::CONSOLE, &setup, options.night.seed, None)?
        }
    };
    while play_night(console, &mut hosted)? {
        let (mini, dice) = (hosted.night().game().mini(), hosted.night().dice());
        let setup = Setup { people: ask_people(console)?, mini, dice };
        // The same seed would deal the new players the same game.
        let seed = hosted.seed().map(|seed| seed.wrapping_add(1));
        hosted = Hosted::start(&store, Origin::CONSOLE, &setup, seed, None)?;
    }
    console.line("Thanks for playing.")
}

fn ask_people(console: &mut Console) -> Flow<Vec<Name>> {
    let count = console.ask("How many players, 1 to 4? (Return for 1)", |answer| {
        let count = if answer.is_empty() { Some(1) } else { answer.parse().ok() };
        let count = count.filter(|count| (1..=BuncoGame::MOST_PLAYERS).contains(count));
        count.ok_or_else(|| retry("type a number from 1 to 4; one person plays the computer"))
    })?;
    let mut people: Vec<Name> = Vec::new();
    for number in 1..=count {
        people = console.ask(&format!("Name of player {number}"), |answer| {
            let with_next = [people.as_slice(), &[answer.parse().map_err(retry)?]].concat();
            Series::check_names(&with_next, count).map_err(retry)?;
            Ok(with_next)
        })?;
    }
    Ok(people)
}

/// Plays until the night is closed, and returns whether new players want another.
fn play_night(console: &mut Console, hosted: &mut Hosted<Series>) -> Flow<bool> {
    console.parting = Some(resuming::parting(hosted));
    screens::position(console, hosted.night())?;
    loop {
        let (events, afterwards) = match hosted.night().game().current_player() {
            Some(player) => (roll(console, hosted, player)?, Afterwards::PlayOn),
            None => ask_again(console, hosted)?,
        };
        screens::narrate(console, hosted.night(), &events)?;
        if !matches!(afterwards, Afterwards::PlayOn) {
            console.parting = None;
            return Ok(matches!(afterwards, Afterwards::NewPlayers));
        }
    }
}

fn roll(console: &mut Console, hosted: &mut Hosted<Series>, player: usize) -> Flow<Vec<Event>> {
    if hosted.night().computer_rolls_next() {
        console.pause(COMPUTER_PAUSE_MS);
        return hosted.order_draw(NextRoll);
    }
    let name = shortened(hosted.night().game().players()[player].name(), 30);
    let dice = hosted.night().dice();
    let question = match dice {
        Source::Drawn => format!("{name}, press Return to roll"),
        Source::Manual => format!("{name}'s three dice"),
    };
    console.ask(&question, |answer| match dice {
        _ if answer.eq_ignore_ascii_case("undo") => hosted.order(&Command::UndoRoll),
        Source::Manual => hosted.order(&Command::Roll { dice: answer.parse().map_err(retry)? }),
        Source::Drawn if answer.is_empty() => hosted.order_draw(NextRoll),
        Source::Drawn => {
            Err(retry("press Return alone to roll, or Ctrl-C to stop and resume later"))
        }
    })
}

fn ask_again(console: &mut Console, hosted: &mut Hosted<Series>) -> Flow<(Vec<Event>, Afterwards)> {
    console.ask("Play again? (yes, new for new players, or no)", |answer| {
        let (command, afterwards) = match answer.to_lowercase().as_str() {
            "yes" | "y" => (Command::PlayAgain, Afterwards::PlayOn),
            "undo" => (Command::UndoRoll, Afterwards::PlayOn),
            "new" => (Command::Close, Afterwards::NewPlayers),
            "no" | "n" => (Command::Close, Afterwards::Stop),
            _ => return Err(retry("type yes, new or no")),
        };
        Ok((hosted.order(&command)?, afterwards))
    })
}
