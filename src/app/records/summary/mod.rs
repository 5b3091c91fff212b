//! The treasurer's page. The same sections are printed by the browser and written as text.

mod casino;

use anyhow::Result;
use serde::Serialize;

use super::guests::HasNoGuests;
use super::party;
use crate::app::night::replay::replay;
use crate::app::night::{Replayed, seal};
use crate::app::output::{Grid, cells};
use crate::app::store::{NightRow, Store};
use crate::app::system::local_time;
use crate::engine::Kind;
use crate::legacy::Legacy;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Summary {
    title: String,
    date: String,
    sections: Vec<Section>,
    /// Rank, name and result.
    standings: Vec<[String; 3]>,
    /// The start of the hash of each of its keys.
    seals: Vec<String>,
    checksum: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SummarySection"))]
pub(super) struct Section {
    heading: &'static str,
    /// Each is a label and a value.
    rows: Vec<[String; 2]>,
    #[serde(skip)]
    alignment: &'static str,
}

/// With the standings.
pub(super) type Sections = (Vec<Section>, Vec<[String; 3]>);

impl Section {
    pub(super) fn figures(heading: &'static str, rows: Vec<[String; 2]>) -> Self {
        Self { heading, rows, alignment: "<<>" }
    }

    pub(super) fn words(heading: &'static str, rows: Vec<[String; 2]>) -> Self {
        Self { heading, rows, alignment: "<" }
    }

    pub(super) fn attendance(listed: usize, came: usize) -> Self {
        Self::figures("Guests", vec![cells!["Listed", listed], cells!["Came", came]])
    }
}

pub(crate) fn summary(store: &Store, night: &NightRow) -> Result<Summary> {
    match night.kind() {
        Kind::Roulette => Summary::of(store, night.number, casino::sections),
        Kind::Party => Summary::of(store, night.number, party::sections),
        Kind::Bunco => Err(HasNoGuests(night.number).into()),
    }
}

impl Summary {
    fn of<N: Legacy>(store: &Store, number: u32, fill: fn(&N) -> Sections) -> Result<Self> {
        let Replayed { night, head, row, history } = replay(store, number, &mut ())?;
        let (mut sections, standings) = fill(&night);
        sections.retain(|section| !section.rows.is_empty());
        let day = local_time(history.play_began.as_deref().unwrap_or(row.started()), "%Y-%m-%d");
        let date = format!("{day}, night {number}{}", if row.closed { "" } else { ", still open" });
        let seals = history.key_hashes.iter().map(|it| seal(it)).collect();
        let title = super::listing::title(store, &row)?;
        Ok(Self { title, date, sections, standings, seals, checksum: head.checksum })
    }

    pub(crate) fn text(&self) -> String {
        let mut text = format!("{}\n{}\n", self.title, self.date);
        for Section { heading, rows, alignment } in &self.sections {
            let mut grid = Grid::new(alignment);
            rows.iter().for_each(|[label, value]| grid.row(["", label, value]));
            text += &format!("\n{heading}\n{}", grid.render());
        }
        let mut grid = Grid::new("<><>");
        self.standings.iter().for_each(|[rank, name, result]| grid.row(["", rank, name, result]));
        if !self.standings.is_empty() {
            text += &format!("\nFinal standings\n{}", grid.render());
        }
        if !self.seals.is_empty() {
            text += &format!("\nSeal {}\n", self.seals.join(", "));
        }
        text + &format!("\nChecksum {}\n", self.checksum)
    }
}
