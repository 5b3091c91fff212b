//! A party as the engine sees it: how it opens, what is drawn, and what happens by itself.

use std::time::Duration;

use super::{Command, Draw, Event, MOST_PRIZES, MOST_SETS, Party, Refusal, Setup, TablePlay};
use crate::bunco::DiceCup;
use crate::engine::{GuestId, InvalidEvent, Kind, Night, Request, Source, Timer, require};
use crate::takings::{Takings, check_price};
use crate::{Bits, NightKey};

const DESERTED_TABLE_PACE: Duration = Duration::from_secs(1);

impl Party {
    /// The dice for a table's roll with this number in this round.
    pub(crate) fn drawn_dice(key: &NightKey, round: usize, table: usize, roll: u32) -> DiceCup {
        let count = (round as u64) << 32 | u64::from(roll);
        DiceCup::thrown(&mut key.at(&format!("table {table}"), count))
    }

    /// A table that everyone has left rolls for itself, so that it holds nobody up.
    pub(crate) fn deserted_rolls(&self) -> Vec<Timer<Self>> {
        let tables =
            self.current.iter().filter(|_| self.dice == Source::Drawn).flat_map(|it| &it.tables);
        let has_left = |id: GuestId| !self.roster.is_here(id);
        let round = self.round_number();
        let deserted = (1..)
            .zip(tables)
            .filter(|(_, play)| !play.is_finished && play.seats.guests().all(has_left));
        let timer = |(table, play): (usize, &TablePlay)| {
            let roll = Draw::Roll { round, table, seat: play.turn(), roll: play.rolls };
            Timer::new(table, "deserted", DESERTED_TABLE_PACE, Request::Draw(roll))
        };
        deserted.map(timer).collect()
    }
}

impl Night for Party {
    const KIND: Kind = Kind::Party;
    const CLOSED: Event = Event::Closed;
    const OUTCOME_IS_DRAWN: Refusal = Refusal::OutcomeIsDrawn;

    type Setup = Setup;
    type Command = Command;
    type Event = Event;
    type Draw = Draw;
    type Refusal = Refusal;

    fn open(setup: &Setup) -> Result<Self, Refusal> {
        require((1..=MOST_SETS).contains(&setup.sets), Refusal::Sets)?;
        setup.rules.check()?;
        setup.tickets.values().try_for_each(|it| check_price(it.paid))?;
        setup.terms.check(Some(setup.guests.len()).filter(|&expected| expected > 0))?;
        let mut trial = Self::build(&Setup { guests: Vec::new(), ..setup.clone() })?;
        for name in &setup.guests {
            trial.perform(&Command::CheckIn { name: name.clone(), plus_one_of: None })?;
        }
        require(
            setup.tickets.keys().all(|name| setup.guests.contains(name)),
            Refusal::UnknownGuest,
        )?;
        Ok(Self::build(setup)?)
    }

    fn build(setup: &Setup) -> Result<Self, InvalidEvent> {
        // The bounds that later sums rely on.
        let is_bounded = setup.sets <= MOST_SETS && setup.rules.check().is_ok();
        require(
            is_bounded && setup.terms.prizes.len() <= MOST_PRIZES,
            InvalidEvent("no such party"),
        )?;
        let Setup { rules, dice, sets, club, terms, scoring, check_in: checks_in, .. } =
            setup.clone();
        let takings = Takings::new(setup.fundraiser);
        let mut party =
            Self { rules, dice, sets, club, terms, scoring, checks_in, takings, ..Self::default() };
        for name in &setup.guests {
            let guest = party.roster.next_id();
            party.add_guest(guest, name, setup.plus_ones.get(name))?;
            party.roster.set_here(guest, !checks_in)?;
            if let Some(ticket) = setup.tickets.get(name) {
                party.takings.note_ticket(guest, ticket, &party.roster)?;
            }
        }
        Ok(party)
    }

    fn draw(&self, draw: &Draw, key: &NightKey) -> Result<Command, Refusal> {
        Ok(match *draw {
            Draw::DrawSeats {} => {
                let mut chance = key.at("seats", self.seatings);
                let mut word = || chance.next() as u32;
                let shuffle = word();
                let wide_shuffle = (!key.is_seeded).then(|| std::array::from_fn(|_| word()));
                Command::DrawSeats { shuffle, wide_shuffle }
            }
            Draw::Roll { round, table, seat, roll } => {
                let dice = Self::drawn_dice(key, round, table, roll);
                Command::Roll { round, table, seat, roll, dice }
            }
            Draw::RollOff { guest, seen } => {
                Command::RollOff { guest, seen, dice: self.roll_off_dice(key) }
            }
            Draw::DrawLucky { seen, prize } => self.draw_prize(seen, prize, key)?,
        })
    }

    fn draw_behind(&self, command: &Command) -> Option<Draw> {
        match *command {
            Command::DrawSeats { .. } => Some(Draw::DrawSeats {}),
            Command::Roll { round, table, seat, roll, .. } => {
                Some(Draw::Roll { round, table, seat, roll })
            }
            Command::RollOff { guest, seen, .. } => Some(Draw::RollOff { guest, seen }),
            Command::DrawLucky { seen, prize, .. } => Some(Draw::DrawLucky { seen, prize }),
            Command::CheckIn { .. }
            | Command::Invite { .. }
            | Command::KeepSeat { .. }
            | Command::SetScoring { .. }
            | Command::PutBack { .. }
            | Command::NoteMoney(_)
            | Command::CorrectMoney(_)
            | Command::SetGoal { .. }
            | Command::AddSub { .. }
            | Command::SetSub { .. }
            | Command::SetPaid { .. }
            | Command::SetTerms { .. }
            | Command::ShowPrize { .. }
            | Command::NameWinner { .. }
            | Command::Rename { .. }
            | Command::Merge { .. }
            | Command::Leave { .. }
            | Command::Remove { .. }
            | Command::Return { .. }
            | Command::StartRound { .. }
            | Command::Tally { .. }
            | Command::KeepScore { .. }
            | Command::Confirm { .. }
            | Command::UndoEntry { .. }
            | Command::RingBell { .. }
            | Command::UndoBell { .. }
            | Command::Correct { .. }
            | Command::NameTraveller { .. }
            | Command::AddSet { .. }
            | Command::EndEarly
            | Command::PlayOn
            | Command::Close => None,
        }
    }

    fn decide(&self, command: &Command) -> Result<Vec<Event>, Refusal> {
        require(!self.closed, Refusal::Closed)?;
        self.then_check_draws(self.decide_while_open(command)?)
    }

    fn doubt(&self, command: &Command, events: &[Event]) -> Result<(), Refusal> {
        Ok(self.ask_about(command, events)?)
    }

    fn apply(&mut self, event: &Event) -> Result<(), InvalidEvent> {
        self.apply_event(event)
    }

    fn is_closed(&self) -> bool {
        self.closed
    }

    /// A party may be set up days ahead, to print its cards.
    fn shows_play(event: &Event) -> bool {
        matches!(event, Event::RoundStarted { .. })
    }
}
