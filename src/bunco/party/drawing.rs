//! The prizes that are drawn: door prizes, raffles and the lucky draw.

use std::cell::LazyCell;

use super::prizes::Prize;
use super::{Command, Decision, Event, Guest, Party, PrizeId, PrizeKind, Refusal, Stage, Terms};
use crate::NightKey;
use crate::engine::{GuestId, InvalidEvent, require};
use crate::prizes::{Hat, PrizeDraw, Way, Withdrawal, keeps_places, pick};

/// The name of their stream of draws.
const STREAM: &str = "lucky";

impl Party {
    /// What a guest holds in a raffle.
    pub(crate) fn tickets_of(&self, way: Way, guest: &Guest) -> u64 {
        match way {
            Way::RaffleSold => self.takings.tickets_of(guest.id),
            Way::RaffleEarned => {
                let totals = self.totals(guest);
                u64::from(totals.wins + totals.buncos).max(1)
            }
            Way::Door | Way::Ranking => 1,
        }
    }

    pub(crate) fn hat(&self, prize: PrizeId) -> Hat {
        let (way, prizes) = (prize.kind.way(), LazyCell::new(|| self.prizes()));
        let is_in = |guest: &&Guest| match prize.kind {
            PrizeKind::LuckyDraw => {
                let has_won = prizes.iter().any(|it| it.winners.contains(&guest.id));
                self.roster.is_here(guest.id) && !guest.card.lines.is_empty() && !has_won
            }
            PrizeKind::RaffleSold => true,
            _ => self.has_come(guest),
        };
        let holders = self.listed().filter(is_in).map(|it| (it.id, self.tickets_of(way, it)));
        self.giving.draws.hat((way, Some(prize)), |it| it.kind.way(), false, holders)
    }

    /// The first prize that is due to be drawn and has someone in its hat, by its number in the
    /// order of showing.
    pub(crate) fn next_draw(&self) -> Option<usize> {
        let due = (1..=self.giving.shown.saturating_add(1)).zip(self.prizes_in_turn());
        let mut open = due.filter(|(_, it)| it.is_drawn() && it.winners.is_empty());
        open.find(|(_, it)| !self.hat(it.id).is_empty()).map(|it| it.0)
    }

    /// The prize that a draw is for, with its number. If it names none and none is due, it is for
    /// the last, which may be the lucky draw again.
    fn prize_to_draw(&self, seen: u64, number: Option<usize>) -> Result<(usize, PrizeId), Refusal> {
        self.check_nothing_is_open()?;
        let prizes = self.prizes_in_turn();
        let is_open = |it: &Prize| it.id.kind == PrizeKind::LuckyDraw || it.winners.is_empty();
        let last = || prizes.iter().rposition(is_open).map(|at| at + 1);
        let number = number.or_else(|| self.next_draw()).or_else(last).unwrap_or(0);
        let prize = prizes
            .get(number.wrapping_sub(1))
            .filter(|it| it.is_drawn())
            .ok_or(Refusal::UnknownPrize)?
            .id;
        require(self.giving.shown + 1 >= number, Refusal::PrizeOutOfTurn)?;
        let awaits_traveller = prize.kind == PrizeKind::LuckyDraw
            && self.terms.count_of(PrizeKind::Traveller) > 0
            && self.traveller().is_undecided();
        require(!awaits_traveller, Refusal::TravellerUndecided)?;
        require(seen == self.giving.draws.count() as u64, Refusal::AlreadyDrawn)?;
        Ok((number, prize))
    }

    pub(crate) fn can_draw(&self, number: usize) -> bool {
        let prize = self.prize_to_draw(self.giving.draws.count() as u64, Some(number));
        prize.is_ok_and(|(_, id)| !self.hat(id).is_empty())
    }

    pub(super) fn draw_prize(
        &self,
        seen: u64,
        prize: Option<usize>,
        key: &NightKey,
    ) -> Result<Command, Refusal> {
        let (_, id) = self.prize_to_draw(seen, prize)?;
        let guest = self.drawn_winner(id, key).ok_or(Refusal::NobodyToDraw)?;
        Ok(Command::DrawLucky { seen, prize, guest })
    }

    pub(crate) fn drawn_winner(&self, prize: PrizeId, key: &NightKey) -> Option<GuestId> {
        pick(&self.hat(prize), &mut key.at(STREAM, self.giving.draws.count() as u64))
    }

