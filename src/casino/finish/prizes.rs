//! Who can win each prize, by the standings or in a raffle, and drawing the one who does.

use std::collections::BTreeSet;

use super::standings::Standing;
use super::{FinishCommand, FinishEvent, FinishRefusal, Phase, PrizeDraw, Withdrawal};
use crate::casino::guests::Guest;
use crate::casino::house::Raffle;
use crate::casino::{CasinoNight, Command, Decision, Event, Refusal};
use crate::engine::{GuestId, require};
use crate::words::counted;
use crate::{Bits, NightKey};

/// The name of their stream of draws.
const STREAM: &str = "prizes";

/// Those who could win, in the order of joining, each with their number of chances.
pub(crate) type Hat = Vec<(GuestId, u64)>;

/// Every chance in the hat is equally likely.
pub(crate) fn pick(hat: &Hat, bits: &mut impl Bits) -> Option<GuestId> {
    let total: u64 = hat.iter().map(|&(_, chances)| chances).sum();
    let (drawn, mut passed) = ((total > 0).then(|| bits.below(total))?, 0);
    let holder = hat.iter().find(|&&(_, chances)| {
        passed += chances;
        passed > drawn
    });
    holder.map(|&(player, _)| player)
}

impl CasinoNight {
    /// The tickets that the guest would have if the night ended now, if there is a raffle.
    pub(crate) fn tickets_of(&self, player: &Guest) -> Option<u64> {
        let Raffle { ticket_price, most_tickets, .. } = self.house.raffle?;
        let is_in =
            self.has_come(player) && !player.account.is_struck && self.roster.is_listed(player.id);
        let own =
            (player.account.refilled + player.account.advanced).short_of(self.worth_of(player));
        let bought = (own.dollars() / ticket_price.dollars()).max(1);
        Some(if is_in { bought.min(most_tickets.unwrap_or(bought)) } else { 0 })
    }

    /// The lowest prize still to give that someone can win.
    pub(crate) fn next_prize(&self) -> Option<usize> {
        let prizes =
            (1..=self.house.prizes.len()).rev().filter(|_| self.finish.phase == Phase::Prizes);
        let open: Vec<usize> =
            prizes.filter(|&prize| self.finish.winner_of(prize).is_none()).collect();
        let contenders = match self.house.raffle {
            _ if open.is_empty() => 0,
            Some(Raffle { may_win_again: true, .. }) => open.len(),
            Some(_) => self.raffle_hat(0, false).len(),
            None => self.contenders().len(),
        };
        // With too few guests to go round, it is the least prizes that are left over.
        let givable = &open[open.len().saturating_sub(contenders)..];
        givable.iter().copied().find(|&prize| !self.hat(prize).is_empty())
    }

    /// What gave a winner their prize, such as `+$350` or `3 tickets`.
    pub(crate) fn won_with(&self, id: GuestId) -> String {
        let player = &self.players[id.index()];
        let tickets = self.tickets_of(player).map(|count| counted(count, "ticket"));
        tickets.unwrap_or_else(|| {
            let score = self.score_of(player);
            if self.is_tied(id) { format!("{score}, drawn from a tie") } else { score.to_string() }
        })
    }

    /// Whether another guest who could win has the same score.
    pub(crate) fn is_tied(&self, id: GuestId) -> bool {
        let score = self.score_of(&self.players[id.index()]);
        let mut rivals = self.standings().into_iter().filter(|it| !it.player.account.is_struck);
        rivals.any(|it| it.score == score && it.player.id != id)
    }

    fn has_won(&self, player: GuestId) -> bool {
        self.finish.awards().any(|draw| draw.player == player)
    }

