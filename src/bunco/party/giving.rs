//! Deciding and applying the giving of prizes: showing each, rolling off a tie, and the lucky draw.

use super::prizes::Prize;
use super::{Command, Event, Party, PrizeKind, Refusal, RollOff, Stage};
use crate::bunco::DiceCup;
use crate::engine::{GuestId, InvalidEvent, require};
use crate::{Bits, NightKey};

type Decision = Result<Vec<Event>, Refusal>;

impl Party {
    fn prizes_in_turn(&self) -> Vec<Prize> {
        let mut prizes = self.prizes();
        prizes.sort_by_key(Prize::comes_last);
        prizes
    }

    /// How many prizes guests have been shown.
    pub(crate) fn prizes_shown(&self) -> usize {
        if self.closed { usize::MAX } else { self.giving.shown }
    }

    /// The first prize that has been shown and is still tied. It holds up those after it.
    pub(crate) fn tie_to_settle(&self) -> Option<Prize> {
        let shown = self.prizes_in_turn().into_iter().take(self.prizes_shown());
        shown.filter(|_| self.stage() == Stage::Prizes && !self.closed).find(Prize::awaits_roll_off)
    }

    /// Those here who played and won nothing. To draw again is to pass over the last who was drawn.
    fn lucky_hat(&self) -> Vec<GuestId> {
        let prizes = self.prizes();
        let has_won = |id: &GuestId| prizes.iter().any(|prize| prize.winners.contains(id));
        let players = self.here().filter(|guest| !guest.card.lines.is_empty());
        players.map(|guest| guest.id).filter(|id| !has_won(id)).collect()
    }

    fn check_nothing_is_open(&self) -> Result<(), Refusal> {
        require(self.stage() == Stage::Prizes, Refusal::StillPlaying)?;
        require(self.tie_to_settle().is_none(), Refusal::TieToSettle)
    }

    /// `seen` is how many had been shown, so that a repeated tap shows no more.
    pub(super) fn show_prize(&self, seen: usize) -> Decision {
        self.check_nothing_is_open()?;
        require(seen == self.giving.shown, Refusal::AlreadyDrawn)?;
        require(seen < self.prizes().len(), Refusal::UnknownPrize)?;
        Ok(vec![Event::PrizesShown { count: seen + 1 }])
    }

    pub(crate) fn hat_to_draw(&self, seen: u64) -> Result<Vec<GuestId>, Refusal> {
        self.check_nothing_is_open()?;
        let prizes = self.prizes();
        require(prizes.iter().any(|it| it.kind == PrizeKind::LuckyDraw), Refusal::UnknownPrize)?;
        require(self.prizes_shown() >= prizes.len() - 1, Refusal::PrizeOutOfTurn)?;
        let is_open =
            |it: &Prize| it.kind == PrizeKind::Traveller && self.traveller().is_undecided();
        require(!prizes.iter().any(is_open), Refusal::TravellerUndecided)?;
        require(seen == self.giving.lucky_draws, Refusal::AlreadyDrawn)?;
        Some(self.lucky_hat()).filter(|hat| !hat.is_empty()).ok_or(Refusal::NobodyToDraw)
    }

    pub(super) fn draw_lucky(&self, seen: u64, key: &NightKey) -> Result<Command, Refusal> {
        self.hat_to_draw(seen)?;
        Ok(Command::DrawLucky { seen, guest: self.drawn_lucky(key).ok_or(Refusal::NobodyToDraw)? })
    }

    pub(crate) fn drawn_lucky(&self, key: &NightKey) -> Option<GuestId> {
        let hat = Some(self.lucky_hat()).filter(|hat| !hat.is_empty())?;
        Some(hat[key.at("lucky", self.giving.lucky_draws).below(hat.len() as u64) as usize])
    }

    pub(super) fn give_lucky(&self, seen: u64, guest: GuestId) -> Decision {
        require(self.hat_to_draw(seen)?.contains(&guest), Refusal::NobodyToDraw)?;
        Ok(vec![Event::LuckyDrawn { guest }, Event::PrizesShown { count: self.prizes().len() }])
    }

    /// Takes back the lucky draw if `events`, such as a correction, give its winner another prize.
    pub(super) fn then_check_lucky(&self, mut events: Vec<Event>) -> Decision {
        if self.giving.lucky.is_none() || self.stage() != Stage::Prizes {
            return Ok(events);
        }
        let mut after = self.clone();
        events.iter().try_for_each(|event| after.apply_event(event))?;
        let prizes = after.prizes();
        let settled = || prizes.iter().filter(|it| !it.awaits_roll_off());
        let wins_twice = |lucky| settled().filter(|it| it.winners.contains(&lucky)).count() > 1;
        if !after.closed && after.giving.lucky.is_some_and(wins_twice) {
            let count = after.giving.shown.min(prizes.len() - 1);
            events.extend([Event::LuckyWithdrawn, Event::PrizesShown { count }]);
        }
        Ok(events)
    }

    pub(crate) fn roll_off_dice(&self, key: &NightKey) -> DiceCup {
        DiceCup::thrown(&mut key.at("roll-off", self.giving.roll_off_rolls))
    }

    /// `seen` is how many times the guest has rolled in it, so that a late tap is refused.
    pub(super) fn roll_off(&self, guest: GuestId, seen: usize, dice: DiceCup) -> Decision {
        let (prize, tie) = self
            .tie_to_settle()
            .and_then(|it| Some((it.kind, it.roll_off?)))
            .ok_or(Refusal::NoTie)?;
        require(tie.still_in.contains(&guest), Refusal::NoTie)?;
        let is_due = tie.yet_to_roll().any(|it| it == guest) && seen == tie.rolls_by(guest);
        require(is_due, Refusal::StaleRoll)?;
        Ok(vec![Event::RolledOff { prize, guest, dice }])
    }

    /// The host's word on a roll-off with real dice, which can be put right.
    pub(super) fn name_winner(&self, prize: PrizeKind, guest: GuestId) -> Decision {
        let tie = self.roll_off_for(prize).filter(|_| self.stage() == Stage::Prizes);
        require(
            tie.is_some_and(|tie| tie.among.contains(&guest) && !tie.was_drawn()),
            Refusal::NoTie,
        )?;
        Ok(vec![Event::WinnerNamed { prize, guest }])
    }

    fn roll_off_for(&self, kind: PrizeKind) -> Option<RollOff> {
        self.prizes().into_iter().find(|prize| prize.kind == kind)?.roll_off
    }

    /// With no dice, `guest` is the winner.
    pub(super) fn apply_roll_off(
        &mut self,
        prize: PrizeKind,
        guest: GuestId,
        dice: Option<DiceCup>,
    ) -> Result<(), InvalidEvent> {
        let tie = self.roll_off_for(prize).filter(|tie| tie.among.contains(&guest));
        let mut tie = tie.ok_or(InvalidEvent("that guest is in no such tie"))?;
        match dice {
            Some(dice) => tie.roll(guest, dice),
            None => {
                tie = RollOff::among(tie.among);
                tie.still_in = vec![guest];
            }
        }
        self.giving.roll_off_rolls += u64::from(dice.is_some());
        self.giving.roll_offs.insert(prize, tie);
        Ok(())
    }
}
