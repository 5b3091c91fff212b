//! What a kind of night adds to be served: who may do what, and who sees what.

use std::collections::HashMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use strum::VariantNames;

use super::access::Viewer;
use super::problem::Reply;
use super::view::{ViewContext, ViewKey};
use crate::app::records::Recorded;
use crate::engine::{Night, Request, Timer};
use crate::name::Name;

/// How a phone says who holds it.
#[derive(Clone)]
pub(super) enum Entrance {
    Named(Name),
    /// As the guest with this number, who is already on the list.
    Listed(usize),
}

pub(super) trait WebNight: Recorded + 'static {
    /// What a page sends.
    type Action: DeserializeOwned;
    /// What a page is sent: an enum with a variant for each view.
    type View: Serialize;

    /// What an action asks of the night, if it is this viewer's to ask.
    fn interpret(
        &self,
        viewer: Viewer,
        action: Self::Action,
        context: &ViewContext<'_>,
    ) -> Reply<Request<Self>>;

    /// What this viewer may see.
    fn view_keys(&self, viewer: Viewer) -> Vec<ViewKey>;

    fn view(&self, key: ViewKey, context: &ViewContext<'_>) -> Option<Self::View>;

    /// The views that must show `event` at once. The rest follow within a moment.
    fn touched(&self, event: &Self::Event) -> Vec<ViewKey>;

    /// What the night will do by itself, unless something else happens first.
    fn timers(&self) -> Vec<Timer<Self>>;

    /// Whether there is such a guest or dealer.
    fn admits(&self, viewer: Viewer) -> bool {
        matches!(viewer, Viewer::Host | Viewer::Display)
    }

    /// Those on the list whom a phone could belong to.
    fn listed(&self) -> impl Iterator<Item = usize> {
        std::iter::empty()
    }

    /// Those of them whom another night like this one should begin with.
    fn members(&self) -> impl Iterator<Item = usize> {
        self.listed()
    }

    /// Those whom the host has removed.
    fn removed(&self) -> impl Iterator<Item = usize> {
        std::iter::empty()
    }

    fn has_played(&self, _guest: usize) -> bool {
        false
    }

    fn renaming(&self, _guest: usize, _name: Name) -> Option<Self::Command> {
        None
    }

    fn name_of_guest(&self, _guest: usize) -> String {
        String::new()
    }

    fn label_of_guest(&self, guest: usize) -> String {
        self.name_of_guest(guest)
    }

    /// The command by which a phone joins, if phones can.
    fn entrance(&self, _entrance: Entrance) -> Option<Self::Command> {
        None
    }

    /// What the night must be told when a guest's phone connects, if anything.
    fn phone_connected(&self, _guest: usize) -> Option<Self::Command> {
        None
    }

    /// Each guest's place in the standings.
    fn ranks(&self) -> HashMap<usize, usize> {
        HashMap::new()
    }

    /// What another night like this one should begin with, beyond its set-up.
    fn terms(&self) -> Value {
        Value::Null
    }

    /// The number of the guest that an event adds.
    fn newcomer(_event: &Self::Event) -> Option<usize> {
        None
    }
}

/// Reads an action as a draw if its `type` is a draw's, and otherwise as a command.
pub(super) fn read_request<N>(action: Map<String, Value>) -> serde_json::Result<Request<N>>
where
    N: Night<Draw: DeserializeOwned + VariantNames>,
{
    let kind = action.get("type").and_then(Value::as_str).unwrap_or_default();
    if N::Draw::VARIANTS.contains(&kind) {
        serde_json::from_value(action.into()).map(Request::Draw)
    } else {
        serde_json::from_value(action.into()).map(Request::Command)
    }
}
