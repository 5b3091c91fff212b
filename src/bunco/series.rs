//! A night of games among the same players.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{BuncoGame, DiceCup, GameError, MiniRule, Player, Round, ScoredRoll};
use crate::engine::{self, InvalidEvent, Kind, Night, Request, Source, Timer, require};
use crate::name::likeness;
use crate::{Name, NightKey};

const COMPUTER_PAUSE: Duration = Duration::from_millis(1300);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SeriesSetup"))]
#[serde(deny_unknown_fields)]
pub(crate) struct Setup {
    /// One person alone plays the computer.
    pub(crate) people: Vec<Name>,
    pub(crate) mini: MiniRule,
    pub(crate) dice: Source,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Command {
    Roll { dice: DiceCup },
    UndoRoll,
    PlayAgain,
    Close,
}

/// The next roll, asked for without its faces, which the program draws.
#[derive(Clone, Debug)]
pub(crate) struct NextRoll;

/// Players are numbered from 0, in the order entered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Event {
    /// A roll with no round decides who starts.
    Rolled {
        player: usize,
        round: Option<Round>,
        dice: DiceCup,
        points: u32,
    },
    RoundEnded {
        round: Round,
        winners: Vec<usize>,
    },
    GameEnded {
        winners: Vec<usize>,
        points: u32,
    },
    RollUndone {
        player: usize,
        round: Option<Round>,
        dice: DiceCup,
    },
    GameStarted {
        game: u64,
    },
    Closed,
}

/// A variant's name is its code, which is promised.
#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Refusal {
    #[error(transparent)]
    #[strum(serialize = "game_rule")]
    Game(#[from] GameError),
    #[error("two players' names look alike; add an initial to one")]
    NameTaken,
    #[error("a name cannot be empty")]
    EmptyName,
    #[error("this game is not over yet")]
    StillPlaying,
    #[error("faces are entered for real dice, and only for them")]
    OutcomeIsDrawn,
    #[error("faces are entered for real dice, and only for them")]
    RealDice,
    #[error("a roll that the program drew cannot be taken back")]
    DrawnRoll,
    #[error("this game has no roll to take back")]
    NothingToUndo,
    #[error("this night is closed")]
    Closed,
    #[error(transparent)]
    InvalidEvent(#[from] InvalidEvent),
}

impl engine::Refusal for Refusal {
    fn code(&self) -> &'static str {
        self.into()
    }
}

/// The finished games of a night.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Statistics {
    pub(crate) games: u64,
    pub(crate) wins: Vec<u64>,
    pub(crate) ties: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Series {
    game: BuncoGame,
    /// This game's rolls, kept so that they can be taken back.
    rolls: Vec<ScoredRoll>,
    earlier: Statistics,
    dice: Source,
    rolls_tonight: u64,
    closed: bool,
}

impl Series {
    /// Whether these names may sit down together, when `expected` people will play in all.
    pub(crate) fn check_names(people: &[Name], expected: usize) -> Result<(), GameError> {
        BuncoGame::check_names(&players(people, expected))
    }

    pub(crate) fn game(&self) -> &BuncoGame {
        &self.game
    }

    pub(crate) fn game_number(&self) -> u64 {
        self.earlier.games + 1
    }

    pub(crate) fn rolls(&self) -> &[ScoredRoll] {
        &self.rolls
    }

    pub(crate) fn rolls_tonight(&self) -> u64 {
        self.rolls_tonight
    }

    pub(crate) fn dice(&self) -> Source {
        self.dice
    }

    /// Whether the next roll needs nobody: the computer's, with drawn dice.
    pub(crate) fn computer_rolls_next(&self) -> bool {
        let holder = self.game.current_player().map(|index| &self.game.players()[index]);
        !self.closed && self.dice == Source::Drawn && holder.is_some_and(Player::is_computer)
    }

    pub(crate) fn statistics(&self) -> Statistics {
        let mut statistics = self.earlier.clone();
        statistics.games += u64::from(self.game.is_over());
        match self.game.winners()[..] {
            [] => {}
            [winner] => statistics.wins[winner] += 1,
            _ => statistics.ties += 1,
        }
        statistics
    }

    pub(crate) fn computers_roll(&self) -> Option<Timer<Self>> {
        let timer = || Timer::new(0, "roll", COMPUTER_PAUSE, Request::Draw(NextRoll));
        self.computer_rolls_next().then(timer)
    }

    fn decide_roll(&self, dice: DiceCup) -> Result<Vec<Event>, Refusal> {
        let mut game = self.game.clone();
        let roll = game.play_roll(dice)?;
        let ScoredRoll { player, round, .. } = roll;
        let mut events = vec![Event::Rolled { player, round, dice, points: roll.points() }];
        if let Some(round) = round.filter(|&round| game.has_finished(round)) {
            events.push(Event::RoundEnded { round, winners: game.round_winners(round) });
        }
        if let Some(points) = game.totals().into_iter().max().filter(|_| game.is_over()) {
            events.push(Event::GameEnded { winners: game.winners(), points });
        }
        Ok(events)
    }

