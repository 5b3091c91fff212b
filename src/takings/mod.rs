//! The real money of a night of either kind. Parlor only notes amounts.

mod book;
mod doubts;
mod entry;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::engine::{GuestId, InvalidEvent, Roster, require};
use crate::{Label, RealMoney};

pub(crate) use book::{Book, Line, Origin, Subtotal};
pub(crate) use doubts::{Loss, NamedAmount, check_amounts, check_price};
pub(crate) use entry::{Entry, MoneyKind, Payment, Status, Ticket};

const MOST_ENTRIES: usize = 100_000;
const MOST_TICKETS: u32 = 10_000;

/// What the set-up of a night that raises money says of that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Fundraiser {
    pub(crate) goal: Option<RealMoney>,
}

impl Fundraiser {
    pub(crate) fn amounts(self) -> Vec<NamedAmount> {
        Vec::from_iter(self.goal.map(|goal| ("the goal".into(), goal)))
    }
}

/// The command `note_money`, with the fields of an [`Entry`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MoneyNote"))]
#[serde(deny_unknown_fields)]
pub(crate) struct Note {
    pub(crate) kind: MoneyKind,
    label: Option<Label>,
    amount: RealMoney,
    paid_by: Option<Payment>,
    guest: Option<GuestId>,
    #[serde(default)]
    tickets: u32,
    /// It is needed for a surprising amount, and for the same entry twice running.
    #[serde(default)]
    sure: bool,
}

impl Note {
    fn entry(&self) -> Entry {
        let Self { kind, label, amount, paid_by, guest, tickets, sure: _ } = self.clone();
        Entry { kind, label, amount, paid_by, guest, tickets }
    }
}

/// The command `correct_money`. With no `entry` or `take_back`, one that was taken back stands again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MoneyAmendment"))]
#[serde(deny_unknown_fields)]
pub(crate) struct Amendment {
    pub(crate) number: usize,
    pub(crate) entry: Option<Entry>,
    #[serde(default)]
    take_back: bool,
    /// It is needed for a surprising amount, and where a raffle's winner would lose their prize.
    #[serde(default)]
    sure: bool,
}

/// Entries are numbered from 1, in the order made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "what", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum TakingsEvent {
    Noted {
        entry: Entry,
    },
    Corrected {
        number: usize,
        entry: Entry,
    },
    TakenBack {
        number: usize,
    },
    /// A ticket is taken back, since its guest is removed and gets their money.
    Refunded {
        number: usize,
    },
    GoalSet {
        goal: Option<RealMoney>,
    },
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TakingsRefusal {
    #[error("an amount is more than zero")]
    NoAmount,
    #[error("{0}")]
    LargeAmount(String),
    #[error(
        "a ticket's price is at most 50,000; mend the one of {0}, or note a larger gift as a donation"
    )]
    TicketPrice(String),
    #[error("{0}")]
    PrizeAtStake(String),
    #[error("{0}")]
    RepeatedAmount(String),
    #[error(
        "packages are sold at the cashier's desk, and dues and prize money follow from the pot"
    )]
    NotNotedHere,
    #[error(
        "a sale of raffle tickets names a guest and 1 to 10,000 tickets, and no other entry has tickets"
    )]
    RaffleSale,
    #[error("only a type of ticket may have over 60 characters; shorten it")]
    LongLabel,
    #[error("there is no such guest")]
    UnknownGuest,
    #[error("there is no such entry")]
    UnknownEntry,
    #[error("the limit is 100,000 entries of real money")]
    TooManyEntries,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Takings {
    /// It is `None` until the host asks for a book, or notes something in it.
    pub(crate) fundraiser: Option<Fundraiser>,
    noted: Vec<Noted>,
    /// The raffle tickets that each guest has bought.
    tickets: BTreeMap<GuestId, u64>,
    /// The entries that were refunded as each guest was removed, until the guest comes back.
    removal_refunds: BTreeMap<GuestId, BTreeSet<usize>>,
}

#[derive(Clone, Debug, PartialEq)]
struct Noted {
    entry: Entry,
    status: Status,
    /// Whose it was, before any merge passed it on.
    first_holder: Option<GuestId>,
}

type Decision = Result<Option<TakingsEvent>, TakingsRefusal>;

impl Takings {
    pub(crate) fn new(fundraiser: Option<Fundraiser>) -> Self {
        Self { fundraiser, ..Self::default() }
    }

    pub(crate) fn goal(&self) -> Option<RealMoney> {
        self.fundraiser?.goal.filter(|&it| it != RealMoney::ZERO)
    }

