//! What every kind of night is built on. It knows nothing of any one game.

mod checks;
mod night;
mod request;
mod rules_version;
mod tagged;
mod timer;

pub(crate) use checks::{InvalidEvent, require};
pub(crate) use night::{Kind, Night, Refusal, Source};
pub(crate) use request::Request;
pub(crate) use rules_version::RulesVersion;
pub(crate) use tagged::Families;
pub(crate) use timer::{Timer, When};
