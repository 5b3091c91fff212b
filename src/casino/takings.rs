//! A casino night's real money: what is noted, and the packages that the cashier has sold.

use serde::{Deserialize, Serialize};

use super::cashier::{BookEntry, Deal};
use super::{CasinoNight, Decision};
use crate::RealMoney;
use crate::takings::{Amendment, Book, Entry, Line, MoneyKind, Note, Origin, Status, TakingsEvent};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TakingsCommand {
    NoteMoney(Note),
    CorrectMoney(Amendment),
    SetGoal {
        goal: Option<RealMoney>,
        #[serde(default)]
        sure: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum BookEvent {
    Booked(TakingsEvent),
}

impl CasinoNight {
    pub(crate) fn decide_takings(&self, command: &TakingsCommand) -> Decision {
        let event = match *command {
            TakingsCommand::NoteMoney(ref note) => self.takings.note(note, &self.roster)?,
            TakingsCommand::CorrectMoney(ref amendment) => {
                self.takings.amend(amendment, &self.roster)?
            }
            TakingsCommand::SetGoal { goal, .. } => Some(TakingsEvent::GoalSet { goal }),
        };
        self.then_check_prizes(Vec::from_iter(event.map(|it| BookEvent::Booked(it).into())))
    }

    pub(crate) fn book(&self) -> Book<'_> {
        let sale = |(number, entry): (usize, &BookEntry)| {
            let Deal::Sale { ref package, paid_by, .. } = entry.deal else { return None };
            let sold = Entry::new(MoneyKind::Package, Some((&package.name).into()), package.price);
            Some(Line {
                origin: Origin::Desk(number),
                entry: Entry { paid_by: Some(paid_by), guest: Some(entry.player), ..sold },
                status: if entry.is_undone { Status::TakenBack } else { Status::Stands },
            })
        };
        let sales = (1..).zip(&self.books.entries).filter_map(sale);
        Book::new(&self.takings, &self.house.currency, &self.roster, sales)
    }
}
