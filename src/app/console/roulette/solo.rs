//! `parlor roulette --solo`: one player at one table, with no question but the bet.

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::rc::Rc;

use super::at_table::AtTable;
use super::report_file::ReportFile;
use super::round::{self, Reply};
use super::{help, loading, screens};
use crate::Money;
use crate::app::cli::RouletteOptions;
use crate::app::console::halt::Flow;
use crate::app::console::{Console, Halt, resuming, retry};
use crate::app::night::{Hosted, Origin};
use crate::app::output::{DIM, styled};
use crate::app::store::Store;
use crate::casino::corrections::CorrectionCommand;
use crate::casino::finish::FinishCommand;
use crate::casino::seating::SeatingCommand;
use crate::casino::tables::RoundCommand;
use crate::casino::{CasinoNight, Event};
use crate::engine::{GuestId, Kind, Source};
use crate::roulette::{SeatNo, Stage, TableEvent, TableRefusal};

const SEAT: SeatNo = SeatNo(1);
const PLAYER: GuestId = GuestId(1);
const COMMANDS: [[&str; 2]; 4] = [
    ["Return", "spins the wheel"],
    ["undo", "withdraws the last bet, or else fixes a typed number"],
    ["repeat", "places your last bets again"],
    ["quit", "cashes out, and ends the night"],
];

struct Quit;

pub(super) fn play(
    console: &mut Console,
    folder: &Path,
    options: &RouletteOptions,
    report: &ReportFile,
) -> Flow {
    let mut hosted = open(console, folder, options)?;
    let number = hosted.number();
    let again = resuming::command_for(hosted.store(), "roulette --solo");
    console.parting = Some(format!("Night {number} is saved. Run {again} to play on."));
    console.has_menus = true;
    let mut at = AtTable { hosted: &mut hosted, index: 0 };
    console.say(screens::terms(at.table()))?;
    let least = at.table().limits.minimum().dollars();
    console.line(styled(
        DIM,
        format!("Type a bet, such as {least} red. Return spins. Or type help or quit."),
    ))?;
    screens::unfinished_rounds(console, at.casino())?;
    while !at.table().is_empty() {
        match play_round(console, &mut at) {
            // There is no menu to go back to, so it is the bet that is asked for again.
            Ok(Continue(())) | Err(Halt::Back) => {}
            Ok(Break(Quit)) => break,
            Err(halt) => return Err(halt),
        }
    }
    if at.table().has_bets() {
        console.line("The bets that were down come back to you.")?;
    }
    hosted.order(&FinishCommand::Close.into())?;
    console.line(format!("You leave with {}.", in_hand(hosted.night())))?;
    if options.report.is_some() {
        report.write(&hosted)?;
    }
    let command = resuming::command_for(hosted.store(), &format!("report {number}"));
    console.line(format!("Run {command} to see every bet."))
}

fn open(console: &Console, folder: &Path, options: &RouletteOptions) -> Flow<Hosted<CasinoNight>> {
    let store = Rc::new(Store::open_to_write(folder)?);
    let earlier = resuming::latest_open(&store, Kind::Roulette, true)?;
    let earlier =
        earlier.map(|night| Hosted::<CasinoNight>::resume(&store, night.number)).transpose()?;
    let is_seated = |it: &Hosted<CasinoNight>| {
        it.night().tables().first().is_some_and(|it| it.seat(SEAT).is_ok())
    };
    match earlier {
        Some(hosted) if !options.night.new && is_seated(&hosted) => {
            console.line(format!("Playing on with night {}.", hosted.number()))?;
            loading::note_ignored(console, &hosted, options)?;
            Ok(hosted)
        }
        earlier => {
            let setup = loading::solo(options)?;
            earlier.map(|mut hosted| hosted.order(&FinishCommand::Close.into())).transpose()?;
            let (seed, title) = (options.night.seed, "Solo roulette".parse().ok());
            let mut hosted =
                Hosted::<CasinoNight>::start(&store, Origin::CONSOLE, &setup, seed, title)?;
            let game = hosted.night().tables()[0].id.clone();
            hosted.order(
                &SeatingCommand::Call { game, player: PLAYER, present: true, in_hundreds: true }
                    .into(),
            )?;
            Ok(hosted)
        }
    }
}

/// Cash and chips, less any bets that are down.
fn in_hand(casino: &CasinoNight) -> Money {
    let seat = casino.tables().first().and_then(|table| table.seat(SEAT).ok());
    let stack = seat.map_or(Money::ZERO, |seat| seat.ledger.stack.value());
    casino.player(PLAYER).map_or(Money::ZERO, |player| player.cash + player.chips.value()) + stack
}

