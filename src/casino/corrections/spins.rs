//! Correcting a real wheel's number after its round has ended.

use std::collections::BTreeMap;

use super::mending::Mending;
use super::{CorrectionEvent, CorrectionRefusal};
use crate::casino::guests::{Departure, Place};
use crate::casino::tables::TablesRefusal;
use crate::casino::{CasinoNight, Decision, NO_SUCH_TABLE, Refusal};
use crate::engine::{GuestId, InvalidEvent, Source, require};
use crate::roulette::{
    Ball, Dealing, Pocket, Stage, TableEvent, TableId, TableRefusal, Transaction,
};
use crate::{Chips, Money};

/// By a table's index, its last spin, while that came from a real wheel and can be corrected.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PastSpins(BTreeMap<usize, PastSpin>);

#[derive(Clone, Debug, PartialEq)]
struct PastSpin {
    /// The shared wheel's round, if the table shared it.
    room_round: Option<u64>,
    bets: Vec<(GuestId, Transaction)>,
}

impl PastSpins {
    /// A shared spin is corrected at all of its tables or at none.
    fn forget(&mut self, table: usize) {
        if let Some(PastSpin { room_round: shared @ Some(_), .. }) = self.0.remove(&table) {
            self.0.retain(|_, spin| spin.room_round != shared);
        }
    }

    pub(super) fn pass_on(&mut self, guest: GuestId, listed: GuestId) {
        let bets = self.0.values_mut().flat_map(|spin| &mut spin.bets);
        bets.filter(|bet| bet.0 == guest).for_each(|bet| bet.0 = listed);
    }
}

impl CasinoNight {
    /// Comes before the table itself applies `event`.
    pub(crate) fn note_for_corrections(&mut self, index: usize, event: &TableEvent) {
        let table = &self.tables[index];
        match *event {
            TableEvent::BetsClosed { .. } | TableEvent::SpinUndone { .. } => {
                self.past_spins.forget(index)
            }
            TableEvent::Spun { .. } => {
                let room_round =
                    (table.dealing == Dealing::Room).then_some(self.shared_wheel.spins);
                let spin = (self.wheel_of(table) == Source::Manual)
                    .then(|| (index, PastSpin { room_round, bets: Vec::new() }));
                self.past_spins.forget(index);
                self.past_spins.0.extend(spin);
            }
            TableEvent::Settled { seat, bet, .. } => {
                if let (Some(spin), Ok(seat)) =
                    (self.past_spins.0.get_mut(&index), table.seat(seat))
                {
                    spin.bets.push((seat.player, bet));
                }
            }
            _ => {}
        }
    }

    /// The round of a table's own wheel that has ended, and whose number can still be corrected.
    pub(crate) fn round_to_correct(&self, index: usize) -> Option<u64> {
        let (spin, table) = (self.past_spins.0.get(&index)?, &self.tables[index]);
        (spin.room_round.is_none() && table.stage() == Stage::Betting).then_some(table.books.rounds)
    }

    pub(crate) fn room_round_to_correct(&self) -> Option<u64> {
        let is_open = self.shared_wheel.stage == Stage::Betting
            && self.tables_of_last_room_spin().next().is_some();
        is_open.then_some(self.shared_wheel.spins)
    }

    fn tables_of_last_room_spin(&self) -> impl Iterator<Item = usize> {
        let last = Some(self.shared_wheel.spins);
        self.past_spins.0.iter().filter(move |(_, spin)| spin.room_round == last).map(|it| *it.0)
    }

    pub(super) fn correct_spin(&self, game: &TableId, round: u64, pocket: Pocket) -> Decision {
        let index = self.table_index(game).ok_or(TablesRefusal::UnknownTable)?;
        require(self.round_to_correct(index) == Some(round), CorrectionRefusal::TooLateToCorrect)?;
        self.mend(|mending| self.settle_again(mending, index, pocket).map(drop))
    }

    pub(super) fn correct_room_spin(&self, round: u64, pocket: Pocket) -> Decision {
        require(self.room_round_to_correct() == Some(round), CorrectionRefusal::TooLateToCorrect)?;
        self.mend(|mending| {
            let mut landed = None;
            for index in self.tables_of_last_room_spin() {
                landed = self.settle_again(mending, index, pocket)?;
            }
            landed.map_or(Ok(()), |ball| mending.emit(CorrectionEvent::RoomSpinCorrected { ball }))
        })
    }

