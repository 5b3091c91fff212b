//! The leaderboard: what each player has won or lost on bets, without top-ups or rewards.

use super::floor::Floor;
use super::player::{Place, Player};
use crate::money::{Money, Net};
use crate::roulette::seat::SeatLedger;

pub(crate) struct Standing<'a> {
    /// Equal results share a rank.
    pub(crate) rank: usize,
    pub(crate) player: &'a Player,
    pub(crate) result: Net,
}

impl Floor {
    pub(crate) fn ledger_of(&self, player: &Player) -> Option<&SeatLedger> {
        let Place::Seated { table, seat } = player.place else { return None };
        Some(&self.tables[table].seat(seat).ok()?.ledger)
    }

    /// What the player has staked and been paid tonight.
    fn play_of(&self, player: &Player) -> (Money, Money) {
        let stay = self.ledger_of(player).map_or_else(Default::default, |h| (h.wagered, h.paid));
        (player.wagered + stay.0, player.paid + stay.1)
    }

    pub(crate) fn result_of(&self, player: &Player) -> Net {
        let (wagered, paid) = self.play_of(player);
        paid.minus(wagered)
    }

    /// Everyone who has had a bet settled, best first.
    pub(crate) fn standings(&self) -> Vec<Standing<'_>> {
        let has_played = |player: &&Player| !self.play_of(player).0.is_zero();
        let unranked = |player| Standing { rank: 0, player, result: self.result_of(player) };
        let have_sat = self.have_sat.iter().filter_map(|&id| self.player(id).ok());
        let mut standings: Vec<_> = have_sat.filter(has_played).map(unranked).collect();
        crate::ranking::rank(&mut standings, |it| it.result, |it| &mut it.rank);
        standings
    }
}
