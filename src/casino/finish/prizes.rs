//! Who can win each prize, by the standings or in a draw, and drawing the one who does.

use std::collections::BTreeSet;

use super::standings::Standing;
use super::{FinishCommand, FinishEvent, FinishRefusal, Phase};
use crate::NightKey;
use crate::casino::guests::Guest;
use crate::casino::house::Raffle;
use crate::casino::{CasinoNight, Command, Decision, Event, Refusal};
use crate::engine::{GuestId, require};
use crate::prizes::{Hat, PrizeDraw, Way, Withdrawal, pick};
use crate::words::counted;

/// The name of their stream of draws.
const STREAM: &str = "prizes";

impl CasinoNight {
    /// The tickets that play would earn the guest if the night ended now, if it earns any.
    pub(crate) fn tickets_of(&self, player: &Guest) -> Option<u64> {
        let Raffle { ticket_price, most_tickets, .. } = self.house.raffle?;
        let own =
            (player.account.refilled + player.account.advanced).short_of(self.worth_of(player));
        let bought = (own.dollars() / ticket_price.dollars()).max(1);
        Some(self.chances(Way::Door, player) * bought.min(most_tickets.unwrap_or(bought)))
    }

    /// What a guest has in a draw, before any is made.
    pub(super) fn chances(&self, way: Way, player: &Guest) -> u64 {
        match way {
            _ if player.account.is_struck || !self.roster.is_listed(player.id) => 0,
            Way::Ranking => 0,
            Way::Door => self.has_come(player).into(),
            Way::RaffleEarned => self.tickets_of(player).unwrap_or(0),
            Way::RaffleSold => self.takings.tickets_of(player.id),
        }
    }

    fn may_win_again(&self, way: Way) -> bool {
        way.allows_second_win(self.house.raffle.is_some_and(|it| it.may_win_again))
    }

    /// The prizes of one way that have no winner, best first.
    fn open_prizes(&self, way: Way) -> impl Iterator<Item = usize> {
        self.house.prizes_by(way).filter(|&prize| self.finish.draws.winner_of(prize).is_none())
    }

    /// The lowest prize still to give that someone can win.
    pub(crate) fn next_prize(&self) -> Option<usize> {
        let ways = [Way::Ranking, Way::Door, Way::RaffleEarned, Way::RaffleSold];
        ways.into_iter().filter_map(|way| self.next_prize_by(way)).max()
    }

    pub(crate) fn next_prize_by(&self, way: Way) -> Option<usize> {
        let open: Vec<_> =
            self.open_prizes(way).filter(|_| self.finish.phase == Phase::Prizes).collect();
        let winners = match way {
            _ if open.is_empty() => 0,
            Way::Ranking => self.contenders().len(),
            Way::RaffleSold => self.chances_left(way) as usize,
            _ if self.may_win_again(way) => open.len(),
            _ => self.drawing_hat(way, None).len(),
        };
        // With too few guests to go round, it is the least prizes that are left over.
        open.into_iter().take(winners).rev().find(|&prize| !self.hat(prize).is_empty())
    }

    /// How many chances there are in the next draw of this way.
    pub(crate) fn chances_left(&self, way: Way) -> u64 {
        self.drawing_hat(way, None).iter().map(|it| it.1).sum()
    }

    /// What gave a winner their prize, such as `+$350` or `3 tickets`. A door prize takes nothing.
    pub(crate) fn won_with(&self, prize: usize, id: GuestId) -> Option<String> {
        let player = &self.players[id.index()];
        match self.house.way_of(prize) {
            Way::Ranking if self.is_tied(id) => {
                Some(format!("{}, drawn from a tie", self.score_of(player)))
            }
            Way::Ranking => Some(self.score_of(player).to_string()),
            Way::Door => None,
            Way::RaffleEarned | Way::RaffleSold => {
                Some(counted(*self.finish.chances_at_draw.get(&prize)?, "ticket"))
            }
        }
    }

    /// Whether another guest who could win has the same score.
    pub(crate) fn is_tied(&self, id: GuestId) -> bool {
        let score = self.score_of(&self.players[id.index()]);
        let mut rivals = self.standings().into_iter().filter(|it| !it.player.account.is_struck);
        rivals.any(|it| it.score == score && it.player.id != id)
    }

    fn awards_by(&self, way: Way) -> impl Iterator<Item = &PrizeDraw<usize>> {
        self.finish.draws.awards().filter(move |it| self.house.way_of(it.prize) == way)
    }

