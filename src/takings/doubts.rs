//! What is more likely a slip than meant. Some currencies have large numbers, and some gifts are
//! alike, so the host is asked wherever that can be done.

use super::{Amendment, Fundraiser, MoneyKind, Note, Takings, TakingsRefusal};
use crate::RealMoney;
use crate::engine::Roster;
use crate::words::{grouped, joined, listed};

const SURPRISING: RealMoney = RealMoney::units(50_000);

/// A real amount among a night's terms, after what it is for.
pub(crate) type NamedAmount = (String, RealMoney);

/// What a correction would cost a raffle's winner.
pub(crate) struct Loss {
    pub(crate) winner: String,
    pub(crate) prizes: Vec<String>,
}

/// All that is in doubt about one action. One yes answers it all, so one question must hold it.
#[derive(Default)]
struct Doubts {
    /// A sentence for each.
    large: Vec<String>,
    repeat: Option<String>,
    loss: Option<Loss>,
}

impl Doubts {
    /// `was` is what it replaces, if anything.
    fn about(amount: RealMoney, was: Option<RealMoney>) -> Self {
        Self { large: Vec::from_iter(if_large(amount, was, "")), ..Self::default() }
    }

    fn ask(self, is_sure: bool) -> Result<(), TakingsRefusal> {
        let refusal = match self {
            _ if is_sure => return Ok(()),
            Self { ref large, .. } if !large.is_empty() => TakingsRefusal::LargeAmount,
            Self { repeat: Some(_), .. } => TakingsRefusal::RepeatedAmount,
            Self { loss: Some(_), .. } => TakingsRefusal::PrizeAtStake,
            _ => return Ok(()),
        };
        let loss = self.loss.map(|Loss { winner, prizes }| {
            let prizes = listed(prizes);
            format!(
                "With fewer tickets, {winner} loses {prizes}, and you must draw again. That cannot be undone, but any tickets that they keep are in the new draw."
            )
        });
        let question = if self.repeat.is_some() { "Is this another?" } else { "Is that right?" };
        let others = [self.repeat, loss, Some(question.into())].into_iter().flatten();
        Err(refusal(joined(self.large.into_iter().chain(others), " ")))
    }
}

impl Takings {
    pub(crate) fn doubt_note(&self, note: &Note, roster: &Roster) -> Result<(), TakingsRefusal> {
        let entry = note.entry();
        let is_repeated = self.noted.last().is_some_and(|it| it.stands() && it.entry == entry);
        let holder =
            entry.guest.filter(|&it| entry.kind == MoneyKind::Ticket && self.has_ticket(it));
        let repeat = match holder {
            Some(id) => {
                Some(format!("{} has a ticket in the book already.", roster.shown_name(id)))
            }
            None => is_repeated.then(|| "The same amount has just been noted.".into()),
        };
        Doubts { repeat, ..Doubts::about(entry.amount, None) }.ask(note.sure)
    }

    /// Only the game knows the `loss` that it would cause.
    pub(crate) fn doubt_amendment(
        &self,
        amendment: &Amendment,
        loss: Option<Loss>,
    ) -> Result<(), TakingsRefusal> {
        let was = self.entry(amendment.number).map(|it| it.amount);
        let typed = amendment.entry.as_ref().map(|it| Doubts::about(it.amount, was));
        Doubts { loss, ..typed.unwrap_or_default() }.ask(amendment.sure)
    }

    pub(crate) fn doubt_goal(
        &self,
        goal: Option<RealMoney>,
        is_sure: bool,
    ) -> Result<(), TakingsRefusal> {
        let [new, old] = [goal, self.goal()].map(|goal| Fundraiser { goal }.amounts());
        check_amounts(new, old, is_sure)
    }
}

/// A list's prices come in too many to be asked about one by one.
pub(crate) fn check_price(paid: RealMoney) -> Result<(), TakingsRefusal> {
    if paid <= SURPRISING { Ok(()) } else { Err(TakingsRefusal::TicketPrice(shown(paid))) }
}

/// Asks about each surprising amount in `new`, unless the host agreed to it in `old`.
pub(crate) fn check_amounts(
    mut new: Vec<NamedAmount>,
    mut old: Vec<NamedAmount>,
    is_sure: bool,
) -> Result<(), TakingsRefusal> {
    new.retain(|it| old.iter().position(|agreed| agreed == it).map(|at| old.remove(at)).is_none());
    let large = new.iter().filter_map(|(what, amount)| {
        let was = old.iter().filter(|it| it.0 == *what).map(|it| it.1).max();
        if_large(*amount, was, &format!(" for {what}"))
    });
    Doubts { large: large.collect(), ..Doubts::default() }.ask(is_sure)
}

fn if_large(amount: RealMoney, was: Option<RealMoney>, purpose: &str) -> Option<String> {
    let why = match was {
        Some(was) if was == amount => return None,
        _ if amount > SURPRISING => "a great deal of money".into(),
        // One zero too many.
        Some(was) if was != RealMoney::ZERO && amount >= was.times(10) => {
            format!("at least ten times the {} that it was", shown(was))
        }
        _ => return None,
    };
    Some(format!("{}{purpose} is {why}.", shown(amount)))
}

fn shown(amount: RealMoney) -> String {
    grouped(&amount.to_string())
}
