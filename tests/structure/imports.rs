//! Which source file imports which, read from the text.
//!
//! A name counts as an import of the file that defines it, whichever re-exports it passes through.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A path from the crate's root, such as `["roulette", "spot"]`.
type ItemPath = Vec<String>;

/// Each module with the modules that it imports, named as `roulette::spot`.
pub type Imports = BTreeMap<String, BTreeSet<String>>;

/// The text of every module under `folder` that is not a test, by its path.
pub fn read_modules(folder: &Path, parent: &[String]) -> BTreeMap<ItemPath, String> {
    let mut modules = BTreeMap::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let module = match name.as_str() {
            "tests" | "testing" | "main" => continue,
            "mod" | "lib" => parent.to_vec(),
            _ => [parent, &[name]].concat(),
        };
        if path.is_dir() {
            modules.extend(read_modules(&path, &module));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            modules.insert(module, std::fs::read_to_string(&path).unwrap());
        }
    }
    modules
}

pub fn imports(modules: &BTreeMap<ItemPath, String>) -> Imports {
    let mentions: BTreeMap<_, _> =
        modules.iter().map(|(module, text)| (module.clone(), mentions(text))).collect();
    let imports_of = |module: &ItemPath| {
        let used = mentions[module].iter().filter(|mention| !mention.is_reexport);
        let homes = used.filter_map(|mention| home_of(&mention.path, module, &mentions));
        homes.filter(|home| home != module).map(|home| home.join("::")).collect()
    };
    modules.keys().map(|module| (module.join("::"), imports_of(module))).collect()
}

/// A path as a file writes it, in a `use` or in the middle of code.
struct Mention {
    path: ItemPath,
    is_use: bool,
    is_reexport: bool,
}

fn mentions(text: &str) -> Vec<Mention> {
    let outside_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut lines = outside_tests.lines().filter(|line| !line.trim_start().starts_with("//"));
    let split = |path: &str| path.split("::").map(String::from).collect();
    let (mut found, mut words_in_code) = (Vec::new(), BTreeSet::new());
    while let Some(line) = lines.next() {
        let visibility_and_tree = line.split_once("use ");
        match visibility_and_tree.filter(|(before, _)| is_visibility(before.trim())) {
            Some((visibility, tree)) => {
                let mut tree = tree.to_owned();
                while !tree.ends_with(';') {
                    tree += lines.next().unwrap();
                }
                let is_reexport = visibility.contains("pub");
                let mention =
                    |path: String| Mention { path: split(&path), is_use: true, is_reexport };
                found.extend(leaves(tree.trim_end_matches(';')).into_iter().map(mention));
            }
            None if line.contains("pub(in ") || line.contains("mod ") => {}
            None => {
                let words = line.split(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | ':'));
                let mention =
                    |path| Mention { path: split(path), is_use: false, is_reexport: false };
                found.extend(words.filter(|word| word.contains("::")).map(mention));
                words_in_code.extend(line.split(|c: char| !c.is_alphanumeric() && c != '_'));
            }
        }
    }
    // A file that passes a name on and also uses it does import it.
    for mention in &mut found {
        mention.is_reexport &= !words_in_code.contains(mention.path.last().unwrap().as_str());
    }
    found
}

fn is_visibility(text: &str) -> bool {
    matches!(text, "" | "pub") || (text.starts_with("pub(") && text.ends_with(')'))
}

/// `a::{b, c::{self, d as e}}` as `a::b`, `a::c::self` and `a::c::d`.
fn leaves(tree: &str) -> Vec<String> {
    let (mut prefixes, mut found) = (vec![String::new()], Vec::new());
    for piece in tree.split_inclusive(['{', ',', '}']) {
        let name = piece.trim_end_matches(['{', ',', '}']).split_whitespace().next();
        let path = name.map(|name| format!("{}{name}", prefixes.last().unwrap()));
        if piece.ends_with('{') {
            prefixes.extend(path);
            continue;
        }
        found.extend(path);
        if piece.ends_with('}') {
            prefixes.pop();
        }
    }
    found
}

/// The module that defines what `path` names inside `from`, unless it is another crate's.
fn home_of(
    path: &[String],
    from: &ItemPath,
    mentions: &BTreeMap<ItemPath, Vec<Mention>>,
) -> Option<ItemPath> {
    let mut module = from.clone();
    for (depth, segment) in path.iter().enumerate() {
        let child = [&module[..], std::slice::from_ref(segment)].concat();
        match segment.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            _ if mentions.contains_key(&child) => module = child,
            // Another crate's name, or one that this file's own `use` already accounts for.
            _ if depth == 0 => return None,
            _ => {
                let brings_it = |it: &&Mention| it.is_use && it.path.last() == Some(segment);
                let onward = mentions[&module].iter().find(brings_it);
                return match onward.filter(|onward| module != *from || onward.path != path) {
                    Some(onward) => home_of(&onward.path, &module, mentions),
                    None => Some(module),
                };
            }
        }
    }
    Some(module)
}
