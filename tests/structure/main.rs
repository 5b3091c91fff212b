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

/// Every import that is part of a circle.
fn circles(imports: &Imports) -> Vec<String> {
    let edges = imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)));
    let circular = edges.filter(|(from, to)| reachable_from(to, imports).contains(from.as_str()));
    circular.map(|(from, to)| format!("{from} -> {to}")).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = circles(&source());
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_through_a_reexport_and_a_path_in_code() {
    let module = |name: &str, text: &str| (vec![name.to_owned()], text.to_owned());
    let modules = [
        (Vec::new(), "pub(crate) use wheel::Pocket;".to_owned()),
        module("spot", "use super::{\n    Pocket,\n    table::{self, Seat},\n};"),
        module("wheel", "fn first() -> crate::spot::Spot {}"),
        module("table", "use std::fmt;"),
    ];
    assert_eq!(circles(&imports(&modules.into())), ["spot -> wheel", "wheel -> spot"]);
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let layer = |module: &str| module.split("::").next().unwrap().to_owned();
    let source = source();
    for (lower, higher) in [
        ("engine", &["roulette", "casino", "bunco", "analysis", "app"][..]),
        ("roulette", &["casino", "bunco", "analysis", "app"]),
        ("casino", &["bunco", "analysis", "app"]),
        ("bunco", &["roulette", "casino", "analysis", "app"]),
        ("analysis", &["app"]),
    ] {
        let modules: Vec<_> = source.iter().filter(|(module, _)| layer(module) == lower).collect();
        assert!(!modules.is_empty(), "there is no {lower}");
        for (module, imported) in modules {
            let upward = imported.iter().find(|other| higher.contains(&layer(other).as_str()));
            assert_eq!(upward, None, "{module}");
        }
    }
}
