//! Bunco's points and wins, from the faces of the dice.

use super::agree::agree;
use crate::app::night::Observer;
use crate::bunco::party::{Party, RoundResult, Scores, Seats, Throw, journal};
use crate::bunco::series::{self, Series};
use crate::bunco::{MiniRule, Score};

/// `triples` is what a Bunco and a mini score.
fn points(
    [first, second, third]: [u8; 3],
    target: u8,
    any_triple_counts: bool,
    triples: [u32; 2],
) -> u32 {
    let is_triple = first == second && second == third;
    match is_triple {
        true if first == target => triples[0],
        true if first == 1 || any_triple_counts => triples[1],
        _ => [first, second, third].into_iter().map(|face| u32::from(face == target)).sum(),
    }
}

/// This game's rolls: who rolled, in which round, and for how many points.
#[derive(Default)]
pub(crate) struct SeriesLedger(Vec<(usize, u8, u32)>);

impl SeriesLedger {
    /// Each player's points in one round, or in all.
    fn scores(&self, series: &Series, round: Option<u8>) -> Vec<u32> {
        let mut scores = vec![0; series.game().players().len()];
        for &(player, _, points) in self.0.iter().filter(|roll| round.is_none_or(|it| it == roll.1))
        {
            scores[player] += points;
        }
        scores
    }
}

fn best(scores: &[u32]) -> Vec<usize> {
    (0..scores.len()).filter(|&at| scores.iter().all(|&other| other <= scores[at])).collect()
}

impl Observer<Series> for SeriesLedger {
    fn check(&mut self, series: &Series, event: &series::Event) -> Result<(), String> {
        use series::Event::*;
        match *event {
            Rolled { player, round, dice, .. } => {
                let target = round.map_or(0, |round| round.number());
                let any_triple = series.game().mini() == MiniRule::Any;
                let scored =
                    if target == 0 { 0 } else { points(dice.faces(), target, any_triple, [21, 5]) };
                self.0.push((player, target, scored));
            }
            RollUndone { .. } => drop(self.0.pop()),
            GameStarted { .. } => self.0.clear(),
            RoundEnded { round, ref winners } => {
                agree(
                    "the round's winners",
                    winners,
                    &best(&self.scores(series, Some(round.number()))),
                )?;
            }
            GameEnded { ref winners, .. } => {
                agree("the game's winners", winners, &best(&self.scores(series, None)))?
            }
            Closed => {}
        }
        agree("the points", series.game().totals(), self.scores(series, None))
    }
}

#[derive(Default)]
pub(crate) struct PartyLedger {
    seating: Vec<Seats>,
    /// Each round's tables, the last being the one in play or just ended.
    rounds: Vec<Vec<TableSheet>>,
}

#[derive(Default)]
struct TableSheet {
    seats: Seats,
    /// Each roll's team and points. A wipe-out has none.
    rolls: Vec<(usize, Option<u32>)>,
    /// Final scores that a person gave, which stand in place of the rolls.
    given: Option<Scores>,
}

impl TableSheet {
    fn points(&self) -> [u32; 2] {
        let mut points = [0, 0];
        for &(team, scored) in &self.rolls {
            points[team] = scored.map_or(0, |more| points[team] + more);
        }
        self.given.map_or(points, |given| given.points)
    }
}

impl PartyLedger {
    fn sheet(&mut self, round: usize, table: usize) -> Result<&mut TableSheet, String> {
        let tables = self.rounds.get_mut(round.wrapping_sub(1));
        Ok(tables.and_then(|it| it.get_mut(table.wrapping_sub(1))).ok_or("no such table")?)
    }

