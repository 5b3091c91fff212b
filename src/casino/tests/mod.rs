mod conformance;
mod floor;
mod idling;
mod random_nights;

use super::command::{Command, Setup};
use super::event::{Event, FloorEvent};
use super::floor::Floor;
use super::player::{Entrant, Profile};
use super::refusal::Refusal;
use crate::chips::Chips;
use crate::engine::Source;
use crate::money::Money;
use crate::roulette::refusal::TableRefusal;
use crate::roulette::seat::{PlayerId, SeatLedger, SeatNo};
use crate::roulette::setup::{Dealing, Limits, TableId, TableSetup};
use crate::roulette::table::Table;
use crate::roulette::tests::model;
use crate::roulette::{Colouring, Model, Spot, Wheel};
use crate::testing::Journaled;

pub(crate) fn table(model: &str, minimum: u32, maximum: u32, chips: [u64; 4]) -> TableSetup {
    let limits = Limits::new(Money::new(minimum), Money::new(maximum)).unwrap();
    TableSetup { model: model.into(), limits, chips: Chips::new(chips), dealing: Dealing::Dealer }
}

pub(crate) fn regular(cash: u32) -> Entrant {
    Entrant { profile: Profile::Regular { name: None }, cash: Money::new(cash) }
}

pub(crate) fn vip(tier: &str, id: &str, cash: u32) -> Entrant {
    let profile = Profile::vip(tier.parse().unwrap(), id.parse().unwrap(), id.parse().unwrap());
    Entrant { profile, cash: Money::new(cash) }
}

pub(crate) fn setup(games: Vec<TableSetup>, players: Vec<Entrant>) -> Setup {
    let models = Model::all_built_in().collect();
    Setup {
        models,
        games,
        players,
        wheel: Source::Manual,
        guest_cash: Money::new(500),
        seat_by_hand: false,
    }
}

/// A night of one table, played mostly from its first seat, with the books checked at every step.
pub(crate) struct OneTable(pub(crate) Journaled<Floor>);

pub(crate) type Outcome = Result<Vec<Event>, Refusal>;

const SEAT: SeatNo = SeatNo(1);

impl OneTable {
    pub(crate) fn open(setup: &Setup) -> Self {
        Self(Journaled::open(setup))
    }

    /// The player is seated and has bought in.
    pub(crate) fn with(game: TableSetup, player: Entrant, buy_in: u32) -> Self {
        let mut night = Self::open(&setup(vec![game], vec![player]));
        night.call(true).unwrap();
        night.buy_in(buy_in).unwrap();
        night
    }

    pub(crate) fn floor(&self) -> &Floor {
        &self.0.live
    }

    pub(crate) fn table(&self) -> &Table {
        &self.floor().tables()[0]
    }

    pub(crate) fn ledger(&self) -> &SeatLedger {
        &self.table().seat(SEAT).unwrap().ledger
    }

    pub(crate) fn run(&mut self, command: impl FnOnce(TableId, u64) -> Command) -> Outcome {
        let command = command(self.table().id.clone(), self.table().round());
        let outcome = self.0.perform(&command);
        self.floor().totals().unwrap();
        outcome
    }

    pub(crate) fn call(&mut self, present: bool) -> Outcome {
        let player = self.floor().waiting().next().unwrap().id;
        self.run(|game, _| Command::Call { game, player, present })
    }

    pub(crate) fn buy_in(&mut self, amount: u32) -> Outcome {
        self.run(|game, _| Command::BuyIn { game, seat: SEAT, amount: Money::new(amount) })
    }

    pub(crate) fn bet(&mut self, text: &str) -> Outcome {
        let bets = vec![text.parse().unwrap()];
        self.run(|game, round| Command::Bet { game, seat: SEAT, round, bets })
    }

    pub(crate) fn spin(&mut self, pocket: &str) -> Outcome {
        let pocket = pocket.parse().unwrap();
        self.run(|game, round| Command::Spin { game, round, pocket })
    }

    pub(crate) fn end_round(&mut self, leaving: &[usize]) -> Outcome {
        let leaving = leaving.iter().copied().map(SeatNo).collect();
        self.run(|game, round| Command::EndRound { game, round, leaving })
    }

    /// Plays a round of one bet and returns its pay.
    pub(crate) fn play(&mut self, bet: &str, pocket: &str) -> u64 {
        self.bet(bet).unwrap();
        self.spin(pocket).unwrap();
        let pay = self.ledger().last_pays.iter().copied().sum::<Money>().dollars();
        self.end_round(&[]).unwrap();
        pay
    }
}
