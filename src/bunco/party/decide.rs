//! What each command to a party would bring about.

use std::collections::BTreeSet;

use super::seating::{self, Shuffle};
use super::{
    Command, Decision, Event, FEWEST_GUESTS, HEAD, MOST_GUESTS, MOST_SETS, Party, PrizeId, Refusal,
    Reseating, Seats, Stage,
};
use crate::engine::{GuestId, Night, Source, require};
use crate::takings::{TakingsEvent, Ticket, check_price};
use crate::{Name, RealMoney};

impl Party {
    pub(super) fn decide_while_open(&self, command: &Command) -> Decision {
        match *command {
            Command::CheckIn { ref name, ref plus_one_of } => {
                self.roster.check_name(name, None)?;
                if let Some(guest) = self.roster.removed_as(name) {
                    return self.then_reseat(vec![Event::Returned { guest }]);
                }
                let (guest, name) = (self.roster.next_id(), name.clone());
                self.then_reseat(vec![Event::Joined {
                    guest,
                    name,
                    plus_one_of: plus_one_of.clone(),
                }])
            }
            Command::Invite { ref name, ref plus_one_of, ref ticket } => {
                self.invite(name, plus_one_of.as_ref(), ticket.as_ref())
            }
            Command::KeepSeat { guest, keeps } => {
                Ok(vec![Event::SeatKept { guest: self.guest(guest)?.id, keeps }])
            }
            Command::SetScoring { scoring } => Ok(vec![Event::ScoringSet { scoring }]),
            Command::Rename { guest, ref name } => {
                self.roster.check_name(name, Some(self.guest(guest)?.id))?;
                Ok(vec![Event::Renamed { guest, name: name.clone() }])
            }
            Command::Leave { guest } if self.roster.is_here(self.guest(guest)?.id) => {
                self.then_reseat(vec![Event::Left { guest }])
            }
            Command::Return { guest, absent, undo_refund } => {
                let mut events = self.let_return(guest, absent)?;
                if undo_refund {
                    events.extend(self.takings.undo_refund(guest).map(Event::Booked));
                }
                Ok(events)
            }
            Command::Merge { guest, listed } => {
                self.roster.check_merge(guest, listed)?;
                self.then_reseat(vec![Event::Merged { guest, listed }])
            }
            Command::Remove { guest, refund } => {
                let mut events = self.decide_while_open(&Command::Leave { guest })?;
                events.push(Event::Removed { guest });
                if refund {
                    events.extend(self.takings.refunds(guest).map(Event::Booked));
                }
                Ok(events)
            }
            Command::Leave { .. } => Ok(Vec::new()),

            Command::DrawSeats { shuffle, wide_shuffle } => {
                self.check_can_play()?;
                let tables = self
                    .drawn_seats(Shuffle { narrow: shuffle, wide: wide_shuffle }, self.seatings);
                Ok(vec![
                    Event::Shuffled { shuffle, wide_shuffle },
                    Event::Seated { tables, how: Reseating::Drawn },
                ])
            }
            Command::StartRound { round } => {
                self.check_can_play()?;
                require(self.stage() == Stage::Between, Refusal::NotSeated)?;
                require(round == self.round_number(), Refusal::WrongRound)?;
                // The lucky draw is among those who won nothing, and more play may change who they are.
                let withdrawn =
                    self.lucky_draws().map(|it| Event::PrizeWithdrawn { prize: it.prize });
                Ok(withdrawn.chain([Event::RoundStarted { round }]).collect())
            }
            Command::Roll { round, table, seat, roll, dice } => {
                self.roll(round, table, seat, roll, dice)
            }

            Command::Tally { round, table, seat, throw, keeper } => {
                let tallied = self.tally(round, table, seat, throw)?;
                let Some(keeper) = keeper else { return Ok(tallied) };
                let (_, play) = self.unfinished(Source::Manual, round, table)?;
                if let Some(other) = play.keeper.filter(|&other| other != keeper) {
                    return Err(Refusal::OtherKeeper(self.roster.shown_name(other)));
                }
                Ok([self.keep_score(round, table, keeper)?, tallied].concat())
            }
            Command::KeepScore { round, table, keeper } => self.keep_score(round, table, keeper),
            Command::Confirm { round, table, scores, anyway } => {
                let (current, play) = self.unfinished(Source::Manual, round, table)?;
                let scores = scores.unwrap_or(play.scores);
                scores.check_final(table == HEAD, current.target, self.rules, anyway)?;
                self.play_out(current, Event::Confirmed { table, scores })
            }
            Command::UndoEntry { round, table } => self.undo_entry(round, table),
            Command::RingBell { round } => {
                let has_rung = self.in_play(Source::Manual, round)?.bell_has_rung;
                Ok((!has_rung).then_some(Event::BellRang).into_iter().collect())
            }
            Command::UndoBell { round } => {
                let current = self.in_play(Source::Manual, round)?;
                require(current.bell_has_rung, Refusal::NothingToUndo)?;
                require(current.can_undo_bell(), Refusal::BellFromScore)?;
                Ok(vec![Event::BellUndone])
            }
            Command::Correct { round, table, scores, anyway } => {
                self.correct(round, table, scores, anyway)
            }
            Command::NameTraveller { guest } => {
                self.check_dice(Source::Manual)?;
                let traveller = self.traveller();
                require(traveller.round < self.round_number(), Refusal::RoundInPlay)?;
                require(traveller.candidates.contains(&guest), Refusal::NotACandidate)?;
                Ok(vec![Event::TravellerNamed { round: traveller.round, guest }])
            }

            Command::AddSub { ref name, member } => self.add_sub(name, member),
            Command::SetSub { guest, sub } => {
                Ok(vec![Event::SubSet { guest: self.guest(guest)?.id, sub, member: None }])
            }
            Command::SetPaid { ref guests, paid, paid_by } => guests
                .iter()
                .map(|&it| Ok(Event::PaidSet { guest: self.guest(it)?.id, paid, paid_by }))
                .collect(),
            Command::SetTerms { ref terms, .. } => {
                // What set-up took on trust may stand, and everyone who is here is taken to pay.
                let asks_more = terms.promised() > self.terms.promised()
                    || terms.dues < self.terms.dues
                    || self.terms.dues == RealMoney::ZERO;
                let expected = self
                    .guests
                    .iter()
                    .filter(|it| it.has_paid || self.roster.is_here(it.id))
                    .count();
                terms.check(Some(expected).filter(|&count| asks_more && count > 0))?;
                self.check_keeps_draws(terms)?;
                Ok(vec![Event::TermsSet { terms: terms.clone() }])
            }
            Command::ShowPrize { seen } => self.show_prize(seen),
            Command::RollOff { guest, seen, dice } => self.roll_off(guest, seen, dice),
            Command::NameWinner { prize: kind, nth, guest } => {
                self.name_winner(PrizeId { kind, nth }, guest)
            }
            Command::DrawLucky { seen, prize, guest } => self.give_drawn(seen, prize, guest),
            Command::PutBack { guest } => {
                Ok(vec![Event::AbsenceSet { guest: self.guest(guest)?.id, absent: false }])
            }

            Command::NoteMoney(ref note) => {
                Ok(Vec::from_iter(self.takings.note(note, &self.roster)?.map(Event::Booked)))
            }
            Command::CorrectMoney(ref amendment) => {
                Ok(Vec::from_iter(self.takings.amend(amendment, &self.roster)?.map(Event::Booked)))
            }
            Command::SetGoal { goal, .. } => {
                Ok(vec![Event::Booked(TakingsEvent::GoalSet { goal })])
            }

            Command::AddSet { sets } => {
                require(sets == self.sets + 1 && sets <= MOST_SETS, Refusal::Sets)?;
                Ok(vec![Event::SetAdded { sets }])
            }
            Command::EndEarly => require(self.current.is_none(), Refusal::RoundInPlay)
                .and(Ok(vec![Event::EndedEarly])),
            Command::PlayOn => require(self.rounds_left() > 0, Refusal::NoRoundsLeft)
                .and(Ok(vec![Event::PlayedOn])),
            Command::Close => self.close(),
        }
    }

