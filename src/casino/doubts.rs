//! What the host or the cashier is asked before it is taken as meant.

use super::cashier::{CashierCommand, CashierRefusal, Dealings};
use super::corrections::{CorrectionCommand, CorrectionRefusal};
use super::finish::FinishEvent;
use super::house::{HouseCommand, Package};
use super::takings::TakingsCommand;
use super::{CasinoNight, Command, Event, Refusal};
use crate::Money;
use crate::engine::require;
use crate::takings::{Loss, check_amounts};

/// An amount of chips is asked about if it is more than this many times the usual.
const SURPRISING_COUNT: u64 = 10;

impl CasinoNight {
    pub(super) fn ask_about(&self, command: &Command, events: &[Event]) -> Result<(), Refusal> {
        match *command {
            Command::Takings(TakingsCommand::NoteMoney(ref note)) => {
                self.takings.doubt_note(note, &self.roster)?;
            }
            Command::Takings(TakingsCommand::CorrectMoney(ref amendment)) => {
                self.takings.doubt_amendment(amendment, self.loss_in(events))?;
            }
            Command::Takings(TakingsCommand::SetGoal { goal, sure }) => {
                self.takings.doubt_goal(goal, sure)?;
            }
            Command::House(HouseCommand::SetHouse { ref house, sure }) => {
                check_amounts(house.amounts(), self.house.amounts(), sure)?;
            }
            Command::Cashier(CashierCommand::CountIn { player, amount, sure: false, .. }) => {
                let out = self.books.dealings_of(player).out();
                require(
                    amount <= out * SURPRISING_COUNT,
                    CashierRefusal::LargeCount { amount, out },
                )?;
            }
            Command::Correction(CorrectionCommand::CorrectDeal {
                number,
                amount,
                ref package,
                sure: false,
                ..
            }) => {
                self.doubt_correction(number, amount, package.as_ref())?;
            }
            _ => {}
        }
        Ok(())
    }

    /// A correction can be mistyped as easily as the entry was.
    fn doubt_correction(
        &self,
        number: usize,
        amount: Option<Money>,
        package: Option<&Package>,
    ) -> Result<(), Refusal> {
        let was = Dealings::of(&self.entry(number)?.deal);
        let usual = was.handed_out.max(was.settled).max(was.counted_in);
        if let Some(amount) = amount.filter(|&it| !usual.is_zero() && it > usual * SURPRISING_COUNT)
        {
            return Err(CorrectionRefusal::LargeCorrection { amount, usual }.into());
        }
        // A package at the price that it is on sale for was chosen, and not typed.
        let typed = package.filter(|it| !self.house.packages.contains(it)).map(|it| it.price);
        let named = |price: Option<_>| Vec::from_iter(price.map(|it| ("the package".into(), it)));
        Ok(check_amounts(named(typed), named(Some(was.paid)), false)?)
    }

    fn loss_in(&self, events: &[Event]) -> Option<Loss> {
        let lost = Vec::from_iter(events.iter().filter_map(|event| match *event {
            Event::Finish(FinishEvent::PrizeWithdrawn { prize, .. }) => Some(prize),
            _ => None,
        }));
        let winner = self.roster.shown_name(self.finish.draws.winner_of(*lost.first()?)?);
        let prizes = lost.iter().map(|it| self.house.prizes[it - 1].name.to_string()).collect();
        Some(Loss { winner, prizes })
    }
}
