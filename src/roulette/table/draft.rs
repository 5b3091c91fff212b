//! A scratch copy of a table, on which a command is tried out.

use super::Table;
use crate::chips::Chips;
use crate::night::require;
use crate::roulette::event::Event;
use crate::roulette::game::GameId;
use crate::roulette::refusal::Refusal;

/// Each step of a command sees the steps before it, and a refusal at any step drops them all.
pub(crate) struct Draft {
    pub(crate) table: Table,
    events: Vec<Event>,
}

impl Draft {
    pub(crate) fn of(table: &Table) -> Self {
        Self { table: table.clone(), events: Vec::new() }
    }

    pub(crate) fn into_events(self) -> Vec<Event> {
        self.events
    }

    pub(crate) fn emit(&mut self, event: impl FnOnce(GameId) -> Event) -> Result<(), Refusal> {
        let event = event(self.table.id.clone());
        self.table.apply(&event)?;
        self.events.push(event);
        Ok(())
    }

    pub(crate) fn in_round(&mut self, round: u64) -> Result<&mut Self, Refusal> {
        require(round == self.table.round(), Refusal::WrongRound)?;
        Ok(self)
    }

    /// Fills the tray if it cannot hand over `needed`.
    pub(super) fn provide(&mut self, needed: Chips) -> Result<(), Refusal> {
        self.fill(self.table.books.bank.fill_for(needed), false)
    }

    pub(crate) fn refill(&mut self) -> Result<(), Refusal> {
        self.fill(self.table.books.bank.refill(), true)
    }

    fn fill(&mut self, chips: Chips, refill: bool) -> Result<(), Refusal> {
        if chips.is_empty() {
            return Ok(());
        }
        let fill = self.table.books.bank.fills + 1;
        self.emit(|game| Event::Filled { game, fill, chips, refill })
    }
}
