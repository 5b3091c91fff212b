//! What a table that deals itself does next. Keeping the time is the server's job.

use std::time::Duration;

use super::rounds::RoundCommand;
use crate::casino::limits::ALL_DONE;
use crate::casino::seating::SeatingCommand;
use crate::casino::{CasinoNight, Draw};
use crate::engine::{GuestId, Request, Timer};
use crate::roulette::{Dealing, Stage, Table};

const BALL_IN_PLAY: Duration = Duration::from_secs(2);
const RESULT_ON_SHOW: Duration = Duration::from_secs(6);

impl CasinoNight {
    pub(crate) fn dealing_timers(&self) -> Vec<Timer<Self>> {
        if self.closed || self.have_prizes_begun() {
            return Vec::new();
        }
        let tables = self.tables.iter().enumerate();
        let own_wheels = tables.flat_map(|(index, table)| self.timers_at(index, table));
        own_wheels.chain(self.shared_timers()).chain(self.finish_timer()).collect()
    }

    /// A new reason restarts a countdown. Only a round's first bet and the call for last spins give
    /// one, so that betting and undoing again and again cannot hold up the list.
    pub(super) fn countdown_reason(&self, betting_has_begun: bool) -> &'static str {
        match (betting_has_begun, !self.is_finishing()) {
            (false, _) => "before any bet",
            (true, true) => "since the first bet",
            (true, false) => "since the last call",
        }
    }

    /// A round with no bets still passes if it counts against those who sit it out, or is the last.
    pub(super) fn must_pass(&self, table: &Table) -> bool {
        let is_last = self.rounds_left(table).is_some_and(|left| left > 0);
        !table.is_empty() && (is_last || self.next_for(table).is_some())
    }

    /// An empty table takes nobody while a table in play has room, even if that one is in mid-spin.
    fn should_seat(&self, next: GuestId, table: &Table) -> bool {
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
        let timer = |reason, after: Duration, command| {
            Timer::new(index, reason, after, Request::Command(command))
        };
        let end_round =
            || RoundCommand::EndRound { game: game(), round, leaving: Vec::new() }.into();
        let close_bets = || RoundCommand::CloseBets { game: game(), round }.into();
        match table.stage() {
            Stage::Closed if table.has_bets() => {
                let spin = Request::Draw(Draw::Spin { game: game(), round });
                return vec![Timer::new(index, "spin", BALL_IN_PLAY, spin)];
            }
            Stage::Closed | Stage::Settled => {
                return vec![timer("result", RESULT_ON_SHOW, end_round())];
            }
            Stage::Betting => {}
        }

        let time = Duration::from_secs(countdown_seconds.into());
        let reason = self.countdown_reason(table.betting_has_begun);
        let countdown = |command| timer(reason, time, command).shown();
        let next = self.next_for(table);
        let mut timers = Vec::new();
        if next.is_some_and(|player| self.should_seat(player.id, table)) {
            timers.push(timer(
                "seat",
                Duration::ZERO,
                SeatingCommand::SeatNext { game: game() }.into(),
            ));
        }
        if self.is_paused {
            return timers;
        }
        if table.has_bets() {
            timers.push(countdown(close_bets()));
            if table.seated().all(|(_, seat)| seat.is_done) {
                timers.push(timer("all done", ALL_DONE, close_bets()));
            }
        } else if self.must_pass(table) {
            timers.push(countdown(end_round()));
        }
        timers
    }
}