    fn take_back_roll(&mut self) -> Option<()> {
        self.rolls.pop()?;
        self.rolls_tonight -= 1;
        self.game = self.game.rematch();
        self.rolls.iter().try_for_each(|roll| self.game.play_roll(roll.cup).ok().map(drop))
    }
}

fn players(people: &[Name], expected: usize) -> Vec<Player> {
    let computer = (expected == 1).then(Player::default);
    people.iter().cloned().map(Player::person).chain(computer).collect()
}

impl Night for Series {
    const KIND: Kind = Kind::Bunco;
    const CLOSED: Event = Event::Closed;
    const OUTCOME_IS_DRAWN: Refusal = Refusal::OutcomeIsDrawn;

    type Setup = Setup;
    type Command = Command;
    type Event = Event;
    type Draw = NextRoll;
    type Refusal = Refusal;

    fn open(setup: &Setup) -> Result<Self, Refusal> {
        let game = BuncoGame::new(players(&setup.people, setup.people.len()), setup.mini)?;
        let looks: BTreeSet<_> = game.players().iter().map(|it| likeness(it.name())).collect();
        require(!looks.contains(""), Refusal::EmptyName)?;
        require(looks.len() == game.players().len(), Refusal::NameTaken)?;
        Ok(Self::build(setup)?)
    }

    fn build(setup: &Setup) -> Result<Self, InvalidEvent> {
        let game = BuncoGame::new(players(&setup.people, setup.people.len()), setup.mini);
        let game = game.or(Err(InvalidEvent("those people could not play")))?;
        let earlier = Statistics { wins: vec![0; game.players().len()], ..Statistics::default() };
        let dice = setup.dice;
        Ok(Self { game, rolls: Vec::new(), earlier, dice, rolls_tonight: 0, closed: false })
    }

    fn draw(&self, _: &NextRoll, key: &NightKey) -> Result<Command, Refusal> {
        require(self.dice == Source::Drawn, Refusal::RealDice)?;
        Ok(Command::Roll { dice: DiceCup::thrown(&mut key.at("bunco", self.rolls_tonight)) })
    }

    fn draw_behind(&self, command: &Command) -> Option<NextRoll> {
        match command {
            Command::Roll { .. } => (self.dice == Source::Drawn).then_some(NextRoll),
            Command::UndoRoll | Command::PlayAgain | Command::Close => None,
        }
    }

    fn decide(&self, command: &Command) -> Result<Vec<Event>, Refusal> {
        require(!self.closed, Refusal::Closed)?;
        match *command {
            Command::Roll { dice } => self.decide_roll(dice),
            Command::UndoRoll => {
                require(self.dice == Source::Manual, Refusal::DrawnRoll)?;
                let &ScoredRoll { player, round, cup, .. } =
                    self.rolls.last().ok_or(Refusal::NothingToUndo)?;
                Ok(vec![Event::RollUndone { player, round, dice: cup }])
            }
            Command::PlayAgain => {
                require(self.game.is_over(), Refusal::StillPlaying)?;
                Ok(vec![Event::GameStarted { game: self.game_number() + 1 }])
            }
            Command::Close => Ok(vec![Event::Closed]),
        }
    }

    fn apply(&mut self, event: &Event) -> Result<(), InvalidEvent> {
        match *event {
            Event::Rolled { player, round, dice, points } => {
                let roll =
                    self.game.play_roll(dice).map_err(|_| InvalidEvent("the game was over"))?;
                let agrees = (roll.player, roll.round, roll.points()) == (player, round, points);
                require(agrees, InvalidEvent("the roll has the wrong player, round or points"))?;
                self.rolls.push(roll);
                self.rolls_tonight += 1;
            }
            Event::RoundEnded { round, ref winners } => {
                require(
                    *winners == self.game.round_winners(round),
                    InvalidEvent("wrong round winners"),
                )?;
            }
            Event::GameEnded { ref winners, .. } => {
                require(*winners == self.game.winners(), InvalidEvent("wrong game winners"))?;
            }
            Event::RollUndone { player, .. } => {
                let last = self.rolls.last().map(|roll| roll.player);
                require(last == Some(player), InvalidEvent("that player did not roll last"))?;
                self.take_back_roll().ok_or(InvalidEvent("no roll to take back"))?;
            }
            Event::GameStarted { .. } => {
                self.earlier = self.statistics();
                self.game = self.game.rematch();
                self.rolls.clear();
            }
            Event::Closed => self.closed = true,
        }
        Ok(())
    }

    fn is_closed(&self) -> bool {
        self.closed
    }
}
