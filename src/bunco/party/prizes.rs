//! The traveller and the prizes.

use super::terms::PrizeTerm;
use super::{Guest, Party, PrizeId, PrizeKind, Reward, RollOff};
use crate::Name;
use crate::engine::GuestId;
use crate::prizes::Way;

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
    pub(crate) id: PrizeId,
    pub(crate) donor: Option<Name>,
    pub(crate) reward: Reward,
    /// Those who are tied share it, until any roll-off is settled.
    pub(crate) winners: Vec<GuestId>,
    /// The count that won it. The traveller and the draws have none.
    pub(crate) count: Option<u32>,
    pub(crate) roll_off: Option<RollOff>,
    /// How many that are listed before it go by the same title.
    pub(super) namesakes: usize,
}

impl Prize {
    /// Draws follow the rankings, and the lucky draw is last, since it is among those who won nothing.
    pub(crate) fn turn(&self) -> (bool, bool) {
        (self.is_drawn(), self.id.kind == PrizeKind::LuckyDraw)
    }

    pub(crate) fn is_drawn(&self) -> bool {
        self.id.kind.way() != Way::Ranking
    }

    pub(crate) fn title(&self) -> String {
        let (kind, nth) = (self.id.kind, self.namesakes);
        match &self.reward {
            Reward::Gift(gift) if self.is_named_by_gift() => gift.to_string(),
            _ if nth == 0 => kind.title().into(),
            _ if self.is_drawn() => format!("{} {}", kind.title(), nth + 1),
            _ if nth == 1 => format!("{}, runner-up", kind.title()),
            _ => format!("{}, place {}", kind.title(), nth + 1),
        }
    }

    /// A basket is known by its name, and not by how it is won.
    pub(crate) fn is_named_by_gift(&self) -> bool {
        self.is_drawn()
            && self.id.kind != PrizeKind::LuckyDraw
            && matches!(self.reward, Reward::Gift(_))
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
        let offered = || self.terms.prizes.iter().filter(is_offered);
        for (id, term) in PrizeId::of_each(offered().map(|it| it.kind)).zip(offered()) {
            let ranked = || prizes.iter().filter(|it| !it.is_drawn());
            let rules_out = |it: &&Prize| self.rules.one_prize_each || it.id.kind == term.kind;
            let has_won =
                |id: GuestId| ranked().filter(rules_out).any(|it| it.winners.contains(&id));
            let eligible = self.listed().filter(|guest| !has_won(guest.id)).collect();
            let is_namesake =
                |it: &&Prize| it.id.kind.title() == term.kind.title() && !it.is_named_by_gift();
            let namesakes = prizes.iter().filter(is_namesake).count();
            prizes.push(self.award(term, id, namesakes, eligible));
        }
        prizes
    }

    /// A count of zero wins nothing.
    fn award(
        &self,
        term: &PrizeTerm,
        id: PrizeId,
        namesakes: usize,
        eligible: Vec<&Guest>,
    ) -> Prize {
        let PrizeTerm { kind, reward, donor } = term.clone();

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
            PrizeKind::LuckyDraw
            | PrizeKind::Door
            | PrizeKind::RaffleEarned
            | PrizeKind::RaffleSold => (
                self.giving
                    .draws
                    .winner_of(id)
                    .filter(|&id| self.roster.is_listed(id))
                    .into_iter()
                    .collect(),
                None,
            ),
        };
        let roll_off = (self.terms.roll_off_ties && winners.len() > 1).then(|| {
            let begun = self.giving.roll_offs.get(&id).filter(|it| it.among == winners);
            begun.cloned().unwrap_or_else(|| RollOff::among(winners.clone()))
        });
        let winners = roll_off.as_ref().map_or(winners, |it| it.still_in.clone());
        Prize { id, donor, reward, winners, count, roll_off, namesakes }
    }
}
