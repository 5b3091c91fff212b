//! What is wrong with a script, and where.

use std::fmt::{self, Display};

use rhai::{EvalAltResult, ParseErrorType};

use super::memory::{Memory, shown};
use crate::roulette::Pocket;
use crate::words::printable;

/// It is boxed, so that the answers that may be one stay small.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Mistake(Box<Details>);

#[derive(Debug, PartialEq)]
struct Details {
    file: String,
    line: Option<usize>,
    cause: String,
    memory: Option<String>,
    pocket: Option<Pocket>,
}

impl Mistake {
    pub(super) fn new(file: &str, cause: impl Display) -> Self {
        const LONGEST: usize = 400;
        let cause = printable(&cause.to_string()).chars().take(LONGEST).collect();
        Self(Box::new(Details {
            file: file.to_owned(),
            line: None,
            cause,
            memory: None,
            pocket: None,
        }))
    }

    pub(super) fn of_engine(file: &str, mut error: EvalAltResult) -> Self {
        let mut line = None;
        let cause = loop {
            line = error.take_position().line().or(line);
            break match error {
                EvalAltResult::ErrorInFunctionCall(_, _, inner, _) => {
                    error = *inner;
                    continue;
                }
                EvalAltResult::ErrorTooManyOperations(_) => {
                    "this function took more than 100,000 steps; look for a loop that never ends"
                        .into()
                }
                EvalAltResult::ErrorStackOverflow(_) => {
                    "calls go more than 24 deep; look for a function that calls itself".into()
                }
                EvalAltResult::ErrorDataTooLarge(..) => {
                    "a text, list or map has grown past 1,000; keep less".into()
                }
                EvalAltResult::ErrorParsing(ParseErrorType::VariableUndefined(name), _) if name == "table" => {
                    "table is unknown here; take it as in fn bets(memory, table) or fn after(memory, spin, table)".into()
                }
                EvalAltResult::ErrorVariableNotFound(name, _)
                | EvalAltResult::ErrorParsing(ParseErrorType::VariableUndefined(name), _) => {
                    format!(
                        "{name} is unknown here; a function or closure sees only what it is given or makes"
                    )
                }
                // The rest of the engine's message is for whoever embeds it.
                EvalAltResult::ErrorDotExpr(cause, _) if cause.starts_with("Unknown property") => {
                    let unknown = cause.split(" - ").next().unwrap_or_default();
                    format!("{unknown}; “Writing a betting system”, in the manual, lists those of spin and table")
                }
                EvalAltResult::ErrorArithmetic(cause, _) if cause.contains("overflow") => {
                    format!("{cause}; bound the number, as with min(units, 1000000)")
                }
                error @ EvalAltResult::ErrorParsing(
                    ParseErrorType::MissingToken(..) | ParseErrorType::PropertyExpected,
                    _,
                ) => format!("{error}. Look for a missing bracket, or a decimal point. Numbers are whole, so a tenth is n / 10, and a map is like #{{ \"17\": 2 }}"),
                EvalAltResult::ErrorRuntime(thrown, _) => thrown.to_string(),
                other => other.to_string(),
            };
        };
        let mut mistake = Self::new(file, cause);
        mistake.0.line = line;
        mistake
    }

    pub(in crate::analysis) fn halted() -> Self {
        Self::new("the test", "it was stopped")
    }

    pub(in crate::analysis) fn too_varied() -> Self {
        Self::new("the stay", "it has too many different bets to show; play fewer spins")
    }

    pub(crate) fn line(&self) -> Option<usize> {
        self.0.line
    }

    pub(crate) fn cause(&self) -> &str {
        &self.0.cause
    }

    pub(super) fn or_line(mut self, line: Option<usize>) -> Self {
        self.0.line = self.0.line.or(line);
        self
    }

    pub(super) fn with_pocket(mut self, pocket: Pocket) -> Self {
        self.0.pocket = Some(pocket);
        self
    }

    pub(super) fn with_memory(mut self, memory: &Memory) -> Self {
        self.0.memory = Some(shown(&memory.to_value()));
        self
    }
}

impl Display for Details {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", self.file, self.cause)?;
        self.memory.iter().try_for_each(|memory| write!(f, "\nThe memory was {memory}"))?;
        self.pocket
            .iter()
            .try_for_each(|pocket| write!(f, ", and the pocket being tried was {pocket}"))
    }
}
