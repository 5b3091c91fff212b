//! Why a conversation stops or asks again.

use std::fmt::Display;
use std::io;

use crate::app::import::Faults;
use crate::app::night::Failure;
use crate::app::store::StoreError;

/// Why a question got no answer that could be used.
#[derive(Debug)]
pub(super) enum Halt {
    /// The answer was refused, for this reason.
    Retry(anyhow::Error),
    Back,
    EndOfInput,
    Interrupted,
    Failed(anyhow::Error),
}

pub(super) type Flow<T = ()> = Result<T, Halt>;

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Interrupted;

pub(super) fn retry(reason: impl Display) -> Halt {
    Halt::Retry(anyhow::Error::msg(reason.to_string()))
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused { reason, .. } => Self::Retry(reason),
            Failure::Failed(error) => Self::Failed(error),
        }
    }
}

macro_rules! fatal {
    ($($error:ty),*) => {$(
        impl From<$error> for Halt {
            fn from(error: $error) -> Self {
                Self::Failed(error.into())
            }
        }
    )*};
}
fatal!(anyhow::Error, io::Error, StoreError, Faults);
