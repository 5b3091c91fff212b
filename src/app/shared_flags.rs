//! Flags that several commands take. Their doc comments are the program's help.

use std::fmt::Display;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::import::{Catalog, Faults, UserFile};
use super::output::notify;
use crate::bunco::MiniRule;

/// A flag that parsed but asks for the impossible.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Usage(String);

pub(crate) fn usage(flag: &str, cause: impl Display) -> anyhow::Error {
    Usage(format!("{flag}: {cause}")).into()
}

#[derive(Args, Default)]
pub(crate) struct ModelFiles {
    /// Add a roulette model from a TOML file; repeat the flag for more
    #[arg(long = "models", global = true, value_name = "FILE")]
    pub(crate) paths: Vec<PathBuf>,
}

impl ModelFiles {
    pub(crate) fn catalog(&self) -> Result<Catalog, Faults> {
        let mut catalog = Catalog::built_in();
        for path in &self.paths {
            catalog.add(&UserFile::read(path)?)?.into_iter().for_each(notify);
        }
        Ok(catalog)
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Mini {
    Ones,
    Any,
}

impl From<Mini> for MiniRule {
    fn from(flag: Mini) -> Self {
        match flag {
            Mini::Ones => Self::Ones,
            Mini::Any => Self::Any,
        }
    }
}
