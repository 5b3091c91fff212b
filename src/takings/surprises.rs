//! Amounts that are more likely a slip than meant. Some currencies have large numbers, so the host
//! is asked wherever that can be done.

use super::TakingsRefusal;
use crate::RealMoney;
use crate::engine::require;
use crate::words::grouped;

pub(super) const SURPRISING: RealMoney = RealMoney::units(50_000);

/// A real amount among a night's terms, after what it is for.
pub(crate) type NamedAmount = (String, RealMoney);

/// A list's prices come in too many to be asked about one by one.
pub(crate) fn check_price(paid: RealMoney) -> Result<(), TakingsRefusal> {
    require(paid <= SURPRISING, TakingsRefusal::TicketPrice)
}

/// Asks about every surprising amount in `new` at once, unless the host agreed to it in `old`.
pub(crate) fn check_amounts(
    new: &[NamedAmount],
    old: &[NamedAmount],
    is_sure: bool,
) -> Result<(), TakingsRefusal> {
    let doubts: Vec<_> = (new.iter())
        .filter(|it| it.1 > SURPRISING && !old.contains(it))
        .map(|(what, amount)| format!("{} for {what}", shown(*amount)))
        .collect();
    require(is_sure || doubts.is_empty(), TakingsRefusal::LargeAmount(doubts.join(", with ")))
}

pub(super) fn shown(amount: RealMoney) -> String {
    grouped(&amount.to_string())
}
