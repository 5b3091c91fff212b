//! Comparing the books with a ledger.

use std::fmt::Debug;

pub(super) fn agree<T: PartialEq + Debug>(what: &str, books: T, ledger: T) -> Result<(), String> {
    if books == ledger {
        return Ok(());
    }
    Err(format!("the books have {books:?} for {what}, where the audit's own ledger has {ledger:?}"))
}
