//! The leaderboard: what each player has won or lost at play, and nothing that they were given.
//! In a party game it goes by points.

use std::fmt;

use crate::casino::CasinoNight;
use crate::casino::cashier::Dealings;
use crate::casino::guests::{Guest, Place};
use crate::engine::Night;
use crate::roulette::SeatLedger;
use crate::words::counted;
use crate::{Money, Net};

pub(crate) struct Standing<'a> {
    /// Equal scores share a rank.
    pub(crate) rank: usize,
    pub(crate) player: &'a Guest,
    pub(crate) score: Score,
}

/// What a guest is ranked by. One night has only one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Score {
    Winnings(Net),
    Points(u64),
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Winnings(result) => result.fmt(f),
            Self::Points(points) => f.write_str(&counted(points, "point")),
        }
    }
}

impl CasinoNight {
    /// Whether the guest joined by phone, or the host, a dealer or the cashier served them.
    pub(crate) fn has_come(&self, player: &Guest) -> bool {
        self.roster.is_here(player.id) || self.was_served(player)
    }

    pub(crate) fn was_served(&self, player: &Guest) -> bool {
        let was_topped_up = player.account.top_ups.dollars() > 0 && self.heats.is_none();
        let has_dealt = self.books.dealings_of(player.id) != Dealings::default()
            && !self.books.envelopes.contains(&player.id);
        was_topped_up || has_dealt
    }

    pub(crate) fn ledger_of(&self, player: &Guest) -> Option<&SeatLedger> {
        let Place::Seated { table, seat } = player.place else { return None };
        Some(&self.tables[table].seat(seat).ok()?.ledger)
    }

    /// What the player has staked and been paid tonight.
    fn play_of(&self, player: &Guest) -> (Money, Money) {
        let stay = self.ledger_of(player).map_or_else(Default::default, |h| (h.wagered, h.paid));
        (player.wagered + stay.0, player.paid + stay.1)
    }

    pub(crate) fn result_of(&self, player: &Guest) -> Net {
        let (wagered, paid) = self.play_of(player);
        paid.minus(wagered) + self.books.dealings_of(player.id).result()
    }

    pub(crate) fn score_of(&self, player: &Guest) -> Score {
        match &self.heats {
            Some(heats) => Score::Points(heats.points_of(player.id)),
            None => Score::Winnings(self.result_of(player)),
        }
    }

    /// Chips from Parlor's tables, staked or not.
    pub(crate) fn chips_of(&self, player: &Guest) -> Money {
        (player.chips + self.ledger_of(player).map(|it| it.stack + it.staked()).unwrap_or_default())
            .value()
    }

    /// Cash and chips, with any that are out or staked at face value.
    pub(crate) fn worth_of(&self, player: &Guest) -> Money {
        player.cash + self.chips_of(player) + self.books.dealings_of(player.id).out()
    }

    /// Whether a bet of theirs has been settled, or real chips of theirs counted.
    fn has_result(&self, player: &Guest) -> bool {
        let Dealings { settled, counted_in, .. } = self.books.dealings_of(player.id);
        !(self.play_of(player).0 + settled + counted_in).is_zero()
    }

    pub(crate) fn has_bet(&self, player: &Guest) -> bool {
        let has_chips_out = !self.books.dealings_of(player.id).out().is_zero();
        (has_chips_out || self.has_result(player)) && !self.has_envelope_waiting(player)
    }

    /// Everyone who has had a bet settled or taken real chips, best first.
    pub(crate) fn standings(&self) -> Vec<Standing<'_>> {
        self.ranked(|it| self.has_bet(it))
    }

    pub(crate) fn are_standings_final(&self) -> bool {
        self.is_closed() || self.have_prizes_begun()
    }

    /// The standings that the room is shown. Until they are final, a guest whose only chips have yet
    /// to be counted has no place, since nobody knows how they have fared.
    pub(crate) fn leaderboard(&self) -> Vec<Standing<'_>> {
        if self.are_standings_final() {
            self.standings()
        } else {
            self.ranked(|it| self.has_result(it))
        }
    }

    fn ranked(&self, has_place: impl Fn(&Guest) -> bool) -> Vec<Standing<'_>> {
        let unranked = |player| Standing { rank: 0, player, score: self.score_of(player) };
        let served = self.books.by_guest.keys().copied().collect();
        let could_have = self.have_sat.union(&served).filter_map(|&id| self.player(id).ok());
        let mut standings: Vec<_> = could_have.filter(|it| has_place(it)).map(unranked).collect();
        crate::ranking::rank(&mut standings, |it| it.score, |it| &mut it.rank);
        standings
    }
}
