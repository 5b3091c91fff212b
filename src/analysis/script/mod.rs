//! A system written in Rhai. Its functions see only their arguments, so an answer holds for good.

mod engine;
mod memory;
mod mistake;
mod spin;

use std::sync::Arc;

use self::engine::ENGINE;
use rhai::{AST, CallFnOptions, Dynamic, FuncArgs, Scope};
use spin::Spin;

use crate::roulette::{Ball, Model, Spot, Target};
use crate::words::quoted;

pub(super) use memory::Memory;
pub(crate) use mistake::Mistake;

const LONGEST: usize = 100_000;

pub(crate) struct Script {
    file: String,
    text: String,
    ast: AST,
    has_start: bool,
    has_after: bool,
}

/// What `bets` gives.
pub(super) enum Wanted {
    /// Units on each spot, none of them 0.
    Units(Vec<(Spot, u64)>),
    ToLeave,
}

impl Script {
    pub(super) fn compile(file: &str, text: &str) -> Result<Self, Mistake> {
        if text.len() > LONGEST {
            return Err(Mistake::new(file, "the limit for a script is 100,000 bytes"));
        }
        let ast = ENGINE.compile(text).map_err(|why| Mistake::of_engine(file, why.into()))?;
        let has = |name: &str, parameters: &[&str]| {
            let mut named =
                ast.iter_functions().filter(|it| it.name.eq_ignore_ascii_case(name)).peekable();
            let is_named = named.peek().is_some();
            if named.any(|it| it.name == name && it.params.len() == parameters.len())
                || !(is_named || name == "bets")
            {
                return Ok(is_named);
            }
            let form = format!("fn {name}({})", parameters.join(", "));
            Err(Mistake::new(file, format!("it needs a function of the form {form}")))
        };
        has("bets", &["memory"])?;
        let (has_start, has_after) = (has("start", &[])?, has("after", &["memory", "spin"])?);
        Ok(Self { file: file.to_owned(), text: text.to_owned(), ast, has_start, has_after })
    }

    pub(super) fn start(&self) -> Result<Memory, Mistake> {
        if !self.has_start {
            return Ok(Memory::Number(0));
        }
        self.memory_from("start", ())
    }

    pub(super) fn bets(&self, table: ScriptTable<'_>, memory: &Memory) -> Result<Wanted, Mistake> {
        let given = self.call("bets", (memory.to_value(),));
        let wanted = |value| wanted(table, value).map_err(|cause| Mistake::new(&self.file, cause));
        given.and_then(wanted).map_err(|it| it.or_line(self.line_of("bets")).with_memory(memory))
    }

    /// The memory after the ball at `place`, with the set of pockets for which the script would
    /// give the same, as they agree in all that it looked at. `nets` has an entry for each place.
    pub(super) fn after(
        &self,
        table: ScriptTable<'_>,
        memory: &Memory,
        nets: &Arc<[i64]>,
        place: usize,
    ) -> Result<(Memory, u64), Mistake> {
        if !self.has_after {
            return Ok((memory.clone(), u64::MAX));
        }
        let spin = Spin::new(table, nets, place);
        let next = self.memory_from("after", (memory.to_value(), spin.clone()));
        let explain = |it: Mistake| it.with_memory(memory).with_pocket(table.balls[place].pocket);
        Ok((next.map_err(explain)?, spin.alike()))
    }

    fn memory_from(&self, function: &str, arguments: impl FuncArgs) -> Result<Memory, Mistake> {
        Memory::of(self.call(function, arguments)?).map_err(|cause| {
            Mistake::new(&self.file, format!("{function} gave {cause}"))
                .or_line(self.line_of(function))
        })
    }

    fn call(&self, function: &str, arguments: impl FuncArgs) -> Result<Dynamic, Mistake> {
        let options = CallFnOptions::new().eval_ast(false);
        ENGINE
            .call_fn_with_options(options, &mut Scope::new(), &self.ast, function, arguments)
            .map_err(|why| Mistake::of_engine(&self.file, *why).or_line(self.line_of(function)))
    }

    /// A wrong answer has no line, nor in Rhai does a limit that is passed, so the function's own must serve.
    fn line_of(&self, function: &str) -> Option<usize> {
        let heading = format!("fn {function}");
        self.text.lines().position(|line| line.contains(&heading)).map(|index| index + 1)
    }
}

fn wanted(table: ScriptTable<'_>, value: Dynamic) -> Result<Wanted, String> {
    let mut bets: Vec<(Spot, u64)> = Vec::new();
    let mut add = |target: Target, units: &Dynamic| {
        let on = || target.spoken();
        let units = units.as_int().map_err(|_| {
            format!("bets put {} on {}; give a whole number of units", memory::shown(units), on())
        })?;
        let units = u64::try_from(units)
            .map_err(|_| format!("bets put {units} units on {}; a bet cannot be negative", on()))?;
        let spots = match target {
            Target::Spot(spot) => table.model.offers(spot).then(|| vec![(spot, 1)]),
            Target::Call(call) => table.model.call(call),
        };
        let lacking =
            || format!("{} has no bet {}; choose a --model that has it", table.model.id(), on());
        for (spot, chips) in spots.ok_or_else(lacking)? {
            let more = units.saturating_mul(chips);
            match bets.iter_mut().find(|(other, _)| *other == spot) {
                Some((_, units)) => *units = units.saturating_add(more),
                None => bets.extend((more > 0).then_some((spot, more))),
            }
        }
        Ok::<(), String>(())
    };
    if let Ok(map) = value.as_map_ref() {
        for (name, units) in map.iter() {
            let unknown = |why| format!("bets named {}: {why}", quoted(name));
            add(name.parse().map_err(unknown)?, units)?;
        }
    } else if value.is_int() {
        add(Target::Spot(table.spot), &value)?;
    } else if value.as_immutable_string_ref().is_ok_and(|text| *text == "stop") {
        return Ok(Wanted::ToLeave);
    } else {
        let forms = "a number of units, a map such as #{ \"red\": 1 }, or \"stop\"";
        return Err(format!("bets gave {}; give {forms}", memory::shown(&value)));
    }
    Ok(Wanted::Units(bets))
}

/// What a script is told of the table.
#[derive(Clone, Copy)]
pub(super) struct ScriptTable<'a> {
    pub(super) model: &'a Model,
    /// By place.
    pub(super) balls: &'a Arc<[Ball]>,
    /// Where a bare amount goes.
    pub(super) spot: Spot,
}
