//! Someone at a Bunco table.

use crate::{Name, NameError};

/// A person, or by default the computer.
///
/// ```
/// use parlor::bunco::Player;
///
/// assert_eq!(Player::new("Ann")?.name(), "Ann");
/// assert_eq!(Player::default().name(), "Computer");
/// # Ok::<(), parlor::NameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: Name,
    is_computer: bool,
}

impl Player {
    /// A person with this name.
    ///
    /// # Errors
    /// If the name is empty, has more than 60 characters or holds control characters.
    pub fn new(name: &str) -> Result<Self, NameError> {
        name.parse().map(Self::person)
    }

    /// The player's name.
    pub fn name(&self) -> &str {
        self.name.as_str()
    }

    /// Whether this is the computer.
    pub fn is_computer(&self) -> bool {
        self.is_computer
    }

    pub(crate) fn person(name: Name) -> Self {
        Self { name, is_computer: false }
    }

    pub(crate) fn shares_name_with(&self, other: &Self) -> bool {
        self.name.matches(&other.name)
    }
}

impl Default for Player {
    fn default() -> Self {
        Self { name: Name::computer(), is_computer: true }
    }
}
