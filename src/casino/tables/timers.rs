//! What a wheel with no dealer does next. Keeping the time is the server's job.

use std::time::Duration;

use super::{RoundCommand, SharedWheelCommand};
use crate::casino::limits::{BALL_SECONDS, RESULT_SECONDS, SHARED_CLOCK};
use crate::casino::{CasinoNight, Command, Draw};
use crate::engine::{Request, Source, Timer};
use crate::roulette::{Dealing, Seat, Stage, Table};

/// A pause after the last player says "done", so that they see it take effect.
const ALL_DONE: Duration = Duration::from_millis(500);

/// The round in play on one wheel, and the steps that move it on.
struct Round {
    clock: usize,
    stage: Stage,
    /// For betting, for the ball, and for the result.
    seconds: [u32; 3],
    close: Command,
    spin: Draw,
    end: Command,
}

impl CasinoNight {
    pub(crate) fn dealing_timers(&self) -> Vec<Timer<Self>> {
        let mut timers = Vec::from_iter(self.heats_timer().filter(|_| !self.closed));
        if self.closed || self.have_prizes_begun() {
            return timers;
        }
        timers.extend(self.seating_timers());
        for (clock, table) in self.tables.iter().enumerate() {
            let Dealing::Itself { countdown_seconds } = table.dealing else { continue };
            let (game, round) = (|| table.id.clone(), table.round());
            let round = Round {
                clock,
                stage: table.stage(),
                seconds: [countdown_seconds, 2, 6],
                close: RoundCommand::CloseBets { game: game(), round }.into(),
                spin: Draw::Spin { game: game(), round },
                end: RoundCommand::EndRound {
                    game: game(),
                    round,
                    leaving: Vec::new(),
                    in_hundreds: false,
                }
                .into(),
            };
            timers.extend(self.round_timers(round, &[table]));
        }
        let is_between_heats = self.heats.as_ref().is_some_and(|it| it.in_play().is_none());
        if self.shared_wheel.source == Source::Drawn && !is_between_heats {
            // Longer than at one table, since the whole room has to look up, and to hear who won.
            let [ball, result] =
                if self.heats.is_some() { [BALL_SECONDS, RESULT_SECONDS] } else { [3, 9] };
            let round = self.shared_wheel.round();
            let round = Round {
                clock: SHARED_CLOCK,
                stage: self.shared_wheel.stage,
                seconds: [self.house.countdown_seconds, ball, result],
                close: SharedWheelCommand::CloseRoomBets { round }.into(),
                spin: Draw::Room { round },
                end: SharedWheelCommand::EndRoomRound { round }.into(),
            };
            timers.extend(self.round_timers(round, &Vec::from_iter(self.shared_tables())));
        }
        timers.extend(self.finish_timer());
        timers
    }

    fn round_timers(&self, round: Round, tables: &[&Table]) -> Vec<Timer<Self>> {
        let Round { clock, stage, seconds, close, spin, end } = round;
        let [betting, ball, result] = seconds.map(|it| Duration::from_secs(it.into()));
        let timer =
            |reason, after, command| Timer::new(clock, reason, after, Request::Command(command));
        let is_heat = self.heats.is_some();
        let will_spin = is_heat || tables.iter().any(|table| table.has_bets());
        // A new reason restarts a countdown. Only a round's first bet and the call for last spins
        // give one, so that betting and undoing again and again cannot hold up the list.
        let reason = match tables.iter().any(|table| table.betting_has_begun) {
            _ if is_heat => "in a heat",
            false => "before any bet",
            true if self.is_finishing() => "since the last call",
            true => "since the first bet",
        };
        match stage {
            Stage::Closed if will_spin => {
                vec![Timer::new(clock, "spin", ball, Request::Draw(spin))]
            }
            Stage::Closed | Stage::Settled => vec![timer("result", result, end)],
            Stage::Betting if self.is_paused => Vec::new(),
            Stage::Betting if will_spin => {
                let is_done = |table: &Table, seat: &Seat| {
                    seat.is_done
                        || is_heat
                            && seat.ledger.stakes.is_empty()
                            && table.is_out_of_money(seat, self.occupant(seat).cash)
                };
                let is_all_done =
                    tables.iter().all(|it| it.seated().all(|(_, seat)| is_done(it, seat)))
                        && tables.iter().any(|it| !it.is_empty());
                let all_done = is_all_done.then(|| timer("all done", ALL_DONE, close.clone()));
                all_done.into_iter().chain([timer(reason, betting, close).shown()]).collect()
            }
            Stage::Betting => {
                let must_pass = tables.iter().any(|table| self.must_pass(table));
                Vec::from_iter(must_pass.then(|| timer(reason, betting, end).shown()))
            }
        }
    }

    /// A round with no bets still passes if it counts against those who sit it out, or is the last.
    fn must_pass(&self, table: &Table) -> bool {
        let is_last = self.rounds_left(table).is_some_and(|left| left > 0);
        !table.is_empty() && (is_last || self.next_for(table).is_some())
    }
}