    /// Those in the standings who could still win, best first.
    fn contenders(&self) -> Vec<Standing<'_>> {
        let mut standings = self.standings();
        standings.retain(|it| !it.player.account.is_struck && !self.has_won(it.player.id));
        standings
    }

    /// A winner who lost the prize to a strike gets it back if they can, so that striking and
    /// unstriking is no way to draw again.
    pub(crate) fn hat(&self, prize: usize) -> Hat {
        let hat = self.open_hat(prize);
        let mut withdrawn = self
            .finish
            .draws
            .iter()
            .filter(|it| (it.prize, it.withdrawn) == (prize, Some(Withdrawal::Strike)));
        let earlier = withdrawn.find(|draw| hat.iter().any(|it| it.0 == draw.player));
        earlier.map_or(hat, |draw| vec![(draw.player, 1)])
    }

    fn open_hat(&self, prize: usize) -> Hat {
        if let Some(raffle) = self.house.raffle {
            return self.raffle_hat(prize, raffle.may_win_again);
        }
        let better_prizes = (1..prize).filter(|&it| self.finish.winner_of(it).is_none()).count();
        let contenders = self.contenders();
        let score = contenders.get(better_prizes).map(|it| it.score);
        contenders.iter().filter(|it| Some(it.score) == score).map(|it| (it.player.id, 1)).collect()
    }

    /// Nobody is drawn twice for one prize, or an absent guest could be called again.
    fn raffle_hat(&self, prize: usize, may_win_again: bool) -> Hat {
        let rules_out = |draw: &&PrizeDraw| match draw.withdrawn {
            None => draw.prize == prize || !may_win_again,
            Some(why) => draw.prize == prize && why == Withdrawal::Absent && !draw.is_excused,
        };
        let out: Vec<_> = self.finish.draws.iter().filter(rules_out).map(|it| it.player).collect();
        let holders = self.present().filter(|it| !it.account.is_absent && !out.contains(&it.id));
        holders
            .filter_map(|it| Some((it.id, self.tickets_of(it).filter(|&count| count > 0)?)))
            .collect()
    }

    /// `seen` is how many draws the sender knew of, so that one that was shown is never made again.
    fn hat_to_draw(&self, prize: usize, seen: usize) -> Result<Hat, FinishRefusal> {
        require(self.finish.phase == Phase::Prizes, FinishRefusal::StillPlaying)?;
        require(seen == self.finish.draws.len(), FinishRefusal::AlreadyDrawn)?;
        require((1..=self.house.prizes.len()).contains(&prize), FinishRefusal::UnknownPrize)?;
        let hat = self.hat(prize);
        require(!hat.is_empty(), FinishRefusal::NoTickets)?;
        let is_its_turn = self.house.raffle.is_some() || self.next_prize() == Some(prize);
        require(is_its_turn, FinishRefusal::PrizeOutOfTurn).and(Ok(hat))
    }

    pub(crate) fn draw_prize(
        &self,
        prize: usize,
        seen: usize,
        key: &NightKey,
    ) -> Result<Command, Refusal> {
        self.hat_to_draw(prize, seen)?;
        let player = self.drawn_winner(prize, key).ok_or(FinishRefusal::NoTickets)?;
        Ok(FinishCommand::AwardPrize { prize, seen, player }.into())
    }

    pub(crate) fn drawn_winner(&self, prize: usize, key: &NightKey) -> Option<GuestId> {
        pick(&self.hat(prize), &mut key.at(STREAM, self.finish.draws.len() as u64))
    }

    /// Drawing a raffle's prize a second time says that its winner was absent.
    pub(super) fn award_prize(&self, prize: usize, seen: usize, player: GuestId) -> Decision {
        let is_in_the_hat = self.hat_to_draw(prize, seen)?.iter().any(|it| it.0 == player);
        require(is_in_the_hat, FinishRefusal::NoTickets)?;
        let absent = self.finish.winner_of(prize).map(|player| {
            [
                FinishEvent::PrizeWithdrawn { prize, why: Withdrawal::Absent },
                FinishEvent::AbsenceSet { player, absent: true },
            ]
        });
        Ok(absent
            .into_iter()
            .flatten()
            .chain([FinishEvent::PrizeAwarded { prize, player }])
            .map(Into::into)
            .collect())
    }

    /// Takes back each prize that a correction calls into question. A raffle's stands unless its
    /// winner held more tickets than they should have.
    pub(crate) fn prizes_upset_in(&self, corrected: &Self) -> Vec<Event> {
        let person = |id| corrected.roster.person(id);
        let tickets = |night: &Self, id: GuestId| night.tickets_of(&night.players[id.index()]);
        let may_win_again = self.house.raffle.is_some_and(|it| it.may_win_again);
        let is_upset = |&&PrizeDraw { prize, player, .. }: &&PrizeDraw| {
            let has_better =
                corrected.finish.awards().any(|it| it.prize < prize && it.player == person(player));
            let is_in_doubt = match self.house.raffle {
                Some(_) => tickets(corrected, person(player)) < tickets(self, player),
                None => {
                    corrected.entitled_to(prize)
                        != self.entitled_to(prize).into_iter().map(person).collect()
                }
            };
            is_in_doubt || (has_better && !may_win_again)
        };
        let withdrawn = |draw: &PrizeDraw| FinishEvent::PrizeWithdrawn {
            prize: draw.prize,
            why: Withdrawal::Correction,
        };
        self.finish.awards().filter(is_upset).map(withdrawn).map(Into::into).collect()
    }

    /// Everyone who is level at the place in the standings that takes `prize`.
    fn entitled_to(&self, prize: usize) -> BTreeSet<GuestId> {
        let mut standings = self.standings();
        standings.retain(|it| !it.player.account.is_struck);
        let score = standings.get(prize - 1).map(|it| it.score);
        standings.iter().filter(|it| Some(it.score) == score).map(|it| it.player.id).collect()
    }

    /// A prize that is no longer its winner's by right goes back, to be given again.
    pub(super) fn strike(&self, id: GuestId, struck: bool) -> Decision {
        let player = self.player(id)?;
        if player.account.is_struck == struck {
            return Ok(Vec::new());
        }
        let moves_others = self.house.raffle.is_none() && self.has_bet(player);
        let is_affected = |draw: &&PrizeDraw| {
            let has_moved =
                self.score_of(&self.players[draw.player.index()]) <= self.score_of(player);
            draw.player == id || (moves_others && has_moved)
        };
        let withdrawn = (self.finish.awards().filter(is_affected))
            .map(|draw| FinishEvent::PrizeWithdrawn { prize: draw.prize, why: Withdrawal::Strike });
        Ok([FinishEvent::StruckSet { player: id, struck }]
            .into_iter()
            .chain(withdrawn)
            .map(Into::into)
            .collect())
    }
}
