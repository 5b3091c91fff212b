//! What a roulette night shows.

use std::fmt::Display;

use anstyle::{AnsiColor, Color, Style};

use crate::app::console::Console;
use crate::app::console::halt::Flow;
use crate::app::output::{BAD, BOLD, DIM, GOOD, Grid, cells, shortened, styled, wrapped};
use crate::casino::cashier::{CashierEvent, Deal};
use crate::casino::guests::{Departure, Farewell, GuestEvent};
use crate::casino::seating::{PassedOver, SeatingEvent};
use crate::casino::{CasinoNight, Event};
use crate::roulette::{Colour, Seat, SeatNo, Stage, Stake, Table, TableEvent};
use crate::words::{counted, joined};
use crate::{Chips, Money, Net};

const NAME_COLUMNS: usize = 18;
const WAITING_SHOWN: usize = 8;

/// White on the pocket's colour, which shows on light and dark terminals alike.
pub(super) fn in_colour(colour: Colour, text: impl Display) -> String {
    let background = match colour {
        Colour::Red => AnsiColor::Red,
        Colour::Black => AnsiColor::Black,
        Colour::Green => AnsiColor::Green,
    };
    let style: Style = AnsiColor::BrightWhite.on(Color::Ansi(background)).bold();
    styled(style, text)
}

fn signed(net: Net) -> String {
    styled(if net.is_loss() { BAD } else { GOOD }, net)
}

fn bet(stake: &Stake) -> String {
    format!("{} on {}", stake.amount(), stake.spot.spoken())
}

pub(super) fn narrate(console: &Console, casino: &CasinoNight, events: &[Event]) -> Flow {
    for event in events {
        let name = |player| casino.roster.shown_name(player);
        let told = match *event {
            Event::Table(ref event) => at_a_table(event),
            Event::Guest(GuestEvent::Joined { player, .. }) => {
                Some(format!("{} is number {} on the list.", name(player), casino.waiting().len()))
            }
            Event::Seating(SeatingEvent::SentToRear { player, reason }) => {
                let why = match reason {
                    PassedOver::Absent => "is absent",
                    PassedOver::CannotAfford => "cannot afford this game's minimum",
                };
                Some(format!("{} {why}, and goes to the rear of the list.", name(player)))
            }
            Event::Seating(SeatingEvent::Seated { seat, .. }) => {
                Some(format!("Adding player {seat} to the game."))
            }
            Event::Seating(SeatingEvent::Left { seat, player, ref farewell, .. }) => {
                console.line(styled(BOLD, departure(seat, farewell.result)))?;
                Some(takings(&name(player), farewell))
            }
            Event::Cashier(CashierEvent::Dealt { player, deal: Deal::Lost { out } }) => Some(
                format!("{} still had {out} in real chips, which count as lost.", name(player)),
            ),
            _ => None,
        };
        told.map_or(Ok(()), |told| console.say(told))?;
    }
    Ok(())
}

fn at_a_table(event: &TableEvent) -> Option<String> {
    use TableEvent::*;
    Some(match *event {
        Filled { fill, chips, .. } => format!("Fill {fill} adds {chips} ({}).", chips.value()),
        BoughtIn { amount, chips, .. } => format!("{amount} buys {chips}."),
        Changed { gives, gets, .. } => format!("Changed {gives} for {gets}."),
        Staked { ref stake, .. } => format!("Placed {}.", bet(stake)),
        Withdrawn { spot, amount, .. } => format!("Returned {amount} from {}.", spot.spoken()),
        SpinUndone { ball, .. } => format!("Took back {ball}. The bets are down again."),
        DealingSet { .. }
        | MarkedDone { .. }
        | MarkedLeaving { .. }
        | BetsClosed { .. }
        | BetsReopened { .. }
        | Spun { .. }
        | Settled { .. }
        | RoundEnded { .. } => return None,
    })
}

/// As [`narrate`], under the name of each game that had anyone left at it.
pub(super) fn narrate_closing(console: &Console, casino: &CasinoNight, events: &[Event]) -> Flow {
    for events in events.chunk_by(|one, next| one.table() == next.table()) {
        events[0].table().map_or(Ok(()), |game| console.heading(format!("Closing {game}")))?;
        narrate(console, casino, events)?;
    }
    Ok(())
}

fn departure(seat: SeatNo, result: Net) -> String {
    let outcome = if result.is_loss() { "losing" } else { "winning" };
    format!("Player {seat} left the game with {outcome} amount of {}.", result.size())
}

fn takings(name: &str, farewell: &Farewell) -> String {
    let Farewell { reason, cash, chips, rewards, .. } = *farewell;
    let broke = if reason == Departure::OutOfMoney { " is out of money, and" } else { "" };
    let rewards = match rewards.total() {
        Money::ZERO => "no rewards".to_owned(),
        _ => format!(
            "rewards of {} cash back and {} bonus, which count in that result",
            rewards.cash_back, rewards.bonus
        ),
    };
    format!("{name}{broke} takes {cash} in cash, {} in chips and {rewards}.", chips.value())
}

