//! A round at a table that has a wheel to itself.

use serde::{Deserialize, Serialize};

use super::TablesRefusal;
use crate::NightKey;
use crate::casino::guests::Departure;
use crate::casino::{CasinoNight, Command, Decision, Draw, Event, Refusal};
use crate::engine::{Source, require};
use crate::roulette::bank::spendable;
use crate::roulette::{
    Dealing, Draft, Pocket, Seat, SeatNo, Stage, Table, TableEvent, TableId, TableRefusal,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum RoundCommand {
    CloseBets {
        game: TableId,
        round: u64,
    },
    ReopenBets {
        game: TableId,
        round: u64,
    },
    Spin {
        game: TableId,
        round: u64,
        pocket: Pocket,
    },
    UndoSpin {
        game: TableId,
        round: u64,
    },
    /// Confirms the round, or passes one in which nobody bet, and lets players leave.
    EndRound {
        game: TableId,
        round: u64,
        leaving: Vec<SeatNo>,
        /// Cash counts only in whole hundreds, as the console's buy-ins are.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(test, ts(skip))]
        in_hundreds: bool,
    },
}

/// Who gives up a seat when a round ends.
pub(super) struct Ending<'a> {
    pub(super) leaving: &'a [SeatNo],
    pub(super) in_hundreds: bool,
    /// Whether those who sit out must make room for the line.
    pub(super) may_unseat: bool,
}

impl RoundCommand {
    pub(crate) fn round(&self) -> (&TableId, u64) {
        use RoundCommand::*;
        let (CloseBets { game, round }
        | ReopenBets { game, round }
        | Spin { game, round, .. }
        | UndoSpin { game, round }
        | EndRound { game, round, .. }) = self;
        (game, *round)
    }
}

impl CasinoNight {
    pub(crate) fn decide_round(&self, command: &RoundCommand) -> Decision {
        use RoundCommand::*;
        let (game, round) = command.round();
        let is_undo = matches!(command, UndoSpin { .. });
        require(!is_undo || self.wheel_at(game) == Source::Manual, TablesRefusal::DrawnSpin)?;
        require(self.table(game)?.dealing != Dealing::Room, TablesRefusal::OnRoomWheel)?;
        self.at(game, |draft| {
            let draft = draft.in_round(round)?;
            match *command {
                CloseBets { .. } => draft.close_bets(),
                ReopenBets { .. } => draft.reopen_bets(),
                Spin { pocket, .. } => draft.spin(pocket),
                UndoSpin { .. } => draft.undo_spin(),
                EndRound { ref leaving, in_hundreds, .. } => {
                    self.end_round(draft, Ending { leaving, in_hundreds, may_unseat: true })
                }
            }
        })
    }

    pub(crate) fn draw_behind_round(&self, command: &RoundCommand) -> Option<Draw> {
        let RoundCommand::Spin { ref game, round, .. } = *command else { return None };
        (self.wheel_at(game) == Source::Drawn).then(|| Draw::Spin { game: game.clone(), round })
    }

    pub(crate) fn drawn_pocket(table: &Table, key: &NightKey) -> Pocket {
        table.model.spin(&mut key.at(table.id.as_str(), table.books.rounds))
    }

    pub(crate) fn draw_spin(
        &self,
        game: &TableId,
        round: u64,
        key: &NightKey,
    ) -> Result<Command, Refusal> {
        let table = self.table(game)?;
        require(self.wheel_of(table) == Source::Drawn, TablesRefusal::RealWheel)?;
        require(table.round() == round, TableRefusal::WrongRound)?;
        let pocket = Self::drawn_pocket(table, key);
        Ok(RoundCommand::Spin { game: game.clone(), round, pocket }.into())
    }

    pub(super) fn end_round(
        &self,
        draft: &mut Draft<Event>,
        Ending { leaving, in_hundreds, may_unseat }: Ending<'_>,
    ) -> Result<(), TableRefusal> {
        let table = &draft.table;
        require(!table.has_bets(), TableRefusal::NotSpun)?;
        leaving.iter().try_for_each(|&seat| table.seat(seat).map(drop))?;
        let is_last = self.rounds_left(table).is_some_and(|left| left > 0);
        if table.stage() != Stage::Betting || table.dealing != Dealing::Dealer || is_last {
            let idle = self.idle_seats(table);
            draft.emit(|game| TableEvent::RoundEnded { game, idle })?;
        }
        let own_reason = |table: &Table, number: SeatNo, seat: &Seat| {
            if leaving.contains(&number) || seat.is_leaving {
                return Some(Departure::Chose);
            }
            let cash = spendable(self.occupant(seat).cash, in_hundreds);
            // In a party game, the next heat brings fresh cash.
            let is_out = table.is_out_of_money(seat, cash) && self.heats.is_none();
            is_out.then_some(Departure::OutOfMoney)
        };
        let table = &draft.table;
        let staying = table.seated().filter(|&(at, seat)| own_reason(table, at, seat).is_none());
        let unseated = self.to_unseat(table, staying.filter(|_| may_unseat).collect());
        self.see_off_each(draft, |table, number, seat| {
            own_reason(table, number, seat)
                .or(unseated.contains(&number).then_some(Departure::Idle))
        })
    }
}
