//! A table's seats, its bank and the round in play.

use std::sync::Arc;

use crate::engine::Source;
use crate::roulette::bank::{Bank, covering_buy_in};
use crate::roulette::{
    Ball, Dealing, Limits, Model, Seat, SeatLedger, SeatNo, Spot, TableId, TableRefusal, TableSetup,
};
use crate::{Money, Name};

pub(crate) const RECENT_RESULTS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    pub(crate) id: TableId,
    /// What the host has called it, for guests.
    pub(crate) name: Option<Name>,
    pub(crate) model: Arc<Model>,
    pub(crate) limits: Limits,
    /// A lower limit for a spot, for each number that it covers.
    pub(crate) most_per_number: Option<Money>,
    pub(crate) dealing: Dealing,
    /// Set where it has been chosen for this table, and not for the night.
    pub(crate) wheel: Option<Source>,
    pub(crate) books: Books,
    /// What the house has paid to those who left this table.
    pub(crate) rewards_paid: Money,
    pub(super) seats: Vec<Option<Seat>>,
    pub(super) phase: Phase,
    /// The operator refilled after the last spin. If that spin is corrected, the refill is too.
    pub(super) refilled_after_spin: bool,
    /// Someone has bet in this round, even if they took it back.
    pub(crate) betting_has_begun: bool,
    /// Someone has left in this round, so its countdown may have been running for a while.
    pub(super) has_lost_a_player: bool,
    /// The betting time that it last had while dealing itself.
    pub(crate) countdown_seconds: Option<u32>,
}

/// Everything about the table itself that a spin changes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Books {
    pub(crate) bank: Bank,
    pub(crate) rounds: u64,
    pub(crate) transactions: u64,
    /// Newest first.
    pub(crate) recent: Vec<Ball>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Phase {
    Betting,
    Closed,
    /// A spin was taken back, and the right number is awaited.
    Correcting,
    Settled(Arc<BeforeSpin>),
}

/// What a correction restores.
#[derive(Debug, PartialEq)]
pub(super) struct BeforeSpin {
    pub(super) books: Books,
    pub(super) ledgers: Vec<(SeatNo, SeatLedger)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TableStage"))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    #[default]
    Betting,
    /// No more bets, and no result yet.
    Closed,
    /// Paid, but not yet confirmed.
    Settled,
}

impl Table {
    pub(crate) fn new(id: TableId, model: Arc<Model>, setup: &TableSetup) -> Self {
        let bank = Bank::new(setup.chips);
        Self {
            id,
            seats: vec![None; model.seats()],
            model,
            limits: setup.limits,
            most_per_number: None,
            dealing: setup.dealing,
            wheel: setup.wheel,
            books: Books { bank, rounds: 0, transactions: 0, recent: Vec::new() },
            rewards_paid: Money::ZERO,
            phase: Phase::Betting,
            refilled_after_spin: false,
            betting_has_begun: false,
            has_lost_a_player: false,
            name: setup.name.clone(),
            countdown_seconds: setup.dealing.countdown_seconds(),
        }
    }

    pub(crate) fn stage(&self) -> Stage {
        match self.phase {
            Phase::Betting => Stage::Betting,
            Phase::Closed | Phase::Correcting => Stage::Closed,
            Phase::Settled(_) => Stage::Settled,
        }
    }

    /// The most that one player may have on `spot`.
    pub(crate) fn most_on(&self, spot: Spot) -> Money {
        let Some(each) = self.most_per_number else { return self.limits.maximum() };
        let balls = self.model.wheel().pockets().filter_map(|it| self.model.ball(it));
        let covered = balls.filter(|&it| spot.wins(it)).count() as u64;
        (each * covered).clamp(self.limits.minimum(), self.limits.maximum())
    }

    pub(crate) fn can_reopen_bets(&self) -> bool {
        self.phase == Phase::Closed
    }

    /// The set-up of another table like this one.
    pub(crate) fn setup(&self) -> TableSetup {
        let (model, chips) = (self.model.id().to_owned(), self.books.bank.opening);
        TableSetup {
            model,
            limits: self.limits,
            chips,
            dealing: self.dealing,
            wheel: self.wheel,
            name: self.name.clone(),
        }
    }

    /// The round in play, which lasts until it is confirmed.
    pub(crate) fn round(&self) -> u64 {
        self.books.rounds + u64::from(self.stage() != Stage::Settled)
    }

    pub(crate) fn seat(&self, number: SeatNo) -> Result<&Seat, TableRefusal> {
        self.seats
            .get(number.index())
            .and_then(Option::as_ref)
            .ok_or(TableRefusal::EmptySeat(number))
    }

    /// Every seat in order, taken or free.
    pub(crate) fn seats(&self) -> impl Iterator<Item = (SeatNo, Option<&Seat>)> {
        (1..).map(SeatNo).zip(self.seats.iter().map(Option::as_ref))
    }

    pub(crate) fn seated(&self) -> impl Iterator<Item = (SeatNo, &Seat)> {
        self.seats().filter_map(|(number, seat)| Some((number, seat?)))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.seated().next().is_none()
    }

    pub(crate) fn free_seats(&self) -> impl Iterator<Item = SeatNo> {
        self.seats().filter(|(_, seat)| seat.is_none()).map(|(number, _)| number)
    }

    pub(crate) fn has_bets(&self) -> bool {
        self.seated().any(|(_, seat)| !seat.ledger.stakes.is_empty())
    }

    /// The smallest buy-in that brings a seat up to the minimum, if it needs and can make one.
    pub(crate) fn buy_in_needed(&self, seat: &Seat, cash: Money) -> Option<Money> {
        let short = seat.ledger.stack.value().short_of(self.limits.minimum());
        covering_buy_in(short, cash).filter(|_| !short.is_zero() && seat.ledger.stakes.is_empty())
    }

    pub(crate) fn is_out_of_money(&self, seat: &Seat, cash: Money) -> bool {
        cash + seat.ledger.stack.value() < self.limits.minimum()
    }
}
