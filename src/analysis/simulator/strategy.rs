//! A betting system with its name: one that ships, or a user's script.

use super::Stay;
use crate::analysis::script::{Mistake, Script};
use crate::words::is_written_as;

macro_rules! shipped {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../../data/systems/", $name, ".rhai")))),*]
    };
}

/// Each name with its script, whose first line says what it does.
pub(crate) const SHIPPED: [(&str, &str); 25] = shipped!(
    "flat" "martingale" "grand-martingale" "paroli" "1-3-2-6" "dalembert" "reverse-dalembert"
    "fibonacci" "labouchere" "oscars-grind" "james-bond" "romanovsky" "two-dozens"
    "wait-for-reds" "follow-the-colour" "1-3-2-4" "red-snake" "double-street-quad" "hollandish"
    "tier-et-tout" "bold-play" "sleeping-dozen" "hot-numbers" "repeaters" "coin-toss"
);

/// D'Alembert and Fibonacci may reach a new state on every spin, and in a longer stay than this
/// the table would cost more than it saves.
const LONGEST_IN_TABLE: u64 = 2000;

pub(crate) struct Strategy {
    pub(crate) name: String,
    pub(crate) script: Script,
    is_shipped: bool,
}

/// What plays a strategy.
pub(crate) enum Player {
    Script,
    Dalembert,
    Fibonacci,
    Labouchere,
}

/// The name and script of a shipped system, however the name is written.
pub(crate) fn find_shipped(name: &str) -> Option<(&'static str, &'static str)> {
    SHIPPED
        .into_iter()
        .find(|(known, _)| is_written_as(known, name, &["the", "system", "strategy"]))
}

/// What a shipped script's first line says.
pub(crate) fn about(script: &str) -> &str {
    script.lines().next().unwrap_or_default().trim_start_matches("// ")
}

impl Strategy {
    pub(crate) fn shipped(name: &str) -> Option<Self> {
        let (name, text) = find_shipped(name)?;
        Some(Self { is_shipped: true, ..Self::scripted(name, name, text).ok()? })
    }

    pub(crate) fn scripted(name: &str, file: &str, text: &str) -> Result<Self, Mistake> {
        Ok(Self { name: name.to_owned(), script: Script::compile(file, text)?, is_shipped: false })
    }

    pub(crate) fn may_choose_at_random(&self) -> bool {
        self.script.sees_table()
    }

    pub(crate) fn player(&self, stay: &Stay) -> Player {
        let is_long = stay.terms.spins > LONGEST_IN_TABLE;
        match self.name.as_str() {
            _ if !self.is_shipped => Player::Script,
            "labouchere" => Player::Labouchere,
            "dalembert" if is_long => Player::Dalembert,
            "fibonacci" if is_long => Player::Fibonacci,
            _ => Player::Script,
        }
    }
}

/// Evaluates `$body` with `$system` standing for the strategy's [`super::system::System`], so that
/// each kind gets its own loop. `$script` is for a strategy that its script plays.
macro_rules! with_system {
    ($strategy:expr, $stay:expr, $system:ident => $body:expr) => {
        with_system!($strategy, $stay, $system => $body, script => {
            use $crate::analysis::simulator::answers::{Answers, MOST_BYTES};
            use $crate::analysis::simulator::asker::Asker;
            let $system = Asker::new(Answers::new($stay, &$strategy.script, MOST_BYTES)?);
            $body
        })
    };
    ($strategy:expr, $stay:expr, $system:ident => $body:expr, script => $script:expr) => {
        with_system!($strategy, $stay, $system => $body, $script; Dalembert Fibonacci Labouchere)
    };
    ($strategy:expr, $stay:expr, $system:ident => $body:expr, $script:expr; $($name:ident)*) => {
        match $strategy.player($stay) {
            $crate::analysis::simulator::strategy::Player::Script => $script,
            $($crate::analysis::simulator::strategy::Player::$name => {
                use $crate::analysis::simulator::progressions::{Native, $name};
                let $system = Native::<$name>::new($stay);
                $body
            })*
        }
    };
}
pub(crate) use with_system;
