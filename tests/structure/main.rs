//! The shape that `docs/architecture.md` describes.

#![cfg(test)]

mod imports;

use std::collections::BTreeSet;
use std::path::Path;

use imports::{Imports, imports, read_modules};

fn source() -> Imports {
    imports(&read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]))
}

fn reachable_from<'a>(module: &str, imports: &'a Imports) -> BTreeSet<&'a str> {
    let (mut reached, mut next) = (BTreeSet::new(), Vec::from_iter(&imports[module]));
    while let Some(module) = next.pop() {
        if reached.insert(module.as_str()) {
            next.extend(&imports[module]);
        }
    }
    reached
}

/// The imports between folders that share a parent. A file counts for every folder that it is in.
fn between_folders(imports: &Imports) -> Imports {
    let is_folder = |name: &str| imports.keys().any(|it| it.starts_with(&format!("{name}::")));
    let mut edges: Imports = imports.keys().map(|it| (it.clone(), BTreeSet::new())).collect();
    for (from, to) in imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to))) {
        let shared = from.split("::").zip(to.split("::")).take_while(|(a, b)| a == b).count();
        let [from, to] = [from, to].map(|it| Vec::from_iter(it.split("::").take(shared + 1)));
        let [from, to] = [from, to].map(|it| (it.len() > shared).then(|| it.join("::")));
        if let Some((from, to)) = from.zip(to).filter(|(from, to)| is_folder(from) && is_folder(to))
        {
            edges.entry(from).or_default().insert(to);
        }
    }
    edges
}

/// Every import between folders that is part of a circle.
fn circles(imports: &Imports) -> Vec<String> {
    let folders = &between_folders(imports);
    let edges = folders.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)));
    let circular = edges.filter(|(from, to)| reachable_from(to, folders).contains(from.as_str()));
    circular.map(|(from, to)| format!("{from} -> {to}")).collect()
}

#[test]
fn no_folders_import_each_other_in_a_circle() {
    let circles = circles(&source());
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_through_a_reexport_and_a_path_in_code_but_not_within_a_folder() {
    let modules = [
        ("", "pub(crate) use wheel::pocket::Pocket;"),
        ("table", ""),
        ("table::spot", "use crate::{\n    Pocket,\n    table::seat::{self, Seat},\n};"),
        ("table::seat", "use super::spot::Spot;"),
        ("wheel", ""),
        ("wheel::pocket", "use std::fmt;"),
        ("wheel::ball", "fn first() -> crate::table::spot::Spot {}"),
    ];
    let path = |name: &str| name.split_terminator("::").map(String::from).collect();
    let modules = modules.map(|(name, text)| (path(name), text.to_owned()));
    assert_eq!(circles(&imports(&modules.into())), ["table -> wheel", "wheel -> table"]);
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let layer = |module: &str| module.split("::").next().unwrap().to_owned();
    let source = source();
    for (lower, higher) in [
        (
            "engine",
            &["takings", "prizes", "roulette", "casino", "bunco", "legacy", "analysis", "app"][..],
        ),
        ("takings", &["prizes", "roulette", "casino", "bunco", "legacy", "analysis", "app"]),
        ("prizes", &["takings", "roulette", "casino", "bunco", "legacy", "analysis", "app"]),
        ("roulette", &["casino", "bunco", "legacy", "analysis", "app"]),
        ("casino", &["bunco", "legacy", "analysis", "app"]),
        ("bunco", &["roulette", "casino", "legacy", "analysis", "app"]),
        ("legacy", &["analysis", "app"]),
        ("analysis", &["legacy", "app"]),
    ] {
        let modules: Vec<_> = source.iter().filter(|(module, _)| layer(module) == lower).collect();
        assert!(!modules.is_empty(), "there is no {lower}");
        for (module, imported) in modules {
            let upward = imported.iter().find(|other| higher.contains(&layer(other).as_str()));
            assert_eq!(upward, None, "{module}");
        }
    }
}