    fn invite(&self, name: &Name, plus_one_of: Option<&Name>, ticket: Option<&Ticket>) -> Decision {
        self.roster.check_name(name, None)?;
        let removed = self.roster.removed_as(name);
        let guest = removed.unwrap_or(self.roster.next_id());
        let listed = match removed {
            Some(guest) => Event::Returned { guest },
            None => Event::Joined { guest, name: name.clone(), plus_one_of: plus_one_of.cloned() },
        };
        let expected = self.checks_in.then_some(Event::Left { guest });
        ticket.map_or(Ok(()), |it| check_price(it.paid))?;
        let noted =
            ticket.and_then(|it| self.takings.ticket_unless_held(guest, it)).map(Event::Booked);
        self.then_reseat([listed].into_iter().chain(expected).chain(noted).collect())
    }

    fn let_return(&self, guest: GuestId, is_absent: bool) -> Decision {
        if self.roster.is_here(self.guest(guest)?.id) {
            return Ok(Vec::new());
        }
        // Somebody else may have taken a removed guest's name.
        let name = self.roster.name(guest);
        name.iter().try_for_each(|name| self.roster.check_name(name, Some(guest)))?;
        require(self.roster.person(guest) == guest, Refusal::UnknownGuest)?;
        let left = is_absent.then_some(Event::Left { guest });
        self.then_reseat([Event::Returned { guest }].into_iter().chain(left).collect())
    }