/// The heading over a seat's bets.
pub(super) fn turn(casino: &CasinoNight, number: SeatNo, seat: &Seat) -> String {
    let heading =
        styled(BOLD, format!("Player {number}: {}", casino.roster.shown_name(seat.player)));
    format!("\n{heading}\n{}", bets_down("Already down", seat))
}

fn bets_down(label: &str, seat: &Seat) -> String {
    match joined(seat.ledger.bets().iter().map(bet), ", ").as_str() {
        "" => String::new(),
        bets => wrapped(&format!("{label}: {bets}.")) + "\n",
    }
}

/// The round just spun: its number, each bet's outcome and the last results.
pub(super) fn outcome(casino: &CasinoNight, table: &Table) -> String {
    let Some(ball) = table.books.recent.first() else { return String::new() };
    let mut grid = Grid::new("<<<<>");
    for (number, seat) in table.seated().filter(|(_, seat)| seat.ledger.last_round == table.round())
    {
        let name = shortened(&casino.roster.shown_name(seat.player), NAME_COLUMNS);
        for (stake, &pay) in seat.ledger.last_bets.iter().zip(&seat.ledger.last_pays) {
            let net = pay.minus(stake.amount());
            let outcome = match pay {
                Money::ZERO => styled(DIM, format!("loses {}", net.size())),
                _ if net.is_loss() => format!("gets {pay} back"),
                _ => styled(GOOD, format!("wins {}", net.size())),
            };
            grid.row(cells![format!("  Seat {number}"), name, bet(stake), outcome]);
        }
    }
    let result = in_colour(ball.colour, ball);
    format!("\nRound {} ({result})\n{}{}\n", table.round(), grid.render(), recent(table))
}

pub(super) fn recent(table: &Table) -> String {
    match joined(table.books.recent.iter().map(|ball| in_colour(ball.colour, ball)), ", ").as_str()
    {
        "" => "No results yet.".to_owned(),
        results => format!("Newest first: {results}"),
    }
}

/// What a resumed night still has in play.
pub(super) fn unfinished_rounds(console: &Console, casino: &CasinoNight) -> Flow {
    for table in casino.tables() {
        for (number, seat) in table.seated() {
            console
                .lines(&bets_down(&format!("Still down at {}, seat {number}", table.id), seat))?;
        }
        if table.stage() == Stage::Settled && !casino.is_solo {
            console.line(format!("{} has spun, and will ask who leaves.", table.id))?;
        }
    }
    Ok(())
}

pub(super) fn tables(casino: &CasinoNight) -> String {
    let mut grid = Grid::headed("><<<>", &["", "Game", "Model", "Bets", "Seated"]);
    for (row, table) in (1..).zip(casino.tables()) {
        let seated = format!("{} of {}", table.seated().count(), table.model.seats());
        grid.row(cells![row, table.id, shortened(table.model.title(), 24), table.limits, seated]);
    }
    grid.render()
}

pub(super) fn terms(table: &Table) -> String {
    let (model, bets) = (&table.model, counted(table.model.bets_per_round(), "bet"));
    let (title, wheel) = (model.title(), model.wheel().describe());
    format!("{}: {title}, {wheel}. Up to {bets} a round, of {}.", table.id, table.limits)
}

pub(super) fn table(casino: &CasinoNight, table: &Table) -> String {
    let headings = ["Seat", "Player", "Type", "Cash", "Chips", "$100", "$25", "$5", "$1"];
    let mut grid = Grid::headed("<<<>", &headings);
    let mut row = |first: [String; 3], cash: Money, chips: Chips| {
        let counts = chips.counts().map(|count| count.to_string());
        grid.row(first.into_iter().chain(cells![cash, chips.value()]).chain(counts));
    };
    for (number, seat) in table.seated() {
        let player = casino.occupant(seat);
        let name = shortened(&casino.roster.shown_name(player.id), NAME_COLUMNS);
        row(cells![number, name, player.tier.describe()], player.cash, seat.ledger.stack);
    }
    let bank = &table.books.bank;
    row(cells!["", "Cash box and tray", ""], bank.cash_box, bank.tray);

    let mut text = format!("\n{}\n{}", styled(BOLD, wrapped(&terms(table))), grid.render());
    text.extend(table.seated().map(|(at, seat)| bets_down(&format!("Seat {at} has down"), seat)));
    let (rounds, free) = (counted(table.books.rounds, "round"), table.free_seats().count());
    let (result, free) = (signed(bank.result()), counted(free, "seat"));
    text +=
        &format!("The game's result after {rounds}: {result}. {free} free.\n{}\n", recent(table));
    text + &wrapped(&waiting(casino)) + "\n"
}

fn waiting(casino: &CasinoNight) -> String {
    let names = joined(
        casino.waiting().take(WAITING_SHOWN).map(|it| casino.roster.shown_name(it.id)),
        ", ",
    );
    match casino.waiting().len() {
        0 => "Nobody is waiting.".to_owned(),
        1..=WAITING_SHOWN => format!("Waiting: {names}."),
        all => format!("Waiting: {names} and {} more.", all - WAITING_SHOWN),
    }
}