fn play_round(console: &mut Console, at: &mut AtTable<'_>) -> Flow<ControlFlow<Quit>> {
    if at.table().stage() == Stage::Betting && take_bets(console, at)?.is_break() {
        return Ok(Break(Quit));
    }
    if at.table().has_bets() {
        round::spin(console, at)?;
    }
    console.line(screens::outcome(at.casino(), at.table()))?;
    let (game, round) = (at.table().id.clone(), at.table().round());
    let next = if is_broke_by_a_slip(console, at)? {
        RoundCommand::UndoSpin { game, round }
    } else {
        RoundCommand::EndRound { game, round, leaving: Vec::new(), in_hundreds: true }
    };
    at.hosted.order(&next.into())?;
    Ok(Continue(()))
}

/// Going broke closes the night, after which a typed number could not be fixed.
fn is_broke_by_a_slip(console: &mut Console, at: &AtTable<'_>) -> Flow<bool> {
    if at.wheel() == Source::Drawn || in_hand(at.casino()) >= at.table().limits.minimum() {
        return Ok(false);
    }
    let question = "That ends the night. Press Return, or type undo to fix the number";
    let is_slip = console.ask(question, |answer| match answer.to_lowercase().as_str() {
        "undo" => Ok(true),
        answer if answer.is_empty() || is_quit(answer) => Ok(false),
        _ => Err(retry("type undo, or press Return")),
    });
    if matches!(is_slip, Err(Halt::EndOfInput)) { Ok(false) } else { is_slip }
}

fn is_quit(answer: &str) -> bool {
    ["quit", "q", "exit"].iter().any(|it| it.eq_ignore_ascii_case(answer))
}

fn fix_number(console: &mut Console, at: &mut AtTable<'_>, round: u64) -> Flow<ControlFlow<Quit>> {
    let question = format!("The right number for round {round} (Return to leave it)");
    let next = console.ask(&question, |answer| {
        if is_quit(answer) {
            return Ok(Break(Quit));
        }
        if !answer.is_empty() {
            let (game, pocket) = (at.table().id.clone(), answer.parse().map_err(retry)?);
            at.hosted.order(&CorrectionCommand::CorrectSpin { game, round, pocket }.into())?;
        }
        Ok(Continue(()))
    })?;
    console.line(screens::recent(at.table()))?;
    Ok(next)
}

/// What was typed at the question of the bet.
enum Typed {
    Quit,
    FixNumber { round: u64 },
    AsAtACasino(Reply),
}

fn take_bets(console: &mut Console, at: &mut AtTable<'_>) -> Flow<ControlFlow<Quit>> {
    // A number that is fixed may leave nothing to play with.
    while !at.table().is_empty() {
        match ask_for_bet(console, at)? {
            Typed::Quit => break,
            Typed::FixNumber { round } => {
                if fix_number(console, at, round)?.is_break() {
                    break;
                }
            }
            Typed::AsAtACasino(Reply::Finished) => return Ok(Continue(())),
            Typed::AsAtACasino(Reply::Help) => console.lines(&help::page(at.table(), &COMMANDS))?,
            Typed::AsAtACasino(Reply::Did(mut events)) => {
                // The chips look after themselves.
                events.retain(|it| {
                    matches!(
                        it,
                        Event::Table(TableEvent::Staked { .. } | TableEvent::Withdrawn { .. })
                    )
                });
                screens::narrate(console, at.casino(), &events)?;
            }
        }
    }
    Ok(Break(Quit))
}

fn ask_for_bet(console: &mut Console, at: &mut AtTable<'_>) -> Flow<Typed> {
    let has_bets = at.table().has_bets();
    let or_spin = if has_bets { ", or Return to spin" } else { "" };
    let question = format!("Make your bet (you have {}{or_spin})", in_hand(at.casino()));
    let to_fix = at.casino().round_to_correct(at.index).filter(|_| !has_bets);
    console.ask(&question, |answer| match (answer.to_lowercase().as_str(), to_fix) {
        ("undo", Some(round)) => Ok(Typed::FixNumber { round }),
        (answer, _) if is_quit(answer) => Ok(Typed::Quit),
        ("" | "spin", _) if !has_bets => Err(retry("no bet is down; type one, or repeat, or quit")),
        (answer, _) if answer.starts_with("buy") => {
            Err(retry("there is no need to buy chips here; just type a bet"))
        }
        ("spin", _) => Ok(Typed::AsAtACasino(Reply::Finished)),
        (answer, _) => round::answer_bet(at, SEAT, answer, false)
            .map(Typed::AsAtACasino)
            .map_err(|halt| without_chips(halt, at)),
    })
}

/// A solo player is shown one balance, and never buys chips.
fn without_chips(halt: Halt, at: &AtTable<'_>) -> Halt {
    match round::refusal_in(&halt) {
        Some(TableRefusal::ShortOfChips { .. }) => {
            retry(format!("you have only {}", in_hand(at.casino())))
        }
        _ => round::with_remedy(halt),
    }
}
