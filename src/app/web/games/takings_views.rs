//! The book of real money as pages see it, at a night of either kind.

use serde::Serialize;

use crate::engine::GuestId;
use crate::takings::{Book, Entry, Line, MoneyKind, Origin, Status};
use crate::{Currency, Label, RealMoney, RealNet};

/// For the host.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TakingsView {
    /// Whether the night has asked for a book.
    is_wanted: bool,
    currency: Currency,
    raised: RealNet,
    goal: Option<RealMoney>,
    kinds: Vec<(MoneyKind, &'static str, RealNet)>,
    lines: Vec<MoneyLine>,
    undoable_refunds: Vec<(GuestId, RealMoney)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MoneyLine {
    origin: Origin,
    entry: Entry,
    /// Its guest's, even if they have been removed.
    name: Option<String>,
    is_taken_back: bool,
    /// It was taken back by a refund.
    is_refunded: bool,
}

/// For the room, which is told what has been raised only if there is a goal.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Appeal {
    progress: Option<Progress>,
    sponsors: Vec<Label>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Progress {
    raised: String,
    goal: String,
    percent: u32,
}

fn lines(book: &Book<'_>, is_shown: impl Fn(&Entry) -> bool) -> Vec<MoneyLine> {
    let line = |&Line { origin, ref entry, status }: &Line| MoneyLine {
        origin,
        entry: entry.clone(),
        name: entry.guest.map(|it| book.roster.label(it)),
        is_taken_back: status != Status::Stands,
        is_refunded: status == Status::Refunded,
    };
    book.lines.iter().filter(|it| is_shown(&it.entry)).map(line).collect()
}

pub(super) fn takings(book: &Book<'_>) -> TakingsView {
    let kinds = book.totals_by(|it| it.kind).into_iter();
    TakingsView {
        is_wanted: book.takings.fundraiser.is_some(),
        currency: book.currency.clone(),
        raised: book.raised(),
        goal: book.takings.goal(),
        kinds: kinds.map(|(kind, total)| (kind, kind.title(), total.net)).collect(),
        lines: lines(book, |_| true),
        undoable_refunds: book.takings.undoable_refunds().collect(),
    }
}

/// All of the book that a volunteer at the desk sees.
pub(super) fn raffle_sales(book: &Book<'_>) -> Vec<MoneyLine> {
    lines(book, |it| it.kind == MoneyKind::RaffleTickets)
}

pub(super) fn appeal(book: &Book<'_>) -> Appeal {
    let raised = book.raised().max(RealNet::default());
    let progress = book.takings.goal().map(|goal| Progress {
        raised: book.currency.show(raised),
        goal: book.currency.show(goal),
        percent: raised.percent_of(goal),
    });
    let sponsors = book.totals_by(|it| it.label.clone().filter(|_| it.kind == MoneyKind::Sponsor));
    Appeal { progress, sponsors: sponsors.into_keys().flatten().collect() }
}
