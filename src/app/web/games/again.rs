//! The form for a new night, and filling it in from an earlier one.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{WebNight, casino};
use crate::app::night::replay::replay;
use crate::app::night::{Observer, Replayed};
use crate::app::records::{self, for_kind};
use crate::app::store::Store;
use crate::app::web::door::Admission;
use crate::app::web::problem::{Problem, Reply};
use crate::bunco::party::journal;
use crate::bunco::series;
use crate::engine::{Kind, Source};
use crate::takings::NamedAmount;

/// A new night, as the host's form describes it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "setup", rename_all = "snake_case")]
pub(crate) enum NewNight {
    Roulette(casino::CasinoForm),
    Bunco(series::Setup),
    Party(journal::Setup),
}

impl NewNight {
    /// The real amounts among its terms.
    pub(crate) fn amounts(&self) -> Vec<NamedAmount> {
        let (terms, fundraiser) = match self {
            Self::Roulette(form) => (form.house.amounts(), form.fundraiser),
            Self::Party(setup) => (setup.terms.amounts(), setup.fundraiser),
            Self::Bunco(_) => return Vec::new(),
        };
        [terms, fundraiser.unwrap_or_default().amounts()].concat()
    }

    pub(crate) fn rehearsal(kind: Kind) -> Reply<Self> {
        let party = journal::Setup::plain(Vec::new(), 1, Source::Drawn, Default::default());
        match kind {
            Kind::Roulette => casino::CasinoForm::rehearsal().map(Self::Roulette),
            Kind::Party => Ok(Self::Party(party)),
            Kind::Bunco => {
                Err(Problem::malformed("only a casino night or a party can be rehearsed"))
            }
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct EarlierNight {
    title: Option<String>,
    door: Admission,
    /// With the guests and the terms that it ended with.
    night: NewNight,
}

pub(crate) fn earlier_night(folder: &Path, number: u32) -> Reply<EarlierNight> {
    let (store, row) = records::choose(folder, Some(number))?;
    let night = for_kind!(row.kind(), N => form_of::<N>(&store, number))?;
    Ok(EarlierNight { title: store.title(number)?, door: Admission::of(&row), night })
}

fn form_of<N: WebNight>(store: &Store, number: u32) -> anyhow::Result<NewNight> {
    let mut opened = Opened(None);
    let Replayed { mut night, history, .. } = replay::<N>(store, number, &mut opened)?;
    history.still_under.map(|old| old.catch_up(&mut night)).transpose()?;
    Ok(night.again(opened.0.as_ref().unwrap_or(&night)))
}

struct Opened<N>(Option<N>);

impl<N: WebNight> Observer<N> for Opened<N> {
    fn opened(&mut self, night: &N) {
        self.0 = Some(night.clone());
    }
}
