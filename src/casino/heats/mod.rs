//! A party game: short heats on the shared wheel, each from the same cash, and scored in points.

mod awards;
mod fresh_start;
mod pace;
mod scores;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::corrections::CorrectionCommand;
use super::finish::FinishCommand;
use super::guests::{GuestCommand, NewGuest, Tier};
use super::house::{House, HouseCommand};
use super::tables::{SharedWheelCommand, TablesCommand};
use super::{CasinoNight, Command, Decision, Event, Setup};
use crate::engine::{InvalidEvent, require};
use crate::prizes::Way;
use crate::roulette::{Dealing, Stage};

pub(crate) use awards::Award;
pub(crate) use pace::BREAK_SECONDS;
pub(crate) use scores::{Heat, Heats};

pub(crate) const HEATS: RangeInclusive<usize> = 1..=30;
const SPINS: RangeInclusive<usize> = 1..=20;
/// How long a night of heats is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HeatsLength"))]
#[serde(deny_unknown_fields)]
pub(crate) struct Length {
    pub(crate) count: usize,
    /// In each heat.
    pub(crate) spins: usize,
}

impl Length {
    pub(crate) fn check(self) -> Result<Self, HeatsRefusal> {
        let fits = HEATS.contains(&self.count) && SPINS.contains(&self.spins);
        require(fits, HeatsRefusal::HeatsLength).and(Ok(self))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum HeatsCommand {
    /// `heat` is counted from 1, so that a second press begins no second heat.
    BeginHeat { heat: usize },
    /// Makes the night longer or shorter. Whichever heat is then the last counts double.
    SetHeats { count: usize },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum HeatsEvent {
    /// It follows the events that give everyone the same cash.
    HeatBegun {
        heat: usize,
    },
    HeatEnded {
        heat: usize,
    },
    HeatsSet {
        count: usize,
    },
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum HeatsRefusal {
    #[error("a party game has from 1 to 30 heats, of 1 to 20 spins")]
    HeatsLength,
    #[error("this night is not played in heats")]
    NoHeats,
    #[error(
        "that is no part of a party game, which has the same cash for all, the room's wheel, and prizes by points"
    )]
    NotInHeats,
    #[error("betting opens when the next heat begins")]
    BetweenHeats,
    #[error("heat {0} has begun already")]
    HeatHasBegun(usize),
    #[error("heat {0} is not the next, or the one before it is still being played")]
    NotNextHeat(usize),
}

impl CasinoNight {
    pub(crate) fn decide_for_heats(&self, command: &HeatsCommand) -> Decision {
        let heats = self.heats.as_ref().ok_or(HeatsRefusal::NoHeats)?;
        let (begun, is_playing) = (heats.begun().len(), heats.in_play().is_some());
        match *command {
            HeatsCommand::BeginHeat { heat } => {
                require(!(1..=begun).contains(&heat), HeatsRefusal::HeatHasBegun(heat))?;
                require(heats.next() == Some(heat), HeatsRefusal::NotNextHeat(heat))?;
                self.begin_heat(heat)
            }
            HeatsCommand::SetHeats { count } if count == heats.length.count => Ok(Vec::new()),
            HeatsCommand::SetHeats { count } => {
                Length { count, ..heats.length }.check()?;
                // A heat that is over cannot be made to count double after all.
                let least = begun + usize::from(!is_playing);
                require(count >= least, HeatsRefusal::HeatHasBegun(begun))?;
                Ok(vec![HeatsEvent::HeatsSet { count }.into()])
            }
        }
    }

    /// Refuses whatever would give one guest more than another, or a wheel of their own.
    pub(crate) fn check_in_heats(&self, command: &Command) -> Result<(), HeatsRefusal> {
        let Some(heats) = &self.heats else { return Ok(()) };
        let belongs = match command {
            Command::SharedWheel(SharedWheelCommand::SetRoomWheel { .. }) => true,
            Command::Bet(_) | Command::SharedWheel(_) => {
                return require(heats.in_play().is_some(), HeatsRefusal::BetweenHeats);
            }
            Command::Guest(GuestCommand::Join { entrant } | GuestCommand::Invite { entrant }) => {
                is_regular(entrant) && entrant.cash == self.guest_cash
            }
            Command::Guest(GuestCommand::SetProfile { profile, .. }) => profile.vip_id().is_none(),
            Command::Tables(TablesCommand::OpenGame { game, .. }) => game.dealing == Dealing::Room,
            Command::House(HouseCommand::SetHouse { house, .. }) => goes_by_points(house),
            Command::Finish(FinishCommand::CallLastSpins) => self.is_finishing(),
            Command::Guest(GuestCommand::SetCash { .. } | GuestCommand::TopUp { .. })
            | Command::Tables(TablesCommand::SetDealing { .. })
            | Command::House(
                HouseCommand::AskForRefill { .. } | HouseCommand::AnswerRefill { .. },
            )
            | Command::Finish(FinishCommand::SetFinish { .. })
            | Command::Correction(CorrectionCommand::CorrectDeal { .. })
            | Command::Cashier(_) => false,
            _ => true,
        };
        require(belongs, HeatsRefusal::NotInHeats)
    }

    /// The end of the heat, if the round that is ending is its last.
    pub(crate) fn end_of_heat_due(&self) -> Option<Event> {
        let heats = self.heats.as_ref().filter(|_| self.shared_wheel.stage == Stage::Settled)?;
        self.end_of_heat()
            .filter(|_| heats.in_play().is_some_and(|it| it.spins() >= heats.length.spins))
    }

    /// The end of the heat in play, however far it has got.
    pub(crate) fn end_of_heat(&self) -> Option<Event> {
        let heats = self.heats.as_ref().filter(|it| it.in_play().is_some())?;
        Some(HeatsEvent::HeatEnded { heat: heats.begun().len() }.into())
    }

    pub(crate) fn apply_to_heats(&mut self, event: &HeatsEvent) -> Result<(), InvalidEvent> {
        let heats = self.heats.as_mut().ok_or(InvalidEvent("the night has no heats"))?;
        heats.apply(event)?;
        self.finish.set_wheels_stopped(heats.are_over());
        Ok(())
    }
}

pub(super) fn check_setup(setup: &Setup) -> Result<(), HeatsRefusal> {
    let Some(length) = setup.heats else { return Ok(()) };
    length.check()?;
    let fits = setup.games.iter().all(|it| it.dealing == Dealing::Room)
        && setup.players.iter().all(is_regular)
        && goes_by_points(&setup.house);
    require(fits, HeatsRefusal::NotInHeats)
}

fn is_regular(entrant: &NewGuest) -> bool {
    entrant.profile.tier() == Tier::Regular
}

fn goes_by_points(house: &House) -> bool {
    house.raffle.is_none()
        && !house.real_chips
        && house.prizes_by(Way::Ranking).count() == house.prizes.len()
}
