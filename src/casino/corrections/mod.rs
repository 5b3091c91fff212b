//! Putting a slip right after the night has moved on: an entry at the cashier's, a real wheel's
//! number, a check-in, or one person who is on the list twice.
//!
//! Play that came in between stands. A correction settles the difference, and takes back any prize
//! that it affects.

mod advances;
mod arrivals;
mod deals;
mod mending;
mod merging;
mod spins;

pub(crate) use spins::PastSpins;

use serde::{Deserialize, Serialize};

use super::cashier::Deal;
use super::house::Package;
use super::{CasinoNight, Decision};
use crate::engine::{GuestId, InvalidEvent};
use crate::roulette::{Ball, Pocket, TableId, Transaction};
use crate::takings::Payment;
use crate::{Chips, Money};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum CorrectionCommand {
    /// What is left out stays as it was. An entry that was taken back stands again.
    CorrectDeal {
        number: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        player: Option<GuestId>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        amount: Option<Money>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        package: Option<Package>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        paid_by: Option<Payment>,
        /// It is needed for an amount or a price that is surprising beside the old.
        #[serde(default)]
        sure: bool,
    },
    /// For a round that has ended, until the next one's bets close.
    CorrectSpin {
        game: TableId,
        round: u64,
        pocket: Pocket,
    },
    CorrectRoomSpin {
        round: u64,
        pocket: Pocket,
    },
    /// The wrong guest was checked in.
    UndoArrival {
        player: GuestId,
    },
    /// `guest` is really `listed`, who keeps their own opening cash and gains all the rest.
    Merge {
        guest: GuestId,
        listed: GuestId,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum CorrectionEvent {
    /// A guest's chips become the cash that a correction takes back.
    Redeemed {
        player: GuestId,
        chips: Chips,
    },
    /// The house puts up cash that a correction takes back and the guest has already spent.
    Advanced {
        player: GuestId,
        amount: Money,
    },
    Repaid {
        player: GuestId,
        amount: Money,
    },
    DealCorrected {
        number: usize,
        player: GuestId,
        deal: Deal,
    },
    /// It has every bet of that round with its new pay. A `Resettled` moves each difference.
    SpinCorrected {
        game: TableId,
        round: u64,
        ball: Ball,
        bets: Vec<Transaction>,
    },
    RoomSpinCorrected {
        ball: Ball,
    },
    /// The guest `gives` the table chips and `cash`, and `gets` chips from it.
    Resettled {
        game: TableId,
        player: GuestId,
        gives: Chips,
        cash: Money,
        gets: Chips,
    },
    ArrivalUndone {
        player: GuestId,
    },
    Merged {
        guest: GuestId,
        listed: GuestId,
    },
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum CorrectionRefusal {
    #[error("that kind of entry has no such part to correct; take it back and make it again")]
    NoSuchPart,
    #[error("{amount} is more than ten times {usual}; is that right?")]
    LargeCorrection { amount: Money, usual: Money },
    #[error("only a real wheel's last number can be corrected, until the next round's bets close")]
    TooLateToCorrect,
    #[error("the guest has played with those chips since; cash out what they have now")]
    ChipsAreGone,
    #[error(
        "only a check-in can be taken back; a guest who has a phone, a seat or an entry at the desk has come"
    )]
    HasCome,
}

impl CasinoNight {
    pub(crate) fn decide_correction(&self, command: &CorrectionCommand) -> Decision {
        use CorrectionCommand::*;
        match *command {
            CorrectDeal { number, player, amount, ref package, paid_by, .. } => {
                self.correct_deal(number, player, amount, package.as_ref(), paid_by)
            }
            CorrectSpin { ref game, round, pocket } => self.correct_spin(game, round, pocket),
            CorrectRoomSpin { round, pocket } => self.correct_room_spin(round, pocket),
            UndoArrival { player } => self.undo_arrival(player),
            Merge { guest, listed } => self.merge(guest, listed),
        }
    }

    pub(crate) fn apply_correction(&mut self, event: &CorrectionEvent) -> Result<(), InvalidEvent> {
        use CorrectionEvent::*;
        match *event {
            Redeemed { player, chips } => self.redeem(player, chips),
            Advanced { player, amount } => self.advance(player, amount, Money::ZERO),
            Repaid { player, amount } => self.advance(player, Money::ZERO, amount),
            DealCorrected { number, player, ref deal } => self.replace_deal(number, player, deal),
            SpinCorrected { ref game, ball, ref bets, .. } => self.replace_spin(game, ball, bets),
            RoomSpinCorrected { ball } => {
                self.heats.iter_mut().for_each(|it| it.note_correction());
                self.shared_wheel.correct(ball)
            }
            Resettled { ref game, player, gives, cash, gets } => {
                self.resettle(game, player, gives, cash, gets)
            }
            ArrivalUndone { player } => self.apply_undone_arrival(player),
            Merged { guest, listed } => self.apply_merge(guest, listed),
        }
    }
}
