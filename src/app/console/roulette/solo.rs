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
use crate::casino::finish::FinishCommand;
use crate::casino::seating::SeatingCommand;
use crate::casino::tables::RoundCommand;
use crate::casino::{CasinoNight, Event};
use crate::engine::{GuestId, Kind};
use crate::roulette::{SeatNo, Stage, TableEvent};

const SEAT: SeatNo = SeatNo(1);
const PLAYER: GuestId = GuestId(1);
const COMMANDS: [[&str; 2]; 4] = [
    ["Return", "spins the wheel"],
    ["undo", "withdraws the last bet"],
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
    at.hosted
        .order(
            &RoundCommand::EndRound { game, round, leaving: Vec::new(), in_hundreds: true }.into(),
        )
        .map(drop)
}

fn take_bets(console: &mut Console, at: &mut AtTable<'_>) -> Flow {
    loop {
        let or_spin = if at.table().has_bets() { ", or Return to spin" } else { "" };
        let question = format!("Make your bet (you have {}{or_spin})", in_hand(at.casino()));
        let reply = console.ask(&question, |answer| match answer.to_lowercase().as_str() {
            "quit" | "q" | "exit" => Err(Halt::Back),
            "" | "spin" if !at.table().has_bets() => {
                Err(retry("no bet is down; type one, or repeat, or quit"))
            }
            "spin" => Ok(Reply::Finished),
            answer => round::answer_bet(at, SEAT, answer, false).map_err(round::with_remedy),
        })?;
        match reply {
            Reply::Finished => return Ok(()),
            Reply::Help => console.lines(&help::page(at.table(), &COMMANDS))?,
            Reply::Did(mut events) => {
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
