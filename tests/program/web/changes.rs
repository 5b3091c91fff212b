//! Applying a view's patch, as `pages/kit/changes.js` does.

use serde_json::Value;

pub fn apply(value: &mut Value, patch: Value) {
    match (&mut *value, patch) {
        (Value::Object(_) | Value::Array(_), Value::Object(mut whole))
            if whole.contains_key("=") =>
        {
            *value = whole["="].take()
        }
        (Value::Object(members), Value::Object(patches)) => {
            for (name, patch) in patches {
                apply(members.entry(name).or_insert(Value::Null), patch);
            }
        }
        (Value::Array(rows), Value::Array(steps)) => {
            let mut old = std::mem::take(rows).into_iter();
            for step in steps {
                match (step.as_i64(), step) {
                    (Some(kept @ 0..), _) => rows.extend(old.by_ref().take(kept as usize)),
                    (Some(dropped), _) => old.by_ref().take(-dropped as usize).for_each(drop),
                    (_, Value::Array(added)) => rows.extend(added),
                    (_, patch) => {
                        let mut row = old.next().unwrap_or_default();
                        apply(&mut row, patch);
                        rows.push(row);
                    }
                }
            }
            rows.extend(old);
        }
        (_, new) => *value = new,
    }
}
