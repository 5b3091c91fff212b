//! What a night of either kind raised.

use std::collections::BTreeSet;

use super::{Line, Section};
use crate::takings::{Book, Entry, MoneyKind, Origin, Payment, Subtotal};
use crate::words::sentence;
use crate::{Label, RealNet};

/// There are none unless the night has real money beyond a club's pot.
pub(super) fn sections(book: &Book<'_>) -> Vec<Section> {
    if book.takings.fundraiser.is_none() && book.lines.iter().all(|it| it.origin == Origin::Pot) {
        return Vec::new();
    }
    let line = |label: &str, net| Line::real(label, book.currency, net);
    let counted =
        |label: &str, total: Subtotal| line(&format!("{label} ({})", total.entries), total.net);
    let sides = book.totals_by(has_gone_out);
    let side = |label, key| sides.get(&key).map(|it| line(label, it.net));
    let moved =
        |label, is_out| side(label, Some(is_out)).unwrap_or(line(label, RealNet::default()));
    let raised =
        [line("Raised, net", book.raised()), moved("Came in", false), moved("Went out", true)];
    let set_aside = side(MoneyKind::SetAside.title(), None);
    let goal = book.takings.goal().map(|it| line("Goal", it.into()));

    let kinds = book.totals_by(|it| it.kind).into_iter().map(|(kind, it)| match kind {
        // The count is of entries, and would be taken for that of the tickets.
        MoneyKind::RaffleTickets => counted("Sales of raffle tickets", it),
        _ => counted(kind.title(), it),
    });
    // In and out apart, so that each can be checked against the cash box.
    let ways = book.totals_by(|it| (it.paid_by.is_none(), it.paid_by, way_of_paying(it)));
    let ways = ways.into_iter().filter_map(|((.., way), it)| Some(counted(&way?, it)));
    // A long list of gifts would push the rest off the page, and the workbook has them all.
    let is_itemised = |kind| !matches!(kind, MoneyKind::Donation | MoneyKind::Prize);
    let details = book.totals_by(|it| (it.kind, it.label.is_none(), it.label.clone()));
    let labelled: BTreeSet<_> = details.keys().filter(|it| it.2.is_some()).map(|it| it.0).collect();
    let details = details.iter().filter(|(key, _)| is_itemised(key.0) && labelled.contains(&key.0));
    let details = details.map(|((kind, _, label), &total)| {
        counted(
            &format!("{}: {}", kind.title(), label.as_ref().map_or("others", Label::as_str)),
            total,
        )
    });
    let refunds =
        Subtotal { entries: book.refunded().count(), net: book.refunded().map(Entry::net).sum() };
    let refunds = (refunds.entries > 0).then(|| counted("Refunded tickets", refunds));
    vec![
        Section::figures(
            "What was raised",
            raised.into_iter().chain(set_aside).chain(goal).collect(),
        ),
        Section::figures("By kind", kinds.collect()),
        Section::figures("By way of paying", ways.collect()),
        Section::figures("In detail", details.collect()),
        Section::figures("Not counted above", Vec::from_iter(refunds)),
    ]
}

/// It is `None` for money that is only set aside.
fn has_gone_out(entry: &Entry) -> Option<bool> {
    (entry.kind != MoneyKind::SetAside).then(|| entry.kind.is_outgoing())
}

fn way_of_paying(entry: &Entry) -> Option<String> {
    // Nobody is asked how a pot's prizes were paid.
    let unknown = if entry.kind == MoneyKind::Prize { "prize money" } else { "not noted" };
    let way = sentence(entry.paid_by.map_or(unknown, Payment::name));
    let side = if has_gone_out(entry)? { ", paid out" } else { "" };
    Some(format!("{}{side}", way.trim_end_matches('.')))
}
