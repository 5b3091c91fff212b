//! Setting up a floor: the tables proposed for a number of guests, and the form that opens them.

use serde::{Deserialize, Serialize};

use crate::analysis::going_broke;
use crate::app::import::Catalog;
use crate::app::web::limits;
use crate::app::web::problem::{Fault, Problem, Reply};
use crate::casino::command::Setup;
use crate::casino::house::{House, Raffle};
use crate::casino::limits::LEAST_CASH;
use crate::casino::player::Entrant;
use crate::chips::Chips;
use crate::engine::Source;
use crate::money::Money;
use crate::roulette::Model;
use crate::roulette::setup::{Limits, TableSetup};

const USUAL_MODEL: &str = "100C";
/// 100C's rules with room for many more tables, since five seat only 35 guests.
const LARGE_FLOOR: &str = "100CL";
const USUAL_TRAY: Chips = Chips::new([100, 400, 1000, 2000]);

/// What the set-up form starts at.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::web) struct UsualFloor {
    guests: usize,
    most_guests: usize,
    cash: Money,
    least_cash: Money,
    minimum: Money,
    maximum: Money,
    house: House,
    raffle: Raffle,
}

impl Default for UsualFloor {
    fn default() -> Self {
        Self {
            guests: 12,
            most_guests: limits::GUESTS,
            least_cash: LEAST_CASH,
            cash: Setup::USUAL_GUEST_CASH,
            minimum: Money::new(5),
            maximum: Money::new(200),
            house: House::usual(),
            raffle: Raffle {
                ticket_price: Money::new(500),
                most_tickets: Some(5),
                may_win_again: false,
            },
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields, expecting = "a set-up")]
pub(in crate::app::web) struct FloorForm {
    games: Vec<TableSetup>,
    players: Vec<Entrant>,
    wheel: Source,
    guest_cash: Money,
    #[serde(default)]
    seat_by_hand: bool,
    #[serde(default)]
    house: House,
}

impl FloorForm {
    pub(in crate::app::web) fn into_setup(self, catalog: &Catalog) -> Setup {
        let Self { games, players, wheel, guest_cash, seat_by_hand, house } = self;
        Setup {
            models: catalog.used_by(&games),
            games,
            players,
            wheel,
            guest_cash,
            seat_by_hand,
            house,
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(in crate::app::web) struct Expected {
    guests: usize,
    model: Option<String>,
    /// More tables will open by themselves, so the model must allow many.
    #[serde(default)]
    may_grow: bool,
    /// With both, the plan says what they mean.
    cash: Option<Money>,
    limits: Option<Limits>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::web) struct Plan {
    model: String,
    title: String,
    tables: usize,
    seats: usize,
    chips: Chips,
    models: Vec<ModelChoice>,
    outlook: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ModelChoice {
    id: String,
    title: String,
}

/// Enough tables for the guests, as far as the model allows.
pub(in crate::app::web) fn propose(catalog: &Catalog, expected: &Expected) -> Reply<Plan> {
    let needed = |model: &Model| expected.guests.div_ceil(model.seats()).max(1);
    let usual = !expected.may_grow
        && catalog.find(USUAL_MODEL).is_ok_and(|model| needed(model) <= model.games_per_night());
    let id = expected.model.as_deref().unwrap_or(if usual { USUAL_MODEL } else { LARGE_FLOOR });
    let model = catalog.find(id).map_err(|why| Problem::new(Fault::UnknownModel, why))?;
    let tables = needed(model).min(model.games_per_night());
    let choice = |model: &Model| ModelChoice { id: model.id().into(), title: model.to_string() };
    Ok(Plan {
        model: model.id().into(),
        title: model.title().into(),
        tables,
        seats: tables * model.seats(),
        chips: USUAL_TRAY,
        outlook: expected
            .cash
            .zip(expected.limits)
            .and_then(|(cash, limits)| going_broke::in_words(model, cash, limits)),
        models: catalog.models().map(choice).collect(),
    })
}
