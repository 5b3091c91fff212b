//! What a table that deals itself does next. Keeping the time is the host's job.

use std::time::Duration;

use super::Floor;
use crate::chance::Luck;
use crate::night::Cue;
use crate::roulette::command::Command;
use crate::roulette::game::Dealing;
use crate::roulette::player::PlayerId;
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

    /// It is better to wait out another table's spin than to play alone at an empty one.
    fn should_seat(&self, next: PlayerId, table: &Table) -> bool {
        let has_room = |table: &Table| table.free_seats().next().is_some();
        let would_seat_them =
            |other| has_room(other) && self.next_for(other).is_some_and(|it| it.id == next);
        let mut in_play =
            self.tables.iter().filter(|it| !it.is_empty() && it.dealing != Dealing::Dealer);
        has_room(table) && !(table.is_empty() && in_play.any(would_seat_them))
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
        let next = self.next_for(table);
        let mut cues = Vec::new();
        if next.is_some_and(|player| self.should_seat(player.id, table)) {
            cues.push(cue("seat", Duration::ZERO, Command::SeatNext { game: game() }));
        }
        if table.has_bets() {
            cues.push(countdown(close_bets()));
            if table.seated().all(|(_, seat)| seat.is_done) {
                cues.push(cue("all done", ALL_DONE, close_bets()));
            }
        } else if next.is_some() && !table.is_empty() {
            // A round with no bets still counts against those who sit it out.
            cues.push(countdown(end_round()));
        }
        cues
    }
}
