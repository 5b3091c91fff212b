//! Setting up a floor: the tables proposed for a number of guests, and the form that opens them.

use serde::Deserialize;
use serde_json::json;

use crate::app::import::Catalog;
use crate::app::web::problem::{Problem, Reply};
use crate::chips::Chips;
use crate::money::Money;
use crate::night::Source;
use crate::roulette::Model;
use crate::roulette::command::Setup;
use crate::roulette::game::GameSetup;
use crate::roulette::player::Entrant;

const USUAL_MODEL: &str = "100C";
/// 100C's rules with room for a hundred tables, since five seat only 35 guests.
const LARGE_FLOOR: &str = "100CL";
const USUAL_TRAY: Chips = Chips::new([100, 400, 1000, 2000]);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::app::web) struct Form {
    games: Vec<GameSetup>,
    players: Vec<Entrant>,
    wheel: Source,
    guest_cash: Money,
}

impl Form {
    pub(in crate::app::web) fn into_setup(self, catalog: &Catalog) -> Setup {
        let Self { games, players, wheel, guest_cash } = self;
        Setup { models: catalog.used_by(&games), games, players, wheel, guest_cash }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::app::web) struct Expected {
    guests: usize,
    model: Option<String>,
}

/// Enough tables for the guests, as far as the model allows.
pub(in crate::app::web) fn propose(catalog: &Catalog, expected: &Expected) -> Reply {
    let needed = |model: &Model| expected.guests.div_ceil(model.seats()).max(1);
    let usual =
        catalog.find(USUAL_MODEL).is_ok_and(|model| needed(model) <= model.games_per_night());
    let id = expected.model.as_deref().unwrap_or(if usual { USUAL_MODEL } else { LARGE_FLOOR });
    let model = catalog.find(id).map_err(Problem::refused)?;
    let tables = needed(model).min(model.games_per_night());
    let choice = |model: &Model| json!({"id": model.id(), "title": model.to_string()});
    Ok(json!({
        "model": model.id(),
        "title": model.title(),
        "tables": tables,
        "seats": tables * model.seats(),
        "chips": USUAL_TRAY,
        "models": catalog.models().map(choice).collect::<Vec<_>>(),
    }))
}
