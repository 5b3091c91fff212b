//! How many guests go by each name, so that no check has to read the whole list.

use std::collections::HashMap;

use super::player::{Place, Player};
use crate::engine::RulesVersion;
use crate::name::Name;
use crate::roulette::seat::PlayerId;

/// Guests who have been removed are not counted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NameCounts {
    version: RulesVersion,
    counts: HashMap<String, usize>,
}

impl NameCounts {
    pub(super) fn new(version: RulesVersion, expected: usize) -> Self {
        Self { version, counts: HashMap::with_capacity(expected) }
    }

    /// The name under which a player is counted, if any.
    pub(super) fn key_of(&self, player: &Player) -> Option<String> {
        let name = player.profile.name().filter(|_| player.place != Place::Removed)?;
        Some(self.version.name_key(name.as_str()))
    }

    pub(super) fn replace(&mut self, before: Option<String>, after: Option<String>) {
        if let Some(count) = before.and_then(|key| self.counts.get_mut(&key)) {
            *count -= 1;
        }
        if let Some(key) = after {
            *self.counts.entry(key).or_default() += 1;
        }
    }

    pub(super) fn has(&self, name: &Name) -> bool {
        self.counts.get(&self.version.name_key(name.as_str())).is_some_and(|&count| count > 0)
    }

    /// How many are shown as `name`. That includes a player with no name, shown as "Guest 6".
    pub(super) fn sharing(&self, name: &str, players: &[Player]) -> usize {
        let key = self.version.name_key(name);
        let number = key.strip_prefix("guest ").and_then(|number| number.parse().ok());
        let numbered = number.and_then(|number| players.get(PlayerId(number).index()));
        let is_nameless =
            numbered.is_some_and(|it| it.profile.name().is_none() && it.place != Place::Removed);
        self.counts.get(&key).copied().unwrap_or(0) + usize::from(is_nameless)
    }
}
