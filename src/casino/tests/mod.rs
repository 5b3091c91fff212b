mod cashier;
mod casino;
mod conformance;
#[cfg(feature = "app")]
mod corrections;
mod finish;
#[cfg(feature = "app")]
mod fundraiser;
#[cfg(feature = "app")]
mod heats;
mod idling;
#[cfg(feature = "app")]
mod random_nights;
mod shared_wheel;

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::guests::{Guest, NewGuest, Place, Profile};
use super::house::House;
use super::seating::SeatingCommand;
use super::tables::{BetCommand, RoundCommand};
use super::{CasinoNight, Command, Event, Refusal, Setup};
use crate::engine::{self, GuestId, Request, Source};
use crate::roulette::tests::model;
use crate::roulette::{
    Colouring, Dealing, Limits, Model, SeatLedger, SeatNo, Spot, Table, TableId, TableRefusal,
    TableSetup, Wheel,
};
use crate::testing::{Journaled, read};
use crate::{Chips, Money, NightKey};

pub(crate) fn table(model: &str, minimum: u32, maximum: u32, chips: [u64; 4]) -> TableSetup {
    let limits = Limits::new(Money::new(minimum), Money::new(maximum)).unwrap();
    TableSetup {
        model: model.into(),
        limits,
        chips: Chips::new(chips),
        dealing: Dealing::Dealer,
        wheel: None,
        name: None,
    }
}

pub(crate) fn regular(cash: u32) -> NewGuest {
    NewGuest::new(Profile::Regular { name: None }, Money::new(cash))
}

pub(crate) fn vip(tier: &str, id: &str, cash: u32) -> NewGuest {
    let profile = Profile::vip(tier.parse().unwrap(), id.parse().unwrap(), id.parse().unwrap());
    NewGuest::new(profile, Money::new(cash))
}

pub(crate) fn setup(games: Vec<TableSetup>, players: Vec<NewGuest>) -> Setup {
    let models = Model::all_built_in().collect();
    Setup::new(models, games, players, Source::Manual)
}

/// A night of one table, played mostly from its first seat, with the books checked at every step.
pub(crate) struct OneTable(pub(crate) Journaled<CasinoNight>);

pub(crate) type Outcome = Result<Vec<Event>, Refusal>;

const SEAT: SeatNo = SeatNo(1);

impl OneTable {
    pub(crate) fn open(setup: &Setup) -> Self {
        Self(Journaled::open(setup))
    }

    /// The player is seated and has bought in.
    pub(crate) fn with(game: TableSetup, player: NewGuest, buy_in: u32) -> Self {
        let mut night = Self::open(&setup(vec![game], vec![player]));
        night.call(true).unwrap();
        night.buy_in(buy_in).unwrap();
        night
    }

    pub(crate) fn casino(&self) -> &CasinoNight {
        &self.0.live
    }

    pub(crate) fn table(&self) -> &Table {
        &self.casino().tables()[0]
    }

    pub(crate) fn ledger(&self) -> &SeatLedger {
        &self.table().seat(SEAT).unwrap().ledger
    }

    pub(crate) fn run(&mut self, command: impl FnOnce(TableId, u64) -> Command) -> Outcome {
        let command = command(self.table().id.clone(), self.table().round());
        let outcome = self.0.perform(&command);
        self.casino().totals().unwrap();
        outcome
    }

    /// Sends a command that names only the table and its round.
    pub(crate) fn deal(&mut self, kind: &str) -> Outcome {
        self.run(|game, round| read(json!({"type": kind, "game": game, "round": round})))
    }

    /// The same, from the first seat.
    pub(crate) fn press(&mut self, kind: &str) -> Outcome {
        self.run(|game, round| read(json!({"type": kind, "game": game, "seat": 1, "round": round})))
    }

    pub(crate) fn call(&mut self, present: bool) -> Outcome {
        let player = self.casino().waiting().next().unwrap().id;
        self.run(|game, _| SeatingCommand::Call { game, player, present, in_hundreds: true }.into())
    }

    pub(crate) fn buy_in(&mut self, amount: u32) -> Outcome {
        self.run(|game, _| {
            BetCommand::BuyIn { game, seat: SEAT, amount: Money::new(amount) }.into()
        })
    }

