//! What has changed in a view, as JSON that `pages/kit/changes.js` applies to the copy that it has.
//!
//! | The old value | Its patch |
//! |---|---|
//! | an object | the patches of the members that changed, or `{"=": value}` to replace it |
//! | a list | steps from its start: `3` keeps three rows, `-3` drops three, `[rows]` puts those in, and an object patches one. The rest is kept. `{"=": value}` replaces it |
//! | anything else | the new value |

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap};

use serde_json::value::RawValue;

/// Both are JSON as `serde_json` writes it, so equal values have equal texts.
pub(crate) fn patch(old: &str, new: &str) -> String {
    let whole = || format!("{{\"=\":{new}}}");
    let changes = match (old.as_bytes().first(), new.as_bytes().first()) {
        (Some(b'{'), Some(b'{')) => of_object(old, new),
        (Some(b'['), Some(b'[')) => of_list(old, new),
        (Some(b'{' | b'['), _) => None,
        _ => return new.into(),
    };
    changes.filter(|it| it.len() <= new.len() + r#"{"=":}"#.len()).unwrap_or_else(whole)
}

/// It is `None` if the members are not the same ones, or a name has escapes or is `=`.
fn of_object(old: &str, new: &str) -> Option<String> {
    let members = |text| serde_json::from_str::<BTreeMap<&str, &RawValue>>(text).ok();
    let (old, new) = (members(old)?, members(new)?);
    if !old.keys().eq(new.keys()) || new.contains_key("=") {
        return None;
    }
    let changed = old.values().zip(new).filter(|(old, (_, new))| old.get() != new.get());
    let changes: Vec<_> = changed
        .map(|(old, (name, new))| format!("\"{name}\":{}", patch(old.get(), new.get())))
        .collect();
    Some(format!("{{{}}}", changes.join(",")))
}

enum Step<'a> {
    Keep(usize),
    Drop(usize),
    Add(Vec<&'a str>),
    Patch(String),
}

/// A row that has moved, as in the standings, costs that row alone.
fn of_list(old: &str, new: &str) -> Option<String> {
    let (old, new) = (rows(old)?, rows(new)?);
    let (in_old, in_new) =
        (LazyCell::new(|| last_places(&old)), LazyCell::new(|| last_places(&new)));
    let (mut steps, mut from, mut to) = (Vec::new(), 0, 0);
    while let (Some(&was), Some(&is)) = (old.get(from), new.get(to)) {
        // How far ahead each of the two is in the other list, if it is still to come.
        let was_ahead = || in_new.get(was).and_then(|at| at.checked_sub(to));
        let is_ahead = || in_old.get(is).and_then(|at| at.checked_sub(from));
        let step = match () {
            () if was == is => Step::Keep(1),
            () if have_one_id(was, is) => Step::Patch(patch(was, is)),
            () => match (was_ahead(), is_ahead()) {
                (None, None) if was.starts_with('{') => Step::Patch(patch(was, is)),
                (Some(_), None) => Step::Add(vec![is]),
                (Some(near), Some(far)) if near < far => Step::Add(vec![is]),
                _ => Step::Drop(1),
            },
        };
        from += usize::from(!matches!(step, Step::Add(_)));
        to += usize::from(!matches!(step, Step::Drop(_)));
        push(&mut steps, step);
    }
    if from < old.len() {
        push(&mut steps, Step::Drop(old.len() - from));
    } else if to < new.len() {
        push(&mut steps, Step::Add(new[to..].to_vec()));
    }
    steps.pop_if(|it| matches!(it, Step::Keep(_)));
    let text = |step| match step {
        Step::Keep(count) => count.to_string(),
        Step::Drop(count) => format!("-{count}"),
        Step::Add(rows) => format!("[{}]", rows.join(",")),
        Step::Patch(patch) => patch,
    };
    Some(format!("[{}]", steps.into_iter().map(text).collect::<Vec<_>>().join(",")))
}

/// Most rows begin with whose they are, which saves looking for them elsewhere.
fn have_one_id(one: &str, other: &str) -> bool {
    one.starts_with('{') && one.split(',').next() == other.split(',').next()
}

fn rows(list: &str) -> Option<Vec<&str>> {
    Some(serde_json::from_str::<Vec<&RawValue>>(list).ok()?.iter().map(|it| it.get()).collect())
}

fn last_places<'a>(rows: &[&'a str]) -> HashMap<&'a str, usize> {
    rows.iter().copied().zip(0..).collect()
}

/// Joins a step to the last one, if they are of a kind.
fn push<'a>(steps: &mut Vec<Step<'a>>, step: Step<'a>) {
    match (steps.last_mut(), step) {
        (Some(Step::Keep(count)), Step::Keep(more))
        | (Some(Step::Drop(count)), Step::Drop(more)) => *count += more,
        (Some(Step::Add(rows)), Step::Add(more)) => rows.extend(more),
        (_, step) => steps.push(step),
    }
}

#[cfg(test)]
#[path = "../../../../tests/program/web/changes.rs"]
mod changes;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};
    use serde_json::{Value, json};

    use super::*;

    fn values() -> impl Strategy<Value = Value> {
        let leaf = prop::sample::select(vec![json!(null), json!(1), json!(-2), json!("\"a\"")]);
        leaf.prop_recursive(4, 40, 6, |inner| {
            let name = prop::sample::select(vec!["a", "a", "a", "b", "=", "\n"]);
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..8).prop_map(Value::from),
                prop::collection::vec((name, inner), 0..3).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn a_patch_turns_the_old_value_into_the_new(old in values(), new in values()) {
            // Beside something long that stays, a patch is never dropped for the whole.
            let [mut old, new] = [old, new].map(|it| json!(["x".repeat(999), {"a": it}, it]));
            let text = patch(&old.to_string(), &new.to_string());
            changes::apply(&mut old, serde_json::from_str(&text).unwrap());
            prop_assert_eq!(old, new);
        }
    }

    #[test]
    fn only_the_rows_that_changed_are_sent() {
        let roster = |ids: &[u32], rich| {
            let row = |&id| json!({"id": id, "name": "Somebody", "won": u32::from(id == rich)});
            ids.iter().map(row).collect::<Value>().to_string()
        };
        let old = roster(&[1, 2, 3, 4, 5], 0);
        let row = |id| format!(r#"[{{"id":{id},"name":"Somebody","won":0}}]"#);
        assert_eq!(patch(&old, &roster(&[1, 2, 3, 4, 5], 3)), r#"[2,{"won":1}]"#);
        assert_eq!(patch(&old, &roster(&[2, 4, 5, 6], 0)), format!("[-1,1,-1,2,{}]", row(6)));
        assert_eq!(patch(&old, &roster(&[4, 1, 2, 3, 5], 0)), format!("[{},3,-1]", row(4)));
        assert_eq!(patch(&old, &roster(&[2, 3, 4, 1, 5], 0)), format!("[-1,3,{}]", row(1)));
    }
}
