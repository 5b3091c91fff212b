//! Rhai, with no way out and a bound on all that a script can use.

use std::cell::Cell;
use std::sync::LazyLock;

use rhai::{Engine, EvalAltResult, ImmutableString};

use super::asking::{Spin, Table};
use super::memory::Memory;

thread_local! {
    /// How many steps this thread's latest call has taken.
    pub(super) static STEPS: Cell<u64> = const { Cell::new(0) };
}

/// Rhai's own limits differ between debug and release builds, so every one is set.
pub(super) static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let mut engine = Engine::new();
    engine
        .set_max_operations(100_000)
        .set_max_call_levels(24)
        .set_max_expr_depths(48, 48)
        .set_max_variables(100)
        .set_max_functions(200)
        .set_max_string_size(Memory::MOST_PARTS)
        .set_max_array_size(Memory::MOST_PARTS)
        .set_max_map_size(Memory::MOST_PARTS)
        // Threads would queue for the one store of shared texts.
        .set_max_strings_interned(0)
        .set_strict_variables(true)
        .set_fail_on_invalid_map_property(true)
        .disable_symbol("eval")
        .disable_symbol("print")
        .disable_symbol("debug")
        // Its arguments escape the limits on size.
        .disable_symbol("curry")
        .on_progress(|steps| {
            STEPS.set(steps);
            None
        })
        .on_print(|_| ())
        .on_debug(|_, _, _| ())
        .register_fn("sleep", |_seconds: i64| -> Result<(), Box<EvalAltResult>> {
            Err("a script has no clock, so it cannot sleep".into())
        })
        // Rhai's own never ends if the padding is empty.
        .register_fn(
            "pad",
            |_: &mut ImmutableString, _: i64, _: &str| -> Result<(), Box<EvalAltResult>> {
                Err("pad text with a letter in single quotes, such as 'x'".into())
            },
        );
    Spin::register(&mut engine);
    Table::register(&mut engine);
    engine
});
