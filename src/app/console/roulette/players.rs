//! Putting players on the list, and calling them to a table.

use super::at_table::AtTable;
use super::screens;
use crate::app::console::halt::Flow;
use crate::app::console::{Console, retry};
use crate::app::hosting::Hosted;
use crate::app::output::shortened;
use crate::casino::command::Command;
use crate::casino::event::{Event, FloorEvent};
use crate::casino::floor::Floor;
use crate::casino::player::{Entrant, Profile, check_opening_cash};
use crate::casino::rewards::Tier;
use crate::words::sentence;

pub(super) fn add_to_list(console: &mut Console, hosted: &mut Hosted<Floor>) -> Flow {
    let floor = hosted.night();
    if let Err(full) = floor.check_room() {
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
            floor.check_id_is_free(answer.parse().map_err(retry)?).map_err(retry)
        })?;
        Profile::vip(tier, id, console.ask("Name", |answer| answer.parse().map_err(retry))?)
    };
    let events = hosted.order(&Command::Join { entrant: Entrant::new(profile, cash) })?;
    screens::narrate(console, hosted.night(), &events)
}

pub(super) fn seat_next(console: &mut Console, at: &mut AtTable<'_>) -> Flow {
    if at.table().free_seats().next().is_none() {
        return console.line("The table is full. A player can leave after a round.");
    }
    let waiting = at.floor().waiting().len();
    if waiting == 0 {
        return console.line("The waiting list is empty. Add a player from the main menu.");
    }
    for _ in 0..waiting {
        let Some(next) = at.floor().waiting().next() else { break };
        let (name, tier) = (shortened(&next.shown_name(), 26), next.profile.tier().describe());
        let present = console.confirm(&format!("Is {name} ({tier}, {}) here?", next.cash))?;
        let call = Command::Call { game: at.table().id.clone(), player: next.id, present };
        let events = at.hosted.order(&call)?;
        screens::narrate(console, at.floor(), &events)?;
        if matches!(events[..], [Event::Floor(FloorEvent::Seated { .. })]) {
            return Ok(());
        }
    }
    console.line("Everyone on the list has been called, and nobody took the seat.")
}
