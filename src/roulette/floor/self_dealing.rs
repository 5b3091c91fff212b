//! What a table that deals itself does next. Keeping the time is the host's job.

use std::time::Duration;

use super::Floor;
use crate::chance::Luck;
use crate::night::Cue;
use crate::roulette::command::Command;
use crate::roulette::game::Dealing;
use crate::roulette::table::{Stage, Table};

/// Long enough for the last player to see that they were the last.
const ALL_DONE: Duration = Duration::from_millis(500);
const BALL_IN_PLAY: Duration = Duration::from_secs(2);
const RESULT_ON_SHOW: Duration = Duration::from_secs(6);

impl Floor {
    pub(crate) fn dealing_cues(&self, luck: &Luck) -> Vec<Cue<Command>> {
        let tables = self.tables.iter().enumerate().filter(|_| !self.closed);
        tables.flat_map(|(index, table)| self.cues_at(index, table, luck)).collect()
    }

    fn can_seat_next(&self, table: &Table) -> bool {
        table.free_seats().next().is_some() && self.next_for(table).is_some()
    }

    /// It is better to wait out another table's spin than to play alone at an empty one.
    fn next_could_join_others(&self, table: &Table) -> bool {
        let next = |table| self.next_for(table).map(|player| player.id);
        let would_seat_them = |other| self.can_seat_next(other) && next(other) == next(table);
        let mut in_play =
            self.tables.iter().filter(|it| !it.is_empty() && it.dealing != Dealing::Dealer);
        table.is_empty() && in_play.any(would_seat_them)
    }

    fn cues_at(&self, index: usize, table: &Table, luck: &Luck) -> Vec<Cue<Command>> {
        let Dealing::Itself { countdown_seconds } = table.dealing else { return Vec::new() };
        let (game, round) = (|| table.id.clone(), table.round());
        let cue = |reason, after, command| Cue::new(index, reason, after, command);
        let end_round = || Command::EndRound { game: game(), round, leaving: Vec::new() };
        let close_bets = || Command::CloseBets { game: game(), round };
        match table.stage() {
            Stage::Closed => return vec![cue("spin", BALL_IN_PLAY, Self::drawn_spin(table, luck))],
            Stage::Settled => return vec![cue("result", RESULT_ON_SHOW, end_round())],
            Stage::Betting => {}
        }

        let time = Duration::from_secs(countdown_seconds.into());
        // Only a round's first bet restarts it, or betting and undoing could hold up the list.
        let reason = if table.betting_has_begun { "since the first bet" } else { "before any bet" };
        let countdown = |command| Cue { is_countdown: true, ..cue(reason, time, command) };
        let someone_waits = self.next_for(table).is_some();
        let mut cues = Vec::new();
        if self.can_seat_next(table) && !self.next_could_join_others(table) {
            cues.push(cue("seat", Duration::ZERO, Command::SeatNext { game: game() }));
        }
        if table.has_bets() {
            cues.push(countdown(close_bets()));
            if table.seated().all(|(_, seat)| seat.is_done) {
                cues.push(cue("all done", ALL_DONE, close_bets()));
            }
        } else if someone_waits && !table.is_empty() {
            // A round with no bets still counts against those who sit it out.
            cues.push(countdown(end_round()));
        }
        cues
    }
}
