//! Setting up a casino night: the tables proposed for a number of guests, and the form that opens them.

use serde::{Deserialize, Serialize};

use crate::analysis::simulator::going_broke;
use crate::app::import::Catalog;
use crate::app::web::limits;
use crate::app::web::problem::{Fault, Problem, Reply};
use crate::casino::guests::{Guest, NewGuest};
use crate::casino::heats::{BREAK_SECONDS, Length};
use crate::casino::house::{House, Raffle};
use crate::casino::limits::{BALL_SECONDS, LEAST_CASH, RESULT_SECONDS};
use crate::casino::{CasinoNight, Setup};
use crate::engine::Source;
use crate::roulette::{Dealing, Limits, Model, Table, TableSetup};
use crate::takings::Fundraiser;
use crate::{Chips, Money, legacy};

const USUAL_MODEL: &str = "100C";
const USUAL_TRAY: Chips = Chips::new([100, 400, 1000, 2000]);

/// About an hour.
const USUAL_HEATS: Length = Length { count: 8, spins: 7 };
const HEAT_COUNTDOWN_SECONDS: u32 = 40;

/// What the set-up form starts at.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct UsualCasino {
    guests: usize,
    most_guests: usize,
    model: &'static str,
    cash: Money,
    least_cash: Money,
    minimum: Money,
    maximum: Money,
    house: House,
    raffle: Raffle,
    heats: Length,
    /// A party game's time to bet, and about how long each of its heats then takes.
    heat_countdown_seconds: u32,
    heat_seconds: u32,
}

impl Default for UsualCasino {
    fn default() -> Self {
        Self {
            guests: 12,
            most_guests: limits::GUESTS,
            model: USUAL_MODEL,
            least_cash: LEAST_CASH,
            cash: Setup::USUAL_GUEST_CASH,
            minimum: Money::new(5),
            maximum: Money::new(200),
            house: House::default(),
            raffle: Raffle {
                ticket_price: Money::new(500),
                most_tickets: Some(5),
                may_win_again: false,
            },
            heats: USUAL_HEATS,
            heat_countdown_seconds: HEAT_COUNTDOWN_SECONDS,
            heat_seconds: (HEAT_COUNTDOWN_SECONDS + BALL_SECONDS + RESULT_SECONDS)
                * USUAL_HEATS.spins as u32
                + BREAK_SECONDS,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields, expecting = "a set-up")]
pub(crate) struct CasinoForm {
    games: Vec<TableSetup>,
    players: Vec<NewGuest>,
    wheel: Source,
    guest_cash: Money,
    #[serde(default)]
    pub(crate) house: House,
    #[serde(default)]
    #[cfg_attr(test, ts(optional = nullable))]
    heats: Option<Length>,
    #[serde(default)]
    #[cfg_attr(test, ts(optional = nullable))]
    pub(crate) fundraiser: Option<Fundraiser>,
}

impl CasinoForm {
    pub(crate) fn into_setup(self, catalog: &Catalog) -> Setup {
        let Self { games, players, wheel, guest_cash, house, heats, fundraiser } = self;
        Setup {
            guest_cash,
            house,
            heats,
            fundraiser,
            ..Setup::new(catalog.used_by(&games), games, players, wheel)
        }
    }

    /// A party game that reaches its podium within five minutes.
    pub(crate) fn rehearsal() -> Reply<Self> {
        let usual = UsualCasino::default();
        let limits = Limits::new(usual.minimum, usual.maximum).map_err(Problem::unavailable)?;
        let (model, chips, dealing) = (USUAL_MODEL.into(), USUAL_TRAY, Dealing::Room);
        Ok(Self {
            games: vec![TableSetup { model, limits, chips, dealing, wheel: None, name: None }],
            players: Vec::new(),
            wheel: Source::Drawn,
            guest_cash: usual.cash,
            house: House { countdown_seconds: 15, ..usual.house },
            heats: Some(Length { count: 2, spins: 3 }),
            fundraiser: None,
        })
    }

    /// The tables that a night `opened` with, and the guests and terms that it `ended` with.
    pub(super) fn like(opened: &CasinoNight, ended: &CasinoNight) -> Self {
        let game = |(first, last): (&Table, &Table)| TableSetup {
            model: legacy::model_today(first.model.id()).into(),
            name: last.name.clone(),
            ..first.setup()
        };
        let again = |guest: &Guest| {
            let listing = ended.roster.get(guest.id).filter(|it| it.awaits_name());
            let plus_one_of = listing.and_then(|it| it.plus_one_of.clone());
            let mut profile = ended.profile_of(guest);
            if let Ok(name) = ended.roster.shown_name(guest.id).parse() {
                profile = profile.renamed(name);
            }
            NewGuest {
                profile,
                cash: guest.account.opening,
                ticket: guest.account.ticket.clone(),
                // They have yet to pay for the new night.
                paid: None,
                plus_one_of,
            }
        };
        // A table that opened later comes back only if the host took the trouble to name it.
        let later =
            ended.tables().iter().skip(opened.tables().len()).filter(|it| it.name.is_some());
        Self {
            games: opened
                .tables()
                .iter()
                .zip(ended.tables())
                .chain(later.map(|it| (it, it)))
                .map(game)
                .collect(),
            players: ended.present().map(again).collect(),
            wheel: opened.wheel,
            guest_cash: opened.guest_cash,
            house: ended.house.clone(),
            heats: opened.heats.as_ref().map(|it| it.length),
            fundraiser: ended.takings.fundraiser,
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Expected {
    guests: usize,
    model: Option<String>,
    /// With both, the plan says what they mean.
    cash: Option<Money>,
    limits: Option<Limits>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Plan {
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
pub(crate) fn propose(catalog: &Catalog, expected: &Expected) -> Reply<Plan> {
    let needed = |model: &Model| expected.guests.div_ceil(model.seats()).max(1);
    let id = expected.model.as_deref().unwrap_or(USUAL_MODEL);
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
            .and_then(|(cash, limits)| going_broke::in_words(model, cash, limits))
            .map(crate::words::with_commas),
        models: catalog.models().map(choice).collect(),
    })
}
