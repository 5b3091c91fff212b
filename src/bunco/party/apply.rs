//! How events change a party.

use std::collections::BTreeSet;

use super::cards::write_round;
use super::guest::Card;
use super::seating::{Shuffle, exchange, places};
use super::{
    Chair, Event, Guest, MOST_PRIZES, MOST_SETS, Party, PrizeId, Reseating, RoundPlay, Seats, Stage,
};
use crate::Name;
use crate::engine::{GuestId, InvalidEvent, require};
use crate::prizes::Withdrawal;

const NO_ROUND: InvalidEvent = InvalidEvent("there is no such round");

impl Party {
    pub(super) fn apply_event(&mut self, event: &Event) -> Result<(), InvalidEvent> {
        match *event {
            Event::Joined { guest, ref name, ref plus_one_of } => {
                self.add_guest(guest, name, plus_one_of.as_ref())?
            }
            Event::SeatKept { guest, keeps } => self.guest_mut(guest)?.keeps_seat = keeps,
            Event::ScoringSet { scoring } => self.scoring = scoring,
            Event::Renamed { guest, ref name } => self.roster.rename(guest, Some(name.clone()))?,
            Event::Merged { guest, listed } => self.merge(guest, listed)?,
            Event::Left { guest } => self.set_here(guest, false)?,
            Event::Removed { guest } => self.roster.set_removed(guest, true)?,
            Event::Returned { guest } => {
                self.takings.note_return(guest);
                self.roster.set_removed(guest, false)?;
                self.set_here(guest, true)?;
            }

            Event::Shuffled { shuffle, wide_shuffle } => {
                self.shuffle = Some(Shuffle { narrow: shuffle, wide: wide_shuffle })
            }
            Event::Seated { ref tables, how } => self.seat(tables, how)?,
            Event::RoundStarted { .. } => {
                let is_ready = self.stage() == Stage::Between && !self.seating.is_empty();
                require(is_ready, InvalidEvent("no round could start"))?;
                self.current = Some(RoundPlay::new(self.played.len(), &self.seating, self.rules));
                self.giving.shown = 0;
                self.giving.roll_offs.clear();
            }
            Event::Rolled { .. }
            | Event::Tallied { .. }
            | Event::KeeperSet { .. }
            | Event::Confirmed { .. }
            | Event::EntryUndone { .. }
            | Event::BellRang
            | Event::BellUndone => self.current.as_mut().ok_or(NO_ROUND)?.apply(event)?,
            Event::RoundEnded { .. } => {
                let round = self.current.take().filter(RoundPlay::is_over).ok_or(NO_ROUND)?;
                write_round(&mut self.guests, self.played.len() + 1, &round);
                self.played.push(round);
            }
            Event::RoundReopened { .. } => {
                let round = self.played.pop().ok_or(NO_ROUND)?;
                self.seating = round.tables.iter().map(|table| table.seats).collect();
                self.current = Some(round);
                self.rewrite_cards();
            }
            Event::Corrected { round, table, scores } => {
                require(scores.check_form().is_ok(), InvalidEvent("the scores are too large"))?;
                self.played_mut(round)?.table_mut(table)?.scores = scores;
                self.rewrite_cards();
            }
            Event::TravellerNamed { round, guest } => {
                self.played_mut(round)?.named_traveller = Some(guest)
            }

            Event::SubSet { guest, sub, member } => {
                let guest = self.guest_mut(guest)?;
                (guest.is_sub, guest.stands_in_for) = (sub, member.or(guest.stands_in_for));
            }
            Event::PaidSet { guest, paid, paid_by } => {
                let guest = self.guest_mut(guest)?;
                (guest.has_paid, guest.paid_by) = (paid, paid_by);
            }
            Event::TermsSet { ref terms } => {
                require(
                    terms.prizes.len() <= MOST_PRIZES,
                    InvalidEvent("there are too many prizes"),
                )?;
                self.terms = terms.clone();
            }
            Event::PrizesShown { count } => self.giving.shown = count,
            Event::RolledOff { prize: kind, nth, guest, dice } => {
                self.apply_roll_off(PrizeId { kind, nth }, guest, Some(dice))?
            }
            Event::WinnerNamed { prize: kind, nth, guest } => {
                self.apply_roll_off(PrizeId { kind, nth }, guest, None)?
            }
            Event::PrizeDrawn { prize, guest } => {
                let guest = self.guest_mut(guest)?.id;
                self.apply_draw(prize, guest)?
            }
            Event::PrizeWithdrawn { prize } => {
                self.giving.draws.withdraw(prize, Withdrawal::Correction)?
            }
            Event::AbsenceSet { guest, absent } => self.giving.draws.set_absent(guest, absent),
            Event::Booked(ref event) => self.takings.apply(event, &self.roster)?,

            Event::SetAdded { sets } => {
                require(sets <= MOST_SETS, InvalidEvent("there are too many sets"))?;
                (self.sets, self.ended_early) = (sets, false);
            }
            Event::EndedEarly => self.ended_early = true,
            Event::PlayedOn => self.ended_early = false,
            Event::PaidOut { ref paid } => self.giving.paid = Some(paid.clone()),
            Event::Closed => (self.current, self.closed) = (None, true),
        }
        Ok(())
    }

