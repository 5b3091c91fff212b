//! Putting players on the list, and calling them to a table.

use super::at_table::AtTable;
use super::screens;
use crate::app::console::halt::Flow;
use crate::app::console::{Console, retry};
use crate::app::night::Hosted;
use crate::app::output::shortened;
use crate::casino::guests::{GuestCommand, NewGuest, Profile, Tier, check_opening_cash};
use crate::casino::seating::{SeatingCommand, SeatingEvent};
use crate::casino::{CasinoNight, Event};
use crate::words::sentence;

pub(super) fn add_to_list(console: &mut Console, hosted: &mut Hosted<CasinoNight>) -> Flow {
    let casino = hosted.night();
    if let Err(full) = casino.check_not_full() {
        return console.warn(sentence(full));
    }
    let tier: Tier = console
        .ask("Type (0 regular, 1 VIP, 2 super VIP)", |answer| answer.parse().map_err(retry))?;
    let cash = console.ask("Cash ($100 or more)", |answer| {
        check_opening_cash(answer.parse().map_err(retry)?).map_err(retry)
    })?;
    let profile = if tier == Tier::Regular {
        Profile::Regular { name: None }
    } else {
        let id = console.ask("Id (four digits)", |answer| {
            casino.check_id_is_free(answer.parse().map_err(retry)?).map_err(retry)
        })?;
        Profile::vip(tier, id, console.ask("Name", |answer| answer.parse().map_err(retry))?)
    };
    let events =
        hosted.order(&GuestCommand::Join { entrant: NewGuest::new(profile, cash) }.into())?;
    screens::narrate(console, hosted.night(), &events)
}

pub(super) fn seat_next(console: &mut Console, at: &mut AtTable<'_>) -> Flow {
    if at.table().free_seats().next().is_none() {
        return console.line("The table is full. A player can leave after a round.");
    }
    let waiting = at.casino().waiting().len();
    if waiting == 0 {
        return console.line("The waiting list is empty. Add a player from the main menu.");
    }
    for _ in 0..waiting {
        let Some(next) = at.casino().waiting().next() else { break };
        let (name, tier) =
            (shortened(&at.casino().roster.shown_name(next.id), 26), next.tier.describe());
        let present = console.confirm(&format!("Is {name} ({tier}, {}) here?", next.cash))?;
        let call = SeatingCommand::Call {
            game: at.table().id.clone(),
            player: next.id,
            present,
            in_hundreds: true,
        }
        .into();
        let events = at.hosted.order(&call)?;
        screens::narrate(console, at.casino(), &events)?;
        if matches!(events[..], [Event::Seating(SeatingEvent::Seated { .. })]) {
            return Ok(());
        }
    }
    console.line("Everyone on the list has been called, and nobody took the seat.")
}
