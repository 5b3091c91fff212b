//! A Bunco night's report, summary, totals and CSV.

use super::ledgers::SeriesLedger;
use super::sheet::{Cell, Rows, row};
use super::{Document, Recorded};
use crate::app::night::{Observer, Summarised};
use crate::app::output::{Grid, cells, shortened};
use crate::bunco::series::{Event, Series};
use crate::bunco::{BuncoGame, Player, Round};
use crate::engine::InvalidEvent;
use crate::words::{counted, listed};

impl Summarised for Series {
    fn summary(&self) -> String {
        let names = listed(self.game().players().iter().map(Player::name));
        let progress = match self.game().round() {
            Some(round) => format!("game {}, round {round}", self.game_number()),
            None => counted(self.statistics().games, "game"),
        };
        format!("{}: {progress}", shortened(&names, 20))
    }
}

impl Recorded for Series {
    type Report = Report;
    type Sheet = Sheet;
    type Ledger = SeriesLedger;

    fn account(&self) -> Result<Vec<[String; 2]>, InvalidEvent> {
        Ok(vec![cells!["Games", self.statistics().games], cells!["Rolls", self.rolls_tonight()]])
    }
}

/// Who won a finished game, in the words that every screen uses.
pub(crate) fn verdict(game: &BuncoGame) -> String {
    let winners = game.winners();
    let names = listed(winners.iter().map(|&index| game.players()[index].name()));
    let points = counted(game.totals().into_iter().max().unwrap_or(0), "point");
    match winners.len() {
        1 => format!("{names} wins the game with {points}."),
        _ => format!("The game is a tie between {names} with {points}."),
    }
}

pub(crate) fn statistics(series: &Series) -> String {
    let statistics = series.statistics();
    let mut text = format!("Games played: {}\n", statistics.games);
    for (player, &wins) in series.game().players().iter().zip(&statistics.wins) {
        text += &format!("{}: {}\n", player.name(), counted(wins, "win"));
    }
    if statistics.ties > 0 {
        text += &format!("Ties: {}\n", statistics.ties);
    }
    text
}

fn scorecard(game: &BuncoGame) -> String {
    let rounds = || Round::all().filter(|&round| game.round().is_none_or(|now| round <= now));
    let mut grid = Grid::new("<>");
    grid.row(
        ["Round".into()].into_iter().chain(rounds().map(|r| r.to_string())).chain(["Total".into()]),
    );
    for (index, (player, total)) in game.players().iter().zip(game.totals()).enumerate() {
        let points = rounds().map(|round| game.round_scores(round)[index]).chain([total]);
        grid.row([player.name().to_owned()].into_iter().chain(points.map(|p| p.to_string())));
    }
    grid.render()
}

#[derive(Default)]
pub(crate) struct Report {
    /// The games before the current one, which can no longer be corrected.
    earlier: String,
    corrections: String,
    /// The current game's card and verdict, while it is over.
    finished: Option<String>,
}

impl Report {
    fn end_game(&mut self, number: u64, card: &str) {
        let corrections = std::mem::take(&mut self.corrections);
        self.earlier += &format!("Game {number}\n{corrections}{card}\n");
    }
}

impl Observer<Series> for Report {
    fn event(&mut self, series: &Series, event: &Event) {
        let game = series.game();
        match *event {
            Event::GameEnded { .. } => {
                self.finished = Some(format!("{}{}\n", scorecard(game), verdict(game)));
            }
            Event::RollUndone { player, round, dice } => {
                let name = game.players()[player].name();
                let when =
                    round.map_or("for who starts".into(), |round| format!("in round {round}"));
                self.corrections += &format!("Correction: {name}'s {dice} {when} was taken back\n");
                self.finished = None;
            }
            Event::GameStarted { .. } => {
                let card = self.finished.take().unwrap_or_default();
                self.end_game(series.game_number() - 1, &card);
            }
            Event::Rolled { .. } | Event::RoundEnded { .. } | Event::Closed => {}
        }
    }
}

impl Document<Series> for Report {
    fn finish(mut self, series: &Series) -> String {
        let game = series.game();
        let card = self.finished.take().unwrap_or_else(|| match game.round() {
            Some(_) => format!("{}Not finished.\n", scorecard(game)),
            None => "Not started.\n".to_owned(),
        });
        self.end_game(series.game_number(), &card);
        let (names, mini) =
            (listed(game.players().iter().map(Player::name)), game.mini().describe());
        format!("Bunco: {names}\nMini Bunco: {mini}\n\n{}{}", self.earlier, statistics(series))
    }
}

/// A row for each roll that stands.
#[derive(Default)]
pub(crate) struct Sheet(Vec<Vec<Cell>>);

impl Observer<Series> for Sheet {
    fn event(&mut self, series: &Series, event: &Event) {
        match *event {
            Event::Rolled { player, round, dice, points } => {
                let (game, round) = (series.game_number(), round.map_or(0, Round::number));
                let name = series.game().players()[player].name();
                let [first, second, third] = dice.faces();
                self.0.push(row![game, round, name, first, second, third, points]);
            }
            Event::RollUndone { .. } => drop(self.0.pop()),
            _ => {}
        }
    }
}

impl Rows<Series> for Sheet {
    const HEADING: &[&str] = &["game", "round", "player", "die1", "die2", "die3", "points"];

    fn rows(self, _: &Series) -> impl Iterator<Item = Vec<Cell>> {
        self.0.into_iter()
    }
}