    pub(crate) fn tickets_of(&self, guest: GuestId) -> u64 {
        self.tickets.get(&guest).copied().unwrap_or(0)
    }

    /// The numbers of the entries that stand for what the guest paid to come.
    fn admissions_of(&self, guest: GuestId) -> impl Iterator<Item = usize> {
        (1..).zip(&self.noted).filter_map(move |(number, Noted { entry, status, .. })| {
            let is_theirs = entry.kind == MoneyKind::Ticket && entry.guest == Some(guest);
            (is_theirs && *status == Status::Stands).then_some(number)
        })
    }

    /// Each guest's entries for a ticket, whether they stand or not, as if nobody had been merged.
    pub(crate) fn admissions(&self) -> BTreeMap<GuestId, Vec<(&Entry, Status)>> {
        let mut all = BTreeMap::<_, Vec<_>>::new();
        for Noted { entry, status, first_holder } in &self.noted {
            if let (MoneyKind::Ticket, Some(guest)) = (entry.kind, *first_holder) {
                all.entry(guest).or_default().push((entry, *status));
            }
        }
        all
    }

    /// Whether the price of their ticket stands in the book.
    fn has_ticket(&self, guest: GuestId) -> bool {
        self.admissions_of(guest).next().is_some()
    }

    /// What notes a listed guest's ticket. One who comes back may have it in the book already.
    pub(crate) fn ticket_unless_held(
        &self,
        guest: GuestId,
        ticket: &Ticket,
    ) -> Option<TakingsEvent> {
        let entry = ticket.entry_for(guest).filter(|_| !self.has_ticket(guest))?;
        Some(TakingsEvent::Noted { entry })
    }

    /// What takes back all that the guest paid to come.
    pub(crate) fn refunds(&self, guest: GuestId) -> impl Iterator<Item = TakingsEvent> {
        self.admissions_of(guest).map(|number| TakingsEvent::Refunded { number })
    }

    /// The entries of a removed guest's refund that nobody has put right since, with their numbers.
    fn removal_refund(&self, guest: GuestId) -> impl Iterator<Item = (usize, &Entry)> {
        self.removal_refunds.get(&guest).into_iter().flatten().filter_map(move |&number| {
            let Noted { entry, status, .. } = &self.noted[number - 1];
            (*status == Status::Refunded && entry.guest == Some(guest)).then_some((number, entry))
        })
    }

    /// What makes all that was refunded at the guest's removal count again.
    pub(crate) fn undo_refund(&self, guest: GuestId) -> impl Iterator<Item = TakingsEvent> {
        self.removal_refund(guest)
            .map(|(number, entry)| TakingsEvent::Corrected { number, entry: entry.clone() })
    }

    /// Each guest whose refund could be undone, and how much would then count again.
    pub(crate) fn undoable_refunds(&self) -> impl Iterator<Item = (GuestId, RealMoney)> {
        let total = |&guest| (guest, self.removal_refund(guest).map(|it| it.1.amount).sum());
        self.removal_refunds.keys().map(total).filter(|it| it.1 != RealMoney::ZERO)
    }

    pub(crate) fn entry(&self, number: usize) -> Option<&Entry> {
        self.noted.get(number.wrapping_sub(1)).map(|it| &it.entry)
    }

    pub(crate) fn note(&self, note: &Note, roster: &Roster) -> Decision {
        let entry = note.entry();
        require(self.noted.len() < MOST_ENTRIES, TakingsRefusal::TooManyEntries)?;
        require(entry.guest.is_none_or(|it| roster.is_listed(it)), TakingsRefusal::UnknownGuest)?;
        check(&entry)?;
        Ok(Some(TakingsEvent::Noted { entry }))
    }

    pub(crate) fn amend(&self, amendment: &Amendment, roster: &Roster) -> Decision {
        let &Amendment { number, ref entry, take_back, .. } = amendment;
        let old = self.noted.get(number.wrapping_sub(1)).ok_or(TakingsRefusal::UnknownEntry)?;
        if take_back {
            return Ok(old.stands().then_some(TakingsEvent::TakenBack { number }));
        }
        let entry = entry.as_ref().unwrap_or(&old.entry).clone();
        // An entry may stay with a guest who has been removed, but not move to one.
        let may_have = |id| old.entry.guest == Some(id) || roster.is_listed(id);
        require(entry.guest.is_none_or(may_have), TakingsRefusal::UnknownGuest)?;
        check(&entry)?;
        Ok((!old.stands() || entry != old.entry)
            .then_some(TakingsEvent::Corrected { number, entry }))
    }