    pub(super) fn add_guest(
        &mut self,
        id: GuestId,
        name: &Name,
        plus_one_of: Option<&Name>,
    ) -> Result<(), InvalidEvent> {
        self.roster.add(id, Some(name.clone()), plus_one_of.cloned())?;
        self.guests.push(Guest {
            id,
            is_sub: false,
            stands_in_for: None,
            has_paid: false,
            paid_by: None,
            keeps_seat: false,
            card: Card::default(),
        });
        self.roster.set_here(id, true)
    }

    /// Where both had a seat, the one that `listed` had is left to a guest who has gone.
    fn merge(&mut self, guest: GuestId, listed: GuestId) -> Result<(), InvalidEvent> {
        self.roster.merge(guest, listed)?;
        for seating in [&mut self.seating, &mut self.earned] {
            if seating.iter().any(|seats| seats.chair_of(guest).is_some()) {
                seating
                    .iter_mut()
                    .flat_map(|it| it.0.iter_mut().flatten())
                    .for_each(|id| exchange(id, guest, listed));
            }
        }
        self.played
            .iter_mut()
            .chain(&mut self.current)
            .for_each(|round| round.hand_over(guest, listed));
        self.giving.draws.pass_on(guest, listed);
        self.takings.pass_on(guest, listed);
        let twin = self.guest_mut(guest)?;
        let (has_paid, paid_by, keeps_seat) =
            (std::mem::take(&mut twin.has_paid), twin.paid_by, twin.keeps_seat);
        let kept = self.guest_mut(listed)?;
        kept.has_paid |= has_paid;
        kept.paid_by = kept.paid_by.or(paid_by);
        kept.keeps_seat |= keeps_seat;
        self.rewrite_cards();
        self.set_here(guest, false)?;
        self.set_here(listed, self.roster.is_here(listed))
    }

    fn set_here(&mut self, id: GuestId, is_here: bool) -> Result<(), InvalidEvent> {
        self.roster.set_here(id, is_here)?;
        if !self.leavers_keep_scoring
            && let Some((table, chair)) = self.place_of(id)
            && let Some(round) = &mut self.current
        {
            let play = round.table_mut(table)?;
            // Once the table has finished, its result stands for everyone who saw it through.
            if !play.is_finished {
                play.has_left[chair.index()] = !is_here;
            }
        }
        Ok(())
    }

    fn guest_mut(&mut self, id: GuestId) -> Result<&mut Guest, InvalidEvent> {
        self.guests.get_mut(id.index()).ok_or(InvalidEvent("there is no such guest"))
    }

    fn played_mut(&mut self, round: usize) -> Result<&mut RoundPlay, InvalidEvent> {
        self.played.get_mut(round.wrapping_sub(1)).ok_or(NO_ROUND)
    }

    fn seat(&mut self, tables: &[Seats], how: Reseating) -> Result<(), InvalidEvent> {
        let mut seen = BTreeSet::new();
        let once_each = tables
            .iter()
            .flat_map(|seats| seats.guests())
            .all(|id| self.guest(id).is_ok() && seen.insert(id));
        let has_rollers =
            |seats: &Seats| Chair::ALL.into_iter().all(|chair| seats.roller(chair).is_some());
        let fits = once_each && tables.iter().all(has_rollers) && self.current.is_none();
        require(fits, InvalidEvent("nobody could be seated so"))?;
        match how {
            Reseating::Drawn | Reseating::Rotated => {
                self.earned = tables.to_vec();
                self.moved.clear();
            }
            Reseating::Refitted => {
                let before = places(&self.seating);
                let has_moved = |(id, place): &(_, _)| before.get(id).is_some_and(|it| it != place);
                self.moved.extend(places(tables).into_iter().filter(has_moved).map(|it| it.0));
            }
        }
        self.seating = tables.to_vec();
        self.seatings += 1;
        Ok(())
    }
}