    /// Every card's line for `round` must be as its table's sheet says.
    fn compare_cards(&self, party: &Party, round: usize) -> Result<(), String> {
        for sheet in self.rounds.get(round.wrapping_sub(1)).ok_or("no such round")? {
            let points = sheet.points();
            for (chair, guest) in sheet.seats.0.into_iter().enumerate() {
                let Some(guest) = guest.and_then(|id| party.guest(id).ok()) else { continue };
                let line = guest.card.lines.iter().find(|line| line.round == round);
                let line = line.ok_or("a guest's card lacks a round")?;
                let (ours, theirs) = (points[chair % 2], points[1 - chair % 2]);
                let named = sheet.given.and_then(|given| given.winner);
                agree(
                    "a card's points",
                    line.points.zip(line.against),
                    named.is_none().then_some((ours, theirs)),
                )?;
                let has_won = named.map_or(ours > theirs, |team| team == chair % 2);
                if line.result != RoundResult::Left {
                    agree("whether a guest won", line.result == RoundResult::Win, has_won)?;
                }
            }
        }
        Ok(())
    }
}

impl Observer<Party> for PartyLedger {
    fn check(&mut self, party: &Party, event: &journal::Event) -> Result<(), String> {
        use journal::Event::*;
        let now = self.rounds.len();
        let triples = [party.rules.bunco_points, party.rules.mini_points];
        let (table, roll) = match *event {
            Rolled { table, seat, dice, .. } => {
                let target =
                    if party.rules.skip_ones { (now + 4) % 5 + 2 } else { (now + 5) % 6 + 1 } as u8;
                let wipes_out = party.rules.wipe_out && target > 1 && dice.faces() == [1; 3];
                (table, (seat, (!wipes_out).then(|| points(dice.faces(), target, true, triples))))
            }
            Tallied { table, seat, throw } => {
                let worth = match throw {
                    Throw::WipeOut => None,
                    Throw::Plain(Score::Miss) => Some(0),
                    Throw::Plain(Score::One) => Some(1),
                    Throw::Plain(Score::Two) => Some(2),
                    Throw::Plain(Score::Mini) => Some(triples[1]),
                    Throw::Plain(Score::Bunco) => Some(triples[0]),
                };
                (table, (seat, worth))
            }
            ref other => return self.note(party, other),
        };
        let sheet = self.sheet(now, table)?;
        sheet.rolls.push(((usize::from(roll.0) - 1) % 2, roll.1));
        let play = party.current().and_then(|round| round.table(table)).ok_or("no such table")?;
        agree("a table's points", play.scores.points, sheet.points())
    }
}

impl PartyLedger {
    /// Any event but a roll.
    fn note(&mut self, party: &Party, event: &journal::Event) -> Result<(), String> {
        use journal::Event::*;
        let now = self.rounds.len();
        match *event {
            Seated { ref tables, .. } => self.seating.clone_from(tables),
            RoundStarted { .. } => {
                let blank = |&seats: &Seats| TableSheet { seats, ..TableSheet::default() };
                self.rounds.push(self.seating.iter().map(blank).collect());
            }
            Confirmed { table, scores } => self.sheet(now, table)?.given = Some(scores),
            EntryUndone { table } => {
                let sheet = self.sheet(now, table)?;
                if sheet.given.take().is_none() {
                    sheet.rolls.pop();
                }
            }
            Corrected { round, table, scores } => {
                self.sheet(round, table)?.given = Some(scores);
                self.compare_cards(party, round)?;
            }
            RoundEnded { round } => self.compare_cards(party, round)?,
            Merged { guest, listed } => {
                let swap = |seats: Vec<&mut Seats>| {
                    let has_sat = seats.iter().any(|it| it.0.contains(&Some(guest)));
                    for seat in seats
                        .into_iter()
                        .filter(|_| has_sat)
                        .flat_map(|it| it.0.iter_mut().flatten())
                    {
                        *seat = if *seat == guest {
                            listed
                        } else if *seat == listed {
                            guest
                        } else {
                            *seat
                        };
                    }
                };
                swap(self.seating.iter_mut().collect());
                self.rounds
                    .iter_mut()
                    .for_each(|it| swap(it.iter_mut().map(|it| &mut it.seats).collect()));
                (1..=party.played().len())
                    .try_for_each(|round| self.compare_cards(party, round))?;
            }
            // Should one of these change a card, the next comparison will show it.
            _ => {}
        }
        Ok(())
    }
}
