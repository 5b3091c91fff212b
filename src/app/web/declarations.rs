//! Writes `pages/types/server.d.ts` from the types that the server sends and reads.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use super::games::{WebNight, again, casino};
use super::http::{club_routes, system_routes, uploads};
use super::live::answered;
use super::lobby::server_views;
use super::{door, problem, system_test};
use crate::app::records::season;
use crate::bunco::party::Party;
use crate::bunco::series::Series;
use crate::casino::CasinoNight;
use crate::engine::Night;

const HEADING: &str =
    "// Generated from the server's types by `UPDATE_DECLARATIONS=1 cargo test`.\n";

/// Each type's declaration, by its name.
struct Declarations(BTreeMap<String, (TypeId, String)>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        let is_ours = T::output_path().is_some();
        if is_ours {
            let id = TypeId::of::<T::WithoutGenerics>();
            let text = format!("{}{}", T::docs().unwrap_or_default(), T::decl(&config));
            if let Some((earlier, _)) = self.0.insert(T::ident(&config), (id, text)) {
                assert_eq!(earlier, id, "two types are called {}", T::ident(&config));
                return T::visit_generics(self);
            }
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

fn declarations() -> String {
    let mut all = Declarations(BTreeMap::new());
    all.visit::<(server_views::ServerView, again::NewNight, door::Door, problem::Problem)>();
    all.visit::<(casino::Expected, casino::Plan, uploads::FileRead<()>, answered::AnsweredView)>();
    all.visit::<(
        <CasinoNight as WebNight>::View,
        <CasinoNight as Night>::Command,
        <CasinoNight as Night>::Draw,
    )>();
    all.visit::<(<Party as WebNight>::View, <Party as Night>::Command, <Party as Night>::Draw)>();
    all.visit::<(again::EarlierNight, uploads::ListRead, crate::app::records::Summary)>();
    all.visit::<(club_routes::Respelling, club_routes::PartyPlan, club_routes::Length)>();
    all.visit::<(
        super::live::results::ResultsView,
        season::Season,
        season::SeasonOf,
        super::http::file_routes::FileOpened,
    )>();
    all.visit::<(system_routes::Systems, system_test::SystemQuestion, system_test::SystemAnswer)>();
    all.visit::<(<Series as WebNight>::View, super::games::bunco::SeriesAction)>();
    let text: String = all.0.into_values().map(|(_, text)| format!("\n{text}\n")).collect();
    HEADING.to_owned() + &text.replace(" \n", "\n")
}

#[test]
fn the_pages_declarations_are_up_to_date() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("pages/types/server.d.ts");
    if std::env::var_os("UPDATE_DECLARATIONS").is_some() {
        fs::write(&path, declarations()).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap() == declarations();
    assert!(is_current, "run `UPDATE_DECLARATIONS=1 cargo test`, then `npm run typecheck`");
}
