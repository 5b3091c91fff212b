//! The roulette report: a block for each table, with its events in order.

use std::collections::HashMap;
use std::ops::Range;

use super::Document;
use crate::app::night::Observer;
use crate::casino::corrections::CorrectionEvent;
use crate::casino::guests::Rewards;
use crate::casino::seating::SeatingEvent;
use crate::casino::{CasinoNight, Event};
use crate::roulette::{Ball, SeatNo, Table, TableEvent, Transaction};
use crate::{Chip, Chips, Money};

#[derive(Default)]
pub(crate) struct Report(HashMap<usize, Block>);

#[derive(Default)]
struct Block {
    text: String,
    /// Lines that will make one paragraph.
    notes: String,
    /// Held back until it ends.
    round: Option<Round>,
    /// The last round that ended, and where it is in `text`, in case its number is corrected.
    ended: Option<(Round, Range<usize>)>,
}

struct Round {
    number: u64,
    ball: Ball,
    fills: String,
    transactions: Vec<(SeatNo, Transaction)>,
    refills: String,
}

impl Round {
    fn text(&self) -> String {
        format!("Round {} ({})\n{}\n", self.number, self.ball, transactions(&self.transactions))
    }
}

impl Observer<CasinoNight> for Report {
    fn event(&mut self, casino: &CasinoNight, event: &Event) {
        if let Some(index) = event.table().and_then(|game| casino.table_index(game)) {
            self.0.entry(index).or_default().see(casino, event);
        }
    }
}

impl Document<CasinoNight> for Report {
    fn finish(mut self, casino: &CasinoNight) -> String {
        let mut text = String::new();
        for (index, table) in casino.tables().iter().enumerate() {
            let mut block = self.0.remove(&index).unwrap_or_default();
            block.confirm_round();
            block.end_paragraph();
            let gap = if index == 0 { "" } else { "\n" };
            let opening = balance("Initial", Money::ZERO, table.books.bank.opening);
            text += &format!("{gap}Game: {}\n{opening}\n", table.id);
            text.extend([block.text, ending(table)]);
        }
        if let Some(player) = casino.players().first().filter(|_| casino.is_solo) {
            let result = casino.result_of(player);
            let verb = if result.is_loss() { "lost" } else { "won" };
            text += &format!("\nThose figures are the house's. You {verb} {}.\n", result.size());
        }
        text
    }
}

impl Block {
    fn see(&mut self, casino: &CasinoNight, event: &Event) {
        match *event {
            Event::Table(ref event) => self.see_play(event),
            Event::Seating(SeatingEvent::Left { seat, player, farewell, .. }) => {
                if let Some(id) = casino.player(player).ok().and_then(|it| it.vip_id) {
                    let (name, Rewards { cash_back, bonus }) =
                        (casino.roster.shown_name(player), farewell.rewards);
                    self.notes += &format!(
                        "Player {seat} ({name}, {id}) \
                         receives {cash_back} cash back and {bonus} bonus\n"
                    );
                }
            }
            Event::Correction(CorrectionEvent::SpinCorrected { ball, ref bets, .. }) => {
                self.correct(ball, bets)
            }
            Event::Correction(CorrectionEvent::Resettled { player, gives, cash, gets, .. }) => {
                // A solo player is called You, which these sentences do not suit.
                let name = if casino.is_solo {
                    "Player 1".into()
                } else {
                    casino.roster.shown_name(player)
                };
                let moved = match (gives.is_empty() && cash.is_zero(), cash.is_zero()) {
                    (true, _) => format!("is paid {gets}"),
                    (false, true) if gets.is_empty() => format!("returns {gives}"),
                    (false, true) => format!("returns {gives}, and gets {gets} in change"),
                    (false, false) if gives.is_empty() => format!("returns {cash} in cash"),
                    (false, false) => format!("returns {gives} and {cash} in cash"),
                };
                self.notes += &format!("{name} {moved} (already counted in the round above)\n");
            }
            _ => {}
        }
    }

    fn correct(&mut self, ball: Ball, bets: &[Transaction]) {
        let Some((round, place)) = &mut self.ended else { return };
        self.notes +=
            &format!("Correction: round {} was {ball}, not {}\n", round.number, round.ball);
        round.ball = ball;
        round.transactions.iter_mut().zip(bets).for_each(|(old, new)| old.1 = *new);
        let text = round.text();
        self.text.replace_range(place.clone(), &text);
        place.end = place.start + text.len();
    }

