//! All that the rules know of nights from formats 1 and 2, which were played under rules 1 and 2.
//!
//! Such a night is folded from its events, and never decided again. Playing on first moves it to
//! today's rules. The steps between the databases' tables are in `app/store/`.

use std::borrow::Cow;

use crate::bunco::party::journal as party;
use crate::bunco::party::{Draw, Party, Reseating, Stage};
use crate::bunco::series::{self, NextRoll, Series};
use crate::casino::finish::FinishEvent;
use crate::casino::house::{House, HouseEvent, WhenBroke};
use crate::casino::tables::SharedWheelEvent;
use crate::casino::{self, CasinoNight};
use crate::engine::{InvalidEvent, Night, Source};
use crate::roulette::{Dealing, TableEvent};
use crate::{Name, NightKey};

/// The version of today's rules. A first entry that names none is of version 1.
pub(crate) const RULES: u32 = 3;

const IN_TURN: &str = r#","one_at_a_time":true"#;
/// Options that chose between two behaviours, as they were stored. Text that a user typed cannot
/// look like one, since its quotes are escaped.
const DROPPED_OPTIONS: [&str; 7] = [
    r#","seat_by_hand":true"#,
    r#""buy_as_needed":true,"#,
    r#""buy_as_needed":false,"#,
    r#","keep_places":true"#,
    r#","stop_leavers_cards":true"#,
    IN_TURN,
    r#","one_at_a_time":false"#,
];

/// An old command or list of events, as today's types read it.
pub(crate) fn without_options(stored: &str) -> Cow<'_, str> {
    let has_terms =
        stored.contains("house") || stored.contains("terms") || stored.contains("setup");
    let found = DROPPED_OPTIONS.iter().filter(|&option| has_terms && stored.contains(option));
    found.fold(stored.into(), |text, option| text.replace(option, "").into())
}

/// What an old night's first entry says that today's would not.
#[derive(Clone, Copy)]
pub(crate) struct OldRules {
    /// Under rules 1, a night without a seed kept no key.
    pub(crate) promises_key: bool,
    has_house: bool,
    stops_leavers_cards: bool,
    shows_prizes_in_turn: bool,
}

