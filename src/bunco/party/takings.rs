//! A party's real money: what is noted, the dues, and what the pot pays out.

use super::{Party, Stage};
use crate::RealMoney;
use crate::takings::{Book, Entry, Line, MoneyKind, Origin};

impl Party {
    pub(crate) fn book(&self) -> Book<'_> {
        let dues = self.guests.iter().filter(|it| it.has_paid).map(|guest| Entry {
            guest: Some(guest.id),
            paid_by: guest.paid_by,
            ..Entry::new(MoneyKind::Dues, None, self.terms.dues)
        });
        let own = dues.chain(self.prize_money()).filter(|it| it.amount != RealMoney::ZERO);
        let line = |entry| Line { origin: Origin::Pot, entry, is_taken_back: false };
        Book::new(&self.takings, &self.terms.currency, &self.roster, own.map(line))
    }

    /// Until every prize has been shown it is what has been set aside, and names no winner.
    fn prize_money(&self) -> Vec<Entry> {
        let lines = self.payout().lines;
        let is_known = self.stage() == Stage::Prizes && self.prizes_shown() >= lines.len();
        let mut entries = Vec::new();
        for line in lines {
            let entry = Entry::new(MoneyKind::Prize, line.prize.title().parse().ok(), line.amount);
            let won = |&guest| Entry { guest: Some(guest), amount: line.each, ..entry.clone() };
            if is_known {
                entries.extend(line.prize.winners.iter().map(won));
            } else {
                entries.push(entry);
            }
        }
        entries
    }
}
