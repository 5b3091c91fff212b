//! Why a file was refused.

use std::fmt::{self, Display};

/// Every fault of a refused file, one a line.
#[derive(Debug, thiserror::Error)]
pub(crate) struct Faults(pub(super) Vec<String>);

impl Faults {
    pub(super) fn whole_file(name: &str, cause: impl Display) -> Self {
        Self(vec![format!("{name}: {cause}")])
    }

    /// Both values, or the faults of both files at once.
    pub(crate) fn both<A, B>(a: Result<A, Self>, b: Result<B, Self>) -> Result<(A, B), Self> {
        match (a, b) {
            (Ok(a), Ok(b)) => Ok((a, b)),
            (a, b) => Err(Self(a.err().into_iter().chain(b.err()).flat_map(|f| f.0).collect())),
        }
    }
}

impl Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("\n"))
    }
}