    /// The two changes are seated as one, so that the sub takes the member's place.
    fn add_sub(&self, name: &Name, member: GuestId) -> Decision {
        self.roster.check_name(name, None)?;
        let (guest, name) = (self.roster.next_id(), name.clone());
        let left =
            self.roster.is_here(self.guest(member)?.id).then_some(Event::Left { guest: member });
        let joined = [
            Event::Joined { guest, name, plus_one_of: None },
            Event::SubSet { guest, sub: true, member: Some(member) },
        ];
        self.then_reseat(left.into_iter().chain(joined).collect())
    }

    /// The seats that `shuffle` gives to those who are here, after so many `seatings`.
    pub(crate) fn drawn_seats(&self, shuffle: Shuffle, seatings: u64) -> Vec<Seats> {
        self.round_those_who_stay(
            seating::draw(&self.ids_here(), &mut shuffle.at(seatings)),
            &self.seating,
        )
    }

    fn close(&self) -> Decision {
        require(!self.is_lucky_winner_tied(), Refusal::LuckyWinnerTied)?;
        let mut closed = self.clone();
        closed.apply_event(&Event::Closed)?;
        let paid = closed.payout().to_store().map(|paid| Event::PaidOut { paid });
        Ok(paid.into_iter().chain([Event::Closed]).collect())
    }

    fn check_can_play(&self) -> Result<(), Refusal> {
        require(self.stage() != Stage::Playing, Refusal::RoundInPlay)?;
        require(self.stage() != Stage::Prizes, Refusal::NoRoundsLeft)?;
        require(self.here().count() >= FEWEST_GUESTS, Refusal::TooFewGuests)
    }

    pub(super) fn check_dice(&self, dice: Source) -> Result<(), Refusal> {
        require(
            self.dice == dice,
            if dice == Source::Drawn { Refusal::RealDice } else { Refusal::PhoneDice },
        )
    }

    fn ids_here(&self) -> BTreeSet<GuestId> {
        self.here().map(|guest| guest.id).collect()
    }

    /// Comings and goings, and the new seats that they call for. In mid-round those wait for its end.
    fn then_reseat(&self, mut events: Vec<Event>) -> Decision {
        let mut after = self.clone();
        events.iter().try_for_each(|event| after.apply(event))?;
        require(after.here().count() <= MOST_GUESTS, Refusal::TooManyGuests)?;
        if after.current.is_none() {
            events.extend(after.adjusted(&after.seating, &after.earned));
        }
        Ok(events)
    }

    /// The `earned` places fitted to those who are here, unless that is the `seating` already.
    pub(super) fn adjusted(&self, seating: &[Seats], earned: &[Seats]) -> Option<Event> {
        self.shuffle?;
        let (here, mut earned) = (self.ids_here(), earned.to_vec());
        for (sub, member) in self.here().filter_map(|it| Some((it.id, it.stands_in_for?))) {
            if !here.contains(&member) && earned.iter().all(|seats| seats.chair_of(sub).is_none()) {
                earned
                    .iter_mut()
                    .flat_map(|it| it.0.iter_mut().flatten())
                    .for_each(|id| seating::exchange(id, member, sub));
            }
        }
        let refitted = self.round_those_who_stay(seating::refit(&earned, &here), &earned);
        let tables = Some(refitted).filter(|it| it != seating)?;
        Some(Event::Seated { tables, how: Reseating::Refitted })
    }
}
