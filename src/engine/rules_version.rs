//! Which rules a night is played under.
//!
//! A night keeps the version that it began with, and is resumed and audited under it. To change
//! what the rules accept or give, add a method here that names the difference, and have the
//! night, which is given its version in `open`, ask it.
//!
//! Never tighten how a stored type is read, since that knows no version.

use serde::{Deserialize, Serialize};

use crate::name::{folded, likeness};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub(crate) enum RulesVersion {
    /// Parlor 1.0.0's, which recorded no version.
    #[default]
    V1 = 1,
    V2 = 2,
}

impl RulesVersion {
    /// What every new night is played under.
    pub(crate) const CURRENT: Self = Self::V2;

    /// Version 1 unseats every idle guest of a table, however few are waiting. Version 2 frees
    /// only the seats that are needed, and forgives a round that a guest joined too late to play.
    pub(crate) fn spares_idle_guests(self) -> bool {
        self >= Self::V2
    }

    /// From version 2, a night without a seed commits to its key at the start and reveals it at
    /// the end, so that its draws can be checked.
    pub(crate) fn commits_to_key(self) -> bool {
        self >= Self::V2
    }

    /// What is the same for two names that count as one, and empty for one that counts as none.
    /// Version 1 overlooks only letter case. Version 2 goes by how names look.
    pub(crate) fn name_key(self, name: &str) -> String {
        if self >= Self::V2 { likeness(name) } else { folded(name) }
    }

    /// From version 2, a ghost goes by another name at a party with a guest called Ghost.
    pub(crate) fn tells_ghosts_apart(self) -> bool {
        self >= Self::V2
    }

    /// Version 1 heads a party's report with the guests who stayed to the end. Version 2 counts
    /// everyone in the standings below it.
    pub(crate) fn reports_leavers(self) -> bool {
        self >= Self::V2
    }
}

impl TryFrom<u32> for RulesVersion {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Self, Self::Error> {
        let known = [Self::V1, Self::V2].into_iter().find(|&it| u32::from(it) == number);
        known.ok_or("its rules are from a newer Parlor")
    }
}

impl From<RulesVersion> for u32 {
    fn from(version: RulesVersion) -> Self {
        version as Self
    }
}
