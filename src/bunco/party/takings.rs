//! A party's real money: what is noted, the dues, and what the pot pays out.

use super::{Command, Event, Party};
use crate::RealMoney;
use crate::takings::{
    Book, Entry, Line, Loss, MoneyKind, Origin, Status, TakingsRefusal, check_amounts,
};

impl Party {
    pub(crate) fn book(&self) -> Book<'_> {
        let dues = self.guests.iter().filter(|it| it.has_paid).map(|guest| Entry {
            guest: Some(guest.id),
            paid_by: guest.paid_by,
            ..Entry::new(MoneyKind::Dues, None, self.terms.dues)
        });
        let own = dues.chain(self.prize_money()).filter(|it| it.amount != RealMoney::ZERO);
        let line = |entry| Line { origin: Origin::Pot, entry, status: Status::Stands };
        Book::new(&self.takings, &self.terms.currency, &self.roster, own.map(line))
    }

    /// Asks about an amount that is more likely a slip than meant.
    pub(super) fn ask_about(
        &self,
        command: &Command,
        events: &[Event],
    ) -> Result<(), TakingsRefusal> {
        match *command {
            Command::NoteMoney(ref note) => self.takings.doubt_note(note, &self.roster),
            Command::CorrectMoney(ref amendment) => {
                self.takings.doubt_amendment(amendment, self.loss_in(events))
            }
            Command::SetGoal { goal, sure } => self.takings.doubt_goal(goal, sure),
            Command::SetTerms { ref terms, sure } => {
                check_amounts(terms.amounts(), self.terms.amounts(), sure)
            }
            _ => Ok(()),
        }
    }

    fn loss_in(&self, events: &[Event]) -> Option<Loss> {
        let mut lost = self.prizes();
        lost.retain(|it| events.contains(&Event::PrizeWithdrawn { prize: it.id }));
        let winner = self.roster.shown_name(*lost.first()?.winners.first()?);
        Some(Loss { winner, prizes: lost.iter().map(|it| it.title()).collect() })
    }

    /// Until every winner is known it is only set aside, so that none is given away. It
    /// is still taken off, or the room would be told of money that is about to be handed back.
    fn prize_money(&self) -> Vec<Entry> {
        let lines = self.payout().lines;
        if !self.are_winners_known(&lines) {
            let amount = lines.iter().map(|it| it.amount).sum();
            return vec![Entry::new(MoneyKind::SetAside, None, amount)];
        }
        let mut entries = Vec::new();
        for line in lines {
            let entry = Entry::new(MoneyKind::Prize, line.prize.title().parse().ok(), line.each);
            let won = |&guest| Entry { guest: Some(guest), ..entry.clone() };
            entries.extend(line.prize.winners.iter().map(won));
        }
        entries
    }
}
