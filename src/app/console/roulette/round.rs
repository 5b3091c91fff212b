//! One round: bets seat by seat, the spin, and who leaves.

use super::at_table::AtTable;
use super::{help, screens};
use crate::Money;
use crate::app::console::halt::Flow;
use crate::app::console::{Console, Halt, retry};
use crate::app::output::{DIM, styled};
use crate::casino::tables::{BetCommand, RoundCommand, TablesCommand};
use crate::casino::{Draw, Event, Refusal};
use crate::engine::Source;
use crate::roulette::{Dealing, SeatNo, Stage, Table, TableRefusal};
use crate::words::counted;

const SPIN_PAUSE_MS: u64 = 900;

/// Takes the round up wherever it was left.
pub(super) fn play(console: &mut Console, at: &mut AtTable<'_>) -> Flow {
    if at.table().is_empty() {
        return console.line("Nobody is seated. Choose 1 to add a player.");
    }
    if at.table().dealing != Dealing::Dealer {
        // A table that deals itself unseats idle players, and the console has no clock to judge by.
        let game = at.table().id.clone();
        at.hosted.order(
            &TablesCommand::SetDealing { game, dealing: Dealing::Dealer, wheel: None }.into(),
        )?;
        console.say("This table dealt itself in the browser. From now on it is dealt by hand.")?;
    }
    match at.table().stage() {
        Stage::Betting => {
            let seats: Vec<SeatNo> = at.table().seated().map(|(number, _)| number).collect();
            seats.into_iter().try_for_each(|seat| take_bets(console, at, seat))?;
            if !at.table().has_bets() {
                console.line("No bet is down, so the wheel does not spin.")?;
            }
        }
        Stage::Closed => console.line("Betting is closed, and the round awaits its number.")?,
        Stage::Settled => console.lines(&screens::outcome(at.casino(), at.table()))?,
    }
    loop {
        if at.table().has_bets() {
            let events = spin(console, at)?;
            screens::narrate(console, at.casino(), &events)?;
            console.lines(&screens::outcome(at.casino(), at.table()))?;
        }
        let events = ask_who_leaves(console, at)?;
        screens::narrate(console, at.casino(), &events)?;
        if at.table().stage() == Stage::Betting {
            return Ok(());
        }
    }
}

pub(super) enum Reply {
    Finished,
    Help,
    Did(Vec<Event>),
}

fn take_bets(console: &mut Console, at: &mut AtTable<'_>, number: SeatNo) -> Flow {
    let seat = at.table().seat(number).map_err(retry)?;
    let player = at.casino().occupant(seat);
    console.lines(&screens::turn(at.casino(), number, seat))?;
    if let Some(least) = at.table().buy_in_needed(seat, player.cash) {
        let question =
            format!("Buy in with cash of {} (Return for {least}, 0 for none)", player.cash);
        let events = console.ask(&question, |answer| match answer.to_lowercase().as_str() {
            "" => buy_in(at, number, least),
            answer => match answer.trim_start_matches("buy").parse().map_err(retry)? {
                Money::ZERO => Ok(Vec::new()),
                amount => buy_in(at, number, amount),
            },
        })?;
        screens::narrate(console, at.casino(), &events)?;
    }
    if at.table().seat(number).is_ok_and(|seat| seat.ledger.transactions == 0) {
        console.line(styled(DIM, help::hint(at.table())))?;
    }
    loop {
        let seat = at.table().seat(number).map_err(retry)?;
        let (chips, cash) = (seat.ledger.stack.value(), at.casino().occupant(seat).cash);
        let (limits, most) = (at.table().limits, at.table().model.bets_per_round());
        if seat.ledger.bets().len() >= most {
            console.line(format!(
                "That is this game's limit of {}. Press Return, or type undo.",
                counted(most, "bet")
            ))?;
        }
        let question =
            format!("Make your bet (seat {number}, chips {chips}, cash {cash}, {limits})");
        match console
            .ask(&question, |answer| answer_bet(at, number, answer, true).map_err(with_remedy))?
        {
            Reply::Finished => return Ok(()),
            Reply::Help => console.lines(&help::page(at.table(), &help::AT_A_CASINO))?,
            Reply::Did(events) => screens::narrate(console, at.casino(), &events)?,
        }
    }
}

fn buy_in(at: &mut AtTable<'_>, seat: SeatNo, amount: Money) -> Flow<Vec<Event>> {
    at.hosted.order(&BetCommand::BuyIn { game: at.table().id.clone(), seat, amount }.into())
}

