//! Bunco at one table: one to four people, three dice, six rounds.
//!
//! ```
//! use parlor::Chance;
//! use parlor::bunco::{BuncoGame, MiniRule, Player};
//!
//! let players = vec![Player::new("Ann")?, Player::default()];
//! let mut game = BuncoGame::new(players, MiniRule::Ones)?;
//! let mut chance = Chance::seeded(7);
//! while !game.is_over() {
//!     for roll in game.play_round(&mut chance) {
//!         let name = game.players()[roll.player()].name();
//!         println!("{name} rolls {} for {}", roll.cup(), roll.points());
//!     }
//! }
//! assert!(!game.winners().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dice;
mod game;
pub(crate) mod party;
mod player;
mod scoring;
pub(crate) mod series;
#[cfg(test)]
mod tests;

pub use dice::{Dice, DiceCup, DiceError};
pub use game::{BuncoGame, GameError, ScoredRoll};
pub use player::Player;
pub(crate) use scoring::Score;
pub use scoring::{MiniRule, Round};