    /// Those in the standings who could still win by them, best first.
    fn contenders(&self) -> Vec<Standing<'_>> {
        let has_won = |id| self.awards_by(Way::Ranking).any(|draw| draw.guest == id);
        let mut standings = self.standings();
        standings.retain(|it| !it.player.account.is_struck && !has_won(it.player.id));
        standings
    }

    /// A winner who lost the prize to a strike gets it back if they can, so that striking and
    /// unstriking is no way to draw again.
    pub(crate) fn hat(&self, prize: usize) -> Hat {
        let hat = match self.house.way_of(prize) {
            Way::Ranking => self.level_for(prize),
            way => self.drawing_hat(way, Some(prize)),
        };
        let was_struck =
            |it: &&PrizeDraw<usize>| (it.prize, it.withdrawn) == (prize, Some(Withdrawal::Strike));
        let mut withdrawn = self.finish.draws.all().iter().filter(was_struck);
        let earlier = withdrawn.find(|draw| hat.iter().any(|it| it.0 == draw.guest));
        earlier.map_or(hat, |draw| vec![(draw.guest, 1)])
    }

    /// The contenders who are level at the place that takes `prize`.
    fn level_for(&self, prize: usize) -> Hat {
        let better_prizes = self.open_prizes(Way::Ranking).filter(|&it| it < prize).count();
        let contenders = self.contenders();
        let score = contenders.get(better_prizes).map(|it| it.score);
        contenders.iter().filter(|it| Some(it.score) == score).map(|it| (it.player.id, 1)).collect()
    }

    fn drawing_hat(&self, way: Way, prize: Option<usize>) -> Hat {
        let holders = self.present().map(|it| (it.id, self.chances(way, it)));
        self.finish.draws.hat(
            (way, prize),
            |it| self.house.way_of(it),
            self.may_win_again(way),
            holders,
        )
    }

    /// `seen` is how many draws the sender knew of, so that one that was shown is never made again.
    fn hat_to_draw(&self, prize: usize, seen: usize) -> Result<Hat, FinishRefusal> {
        require(self.finish.phase == Phase::Prizes, FinishRefusal::StillPlaying)?;
        require(seen == self.finish.draws.count(), FinishRefusal::AlreadyDrawn)?;
        require((1..=self.house.prizes.len()).contains(&prize), FinishRefusal::UnknownPrize)?;
        let hat = self.hat(prize);
        require(!hat.is_empty(), FinishRefusal::NoTickets)?;
        let is_its_turn = self.house.way_of(prize) != Way::Ranking
            || self.next_prize_by(Way::Ranking) == Some(prize);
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
        pick(&self.hat(prize), &mut key.at(STREAM, self.finish.draws.count() as u64))
    }

    /// Drawing a prize a second time says that its winner was absent.
    pub(super) fn award_prize(&self, prize: usize, seen: usize, player: GuestId) -> Decision {
        let is_in_the_hat = self.hat_to_draw(prize, seen)?.iter().any(|it| it.0 == player);
        require(is_in_the_hat, FinishRefusal::NoTickets)?;
        let absent = self.finish.draws.winner_of(prize).map(|player| {
            [
                FinishEvent::PrizeWithdrawn { prize, why: Withdrawal::Absent },
                FinishEvent::AbsenceSet { player, absent: true },
            ]
        });
        let awarded = FinishEvent::PrizeAwarded { prize, player };
        Ok(absent.into_iter().flatten().chain([awarded]).map(Into::into).collect())
    }

    /// Takes back each prize that a correction calls into question. One that was drawn stands unless
    /// its winner had more chances than they should have.
    pub(crate) fn prizes_upset_in(&self, corrected: &Self) -> Vec<Event> {
        let person = |id| corrected.roster.person(id);
        let is_upset = |&&PrizeDraw { prize, guest, .. }: &&PrizeDraw<usize>| {
            let way = self.house.way_of(prize);
            let chances =
                |night: &Self, id: GuestId| night.chances(way, &night.players[id.index()]);
            let has_better =
                corrected.awards_by(way).any(|it| it.prize < prize && it.guest == person(guest));
            let is_in_doubt = match way {
                Way::Ranking => {
                    corrected.entitled_to(prize)
                        != self.entitled_to(prize).into_iter().map(person).collect()
                }
                _ => chances(corrected, person(guest)) < chances(self, guest),
            };
            is_in_doubt || (has_better && !self.may_win_again(way))
        };
        let withdrawn = |draw: &PrizeDraw<usize>| FinishEvent::PrizeWithdrawn {
            prize: draw.prize,
            why: Withdrawal::Correction,
        };
        self.finish.draws.awards().filter(is_upset).map(withdrawn).map(Into::into).collect()
    }

    /// Everyone who is level at the place in the standings that takes `prize`.
    fn entitled_to(&self, prize: usize) -> BTreeSet<GuestId> {
        let mut standings = self.standings();
        standings.retain(|it| !it.player.account.is_struck);
        let better_prizes = self.house.prizes_by(Way::Ranking).filter(|&it| it < prize).count();
        let score = standings.get(better_prizes).map(|it| it.score);
        standings.iter().filter(|it| Some(it.score) == score).map(|it| it.player.id).collect()
    }

    /// A prize that is no longer its winner's by right goes back, to be given again.
    pub(super) fn strike(&self, id: GuestId, struck: bool) -> Decision {
        let player = self.player(id)?;
        if player.account.is_struck == struck {
            return Ok(Vec::new());
        }
        let is_affected = |draw: &&PrizeDraw<usize>| {
            let has_moved = self.house.way_of(draw.prize) == Way::Ranking
                && self.has_bet(player)
                && self.score_of(&self.players[draw.guest.index()]) <= self.score_of(player);
            draw.guest == id || has_moved
        };
        let withdrawn = (self.finish.draws.awards().filter(is_affected))
            .map(|draw| FinishEvent::PrizeWithdrawn { prize: draw.prize, why: Withdrawal::Strike });
        let set = FinishEvent::StruckSet { player: id, struck };
        Ok([set].into_iter().chain(withdrawn).map(Into::into).collect())
    }
}