/// With `chips_only`, a bet does not buy the chips that it needs.
pub(super) fn answer_bet(
    at: &mut AtTable<'_>,
    seat: SeatNo,
    answer: &str,
    chips_only: bool,
) -> Flow<Reply> {
    let (game, round) = (at.table().id.clone(), at.table().round());
    let answer = answer.to_lowercase();
    let command = match (answer.as_str(), answer.strip_prefix("buy")) {
        ("", _) => return Ok(Reply::Finished),
        ("help" | "?", _) => return Ok(Reply::Help),
        ("undo", _) => BetCommand::UndoBet { game, seat, round }.into(),
        ("repeat", _) => BetCommand::Repeat { game, seat, round, chips_only }.into(),
        (_, Some("")) => return Err(retry("say how much, as in buy 200")),
        (_, Some(amount)) => {
            BetCommand::BuyIn { game, seat, amount: amount.parse().map_err(retry)? }.into()
        }
        (bet, None) => {
            let wager =
                bet.parse().map_err(|why| retry(format!("{why}. Type help to see the bets")))?;
            BetCommand::Bet { game, seat, round, bets: vec![wager], chips_only }.into()
        }
    };
    at.hosted.order(&command).map(Reply::Did)
}

pub(super) fn refusal_in(halt: &Halt) -> Option<&TableRefusal> {
    let Halt::Retry(reason) = halt else { return None };
    let Some(Refusal::Table(refusal)) = reason.downcast_ref() else { return None };
    Some(refusal)
}

/// Adds what to type, which the rules cannot know.
pub(super) fn with_remedy(halt: Halt) -> Halt {
    let Some(refusal) = refusal_in(&halt) else { return halt };
    let remedy = match refusal {
        TableRefusal::ShortOfChips { buy_in: Some(amount), .. } => {
            format!("Type buy {} for more", amount.dollars())
        }
        TableRefusal::ShortOfChips { .. } => "The cash cannot cover it, so bet less".to_owned(),
        TableRefusal::NotOffered(_) => "Type help to see the bets".to_owned(),
        TableRefusal::TooManyBets(_) => "Press Return to finish".to_owned(),
        _ => return halt,
    };
    retry(format!("{refusal}. {remedy}"))
}

pub(super) fn spin(console: &mut Console, at: &mut AtTable<'_>) -> Flow<Vec<Event>> {
    match at.wheel() {
        Source::Drawn => {
            console.line("\nNo more bets. The wheel spins ...")?;
            console.pause(SPIN_PAUSE_MS);
            let (game, round) = (at.table().id.clone(), at.table().round());
            at.hosted.order_draw(Draw::Spin { game, round })
        }
        Source::Manual => console.ask("Winning number", |answer| {
            let (game, round) = (at.table().id.clone(), at.table().round());
            let pocket =
                answer.parse().map_err(|why| retry(format!("{why}; type one, or back")))?;
            at.hosted.order(&RoundCommand::Spin { game, round, pocket }.into())
        }),
    }
}

fn ask_who_leaves(console: &mut Console, at: &mut AtTable<'_>) -> Flow<Vec<Event>> {
    let can_undo = at.wheel() == Source::Manual && at.table().stage() == Stage::Settled;
    let undo = if can_undo { "; undo fixes the number" } else { "" };
    console.ask(&format!("Who leaves? (seats, all, or Return for nobody{undo})"), |answer| {
        let (game, round) = (at.table().id.clone(), at.table().round());
        at.hosted.order(&match answer.to_lowercase().as_str() {
            "undo" => RoundCommand::UndoSpin { game, round }.into(),
            answer => RoundCommand::EndRound {
                game,
                round,
                leaving: leavers(at.table(), answer)?,
                in_hundreds: true,
            }
            .into(),
        })
    })
}

fn leavers(table: &Table, answer: &str) -> Flow<Vec<SeatNo>> {
    if answer == "all" {
        return Ok(table.seated().map(|(number, _)| number).collect());
    }
    let words = answer.split(|c: char| c == ',' || c.is_whitespace()).filter(|w| !w.is_empty());
    let seats: Result<_, _> = words.map(|word| word.parse().map(SeatNo)).collect();
    seats.map_err(|_| retry("type seat numbers such as 1 3, or all, or press Return for nobody"))
}
