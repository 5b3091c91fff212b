//! What a party game does by itself between heats, and after the last.

use std::time::Duration;

use super::{Heats, HeatsCommand};
use crate::casino::finish::FinishCommand;
use crate::casino::limits::{BALL_SECONDS, RESULT_SECONDS, SHARED_CLOCK};
use crate::casino::{CasinoNight, Draw};
use crate::engine::{Request, Timer};

pub(crate) const BREAK_SECONDS: u32 = 25;
const BEFORE_THE_PRIZES: Duration = Duration::from_secs(4);
const FOR_EACH_PRIZE: Duration = Duration::from_secs(8);

impl CasinoNight {
    pub(crate) fn is_between_heats(&self) -> bool {
        self.heats.as_ref().and_then(Heats::next).is_some_and(|next| next > 1)
    }

    /// The first heat waits for the host.
    pub(crate) fn heats_timer(&self) -> Option<Timer<Self>> {
        let heats = self.heats.as_ref().filter(|_| !self.is_paused)?;
        let timer = |reason, after, request| Timer::new(SHARED_CLOCK, reason, after, request);
        if self.have_prizes_begun() {
            let draw = Draw::Prize { prize: self.next_prize()?, seen: self.finish.draws.count() };
            return Some(timer("prize", FOR_EACH_PRIZE, Request::Draw(draw)));
        }
        if heats.are_over() {
            let begin = Request::Command(FinishCommand::BeginPrizes.into());
            return Some(timer("prizes", BEFORE_THE_PRIZES, begin));
        }
        let heat = heats.next().filter(|_| self.is_between_heats())?;
        let begin = Request::Command(HeatsCommand::BeginHeat { heat }.into());
        Some(timer("break", Duration::from_secs(BREAK_SECONDS.into()), begin).shown())
    }

    /// About how long the heats will still take, if every countdown runs out.
    pub(crate) fn seconds_left(&self) -> Option<u64> {
        let heats = self.heats.as_ref()?;
        let to_begin = heats.length.count - heats.begun().len();
        let in_this = heats.in_play().map_or(0, |it| heats.length.spins.saturating_sub(it.spins()));
        let spin = self.house.countdown_seconds + BALL_SECONDS + RESULT_SECONDS;
        let spins = (in_this + to_begin * heats.length.spins) as u64;
        Some(spins * u64::from(spin) + to_begin as u64 * u64::from(BREAK_SECONDS))
    }
}