    /// Returns the ball, unless it is the one that the table had already.
    fn settle_again(
        &self,
        mending: &mut Mending,
        index: usize,
        pocket: Pocket,
    ) -> Result<Option<Ball>, Refusal> {
        let table = &self.tables[index];
        let ball = table.model.ball(pocket).ok_or(TableRefusal::NoSuchPocket(pocket))?;
        if table.books.recent.first() == Some(&ball) {
            return Ok(None);
        }
        let (mut bets, mut pays) = (Vec::new(), BTreeMap::<GuestId, [Money; 2]>::new());
        for &(guest, bet) in &self.past_spins.0[&index].bets {
            let pay =
                table.model.pay(bet.amount, bet.spot, pocket).ok_or(InvalidEvent("no such bet"))?;
            bets.push(Transaction { pay, pay_chips: Chips::largest_first(pay), ..bet });
            let [paid, due] = pays.entry(guest).or_default();
            (*paid, *due) = (*paid + bet.pay, *due + pay);
        }
        let (game, round) = (table.id.clone(), table.books.rounds);
        mending.emit(CorrectionEvent::SpinCorrected { game, round, ball, bets })?;
        for (guest, [paid, due]) in pays.into_iter().filter(|(_, [paid, due])| paid != due) {
            let (owes, owed) = (due.short_of(paid), paid.short_of(due));
            // After a fresh start, only the last heat's points change, and nobody's cash.
            let is_past = self.heats.as_ref().is_some_and(|it| it.has_started_afresh());
            let if_past = |amount| if is_past { amount } else { Money::ZERO };
            mending.level(guest, if_past(owes), Money::ZERO)?;
            make_up(mending, &table.id, guest, owes, owed)?;
            mending.level(guest, Money::ZERO, if_past(owed))?;
        }
        Ok(Some(ball))
    }

    pub(super) fn replace_spin(
        &mut self,
        game: &TableId,
        ball: Ball,
        bets: &[Transaction],
    ) -> Result<(), InvalidEvent> {
        const MISFIT: InvalidEvent = InvalidEvent("those were not the last spin's bets");
        let index = self.table_index(game).ok_or(NO_SUCH_TABLE)?;
        let spin = self
            .past_spins
            .0
            .get_mut(&index)
            .filter(|it| it.bets.len() == bets.len())
            .ok_or(MISFIT)?;
        let table = &mut self.tables[index];
        *table.books.recent.first_mut().ok_or(MISFIT)? = ball;
        let mut counts = BTreeMap::<GuestId, usize>::new();
        for ((id, old), new) in spin.bets.iter_mut().zip(bets) {
            let (guest, count) = (&mut self.players[id.index()], counts.entry(*id).or_default());
            let round = table.books.rounds;
            // A stay's figures are with its seat until it ends, and then with the guest.
            let stay = match guest.place {
                Place::Seated { table: at, seat } if at == index => {
                    Some(&mut table.seat_mut(seat)?.ledger)
                }
                _ => None,
            };
            let paid = match stay
                .filter(|it| it.last_round == round && it.last_pays.get(*count) == Some(&old.pay))
            {
                Some(ledger) => {
                    ledger.last_pays[*count] = new.pay;
                    *count += 1;
                    &mut ledger.paid
                }
                None => &mut guest.paid,
            };
            *paid = (*paid + new.pay).checked_sub(old.pay).ok_or(MISFIT)?;
            self.heats.iter_mut().for_each(|it| it.note_winnings(*id, new.pay.minus(old.pay)));
            *old = *new;
        }
        Ok(())
    }

    pub(super) fn resettle(
        &mut self,
        game: &TableId,
        id: GuestId,
        gives: Chips,
        cash: Money,
        gets: Chips,
    ) -> Result<(), InvalidEvent> {
        const LACKS: InvalidEvent = InvalidEvent("the guest lacks what they give back");
        let held = self.chips_at_hand(id)?;
        *held = held.without(gives).ok_or(LACKS)? + gets;
        let guest = self.player_mut(id)?;
        (guest.cash, guest.last_farewell) = (guest.cash.checked_sub(cash).ok_or(LACKS)?, None);
        let bank = &mut self.table_mut(game)?.books.bank;
        bank.hand_over(gets)?;
        bank.tray += gives;
        bank.cash_box += cash;
        Ok(())
    }
}

/// The table takes back what the guest `owes`, in chips before cash, or pays what they are `owed`.
fn make_up(
    mending: &mut Mending,
    game: &TableId,
    player: GuestId,
    owes: Money,
    owed: Money,
) -> Result<(), Refusal> {
    mending.free_bets(player, owes)?;
    let gives = mending.chips_toward(player, owes)?;
    let (cash, gets) =
        (gives.value().short_of(owes), Chips::largest_first(owed + owes.short_of(gives.value())));
    let was_put_out =
        mending.guest(player).last_farewell.is_some_and(|it| it.reason == Departure::OutOfMoney);
    mending.lend(player, cash)?;
    mending.emit_all(mending.night.at(game, |draft| draft.provide(gets))?)?;
    mending.emit(CorrectionEvent::Resettled { game: game.clone(), player, gives, cash, gets })?;
    let way_back = mending
        .night
        .rejoin(player)
        .ok()
        .filter(|_| was_put_out && !mending.night.have_prizes_begun());
    mending.emit_all(way_back.unwrap_or_default())
}
