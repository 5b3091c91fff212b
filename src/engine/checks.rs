//! Checks that end in an error, never a panic.

/// An event that could not have happened in the state it was applied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it does not fit the books: {0}")]
pub(crate) struct InvalidEvent(pub(crate) &'static str);

/// Turns a check into an early return: `require(seated, Refusal::EmptySeat)?`.
pub(crate) fn require<E>(holds: bool, otherwise: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(otherwise) }
}
