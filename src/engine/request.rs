//! The one place where outcomes are drawn.

use super::{Night, require};
use crate::NightKey;

/// What a front end or a timer asks of a night. None of them holds the night's key.
#[derive(Debug)]
pub(crate) enum Request<N: Night> {
    Command(N::Command),
    Draw(N::Draw),
}

impl<N: Night> Request<N> {
    /// The request that a stored command answered, so that an audit can make it again.
    pub(crate) fn behind(command: N::Command, night: &N) -> Self {
        night.draw_behind(&command).map_or(Self::Command(command), Self::Draw)
    }

    /// The command to decide. Any outcome in it that the program should draw comes from `key`.
    pub(crate) fn resolve(&self, night: &N, key: &NightKey) -> Result<N::Command, N::Refusal> {
        match self {
            Self::Draw(draw) => night.draw(draw, key),
            Self::Command(command) => {
                require(night.draw_behind(command).is_none(), N::OUTCOME_IS_DRAWN)?;
                Ok(command.clone())
            }
        }
    }
}
