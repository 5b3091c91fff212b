//! Bunco at one table, played on the host's screen and watched on the display.

use serde::Deserialize;
use serde_json::{Value, json};

use super::access::Viewer;
use super::face::{Backstage, Face, Part};
use super::problem::{Problem, Reply};
use crate::app::records::bunco::verdict;
use crate::bunco::series::{Command, Event, Series};
use crate::bunco::{DiceCup, Round, ScoredRoll};
use crate::chance::Luck;
use crate::night::{Cue, Source, require};

/// `seen` is how many rolls the page had shown, so that a stale tap rolls for nobody else.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
enum Action {
    Roll { seen: u64, dice: Option<DiceCup> },
    UndoRoll { seen: u64 },
    PlayAgain,
    Close,
}

impl Face for Series {
    fn interpret(&self, viewer: Viewer, action: Value, stage: &Backstage<'_>) -> Reply<Command> {
        require(viewer == Viewer::Host, Problem::forbidden())?;
        match (serde_json::from_value(action)?, self.dice()) {
            (Action::Roll { seen, .. } | Action::UndoRoll { seen }, _)
                if seen != self.rolls_tonight() =>
            {
                Err(Problem::refused("the dice have moved on"))
            }
            (Action::Roll { dice: None, .. }, Source::Drawn) => Ok(self.drawn_roll(stage.luck)),
            (Action::Roll { dice: Some(dice), .. }, Source::Manual) => Ok(Command::Roll { dice }),
            (Action::Roll { .. }, _) => {
                Err(Problem::refused("faces are entered for real dice, and only for them"))
            }
            (Action::UndoRoll { .. }, _) => Ok(Command::UndoRoll),
            (Action::PlayAgain, _) => Ok(Command::PlayAgain),
            (Action::Close, _) => Ok(Command::Close),
        }
    }

    fn parts(&self, _: Viewer) -> Vec<Part> {
        vec![Part::Game]
    }

    fn view(&self, _: Part, _: &Backstage<'_>) -> Value {
        let (game, statistics) = (self.game(), self.statistics());
        let player = |(index, total): (usize, u32)| {
            let begun = |&round: &Round| game.has_finished(round) || game.round() == Some(round);
            let score = |round: Round| {
                let won = game.has_finished(round) && game.round_winners(round) == [index];
                json!({"points": game.round_scores(round)[index], "won": won})
            };
            let rounds: Value = Round::all().filter(begun).map(score).collect();
            let (name, wins) = (game.players()[index].name(), statistics.wins[index]);
            json!({"name": name, "rounds": rounds, "total": total, "wins": wins})
        };
        let roll = |roll: &ScoredRoll| {
            let ScoredRoll { player, round, cup, score } = *roll;
            json!({
                "player": player,
                "round": round,
                "dice": cup,
                "score": score,
                "points": roll.points(),
            })
        };
        json!({
            "game": self.game_number(),
            "round": game.round(),
            "players": game.totals().into_iter().enumerate().map(player).collect::<Value>(),
            "turn": game.current_player(),
            "computer_rolls": self.computer_rolls_next(),
            "rolls": self.rolls_tonight(),
            "last": self.rolls().last().map(roll),
            "verdict": game.is_over().then(|| verdict(game)),
            "games": statistics.games,
            "ties": statistics.ties,
            "mini": game.mini().describe(),
            "dice": self.dice(),
        })
    }

    fn touched(&self, _: &Event) -> Vec<Part> {
        vec![Part::Game]
    }

    fn cues(&self, luck: &Luck) -> Vec<Cue<Command>> {
        self.computers_roll(luck).into_iter().collect()
    }
}
