//! One game, roll by roll.

use super::{DiceCup, MiniRule, Player, Round, Score};
use crate::Chance;

/// A game in progress. Players are known by their index in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuncoGame {
    players: Vec<Player>,
    mini: MiniRule,
    stage: Stage,
    points: [[u32; Round::COUNT]; Self::MOST_PLAYERS],
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Stage {
    /// `totals` holds a total for each contender who has rolled.
    ChoosingStarter {
        contenders: Vec<usize>,
        totals: Vec<u8>,
    },
    Playing {
        starter: usize,
        round: Round,
        turns_taken: usize,
    },
    Over,
}

/// Why a game cannot start or go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// There are fewer than two players or more than four.
    #[error("a game is for two to four players, counting the computer")]
    PlayerCount,
    /// Two players have this name, letter case aside.
    #[error("another player is already called {0}; choose another name")]
    #[non_exhaustive]
    NameTaken(String),
    /// All six rounds have been played.
    #[error("the game is over")]
    Over,
}

/// One roll and what it came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredRoll {
    pub(crate) player: usize,
    pub(crate) round: Option<Round>,
    pub(crate) cup: DiceCup,
    pub(crate) score: Score,
}

impl ScoredRoll {
    /// The index of the player who rolled.
    pub fn player(self) -> usize {
        self.player
    }

    /// The round, or `None` for a roll that decides who starts.
    pub fn round(self) -> Option<Round> {
        self.round
    }

    /// The dice as they fell.
    pub fn cup(self) -> DiceCup {
        self.cup
    }

    /// The points scored.
    pub fn points(self) -> u32 {
        self.score.points()
    }

    /// Whether the cup leaves this player.
    pub fn ends_turn(self) -> bool {
        self.score.ends_turn()
    }
}

impl BuncoGame {
    pub(crate) const MOST_PLAYERS: usize = 4;

    /// A game that begins with the rolls for who starts.
    ///
    /// # Errors
    /// Unless there are two to four players with different names.
    pub fn new(players: Vec<Player>, mini: MiniRule) -> Result<Self, GameError> {
        if !(2..=Self::MOST_PLAYERS).contains(&players.len()) {
            return Err(GameError::PlayerCount);
        }
        Self::check_names(&players)?;
        Ok(Self::fresh(players, mini))
    }

    pub(crate) fn check_names(players: &[Player]) -> Result<(), GameError> {
        for (index, player) in players.iter().enumerate() {
            if players[..index].iter().any(|earlier| earlier.shares_name_with(player)) {
                return Err(GameError::NameTaken(player.name().to_owned()));
            }
        }
        Ok(())
    }

    fn fresh(players: Vec<Player>, mini: MiniRule) -> Self {
        let contenders = (0..players.len()).collect();
        let stage = Stage::ChoosingStarter { contenders, totals: Vec::new() };
        Self { players, mini, stage, points: Default::default() }
    }

    /// A new game for the same players.
    pub(crate) fn rematch(&self) -> Self {
        Self::fresh(self.players.clone(), self.mini)
    }

    /// The players, in the order given.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The index of the player who holds the cup, until the game is over.
    pub fn current_player(&self) -> Option<usize> {
        match &self.stage {
            Stage::ChoosingStarter { contenders, totals } => Some(contenders[totals.len()]),
            Stage::Playing { starter, turns_taken, .. } => {
                Some((starter + turns_taken) % self.players.len())
            }
            Stage::Over => None,
        }
    }

    /// The round in play: `None` before the starter is known and after the game.
    pub fn round(&self) -> Option<Round> {
        match self.stage {
            Stage::Playing { round, .. } => Some(round),
            _ => None,
        }
    }

    /// Whether all six rounds have been played.
    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    /// Each player's points in `round`.
    pub fn round_scores(&self, round: Round) -> Vec<u32> {
        self.cards().iter().map(|card| card[round.index()]).collect()
    }

    /// Each player's points in the game so far.
    pub fn totals(&self) -> Vec<u32> {
        self.cards().iter().map(|card| card.iter().sum()).collect()
    }

    /// The indexes of those with the highest total: several in a tie, none until the game is over.
    pub fn winners(&self) -> Vec<usize> {
        if self.is_over() { highest(&self.totals()) } else { Vec::new() }
    }

    /// Plays the current player's whole turn in this round and returns its rolls.
    ///
    /// While the starter is being chosen a turn is one roll. After the game it is none.
    pub fn play_round(&mut self, chance: &mut Chance) -> Vec<ScoredRoll> {
        let mut cup = DiceCup::default();
        let mut turn: Vec<ScoredRoll> = Vec::new();
        while !turn.last().is_some_and(|roll| roll.ends_turn()) {
            cup.roll(chance);
            let Ok(roll) = self.play_roll(cup) else { break };
            turn.push(roll);
        }
        turn
    }

    /// Scores one roll for the current player. Real dice and drawn dice both come through here.
    ///
    /// # Errors
    /// If the game is over.
    pub fn play_roll(&mut self, cup: DiceCup) -> Result<ScoredRoll, GameError> {
        let player = self.current_player().ok_or(GameError::Over)?;
        let round = self.round();
        let score = round.map_or(Score::Miss, |round| cup.score(round, self.mini));
        if let Some(round) = round {
            self.points[player][round.index()] += score.points();
        }
        let roll = ScoredRoll { player, round, cup, score };
        if roll.ends_turn() {
            self.pass_cup(roll);
        }
        Ok(roll)
    }

    fn pass_cup(&mut self, roll: ScoredRoll) {
        let opening = |starter, round| Stage::Playing { starter, round, turns_taken: 0 };
        match &mut self.stage {
            Stage::ChoosingStarter { contenders, totals } => {
                totals.push(roll.cup.total());
                if totals.len() == contenders.len() {
                    *contenders = highest(totals).into_iter().map(|at| contenders[at]).collect();
                    totals.clear();
                    if let [starter] = contenders[..] {
                        self.stage = opening(starter, Round::FIRST);
                    }
                }
            }
            Stage::Playing { starter, round, turns_taken } => {
                *turns_taken += 1;
                if roll.score.ends_round() || *turns_taken == self.players.len() {
                    self.stage = round.next().map_or(Stage::Over, |next| opening(*starter, next));
                }
            }
            Stage::Over => {}
        }
    }

    pub(crate) fn mini(&self) -> MiniRule {
        self.mini
    }

    /// Those still rolling for who starts, if all of them are about to roll.
    pub(crate) fn contenders_about_to_roll(&self) -> Option<&[usize]> {
        match &self.stage {
            Stage::ChoosingStarter { contenders, totals } if totals.is_empty() => Some(contenders),
            _ => None,
        }
    }

    pub(crate) fn has_finished(&self, round: Round) -> bool {
        self.is_over() || self.round().is_some_and(|current| current > round)
    }

    pub(crate) fn round_winners(&self, round: Round) -> Vec<usize> {
        highest(&self.round_scores(round))
    }

    fn cards(&self) -> &[[u32; Round::COUNT]] {
        &self.points[..self.players.len()]
    }
}

/// The indexes of the best scores.
fn highest<T: Ord>(scores: &[T]) -> Vec<usize> {
    let best = scores.iter().max();
    (0..scores.len()).filter(|&index| scores.get(index) == best).collect()
}