    pub(crate) fn apply(
        &mut self,
        event: &TakingsEvent,
        roster: &Roster,
    ) -> Result<(), InvalidEvent> {
        const NO_ENTRY: InvalidEvent = InvalidEvent("there is no such entry of real money");
        let fundraiser = self.fundraiser.get_or_insert_default();
        let (number, entry, status) = match *event {
            TakingsEvent::GoalSet { goal } => {
                fundraiser.goal = goal;
                return Ok(());
            }
            TakingsEvent::Noted { ref entry } => {
                let (status, first_holder) = (Status::TakenBack, entry.guest);
                self.noted.push(Noted { entry: entry.clone(), status, first_holder });
                (self.noted.len(), entry.clone(), Status::Stands)
            }
            TakingsEvent::Corrected { number, ref entry } => {
                (number, entry.clone(), Status::Stands)
            }
            TakingsEvent::TakenBack { number } => {
                (number, self.entry(number).ok_or(NO_ENTRY)?.clone(), Status::TakenBack)
            }
            TakingsEvent::Refunded { number } => {
                (number, self.entry(number).ok_or(NO_ENTRY)?.clone(), Status::Refunded)
            }
        };
        require(
            entry.guest.is_none_or(|it| roster.get(it).is_some()),
            InvalidEvent("there is no such guest"),
        )?;
        let noted = self.noted.get_mut(number.wrapping_sub(1)).ok_or(NO_ENTRY)?;
        let first_holder =
            if entry.guest == noted.entry.guest { noted.first_holder } else { entry.guest };
        let old = std::mem::replace(noted, Noted { entry, status, first_holder });
        if let Some((guest, tickets)) = old.tickets() {
            self.tickets.entry(guest).and_modify(|held| *held -= tickets);
        }
        if let Some((guest, tickets)) = noted.tickets() {
            *self.tickets.entry(guest).or_default() += tickets;
        }
        if let Some(guest) = noted.entry.guest.filter(|_| status == Status::Refunded) {
            self.removal_refunds.entry(guest).or_default().insert(number);
        }
        Ok(())
    }

    /// Notes what a guest who has just been listed paid to come.
    pub(crate) fn note_ticket(
        &mut self,
        guest: GuestId,
        ticket: &Ticket,
        roster: &Roster,
    ) -> Result<(), InvalidEvent> {
        ticket
            .entry_for(guest)
            .map_or(Ok(()), |entry| self.apply(&TakingsEvent::Noted { entry }, roster))
    }

    /// Gives `listed` every entry that was made for `guest`.
    pub(crate) fn pass_on(&mut self, guest: GuestId, listed: GuestId) {
        let theirs = self.noted.iter_mut().filter(|it| it.entry.guest == Some(guest));
        theirs.for_each(|it| it.entry.guest = Some(listed));
        if let Some(tickets) = self.tickets.remove(&guest) {
            *self.tickets.entry(listed).or_default() += tickets;
        }
    }

    /// A refund that still stands when its guest is back is no part of any later removal.
    pub(crate) fn note_return(&mut self, guest: GuestId) {
        self.removal_refunds.remove(&guest);
    }
}

impl Noted {
    fn stands(&self) -> bool {
        self.status == Status::Stands
    }

    fn tickets(&self) -> Option<(GuestId, u64)> {
        let stands = self.stands() && self.entry.tickets > 0;
        self.entry.guest.filter(|_| stands).map(|guest| (guest, self.entry.tickets.into()))
    }
}

fn check(entry: &Entry) -> Result<(), TakingsRefusal> {
    let &Entry { kind, ref label, amount, guest, tickets, .. } = entry;
    // The TV has room for no more of a sponsor.
    let is_short = label.as_ref().is_none_or(Label::is_as_short_as_a_name);
    require(is_short || kind == MoneyKind::Ticket, TakingsRefusal::LongLabel)?;
    let is_a_games_own = matches!(kind, MoneyKind::Package | MoneyKind::Dues | MoneyKind::SetAside);
    require(!is_a_games_own, TakingsRefusal::NotNotedHere)?;
    let is_raffle = kind == MoneyKind::RaffleTickets;
    let has_right_tickets = if is_raffle {
        guest.is_some() && (1..=MOST_TICKETS).contains(&tickets)
    } else {
        tickets == 0
    };
    require(has_right_tickets, TakingsRefusal::RaffleSale)?;
    // Raffle tickets may come free with the price of entry.
    require(is_raffle || amount != RealMoney::ZERO, TakingsRefusal::NoAmount)
}
