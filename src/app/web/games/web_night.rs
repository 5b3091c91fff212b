//! What a kind of night adds to be served: who may do what, and who sees what.

use std::collections::HashMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use strum::VariantNames;

use super::NewNight;
use crate::app::records::Recorded;
use crate::app::web::access::Viewer;
use crate::app::web::door::Entrance;
use crate::app::web::live::{Suspense, ViewContext, ViewKey, Watcher};
use crate::app::web::problem::Reply;
use crate::engine::{GuestId, Night, Request, Roster, Timer, from_fields};
use crate::takings::Takings;
use crate::{Label, Name};

/// What a page sends. Serde would also read a command from a list, which has no `type` to check.
pub(crate) type Action = Map<String, Value>;

pub(crate) trait WebNight: Recorded + Clone + 'static {
    /// What a page is sent: an enum with a variant for each view.
    type View: Serialize;

    /// What an action asks of the night, if it is this viewer's to ask.
    fn interpret(
        &self,
        viewer: Viewer,
        action: Action,
        context: &ViewContext<'_>,
    ) -> Reply<Request<Self>>;

    /// What this page may see.
    fn view_keys(&self, watcher: &Watcher) -> Vec<ViewKey>;

    fn view(&self, key: ViewKey, context: &ViewContext<'_>) -> Option<Self::View>;

    /// The views that must show `event` at once.
    fn touched(&self, event: &Self::Event) -> Vec<ViewKey>;

    /// Those that follow within a moment. It is worth naming them only for what happens most.
    fn lagging(&self, _event: &Self::Event) -> Vec<ViewKey> {
        vec![ViewKey::EVERYTHING]
    }

    /// What `event` means to the server, if anything.
    fn news(&self, event: &Self::Event) -> Option<News>;

    /// What the night will do by itself, unless something else happens first.
    fn timers(&self) -> Vec<Timer<Self>>;

    /// What the pretend guests of a rehearsal will do next.
    fn pretend(&self, is_pretend: &dyn Fn(GuestId) -> bool) -> Vec<Timer<Self>>;

    /// What a dealer or cashier is called, if the night has such a one.
    fn staff_title(&self, viewer: Viewer) -> Option<String>;

    /// It is `None` for a game that is played on the host's screen.
    fn phones(&self) -> Option<&dyn Phones<Self::Command>>;

    /// The form for another night like this one, which began as `opened`.
    fn again(&self, opened: &Self) -> NewNight;
}

pub(crate) enum News {
    /// Screens lead up to this result, and none may show it before they have.
    Result(Suspense),
    /// The guest's phone is now the listed guest's.
    Merged { guest: GuestId, listed: GuestId },
}

/// What a game adds to its roster, so that guests can play it from their phones.
pub(crate) trait Phones<Command> {
    fn roster(&self) -> &Roster;

    /// Whether the guest has anything to lose, should a stranger claim their place.
    fn has_played(&self, guest: GuestId) -> bool;

    /// The type of ticket that the guest was listed with, if the game keeps any.
    fn ticket(&self, guest: GuestId) -> Option<&Label>;

    fn takings(&self) -> &Takings;

    /// What the host should know before a removed guest is listed again, if anything.
    fn comeback_warning(&self) -> Option<&'static str>;

    fn entrance(&self, entrance: Entrance) -> Command;

    /// Lists a removed guest again.
    fn comeback(&self, guest: GuestId, undo_refund: bool) -> Command;

    fn renaming(&self, guest: GuestId, name: Name) -> Option<Command>;

    /// What the night must be told when a guest's phone connects, if anything.
    fn connected(&self, guest: GuestId) -> Option<Command>;

    /// Each guest's place in the standings.
    fn ranks(&self) -> HashMap<GuestId, usize>;
}

/// Reads an action as a draw if its `type` is a draw's, and otherwise as a command.
pub(crate) fn read_request<N>(action: Action) -> serde_json::Result<Request<N>>
where
    N: Night<Draw: DeserializeOwned + VariantNames>,
{
    let kind = action.get("type").and_then(Value::as_str).unwrap_or_default();
    if N::Draw::VARIANTS.contains(&kind) {
        from_fields(action).map(Request::Draw)
    } else {
        from_fields(action).map(Request::Command)
    }
}
