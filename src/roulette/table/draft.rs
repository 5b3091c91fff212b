//! A scratch copy of a table, on which a command is tried out.

use crate::Chips;
use crate::engine::require;
use crate::roulette::{Table, TableEvent, TableId, TableRefusal};

/// Each step of a command sees the steps before it, and a refusal at any step drops them all.
///
/// `E` is the night's own type of event, which the table's events become.
pub(crate) struct Draft<E> {
    pub(crate) table: Table,
    events: Vec<E>,
}

impl<E: From<TableEvent>> Draft<E> {
    pub(crate) fn of(table: &Table) -> Self {
        Self { table: table.clone(), events: Vec::new() }
    }

    pub(crate) fn into_events(self) -> Vec<E> {
        self.events
    }

    pub(crate) fn emit(
        &mut self,
        event: impl FnOnce(TableId) -> TableEvent,
    ) -> Result<(), TableRefusal> {
        let event = event(self.table.id.clone());
        self.table.apply(&event)?;
        self.events.push(event.into());
        Ok(())
    }

    /// Adds an event of the night's own. The caller makes any change that it brings to the table.
    pub(crate) fn record(&mut self, event: impl Into<E>) {
        self.events.push(event.into());
    }

    pub(crate) fn in_round(&mut self, round: u64) -> Result<&mut Self, TableRefusal> {
        require(round == self.table.round(), TableRefusal::WrongRound)?;
        Ok(self)
    }

    /// Fills the tray if it cannot hand over `needed`.
    pub(crate) fn provide(&mut self, needed: Chips) -> Result<(), TableRefusal> {
        self.fill(self.table.books.bank.fill_for(needed), false)
    }

    pub(crate) fn refill(&mut self) -> Result<(), TableRefusal> {
        self.fill(self.table.books.bank.refill(), true)
    }

    fn fill(&mut self, chips: Chips, refill: bool) -> Result<(), TableRefusal> {
        if chips.is_empty() {
            return Ok(());
        }
        let fill = self.table.books.bank.fills + 1;
        self.emit(|game| TableEvent::Filled { game, fill, chips, refill })
    }
}
