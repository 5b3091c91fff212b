//! Bunco at one table, played on the host's screen and watched on the display.

use serde::{Deserialize, Serialize};

use super::web_night::{News, Phones};
use super::{Action, NewNight, WebNight};
use crate::app::records::bunco::verdict;
use crate::app::web::access::Viewer;
use crate::app::web::live::{Suspense, ViewContext, ViewKey, Watcher};
use crate::app::web::problem::{Fault, Problem, Reply};
use crate::bunco::series::{Command, Event, NextRoll, Series, Setup};
use crate::bunco::{DiceCup, Round, Score, ScoredRoll};
use crate::engine::{GuestId, Request, Source, Timer, require};

/// `seen` is how many rolls the page had shown, so that a late tap is refused.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum SeriesAction {
    Roll {
        seen: u64,
        #[cfg_attr(test, ts(optional))]
        dice: Option<DiceCup>,
    },
    UndoRoll {
        seen: u64,
    },
    PlayAgain,
    Close,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum SeriesView {
    Game(SeriesGame),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SeriesGame {
    game: u64,
    round: Option<Round>,
    players: Vec<SeriesPlayer>,
    turn: Option<usize>,
    computer_rolls: bool,
    rolls: u64,
    last: Option<SeriesRoll>,
    verdict: Option<String>,
    games: u64,
    ties: u64,
    mini: &'static str,
    dice: Source,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SeriesPlayer {
    name: String,
    /// Those that have begun.
    rounds: Vec<RoundScore>,
    total: u32,
    wins: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RoundScore {
    points: u32,
    won: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SeriesRoll {
    player: usize,
    round: Option<Round>,
    dice: DiceCup,
    score: Score,
    points: u32,
}

impl WebNight for Series {
    type View = SeriesView;

    fn interpret(
        &self,
        viewer: Viewer,
        action: Action,
        _: &ViewContext<'_>,
    ) -> Reply<Request<Self>> {
        use SeriesAction::*;
        let action = serde_json::from_value(action.into())?;
        require(viewer == Viewer::Host, Problem::forbidden())?;
        Ok(Request::Command(match action {
            Roll { seen, .. } | UndoRoll { seen } if seen != self.rolls_tonight() => {
                return Err(Problem::new(Fault::StaleRoll, "the dice have moved on"));
            }
            Roll { dice: None, .. } => return Ok(Request::Draw(NextRoll)),
            Roll { dice: Some(dice), .. } => Command::Roll { dice },
            UndoRoll { .. } => Command::UndoRoll,
            PlayAgain => Command::PlayAgain,
            Close => Command::Close,
        }))
    }

    fn view_keys(&self, _: &Watcher) -> Vec<ViewKey> {
        vec![ViewKey::Game]
    }

    fn view(&self, _: ViewKey, _: &ViewContext<'_>) -> Option<SeriesView> {
        let (game, statistics) = (self.game(), self.statistics());
        let player = |(index, total): (usize, u32)| {
            let begun = |&round: &Round| game.has_finished(round) || game.round() == Some(round);
            let score = |round: Round| RoundScore {
                points: game.round_scores(round)[index],
                won: game.has_finished(round) && game.round_winners(round) == [index],
            };
            let rounds = Round::all().filter(begun).map(score).collect();
            let name = game.players()[index].name().to_owned();
            SeriesPlayer { name, rounds, total, wins: statistics.wins[index] }
        };
        let roll = |roll: &ScoredRoll| {
            let ScoredRoll { player, round, cup, score } = *roll;
            SeriesRoll { player, round, dice: cup, score, points: roll.points() }
        };
        Some(SeriesView::Game(SeriesGame {
            game: self.game_number(),
            round: game.round(),
            players: game.totals().into_iter().enumerate().map(player).collect(),
            turn: game.current_player(),
            computer_rolls: self.computer_rolls_next(),
            rolls: self.rolls_tonight(),
            last: self.rolls().last().map(roll),
            verdict: game.is_over().then(|| verdict(game)),
            games: statistics.games,
            ties: statistics.ties,
            mini: game.mini().describe(),
            dice: self.dice(),
        }))
    }

    fn touched(&self, _: &Event) -> Vec<ViewKey> {
        vec![ViewKey::Game]
    }

    fn news(&self, event: &Event) -> Option<News> {
        let is_drawn = matches!(event, Event::Rolled { .. }) && self.dice() == Source::Drawn;
        is_drawn.then_some(News::Result(Suspense::Roll))
    }

    fn timers(&self) -> Vec<Timer<Self>> {
        self.computers_roll().into_iter().collect()
    }

    fn pretend(&self, _: &dyn Fn(GuestId) -> bool) -> Vec<Timer<Self>> {
        Vec::new()
    }

    fn staff_title(&self, _: Viewer) -> Option<String> {
        None
    }

    fn phones(&self) -> Option<&dyn Phones<Command>> {
        None
    }

    fn again(&self, _: &Self) -> NewNight {
        let people = self.game().players().iter().filter(|player| !player.is_computer());
        let people = people.flat_map(|player| player.name().parse()).collect();
        NewNight::Bunco(Setup { people, mini: self.game().mini(), dice: self.dice() })
    }
}
