//! The cashier's books as pages see them.

use serde::Serialize;

use crate::Money;
use crate::casino::CasinoNight;
use crate::casino::cashier::{BookEntry, Deal};
use crate::engine::GuestId;
use crate::words::with_commas;

/// Those that a real chip may have. They only help the cashier to add up.
const CHIP_SIZES: [u32; 8] = [1, 5, 10, 25, 50, 100, 500, 1000];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CashierView {
    /// Oldest first.
    entries: Vec<BookLine>,
    handed_out: Money,
    counted_in: Money,
    /// Real chips that nobody has brought back yet.
    out: Money,
    /// Those that wait for guests who have not come. They are no part of `out`.
    in_envelopes: Money,
    chip_sizes: [Money; 8],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BookLine {
    number: usize,
    player: GuestId,
    /// Theirs, even if they have been removed.
    name: String,
    deal: Deal,
    text: String,
    undone: bool,
}

pub(super) fn cashier(casino: &CasinoNight) -> CashierView {
    let (total, currency) = (casino.books.total, &casino.house.currency);
    let is_unopened =
        |it: &BookEntry| casino.has_envelope_waiting(&casino.players()[it.player.index()]);
    let line = |(number, entry): (usize, &BookEntry)| {
        let text = match &entry.deal {
            Deal::HandOut { amount } => format!("Handed out {amount} in real chips"),
            Deal::CountIn { amount, out } if amount == out && is_unopened(entry) => {
                format!("Envelope of {out} not collected")
            }
            Deal::CountIn { amount, out } => {
                format!("Counted in {amount} against {out} handed out")
            }
            Deal::Lost { out } => format!("{out} in real chips never came back"),
            Deal::CashOut { chips } => format!("Cashed out {}", chips.value()),
            Deal::Sale { package, paid_by, in_chips } => {
                let (name, price) = (&package.name, currency.show(package.price));
                let form = if *in_chips { " in real chips" } else { "" };
                format!("Sold {name}: {}{form} for {price}, {}", package.gives, paid_by.name())
            }
        };
        let (player, deal, text) = (entry.player, entry.deal.clone(), with_commas(text));
        BookLine {
            number,
            player,
            name: casino.roster.label(player),
            deal,
            text,
            undone: entry.is_undone,
        }
    };
    let waiting = casino
        .books
        .envelopes
        .iter()
        .map(|id| &casino.players()[id.index()])
        .filter(|it| casino.has_envelope_waiting(it));
    let in_envelopes: Money = waiting.map(|it| casino.books.dealings_of(it.id).out()).sum();
    CashierView {
        entries: (1..).zip(&casino.books.entries).map(line).collect(),
        handed_out: total.handed_out,
        counted_in: total.counted_in,
        out: in_envelopes.short_of(total.out()),
        in_envelopes,
        chip_sizes: CHIP_SIZES.map(Money::new),
    }
}
