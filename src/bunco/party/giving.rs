//! Showing each prize in turn, and rolling off a tie.

use super::payout::PayoutLine;
use super::prizes::Prize;
use super::{Decision, Event, Party, PrizeId, Refusal, RollOff, Stage};
use crate::NightKey;
use crate::bunco::DiceCup;
use crate::engine::{GuestId, InvalidEvent, require};

impl Party {
    pub(crate) fn prizes_in_turn(&self) -> Vec<Prize> {
        let mut prizes = self.prizes();
        prizes.sort_by_key(Prize::turn);
        prizes
    }

    /// How many prizes guests have been shown.
    pub(crate) fn prizes_shown(&self) -> usize {
        if self.closed { usize::MAX } else { self.giving.shown }
    }

    /// Whether it is still to be drawn, and someone could win it.
    pub(crate) fn is_undrawn(&self, prize: &Prize) -> bool {
        prize.is_drawn() && prize.winners.is_empty() && !self.hat(prize.id).is_empty()
    }

    /// Whether every prize has been shown, and none waits for a draw, a roll-off or the host's word.
    pub(crate) fn are_winners_known(&self, lines: &[PayoutLine]) -> bool {
        let is_open = |it: &PayoutLine| it.prize.awaits_roll_off() || self.is_undrawn(&it.prize);
        let is_settled = || {
            self.prizes_shown() >= lines.len()
                && !lines.iter().any(is_open)
                && !self.traveller().is_undecided()
        };
        self.stage() == Stage::Prizes && (self.closed || is_settled())
    }

    /// The first prize that has been shown and is still tied. It holds up those after it.
    pub(crate) fn tie_to_settle(&self) -> Option<Prize> {
        let shown = self.prizes_in_turn().into_iter().take(self.prizes_shown());
        shown.filter(|_| self.stage() == Stage::Prizes && !self.closed).find(Prize::awaits_roll_off)
    }

    pub(super) fn check_nothing_is_open(&self) -> Result<(), Refusal> {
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

    pub(crate) fn roll_off_dice(&self, key: &NightKey) -> DiceCup {
        DiceCup::thrown(&mut key.at("roll-off", self.giving.roll_off_rolls))
    }

    /// `seen` is how many times the guest has rolled in it, so that a late tap is refused.
    pub(super) fn roll_off(&self, guest: GuestId, seen: usize, dice: DiceCup) -> Decision {
        let (PrizeId { kind: prize, nth }, tie) = self
            .tie_to_settle()
            .and_then(|it| Some((it.id, it.roll_off?)))
            .ok_or(Refusal::NoTie)?;
        require(tie.still_in.contains(&guest), Refusal::NoTie)?;
        let is_due = tie.yet_to_roll().any(|it| it == guest) && seen == tie.rolls_by(guest);
        require(is_due, Refusal::StaleRoll)?;
        Ok(vec![Event::RolledOff { prize, nth, guest, dice }])
    }

    /// The host's word on a roll-off with real dice, which can be put right.
    pub(super) fn name_winner(&self, prize: PrizeId, guest: GuestId) -> Decision {
        let tie = self.roll_off_for(prize).filter(|_| self.stage() == Stage::Prizes);
        require(
            tie.is_some_and(|tie| tie.among.contains(&guest) && !tie.was_drawn()),
            Refusal::NoTie,
        )?;
        Ok(vec![Event::WinnerNamed { prize: prize.kind, nth: prize.nth, guest }])
    }

    fn roll_off_for(&self, id: PrizeId) -> Option<RollOff> {
        self.prizes().into_iter().find(|prize| prize.id == id)?.roll_off
    }

    /// With no dice, `guest` is the winner.
    pub(super) fn apply_roll_off(
        &mut self,
        prize: PrizeId,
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
