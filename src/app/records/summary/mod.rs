//! The treasurer's page. The same sections are printed by the browser and written as text.

mod casino;
mod line;
mod takings;

use anyhow::Result;
use serde::Serialize;

use super::guests::HasNoGuests;
use super::party;
use crate::app::night::replay::replay;
use crate::app::night::{Replayed, seal};
use crate::app::output::Grid;
use crate::app::store::{NightRow, Store};
use crate::app::system::local_time;
use crate::bunco::party::Party;
use crate::casino::CasinoNight;
use crate::engine::{Kind, Roster};
use crate::legacy::Legacy;
use crate::takings::Book;
use crate::{Currency, Name, RealNet};

pub(crate) use line::Line;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Summary {
    pub(super) title: String,
    pub(super) date: String,
    /// What came in less what went out.
    raised: RealNet,
    currency: Currency,
    /// Whether it leads with that, as a night with any real money does.
    has_takings: bool,
    pub(super) sections: Vec<Section>,
    /// Rank, name and result.
    standings: Vec<[String; 3]>,
    /// The start of the hash of each of its keys.
    seals: Vec<String>,
    pub(super) checksum: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SummarySection"))]
pub(super) struct Section {
    pub(super) heading: &'static str,
    pub(super) rows: Vec<Line>,
    /// Beside real money, it goes on a page of its own with the standings.
    is_play_money: bool,
    #[serde(skip)]
    alignment: &'static str,
}

/// With the standings.
pub(super) type Sections = (Vec<Section>, Vec<[String; 3]>);

impl Section {
    pub(super) fn figures(heading: &'static str, rows: Vec<Line>) -> Self {
        Self { heading, rows, is_play_money: false, alignment: "<<>" }
    }

    fn of_play_money(self) -> Self {
        Self { is_play_money: true, ..self }
    }

    pub(super) fn words(heading: &'static str, rows: Vec<Line>) -> Self {
        Self { alignment: "<", ..Self::figures(heading, rows) }
    }

    pub(super) fn attendance(roster: &Roster, came: usize) -> Self {
        let removed = roster.removed().count();
        let mut rows =
            vec![Line::count("Listed", roster.people().count()), Line::count("Came", came)];
        rows.extend((removed > 0).then(|| Line::count("Removed", removed)));
        Self::figures("Guests", rows)
    }
}

pub(super) fn with_donor(prize: &str, donor: Option<&Name>) -> String {
    donor.map_or(prize.into(), |donor| format!("{prize}, from {donor}"))
}

pub(crate) fn summary(store: &Store, night: &NightRow) -> Result<Summary> {
    match night.kind() {
        Kind::Roulette => Summary::of(store, night.number, CasinoNight::book, casino::sections),
        Kind::Party => Summary::of(store, night.number, Party::book, party::sections),
        Kind::Bunco => Err(HasNoGuests(night.number).into()),
    }
}

impl Summary {
    fn of<N: Legacy>(
        store: &Store,
        number: u32,
        book: fn(&N) -> Book<'_>,
        fill: fn(&N) -> Sections,
    ) -> Result<Self> {
        let Replayed { night, head, row, history } = replay(store, number, &mut ())?;
        let (book, (own, standings)) = (book(&night), fill(&night));
        let mut sections = takings::sections(&book);
        let (raised, currency, has_takings) =
            (book.raised(), book.currency.clone(), !sections.is_empty());
        sections.extend(own);
        sections.retain(|section| !section.rows.is_empty());
        let day = local_time(history.play_began.as_deref().unwrap_or(row.started()), "%Y-%m-%d");
        let date = format!("{day}, night {number}{}", if row.closed { "" } else { ", still open" });
        let seals = history.key_hashes.iter().map(|it| seal(it)).collect();
        let title = super::listing::title(store, &row)?;
        Ok(Self {
            title,
            date,
            raised,
            currency,
            has_takings,
            sections,
            standings,
            seals,
            checksum: head.checksum,
        })
    }

    pub(crate) fn text(&self) -> String {
        let mut text = format!("{}\n{}\n", self.title, self.date);
        for Section { heading, rows, alignment, .. } in &self.sections {
            let mut grid = Grid::new(alignment);
            rows.iter().for_each(|it| grid.row(["", &it.label, &it.shown]));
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