    pub(crate) fn bet(&mut self, text: &str) -> Outcome {
        let bets = vec![text.parse().unwrap()];
        self.run(|game, round| {
            BetCommand::Bet { game, seat: SEAT, round, bets, chips_only: false }.into()
        })
    }

    pub(crate) fn spin(&mut self, pocket: &str) -> Outcome {
        let pocket = pocket.parse().unwrap();
        self.run(|game, round| RoundCommand::Spin { game, round, pocket }.into())
    }

    pub(crate) fn end_round(&mut self, leaving: &[usize]) -> Outcome {
        let leaving = leaving.iter().copied().map(SeatNo).collect();
        self.run(|game, round| {
            RoundCommand::EndRound { game, round, leaving, in_hundreds: true }.into()
        })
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

/// A night with the usual house, driven by the JSON that a page would send.
pub(super) struct Evening(pub(super) Journaled<CasinoNight>);

impl Evening {
    /// So many guests with $500, and one table of seven on the shared wheel.
    pub(super) fn of(guests: usize, wheel: Source) -> Self {
        let game = TableSetup { dealing: Dealing::Room, ..table("100C", 5, 500, [9; 4]) };
        let setup = Setup { wheel, ..setup(vec![game], vec![regular(500); guests]) };
        Self(Journaled::open(&setup))
    }

    pub(super) fn casino(&self) -> &CasinoNight {
        &self.0.live
    }

    pub(super) fn guest(&self, number: usize) -> &Guest {
        &self.casino().players()[number - 1]
    }

    pub(super) fn attempt(&mut self, action: Value) -> Outcome {
        let request = match serde_json::from_value(action.clone()) {
            Ok(draw) => Request::Draw(draw),
            Err(_) => Request::Command(read(action)),
        };
        let outcome = self.0.request(&request, &NightKey::seeded(1));
        self.casino().totals().unwrap();
        outcome
    }

    #[track_caller]
    pub(super) fn act(&mut self, action: Value) -> Vec<Event> {
        self.attempt(action).unwrap()
    }

    #[track_caller]
    pub(super) fn refuses(&mut self, action: Value, code: &str) {
        assert_eq!(engine::Refusal::code(&self.attempt(action).unwrap_err()), code);
    }

    /// Fires the timer with this reason, if there is one.
    pub(super) fn fire(&mut self, reason: &str) -> bool {
        let timer = self.casino().dealing_timers().into_iter().find(|it| it.reason == reason);
        timer.map(|it| self.0.request(&it.request, &NightKey::seeded(1)).unwrap()).is_some()
    }

    pub(super) fn arrive(&mut self, guests: RangeInclusive<usize>) {
        guests.for_each(|player| {
            drop(self.act(json!({"type": "arrive", "player": player, "by_phone": true})))
        });
        while self.fire("seat") {}
    }

    pub(super) fn tap(&self, guest: usize, on: &str, chip: u64) -> Value {
        let Place::Seated { table, seat } = self.guest(guest).place else { unreachable!() };
        let table = &self.casino().tables()[table];
        json!({"type": "tap", "game": table.id, "seat": seat, "round": table.round(), "on": on, "chip": chip})
    }

    pub(super) fn bet(&mut self, guest: usize, on: &str, chip: u64) {
        self.act(self.tap(guest, on, chip));
    }

    /// A step of the shared round in play.
    pub(super) fn step(&self, kind: &str) -> Value {
        json!({"type": kind, "round": self.casino().shared_wheel.round()})
    }

    pub(super) fn spin(&mut self, pocket: &str) -> Vec<Event> {
        self.act(json!({"type": "spin_room", "round": self.casino().shared_wheel.round(), "pocket": pocket}))
    }

    pub(super) fn play(&mut self, pocket: &str) {
        self.spin(pocket);
        self.act(self.step("end_room_round"));
    }

    pub(super) fn change_house(&self, change: Value) -> Value {
        let mut house = serde_json::to_value(&self.casino().house).unwrap();
        house.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        json!({"type": "set_house", "house": house})
    }

    pub(super) fn result(&self, guest: usize) -> i64 {
        self.casino().result_of(self.guest(guest)).dollars()
    }
}
