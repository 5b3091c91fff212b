//! A system written in Rhai. Its functions see only their arguments, so an answer holds for good.

mod asking;
mod engine;
mod luck;
mod memory;
mod mistake;
mod question;
mod setting;
mod situation;
mod slips;

use std::sync::Arc;

use rhai::{AST, CallFnOptions, Dynamic, Scope};

use self::asking::{Inquiry, Notes, Spin, Table};
use self::engine::{ENGINE, STEPS};
use self::slips::Slip;
use crate::roulette::{Spot, Target};
use crate::words::quoted;

pub(super) use luck::Luck;
pub(super) use memory::Memory;
pub(crate) use mistake::Mistake;
pub(super) use question::Question;
pub(crate) use setting::Halt;
pub(super) use setting::Setting;
pub(super) use situation::{Needs, Situation};

const LONGEST: usize = 100_000;

pub(crate) struct Script {
    file: String,
    text: String,
    ast: AST,
    has_start: bool,
    bets: Form,
    after: Option<Form>,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Plain,
    WithTable,
}

/// What `bets` gives.
pub(super) enum Wanted {
    /// Units on each spot, none of them 0.
    Units(Vec<(Spot, u64)>),
    ToLeave,
}

/// What one call of a function came to.
pub(super) struct Reply<T> {
    pub(super) given: Result<T, Mistake>,
    /// Each question that it asked, with the answer.
    pub(super) asked: Vec<(Question, i64)>,
    /// A measure of its work that is the same on every machine.
    pub(super) steps: u64,
}

/// The moment at which a function is called.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub(super) setting: &'a Arc<Setting>,
    pub(super) memory: &'a Memory,
    pub(super) situation: &'a Situation,
}

impl Script {
    pub(super) fn compile(file: &str, text: &str) -> Result<Self, Mistake> {
        if text.len() > LONGEST {
            return Err(Mistake::new(file, "the limit for a script is 100,000 bytes"));
        }
        let ast = ENGINE.compile(text).map_err(|why| Mistake::of_engine(file, why.into()))?;
        let lacking = |name: &str, parameters: &[&str]| {
            let form = format!("fn {name}({})", parameters.join(", "));
            let or = if parameters.is_empty() { "" } else { ", with or without table at the end" };
            Mistake::new(file, format!("it needs a function of the form {form}{or}"))
        };
        let code =
            ENGINE.compact_script(text).map_err(|why| Mistake::of_engine(file, why.into()))?;
        if let Some(Slip { cause, line }) = slips::never_equal(text, &code) {
            return Err(Mistake::new(file, cause).or_line(line));
        }
        let unused = slips::unused_functions(&ast, &code);
        let stray = |count| unused.iter().find(|it| it.1 == count).map(|it| it.0);
        let form_of = |name: &str, parameters: &[&str]| {
            let takes =
                |count| ast.iter_functions().any(|it| it.name == name && it.params.len() == count);
            if takes(parameters.len()) {
                Ok(Some(Form::Plain))
            } else if takes(parameters.len() + 1) && !parameters.is_empty() {
                Ok(Some(Form::WithTable))
            } else if ast.iter_functions().any(|it| it.name.eq_ignore_ascii_case(name)) {
                Err(lacking(name, parameters))
            } else if let Some(other) = stray(parameters.len())
                .or_else(|| stray(parameters.len() + 1).filter(|_| !parameters.is_empty()))
            {
                let cause = format!("fn {other} is never used; name it {name}, or delete it");
                Err(Mistake::new(file, cause).or_line(line_of(text, other)))
            } else {
                Ok(None)
            }
        };
        let bets = form_of("bets", &["memory"])?.ok_or_else(|| lacking("bets", &["memory"]))?;
        let (start, after) = (form_of("start", &[])?, form_of("after", &["memory", "spin"])?);
        Ok(Self {
            file: file.to_owned(),
            text: text.to_owned(),
            has_start: start.is_some(),
            bets,
            after,
            ast,
        })
    }

    /// If it does not, its memory and the spin are all that it can go by.
    pub(super) fn sees_table(&self) -> bool {
        self.bets == Form::WithTable || self.after == Some(Form::WithTable)
    }

    pub(super) fn start(&self) -> Result<Memory, Mistake> {
        if !self.has_start {
            return Ok(Memory::Number(0));
        }
        self.as_memory("start", self.call("start", Vec::new())?)
    }

    pub(super) fn bets(&self, at: Moment<'_>, luck: &mut Luck) -> Reply<Wanted> {
        self.reply(at, luck, |inquiry| {
            let table =
                (self.bets == Form::WithTable).then(|| Dynamic::from(Table(inquiry.clone())));
            let given =
                self.call("bets", [at.memory.to_value()].into_iter().chain(table).collect())?;
            wanted(at.setting, given).map_err(|WrongBets { cause, name }| {
                let line =
                    name.and_then(|it| self.line_naming(&it)).or(line_of(&self.text, "bets"));
                Mistake::new(&self.file, cause).or_line(line)
            })
        })
    }