    /// Drawing a prize again says that its winner was absent, unless they were removed. The lucky
    /// draw is only among those who are here, so it just passes them over.
    pub(super) fn give_drawn(&self, seen: u64, number: Option<usize>, guest: GuestId) -> Decision {
        let (number, prize) = self.prize_to_draw(seen, number)?;
        require(self.hat(prize).iter().any(|it| it.0 == guest), Refusal::NobodyToDraw)?;
        let was_called =
            |&it: &GuestId| prize.kind != PrizeKind::LuckyDraw && self.roster.is_listed(it);
        let earlier = self.giving.draws.winner_of(prize).filter(was_called);
        let absent = earlier.map(|guest| Event::AbsenceSet { guest, absent: true });
        let shown = Event::PrizesShown { count: self.giving.shown.max(number) };
        Ok(absent.into_iter().chain([Event::PrizeDrawn { prize, guest }, shown]).collect())
    }

    pub(super) fn apply_draw(
        &mut self,
        prize: PrizeId,
        guest: GuestId,
    ) -> Result<(), InvalidEvent> {
        let draws = &mut self.giving.draws;
        if let Some(earlier) = draws.winner_of(prize) {
            let why =
                if draws.is_absent(earlier) { Withdrawal::Absent } else { Withdrawal::Correction };
            draws.withdraw(prize, why)?;
        }
        draws.award(prize, guest)
    }

    /// Once a basket is drawn, the prizes keep their order of showing, and each kind its names.
    pub(super) fn check_keeps_draws(&self, terms: &Terms) -> Result<(), Refusal> {
        let draws = self.giving.draws.awards().map(|it| it.prize.kind);
        let drawn: Vec<_> = draws.filter(|&it| it != PrizeKind::LuckyDraw).collect();
        if drawn.is_empty() {
            return Ok(());
        }
        let after = Self { terms: terms.clone(), ..self.clone() };
        let [old, new] = [self, &after].map(Self::prizes_in_turn);
        let shown = |prizes: &[Prize]| {
            Vec::from_iter(prizes.iter().take(self.giving.shown).map(|it| it.id))
        };
        let keeps_names = |kind| {
            let names = |prizes: &[Prize]| {
                Vec::from_iter(prizes.iter().filter(|it| it.id.kind == kind).map(Prize::title))
            };
            keeps_places(&names(&old), &names(&new))
        };
        require(
            shown(&old) == shown(&new) && drawn.into_iter().all(keeps_names),
            Refusal::PrizesShown,
        )
    }

    pub(super) fn lucky_draws(&self) -> impl Iterator<Item = &PrizeDraw<PrizeId>> {
        self.giving.draws.awards().filter(|it| it.prize.kind == PrizeKind::LuckyDraw)
    }

    /// A tie that is open at the close is shared, which would give them two prizes.
    pub(crate) fn is_lucky_winner_tied(&self) -> bool {
        let ties: Vec<_> = self.prizes().into_iter().filter(Prize::awaits_roll_off).collect();
        self.lucky_draws().any(|draw| ties.iter().any(|it| it.winners.contains(&draw.guest)))
    }

    /// Takes back each draw that `events`, such as a correction, call into question: a raffle's if
    /// its winner held too many tickets, the second of a kind that a merge gives to one guest, and
    /// the lucky draw if its winner has another prize after all.
    pub(super) fn then_check_draws(&self, mut events: Vec<Event>) -> Decision {
        let is_play = self.stage() == Stage::Playing && !matches!(events[..], [Event::Booked(_)]);
        if is_play || self.giving.draws.awards().next().is_none() {
            return Ok(events);
        }
        let mut after = self.clone();
        events.iter().try_for_each(|event| after.apply_event(event))?;
        let prizes = after.prizes_in_turn();
        let is_upset = |&&PrizeDraw { prize, guest, .. }: &&PrizeDraw<PrizeId>| {
            let tickets =
                |party: &Self| party.tickets_of(prize.kind.way(), &party.guests[guest.index()]);
            // A tie can be settled only while the prizes are being given.
            let stands = |it: &&Prize| !it.awaits_roll_off() || after.stage() != Stage::Prizes;
            let mut others = prizes.iter().filter(|it| it.id != prize).filter(stands);
            let has_fewer = tickets(&after) < tickets(self);
            let first = after
                .giving
                .draws
                .awards()
                .find(|it| it.guest == guest && it.prize.kind == prize.kind);
            let is_second = !prize.kind.way().allows_second_win(false)
                && first.is_some_and(|it| it.prize != prize);
            !after.closed
                && (has_fewer
                    || is_second
                    || prize.kind == PrizeKind::LuckyDraw
                        && others.any(|it| it.winners.contains(&guest)))
        };
        for &PrizeDraw { prize, .. } in after.giving.draws.awards().filter(is_upset) {
            events.push(Event::PrizeWithdrawn { prize });
            if prizes.last().is_some_and(|it| it.id == prize) {
                events.push(Event::PrizesShown { count: after.giving.shown.min(prizes.len() - 1) });
            }
        }
        Ok(events)
    }
}
