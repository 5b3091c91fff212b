//! One player's stay at a table.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Spot;
use crate::engine::GuestId;
use crate::{Chips, Money};

/// A seat's number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SeatNo(pub(crate) usize);

impl SeatNo {
    /// Counts from 0. A seat number of 0 gives an index past every list, so that look-ups fail.
    pub(crate) fn index(self) -> usize {
        self.0.wrapping_sub(1)
    }
}

impl fmt::Display for SeatNo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Chips put on a spot in one movement.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stake {
    pub(crate) spot: Spot,
    pub(crate) chips: Chips,
    /// It adds to the player's bet on this spot, and is no bet of its own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) raises: bool,
    /// It is one call bet with the stake before it, and is withdrawn with that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) continues_call: bool,
    /// One press of Repeat or Double placed it and the stake before it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) continues_press: bool,
}

impl Stake {
    pub(crate) fn amount(&self) -> Money {
        self.chips.value()
    }
}

/// Everything about a stay that a spin changes, and that a correction restores.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SeatLedger {
    pub(crate) stack: Chips,
    pub(crate) stakes: Vec<Stake>,
    /// The bets of the last round in which this player bet, and their pay.
    pub(crate) last_bets: Vec<Stake>,
    pub(crate) last_pays: Vec<Money>,
    pub(crate) last_round: u64,
    pub(crate) transactions: u64,
    pub(crate) wagered: Money,
    pub(crate) paid: Money,
}

impl SeatLedger {
    /// The bets that are down, in the order placed, each with its raises folded in.
    pub(crate) fn bets(&self) -> Vec<Stake> {
        let mut bets: Vec<Stake> = Vec::new();
        for stake in &self.stakes {
            match bets.iter_mut().rfind(|bet| stake.raises && bet.spot == stake.spot) {
                Some(bet) => bet.chips += stake.chips,
                None => bets.push(*stake),
            }
        }
        bets
    }

    pub(crate) fn staked(&self) -> Chips {
        self.stakes.iter().map(|stake| stake.chips).sum()
    }

    pub(crate) fn staked_on(&self, spot: Spot) -> Money {
        self.stakes.iter().filter(|stake| stake.spot == spot).map(Stake::amount).sum()
    }

    /// How many of the last stakes make up one bet, or with a call one call bet.
    pub(crate) fn stakes_in_last_bet(&self) -> usize {
        self.stakes.iter().rev().take_while(|stake| stake.continues_call).count() + 1
    }

    /// How many of the last stakes came from one press of a button.
    pub(crate) fn stakes_in_last_press(&self) -> usize {
        let continues = |stake: &&Stake| stake.continues_call || stake.continues_press;
        self.stakes.iter().rev().take_while(continues).count() + 1
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seat {
    pub(crate) player: GuestId,
    pub(crate) ledger: SeatLedger,
    /// The player has finished betting for this round.
    pub(crate) is_done: bool,
    /// The player asked to leave while the ball was in play.
    pub(crate) is_leaving: bool,
    /// Rounds sat out in a row while others waited.
    pub(crate) idle_rounds: u32,
    /// The player sat down when the round in play was already under way.
    pub(crate) joined_late: bool,
}

impl Seat {
    pub(crate) fn new(player: GuestId, stack: Chips, joined_late: bool) -> Self {
        let ledger = SeatLedger { stack, ..SeatLedger::default() };
        Self { player, ledger, is_done: false, is_leaving: false, idle_rounds: 0, joined_late }
    }
}