impl OldRules {
    pub(crate) fn of(version: u32, opening: &str) -> Option<Self> {
        (version < RULES).then(|| Self {
            promises_key: version > 1,
            has_house: opening.contains(r#""house":{"#),
            stops_leavers_cards: opening.contains(r#""stop_leavers_cards":true"#),
            shows_prizes_in_turn: opening.contains(IN_TURN),
        })
    }

    /// Takes note of an entry's events, since a party's terms could change how prizes were shown.
    pub(crate) fn follow(&mut self, events: &str) {
        if events.starts_with(r#"[{"type":"terms_set""#) {
            self.shows_prizes_in_turn = events.contains(IN_TURN);
        }
    }

    /// Applies, and returns, the events of the entry that moves `night` to today's rules.
    pub(crate) fn catch_up<N: Legacy>(self, night: &mut N) -> Result<Vec<N::Event>, InvalidEvent> {
        let events = night.catching_up(self);
        events.iter().try_for_each(|event| night.apply(event)).and(Ok(events))
    }
}

/// Under rules 2, a night of `--solo` was known only by its title.
pub(crate) fn was_solo(version: Option<u32>, title: Option<&str>) -> bool {
    (version, title) == (Some(2), Some("Solo roulette"))
}

/// 100CL was 100C with room for more tables, which 100C now has.
pub(crate) fn model_today(id: &str) -> &str {
    if id == "100CL" { "100C" } else { id }
}

pub(crate) trait Legacy: Night {
    /// Readies a night that has just been built to fold its old entries.
    fn enter_old_rules(&mut self, _old: OldRules) {}

    /// Comes after the last of those entries.
    fn leave_old_rules(&mut self) {}

    fn catching_up(&self, _old: OldRules) -> Vec<Self::Event> {
        Vec::new()
    }

    /// Whether any outcome in the next event is the one that `key` gives. An old event is not
    /// compared with its command, so this is what catches a rigged draw. `before` is the event
    /// before it in the same entry.
    fn is_as_drawn(
        &self,
        event: &Self::Event,
        before: Option<&Self::Event>,
        key: &NightKey,
    ) -> bool;
}

/// What a set-up with no `house` meant.
fn bare_house() -> House {
    House { when_broke: WhenBroke::Nothing, prizes: Vec::new(), ..House::default() }
}

impl Legacy for CasinoNight {
    fn enter_old_rules(&mut self, old: OldRules) {
        if !old.has_house {
            self.house = bare_house();
        }
    }

    fn leave_old_rules(&mut self) {
        self.roster.find_plus_ones(Name::bringer);
    }

    fn catching_up(&self, old: OldRules) -> Vec<casino::Event> {
        let is_bare = !old.has_house && self.house == bare_house();
        Vec::from_iter(is_bare.then(|| HouseEvent::HouseSet { house: House::default() }.into()))
    }

    fn is_as_drawn(
        &self,
        event: &casino::Event,
        _: Option<&casino::Event>,
        key: &NightKey,
    ) -> bool {
        match *event {
            casino::Event::Table(TableEvent::Spun { ref game, ball, .. }) => {
                self.table(game).is_ok_and(|table| match table.dealing {
                    Dealing::Room => self.shared_wheel.landed() == Some(ball),
                    _ if self.wheel_of(table) == Source::Manual => true,
                    _ => table.has_bets() && Self::drawn_pocket(table, key) == ball.pocket,
                })
            }
            casino::Event::SharedWheel(SharedWheelEvent::RoomSpun { ball }) => {
                self.shared_wheel.source == Source::Manual
                    || (self.shared_wheel_has_bets()
                        && self.drawn_shared_pocket(key) == Ok(ball.pocket))
            }
            casino::Event::Finish(FinishEvent::PrizeAwarded { prize, player }) => {
                self.drawn_winner(prize, key) == Some(player)
            }
            _ => true,
        }
    }
}

impl Legacy for Party {
    fn enter_old_rules(&mut self, old: OldRules) {
        self.leavers_keep_scoring = !old.stops_leavers_cards;
    }

    fn leave_old_rules(&mut self) {
        self.leavers_keep_scoring = false;
        self.roster.find_plus_ones(Name::bringer);
    }

    fn catching_up(&self, old: OldRules) -> Vec<party::Event> {
        let has_shown_all = !old.shows_prizes_in_turn && self.stage() == Stage::Prizes;
        Vec::from_iter(
            has_shown_all.then(|| party::Event::PrizesShown { count: self.prizes().len() }),
        )
    }

    fn is_as_drawn(
        &self,
        event: &party::Event,
        before: Option<&party::Event>,
        key: &NightKey,
    ) -> bool {
        match *event {
            party::Event::Rolled { table, dice, .. } => {
                let play = self.current().and_then(|round| round.table(table));
                play.is_some_and(|it| {
                    dice == Self::drawn_dice(key, self.round_number(), table, it.rolls)
                })
            }
            party::Event::Shuffled { shuffle, wide_shuffle } => {
                self.draw(&Draw::DrawSeats {}, key)
                    == Ok(party::Command::DrawSeats { shuffle, wide_shuffle })
            }
            party::Event::Seated { ref tables, how: Reseating::Drawn } => {
                // A draw that followed a rotation was made before that rotation was counted.
                let seatings =
                    self.seatings - u64::from(matches!(before, Some(party::Event::Seated { .. })));
                self.shuffle.is_some_and(|shuffle| *tables == self.drawn_seats(shuffle, seatings))
            }
            _ if matches!(before, Some(party::Event::Shuffled { .. })) => false,
            party::Event::Tallied { .. }
            | party::Event::Confirmed { .. }
            | party::Event::Corrected { .. }
            | party::Event::EntryUndone { .. } => self.dice == Source::Manual,
            party::Event::RolledOff { dice, .. } => dice == self.roll_off_dice(key),
            party::Event::PrizeDrawn { prize, guest } => {
                self.drawn_winner(prize, key) == Some(guest)
            }
            _ => true,
        }
    }
}

impl Legacy for Series {
    fn is_as_drawn(
        &self,
        event: &series::Event,
        _: Option<&series::Event>,
        key: &NightKey,
    ) -> bool {
        let series::Event::Rolled { dice, .. } = *event else { return true };
        self.dice() == Source::Manual
            || self.draw(&NextRoll, key) == Ok(series::Command::Roll { dice })
    }
}
