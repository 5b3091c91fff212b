//! `parlor roulette --solo`: one player at one table, with no question but the bet.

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
use crate::engine::{GuestId, Kind, Source, require};
use crate::roulette::{SeatNo, Stage, TableEvent};

const SEAT: SeatNo = SeatNo(1);
const PLAYER: GuestId = GuestId(1);
const COMMANDS: [[&str; 2]; 4] = [
    ["Return", "spins the wheel"],
    ["undo", "withdraws the last bet, or else fixes a typed number"],
    ["repeat", "places your last bets again"],
    ["quit", "cashes out, and ends the night"],
];

pub(super) fn play(
    console: &mut Console,
    folder: &Path,
    options: &RouletteOptions,
    report: &ReportFile,
) -> Flow {
    let mut hosted = open(console, folder, options)?;
    let number = hosted.number();
    console.parting =
        Some(format!("Night {number} is saved. Run `parlor roulette --solo` to play on."));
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
            Err(Halt::Back) => break,
            played => played?,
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
    console.line(format!("Run `parlor report {number}` to see every bet."))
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

fn play_round(console: &mut Console, at: &mut AtTable<'_>) -> Flow {
    if at.table().stage() == Stage::Betting {
        take_bets(console, at)?;
    }
    if at.table().has_bets() {
        round::spin(console, at)?;
    }
    console.line(screens::outcome(at.casino(), at.table()))?;
    let (game, round) = (at.table().id.clone(), at.table().round());
    if is_broke_by_a_slip(console, at)? {
        at.hosted.order(&RoundCommand::UndoSpin { game, round }.into())?;
        return Ok(());
    }
    at.hosted
        .order(
            &RoundCommand::EndRound { game, round, leaving: Vec::new(), in_hundreds: true }.into(),
        )
        .map(drop)
}

/// Going broke closes the night, after which a typed number could not be fixed.
fn is_broke_by_a_slip(console: &mut Console, at: &AtTable<'_>) -> Flow<bool> {
    if at.wheel() == Source::Drawn || in_hand(at.casino()) >= at.table().limits.minimum() {
        return Ok(false);
    }
    match console.confirm("That ends the night. Was the number right?") {
        Err(Halt::EndOfInput) => Ok(false),
        is_right => Ok(!is_right?),
    }
}

fn fix_number(console: &mut Console, at: &mut AtTable<'_>, round: u64) -> Flow {
    let question = format!("The right number for round {round} (Return to leave it)");
    console.ask(&question, |answer| {
        if answer.is_empty() {
            return Ok(());
        }
        let (game, pocket) = (at.table().id.clone(), answer.parse().map_err(retry)?);
        at.hosted.order(&CorrectionCommand::CorrectSpin { game, round, pocket }.into()).map(drop)
    })?;
    console.line(screens::recent(at.table()))
}

fn take_bets(console: &mut Console, at: &mut AtTable<'_>) -> Flow {
    loop {
        let or_spin = if at.table().has_bets() { ", or Return to spin" } else { "" };
        let question = format!("Make your bet (you have {}{or_spin})", in_hand(at.casino()));
        let to_fix = at.casino().round_to_correct(at.index).filter(|_| !at.table().has_bets());
        let reply = console.ask(&question, |answer| match answer.to_lowercase().as_str() {
            "undo" if to_fix.is_some() => Ok(None),
            "quit" | "q" | "exit" => Err(Halt::Back),
            "" | "spin" if !at.table().has_bets() => {
                Err(retry("no bet is down; type one, or repeat, or quit"))
            }
            "spin" => Ok(Some(Reply::Finished)),
            answer => {
                round::answer_bet(at, SEAT, answer, false).map(Some).map_err(round::with_remedy)
            }
        })?;
        match reply {
            None => {
                to_fix.map_or(Ok(()), |round| fix_number(console, at, round))?;
                // The right number may have left nothing to play with.
                require(!at.table().is_empty(), Halt::Back)?;
            }
            Some(Reply::Finished) => return Ok(()),
            Some(Reply::Help) => console.lines(&help::page(at.table(), &COMMANDS))?,
            Some(Reply::Did(mut events)) => {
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
}
