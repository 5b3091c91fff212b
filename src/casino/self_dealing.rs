//! What a table that deals itself does next. Keeping the time is the server's job.

use std::time::Duration;

use super::command::{Command, Draw};
use super::floor::Floor;
use crate::engine::{Request, Timer};
use crate::roulette::seat::PlayerId;
use crate::roulette::setup::Dealing;
use crate::roulette::table::{Stage, Table};

/// A pause after the last player says "done", so that they see it take effect.
const ALL_DONE: Duration = Duration::from_millis(500);
const BALL_IN_PLAY: Duration = Duration::from_secs(2);
const RESULT_ON_SHOW: Duration = Duration::from_secs(6);

impl Floor {
    pub(crate) fn dealing_timers(&self) -> Vec<Timer<Self>> {
        let tables = self.tables.iter().enumerate().filter(|_| !self.closed);
        tables.flat_map(|(index, table)| self.timers_at(index, table)).collect()
    }

    /// An empty table takes nobody while a table in play has room, even if that one is in mid-spin.
    fn should_seat(&self, next: PlayerId, table: &Table) -> bool {
        let has_room = |table: &Table| table.free_seats().next().is_some();
        let would_seat_them =
            |other| has_room(other) && self.next_for(other).is_some_and(|it| it.id == next);
        let mut in_play =
            self.tables.iter().filter(|it| !it.is_empty() && it.dealing != Dealing::Dealer);
        has_room(table) && !(table.is_empty() && in_play.any(would_seat_them))
    }

    fn timers_at(&self, index: usize, table: &Table) -> Vec<Timer<Self>> {
        let Dealing::Itself { countdown_seconds } = table.dealing else { return Vec::new() };
        let (game, round) = (|| table.id.clone(), table.round());
        let timer =
            |reason, after, command| Timer::new(index, reason, after, Request::Command(command));
        let end_round = || Command::EndRound { game: game(), round, leaving: Vec::new() };
        let close_bets = || Command::CloseBets { game: game(), round };
        match table.stage() {
            Stage::Closed => {
                let spin = Request::Draw(Draw::Spin { game: game(), round });
                return vec![Timer::new(index, "spin", BALL_IN_PLAY, spin)];
            }
            Stage::Settled => return vec![timer("result", RESULT_ON_SHOW, end_round())],
            Stage::Betting => {}
        }

        let time = Duration::from_secs(countdown_seconds.into());
        // A new reason restarts the countdown. Only a round's first bet gives one, so that betting
        // and undoing again and again cannot hold up the list.
        let reason = if table.betting_has_begun { "since the first bet" } else { "before any bet" };
        let countdown = |command| Timer { is_countdown: true, ..timer(reason, time, command) };
        let next = self.next_for(table);
        let mut timers = Vec::new();
        if next.is_some_and(|player| self.should_seat(player.id, table)) {
            timers.push(timer("seat", Duration::ZERO, Command::SeatNext { game: game() }));
        }
        if table.has_bets() {
            timers.push(countdown(close_bets()));
            if table.seated().all(|(_, seat)| seat.is_done) {
                timers.push(timer("all done", ALL_DONE, close_bets()));
            }
        } else if next.is_some() && !table.is_empty() {
            // A round with no bets still counts against those who sit it out.
            timers.push(countdown(end_round()));
        }
        timers
    }
}