    /// The next memory. The situation includes the spin.
    pub(super) fn after(&self, at: Moment<'_>, luck: &mut Luck) -> Reply<Memory> {
        self.reply(at, luck, |inquiry| {
            let Some(form) = self.after else { return Ok(at.memory.clone()) };
            let table = (form == Form::WithTable).then(|| Dynamic::from(Table(inquiry.clone())));
            let arguments = [at.memory.to_value(), Dynamic::from(Spin(inquiry.clone()))];
            let given = self.call("after", arguments.into_iter().chain(table).collect());
            given.and_then(|it| self.as_memory("after", it)).map_err(|mistake| {
                let place = at.situation.recent(1).next().unwrap_or(0);
                mistake.with_pocket(at.setting.balls[usize::from(place)].pocket)
            })
        })
    }

    fn reply<T>(
        &self,
        Moment { setting, memory, situation }: Moment<'_>,
        luck: &mut Luck,
        call: impl FnOnce(&Arc<Inquiry>) -> Result<T, Mistake>,
    ) -> Reply<T> {
        let inquiry = Inquiry::new(setting, situation, luck);
        STEPS.set(0);
        let given = if setting.halt.is_called() {
            Err(Mistake::halted())
        } else {
            call(&inquiry).map_err(|it| it.with_memory(memory))
        };
        let Notes { luck: used, asked } = std::mem::take(&mut *inquiry.notes());
        *luck = used;
        Reply { given, steps: STEPS.get() + (memory.parts() + asked.len()) as u64, asked }
    }

    fn as_memory(&self, function: &str, value: Dynamic) -> Result<Memory, Mistake> {
        Memory::of(value).map_err(|cause| {
            Mistake::new(&self.file, format!("{function} gave {cause}"))
                .or_line(line_of(&self.text, function))
        })
    }

    fn call(&self, function: &str, arguments: Vec<Dynamic>) -> Result<Dynamic, Mistake> {
        let options = CallFnOptions::new().eval_ast(false);
        ENGINE
            .call_fn_with_options(options, &mut Scope::new(), &self.ast, function, arguments)
            .map_err(|why| {
                Mistake::of_engine(&self.file, *why).or_line(line_of(&self.text, function))
            })
    }

    /// The line that has the spot as a map's key, or else the first that names it.
    fn line_naming(&self, spot: &str) -> Option<usize> {
        let line_with =
            |text: String| code_lines(&self.text).find(|it| it.1.contains(&text)).map(|it| it.0);
        line_with(format!("\"{spot}\":")).or_else(|| line_with(format!("\"{spot}\"")))
    }
}

/// Each line with its number, and without its comment.
fn code_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().filter_map(|line| line.split("//").next()))
}

/// A wrong answer has no line, nor in Rhai does a limit that is passed, so the function's own must serve.
fn line_of(text: &str, function: &str) -> Option<usize> {
    let headings = [format!("fn {function}("), format!("fn {function} ")];
    code_lines(text).find(|(_, line)| headings.iter().any(|it| line.contains(it))).map(|it| it.0)
}

/// Why what `bets` gave cannot be played.
struct WrongBets {
    cause: String,
    /// The script's name for a spot, if that is what is wrong.
    name: Option<String>,
}

impl From<String> for WrongBets {
    fn from(cause: String) -> Self {
        Self { cause, name: None }
    }
}

fn wanted(setting: &Setting, value: Dynamic) -> Result<Wanted, WrongBets> {
    let mut bets: Vec<(Spot, u64)> = Vec::new();
    let mut add = |target: Target, name: Option<&str>, units: &Dynamic| {
        let on = || target.spoken();
        let units = units.as_int().map_err(|_| {
            format!("bets put {} on {}; give a whole number of units", memory::shown(units), on())
        })?;
        let units = u64::try_from(units)
            .map_err(|_| format!("bets put {units} units on {}; a bet cannot be negative", on()))?;
        let spots = match target {
            Target::Spot(spot) => setting.model.offers(spot).then(|| vec![(spot, 1)]),
            Target::Call(call) => setting.model.call(call),
        };
        let model = setting.model.id();
        let lacking = || WrongBets {
            cause: format!("{model} has no bet {}; choose a --model that has it", on()),
            name: name.map(String::from),
        };
        for (spot, chips) in spots.ok_or_else(lacking)? {
            let more = units.saturating_mul(chips);
            match bets.iter_mut().find(|(other, _)| *other == spot) {
                Some((_, units)) => *units = units.saturating_add(more),
                None => bets.extend((more > 0).then_some((spot, more))),
            }
        }
        Ok::<(), WrongBets>(())
    };
    if let Ok(map) = value.as_map_ref() {
        for (name, units) in map.iter() {
            let unknown = |why| WrongBets {
                cause: format!("bets named {}: {why}", quoted(name)),
                name: Some(name.to_string()),
            };
            add(name.parse().map_err(unknown)?, Some(name), units)?;
        }
    } else if value.is_int() {
        add(Target::Spot(setting.spot), None, &value)?;
    } else if value.as_immutable_string_ref().is_ok_and(|text| *text == "stop") {
        return Ok(Wanted::ToLeave);
    } else {
        let forms = "a number of units, a map such as #{ \"red\": 1 }, or \"stop\"";
        return Err(format!("bets gave {}; give {forms}", memory::shown(&value)).into());
    }
    Ok(Wanted::Units(bets))
}
