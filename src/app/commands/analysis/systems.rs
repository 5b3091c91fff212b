//! `parlor systems`, and the systems that `--strategy` names.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Result;

use crate::analysis::simulator::strategy::{about, find_shipped};
use crate::analysis::simulator::{SHIPPED, Strategy};
use crate::app::import::{UserFile, decode};
use crate::app::output::{Grid, print};
use crate::app::shared_flags::usage;
use crate::words::{joined, printable, quoted};

#[derive(Clone)]
pub(crate) enum SystemName {
    Shipped(&'static str),
    File(PathBuf),
}

fn shipped_names() -> String {
    joined(SHIPPED.map(|(name, _)| name), ", ")
}

impl FromStr for SystemName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match find_shipped(text) {
            // Notepad adds .txt, so any ending will do.
            _ if text.contains(['.', '/', '\\']) => Ok(Self::File(text.into())),
            Some((name, _)) => Ok(Self::Shipped(name)),
            None => Err(format!("give a FILE.rhai, or one of {}", shipped_names())),
        }
    }
}

impl SystemName {
    pub(super) fn load(&self) -> Result<Strategy> {
        match self {
            Self::Shipped(name) => Strategy::shipped(name).ok_or_else(|| unknown(name)),
            Self::File(path) => {
                let file = UserFile::read(path)?;
                let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
                Ok(Strategy::scripted(&name, &file.name, &decode(&file)?)?)
            }
        }
    }
}

fn unknown(name: &str) -> anyhow::Error {
    usage(&quoted(name), format!("there is no such system; choose from {}", shipped_names()))
}

pub(crate) fn systems(name: Option<&str>) -> Result<()> {
    if let Some(name) = name {
        return Ok(print(find_shipped(name).ok_or_else(|| unknown(name))?.1)?);
    }
    let mut grid = Grid::headed("<", &["System", "What it does"]);
    for (name, script) in SHIPPED {
        grid.row([name, about(script)]);
    }
    Ok(print(&grid.render())?)
}
