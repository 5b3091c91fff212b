//! The cashier's books as pages see them.

use serde::Serialize;

use crate::casino::desk::{Deal, DeskEntry};
use crate::casino::floor::Floor;
use crate::money::Money;
use crate::roulette::seat::PlayerId;

/// Those that a real chip may have. They only help the cashier to add up.
const CHIP_SIZES: [u32; 8] = [1, 5, 10, 25, 50, 100, 500, 1000];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::app::web) struct DeskView {
    /// Oldest first.
    entries: Vec<DeskLine>,
    handed_out: Money,
    counted_in: Money,
    /// Real chips that nobody has brought back yet.
    out: Money,
    /// Real money, with its sign.
    takings: String,
    chip_sizes: [Money; 8],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DeskLine {
    number: usize,
    player: PlayerId,
    text: String,
    undone: bool,
}

pub(super) fn desk(floor: &Floor) -> DeskView {
    let (total, currency) = (floor.desk.total(), &floor.house.currency);
    let line = |(number, entry): (usize, &DeskEntry)| {
        let text = match &entry.deal {
            Deal::HandOut { amount } => format!("Handed out {amount} in real chips"),
            Deal::CountIn { amount, out } => {
                format!("Counted in {amount} against {out} handed out")
            }
            Deal::Lost { out } => format!("{out} in real chips never came back"),
            Deal::CashOut { chips } => format!("Cashed out {}", chips.value()),
            Deal::Sale { package, paid_by } => {
                let (name, price) = (&package.name, currency.show(package.price));
                format!("Sold {name}: {} for {price}, {}", package.gives, paid_by.name())
            }
        };
        DeskLine { number, player: entry.player, text, undone: entry.is_undone }
    };
    DeskView {
        entries: (1..).zip(floor.desk.entries()).map(line).collect(),
        handed_out: total.handed_out,
        counted_in: total.counted_in,
        out: total.out(),
        takings: currency.show(total.paid),
        chip_sizes: CHIP_SIZES.map(Money::new),
    }
}