    fn see_play(&mut self, event: &TableEvent) {
        use TableEvent::*;
        match *event {
            BoughtIn { seat, amount, chips, .. } => {
                self.notes += &format!("Player {seat} exchanges {amount} for {chips}\n");
            }
            Changed { seat, gives, gets, .. } => {
                self.notes += &format!("Player {seat} changes {gives} for {gets}\n");
            }
            Filled { fill, chips, refill, .. } => {
                let lines = match &mut self.round {
                    Some(round) if refill => &mut round.refills,
                    Some(round) => &mut round.fills,
                    None => &mut self.notes,
                };
                *lines += &format!("Fill {fill} adds {chips} ({})\n", chips.value());
            }
            Spun { round: number, ball, .. } => {
                let (fills, transactions, refills) = Default::default();
                self.round = Some(Round { number, ball, fills, transactions, refills });
            }
            Settled { seat, bet, .. } => {
                self.round.iter_mut().for_each(|round| round.transactions.push((seat, bet)));
            }
            SpinUndone { round, ball, .. } => {
                self.round = None;
                self.notes += &format!("Correction: {ball} was taken back in round {round}\n");
            }
            RoundEnded { .. } => self.confirm_round(),
            _ => {}
        }
    }

    fn confirm_round(&mut self) {
        let Some(round) = self.round.take() else { return };
        self.notes += &round.fills;
        self.end_paragraph();
        let start = self.text.len();
        self.text += &round.text();
        self.notes.clone_from(&round.refills);
        self.ended = Some((round, start..self.text.len()));
    }

    fn end_paragraph(&mut self) {
        if !self.notes.is_empty() {
            self.text.extend([std::mem::take(&mut self.notes).as_str(), "\n"]);
        }
    }
}

const HEADINGS: [&str; 13] = [
    "Trans", "Player", "BAmount", "$100", "$25", "$5", "$1", "BType", "Pay", "$100", "$25", "$5",
    "$1",
];

fn transactions(settled: &[(SeatNo, Transaction)]) -> String {
    let cells = |(seat, bet): &(SeatNo, Transaction)| -> Vec<String> {
        let before = [bet.number, seat.0 as u64, bet.amount.dollars()].into_iter();
        let after = [bet.pay.dollars()].into_iter().chain(bet.pay_chips.counts());
        let before = before.chain(bet.chips.counts()).map(|number| number.to_string());
        before.chain([bet.spot.to_string()]).chain(after.map(|n| n.to_string())).collect()
    };
    let mut rows = vec![HEADINGS.map(String::from).to_vec()];
    rows.extend(settled.iter().map(cells));
    let widest = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: [usize; HEADINGS.len()] = std::array::from_fn(widest);

    let mut text = String::new();
    for row in &rows {
        for ((cell, width), heading) in row.iter().zip(widths).zip(HEADINGS) {
            let padding = " ".repeat(width - cell.len());
            text.extend(match heading {
                "Trans" => ["", &padding, cell, ""],
                "BType" => [" ", cell, &padding, ""],
                "$100" if cell == heading => [" (", cell, &padding, ""],
                "$100" => [" (", &padding, cell, ""],
                "$1" => [" ", &padding, cell, ")"],
                _ => [" ", &padding, cell, ""],
            });
        }
        text.push('\n');
    }
    text
}

fn balance(which: &str, cash: Money, chips: Chips) -> String {
    let counts =
        Chip::LARGEST_FIRST.map(|chip| format!("{} chips: {}\n", chip.value(), chips.count(chip)));
    format!("{which} Balance: {}\nCash: {cash}\n{}", cash + chips.value(), counts.concat())
}

fn ending(table: &Table) -> String {
    let bank = &table.books.bank;
    let outcome = if bank.result().is_loss() { "Losing" } else { "Winning" };
    let mut text = balance("Ending", bank.cash_box, bank.tray);
    text += &format!("{outcome} amount for this session: {}\n", bank.result().size());
    for (label, amount) in [("Fills", bank.filled.value()), ("Rewards paid", table.rewards_paid)] {
        if !amount.is_zero() {
            text += &format!("{label}: {amount}\n");
        }
    }
    text
}
