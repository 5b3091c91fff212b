//! Why a text names no spot or pocket.

/// Why a text is no spot or pocket.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// No wheel has this number.
    #[error("{0} is not on the wheel, whose numbers run from 0 to 36, with 00 and 000 on some")]
    #[non_exhaustive]
    NoSuchNumber(String),
    /// The numbers do not touch.
    #[error("{0} is no spot: those numbers do not make a split, street, corner or other block")]
    #[non_exhaustive]
    NoSuchBlock(String),
    /// A street or a six line does not begin there.
    #[error("{0} is no spot: name the lowest number of its first row (1, 4, 7 and so on)")]
    #[non_exhaustive]
    NoSuchRow(String),
    /// The words mean nothing here.
    #[error("{0} is no spot; try red, 17, 17/20, dozen 2 or column 1")]
    #[non_exhaustive]
    Unknown(String),
    /// A final is of one digit.
    #[error("{0} is no bet: name one digit, as in final 7 for 7, 17 and 27")]
    #[non_exhaustive]
    NoSuchFinal(String),
    /// The numbers are not those of the kind of bet that was named.
    #[error("{0} is no {1}; try split 1 2, street 1-3, corner 1-5 or line 1-6")]
    #[non_exhaustive]
    WrongKind(String, &'static str),
    /// Casinos give this name to different bets.
    #[error(
        "{0} means different bets at different tables; type 0/1/2, 0/00/2, first four or top line"
    )]
    #[non_exhaustive]
    Basket(String),
}
