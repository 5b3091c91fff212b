//! What a guest does from a seat.

use serde::{Deserialize, Serialize};

use crate::Money;
use crate::casino::{CasinoNight, Decision, Event, Refusal};
use crate::roulette::{Draft, SeatLedger, SeatNo, TableId, TableRefusal, Target, Wager};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum BetCommand {
    BuyIn {
        game: TableId,
        seat: SeatNo,
        amount: Money,
    },
    /// The bets are placed all or none.
    Bet {
        game: TableId,
        seat: SeatNo,
        round: u64,
        bets: Vec<Wager>,
        /// The bet is refused if the chips fall short. Otherwise it buys what it needs.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(test, ts(skip))]
        chips_only: bool,
    },
    /// Raises the player's bet on a spot by `chip`, or starts one of at least the minimum.
    Tap {
        game: TableId,
        seat: SeatNo,
        round: u64,
        on: Target,
        chip: Money,
    },
    Repeat {
        game: TableId,
        seat: SeatNo,
        round: u64,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(test, ts(skip))]
        chips_only: bool,
    },
    UndoBet {
        game: TableId,
        seat: SeatNo,
        round: u64,
    },
    /// Repeats the last bets, only if none is down.
    Rebet {
        game: TableId,
        seat: SeatNo,
        round: u64,
    },
    Double {
        game: TableId,
        seat: SeatNo,
        round: u64,
    },
    ClearBets {
        game: TableId,
        seat: SeatNo,
        round: u64,
    },
    /// Takes back all that the last tap, `rebet` or `double` placed.
    UndoPress {
        game: TableId,
        seat: SeatNo,
        round: u64,
    },
    Done {
        game: TableId,
        seat: SeatNo,
        round: u64,
    },
}

impl BetCommand {
    pub(crate) fn seat(&self) -> (&TableId, SeatNo) {
        use BetCommand::*;
        let (BuyIn { game, seat, .. }
        | Bet { game, seat, .. }
        | Tap { game, seat, .. }
        | Repeat { game, seat, .. }
        | UndoBet { game, seat, .. }
        | Rebet { game, seat, .. }
        | Double { game, seat, .. }
        | ClearBets { game, seat, .. }
        | UndoPress { game, seat, .. }
        | Done { game, seat, .. }) = self;
        (game, *seat)
    }
}

impl CasinoNight {
    pub(crate) fn decide_bet(&self, command: &BetCommand) -> Decision {
        use BetCommand::*;
        let (game, seat) = command.seat();
        let undo = |round, count: fn(&SeatLedger) -> usize| {
            self.at(game, |draft| draft.in_round(round)?.undo(seat, count))
        };
        match *command {
            BuyIn { amount, .. } => {
                self.spend(command, |draft, cash| draft.buy_in(seat, amount, cash))
            }
            Bet { round, ref bets, .. } => {
                self.spend(command, |draft, cash| draft.in_round(round)?.bet(seat, bets, cash))
            }
            Tap { round, on, chip: amount, .. } => self.spend(command, |draft, cash| {
                draft.in_round(round)?.tap(seat, Wager { amount, on }, cash)
            }),
            Repeat { round, .. } => {
                self.spend(command, |draft, cash| draft.in_round(round)?.repeat(seat, cash))
            }
            Rebet { round, .. } => {
                self.spend(command, |draft, cash| draft.in_round(round)?.rebet(seat, cash))
            }
            Double { round, .. } => {
                self.spend(command, |draft, cash| draft.in_round(round)?.double(seat, cash))
            }
            UndoBet { round, .. } => undo(round, SeatLedger::stakes_in_last_bet),
            UndoPress { round, .. } => undo(round, SeatLedger::stakes_in_last_press),
            ClearBets { round, .. } => undo(round, |it| it.stakes.len()),
            Done { round, .. } => self.at(game, |draft| draft.in_round(round)?.mark_done(seat)),
        }
    }

    /// Takes steps that spend a seat's money, and so need to know its cash.
    fn spend(
        &self,
        command: &BetCommand,
        steps: impl Fn(&mut Draft<Event>, Money) -> Result<(), TableRefusal>,
    ) -> Decision {
        let (game, seat) = command.seat();
        self.table_in_play(game)?;
        let cash = self.player_at(game, seat)?.cash;
        let chips_only = matches!(
            command,
            BetCommand::Bet { chips_only: true, .. } | BetCommand::Repeat { chips_only: true, .. }
        );
        match self.at(game, |draft| steps(draft, cash)) {
            Err(Refusal::Table(TableRefusal::ShortOfChips { short, buy_in }))
                if !chips_only && short <= cash =>
            {
                let amount = buy_in.unwrap_or(cash);
                self.at(game, |draft| {
                    draft.exchange(seat, amount)?;
                    steps(draft, amount.short_of(cash))
                })
            }
            decision => decision,
        }
    }
}
