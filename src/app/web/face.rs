//! What a kind of night adds to be served: who may do what, and who sees what.

use serde_json::Value;

use super::access::{Keyring, Viewer};
use super::problem::Reply;
use crate::app::import::Catalog;
use crate::app::records::Recorded;
use crate::chance::Luck;
use crate::name::Name;
use crate::night::Cue;

/// A piece of state that is drawn up once and sent to everyone who may see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Part {
    /// Which night this is, and how to join it.
    Night,
    /// The nights that the host could resume.
    Lobby,
    /// What every screen needs of the game as a whole.
    Game,
    Table(usize),
    Guest(usize),
    /// Every guest, for the host.
    Roster,
    Standings,
    /// The tables in brief.
    Overview,
}

impl Part {
    /// When the night itself is touched, every part is drawn up again.
    pub(super) const EVERYTHING: Self = Self::Night;

    /// Its key in a message.
    pub(super) fn name(self) -> String {
        match self {
            Self::Table(index) => format!("table {index}"),
            Self::Guest(_) => "me".to_owned(),
            other => format!("{other:?}").to_lowercase(),
        }
    }
}

/// What the server knows beyond the night itself.
pub(super) struct Backstage<'a> {
    pub(super) luck: &'a Luck,
    pub(super) catalog: &'a Catalog,
    pub(super) keyring: &'a Keyring,
    /// When a table's countdown ends, in milliseconds since 1970.
    pub(super) countdown: &'a dyn Fn(usize) -> Option<i64>,
}

/// How a phone says who holds it.
pub(super) enum Entrance {
    Named(Name),
    /// As the guest with this number, who is already on the list.
    Listed(usize),
}

pub(super) trait Face: Recorded + 'static {
    /// The command that an action asks for, if it is this viewer's to ask.
    fn interpret(
        &self,
        viewer: Viewer,
        action: Value,
        stage: &Backstage<'_>,
    ) -> Reply<Self::Command>;

    /// What this viewer may see.
    fn parts(&self, viewer: Viewer) -> Vec<Part>;

    fn view(&self, part: Part, stage: &Backstage<'_>) -> Value;

    /// The parts that must show `event` at once. The rest follow within a moment.
    fn touched(&self, event: &Self::Event) -> Vec<Part>;

    /// What the night will do by itself, unless something else happens first.
    fn cues(&self, luck: &Luck) -> Vec<Cue<Self::Command>>;

    /// Whether there is such a guest or dealer.
    fn admits(&self, viewer: Viewer) -> bool {
        matches!(viewer, Viewer::Host | Viewer::Display)
    }

    /// Those on the list whom a phone could belong to.
    fn listed(&self) -> Vec<(usize, String)> {
        Vec::new()
    }

    /// The command by which a phone joins, if phones can.
    fn entrance(_entrance: Entrance) -> Option<Self::Command> {
        None
    }

    /// The number of the guest that an event adds.
    fn newcomer(_event: &Self::Event) -> Option<usize> {
        None
    }
}
