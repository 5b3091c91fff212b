//! The traveller and the prizes.

use super::terms::PrizeTerm;
use super::{Guest, Party, PrizeKind, Reward, RollOff};
use crate::engine::GuestId;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Traveller {
    /// Nobody, before the first Bunco or while the host has yet to name one of the candidates.
    pub(crate) holder: Option<GuestId>,
    /// Those with a Bunco in `round`, the last round that had any.
    pub(crate) candidates: Vec<GuestId>,
    pub(crate) round: usize,
}

impl Traveller {
    pub(crate) fn is_undecided(&self) -> bool {
        self.holder.is_none() && !self.candidates.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Prize {
    pub(crate) kind: PrizeKind,
    pub(crate) reward: Reward,
    /// Those who are tied share it, until any roll-off is settled.
    pub(crate) winners: Vec<GuestId>,
    /// The count that won it. The traveller and the lucky draw have none.
    pub(crate) count: Option<u32>,
    pub(crate) roll_off: Option<RollOff>,
}

impl Prize {
    /// The lucky draw is shown last, since it is among those who won nothing.
    pub(crate) fn comes_last(&self) -> bool {
        self.kind == PrizeKind::LuckyDraw
    }

    pub(crate) fn awaits_roll_off(&self) -> bool {
        self.roll_off.as_ref().is_some_and(|it| !it.is_settled())
    }
}

impl Party {
    pub(crate) fn traveller(&self) -> Traveller {
        let rounds: Vec<_> = (1..).zip(self.played.iter().chain(&self.current)).collect();
        let latest = rounds.into_iter().rev().find_map(|(round, play)| {
            let candidates = play.bunco_rollers();
            let holder = match candidates[..] {
                [] => return None,
                [only] => Some(only),
                _ => play.last_bunco().filter(|guest| candidates.contains(guest)),
            };
            Some(Traveller { holder, candidates, round })
        });
        latest.unwrap_or_default()
    }

    /// Those that are on offer, in the host's order, as things stand.
    pub(crate) fn prizes(&self) -> Vec<Prize> {
        let is_offered =
            |term: &&PrizeTerm| term.kind != PrizeKind::MostPoints || self.knows_all_points();
        let mut prizes: Vec<Prize> = Vec::new();
        for term in self.terms.prizes.iter().filter(is_offered) {
            let has_won = |id: GuestId| {
                prizes.iter().any(|it| it.kind != PrizeKind::LuckyDraw && it.winners.contains(&id))
            };
            let eligible =
                self.listed().filter(|guest| !(self.rules.one_prize_each && has_won(guest.id)));
            prizes.push(self.award(term, eligible.collect()));
        }
        prizes
    }

    /// A count of zero wins nothing.
    fn award(&self, term: &PrizeTerm, eligible: Vec<&Guest>) -> Prize {
        let PrizeTerm { kind, reward } = term.clone();
        let holding = |holder: Option<GuestId>| {
            (
                holder
                    .filter(|id| eligible.iter().any(|guest| guest.id == *id))
                    .into_iter()
                    .collect(),
                None,
            )
        };
        let most = |count: &dyn Fn(&Guest) -> u32| {
            let best = eligible.iter().map(|guest| count(guest)).max().filter(|&best| best > 0);
            (
                eligible
                    .iter()
                    .filter(|guest| Some(count(guest)) == best)
                    .map(|guest| guest.id)
                    .collect(),
                best,
            )
        };
        let (winners, count): (Vec<GuestId>, _) = match kind {
            PrizeKind::MostBuncos => most(&|guest| self.totals(guest).buncos),
            PrizeKind::MostWins => most(&|guest| self.totals(guest).wins),
            PrizeKind::MostLosses => most(&|guest| self.totals(guest).losses),
            PrizeKind::MostMinis => most(&|guest| self.totals(guest).minis),
            PrizeKind::MostPoints => most(&|guest| guest.card.points()),
            PrizeKind::Traveller => holding(self.traveller().holder),
            PrizeKind::LuckyDraw => (
                self.giving.lucky.filter(|&id| self.roster.is_listed(id)).into_iter().collect(),
                None,
            ),
        };
        let roll_off = (self.terms.roll_off_ties && winners.len() > 1).then(|| {
            let begun = self.giving.roll_offs.get(&kind).filter(|it| it.among == winners);
            begun.cloned().unwrap_or_else(|| RollOff::among(winners.clone()))
        });
        let winners = roll_off.as_ref().map_or(winners, |it| it.still_in.clone());
        Prize { kind, reward, winners, count, roll_off }
    }
}
