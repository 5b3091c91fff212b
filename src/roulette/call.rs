//! Call bets: several spots by one name, most of them a stretch of the wheel.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Pocket, Spot, Wheel};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CallBetKind {
    Voisins,
    Tiers,
    Orphelins,
    JeuZero,
    #[serde(alias = "neighbors")]
    Neighbours,
    #[serde(alias = "final")]
    Finals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CallBet {
    Voisins,
    Tiers,
    Orphelins,
    JeuZero,
    Neighbours(Pocket),
    /// Every number that ends in this digit. 00 and 000 are no numbers.
    Final(u8),
}

impl CallBetKind {
    /// One call of this kind, to show or to check a model with.
    pub(crate) fn example(self) -> CallBet {
        match self {
            Self::Voisins => CallBet::Voisins,
            Self::Tiers => CallBet::Tiers,
            Self::Orphelins => CallBet::Orphelins,
            Self::JeuZero => CallBet::JeuZero,
            Self::Neighbours => CallBet::Neighbours(Pocket::ZERO),
            Self::Finals => CallBet::Final(5),
        }
    }
}

impl CallBet {
    const NEIGHBOURS_EACH_SIDE: usize = 2;

    pub(crate) fn kind(self) -> CallBetKind {
        match self {
            Self::Voisins => CallBetKind::Voisins,
            Self::Tiers => CallBetKind::Tiers,
            Self::Orphelins => CallBetKind::Orphelins,
            Self::JeuZero => CallBetKind::JeuZero,
            Self::Neighbours(_) => CallBetKind::Neighbours,
            Self::Final(_) => CallBetKind::Finals,
        }
    }

    /// Each spot with its number of chips, if the call makes sense on this wheel.
    pub(crate) fn spots(self, wheel: Wheel) -> Option<Vec<(Spot, u64)>> {
        let (spots, chips): (&str, &[u64]) = match self {
            Self::Neighbours(centre) => return neighbours(centre, wheel),
            Self::Final(digit) => {
                let pockets = (digit..=Pocket::HIGHEST).step_by(10).filter_map(Pocket::numbered);
                return Some(pockets.map(|pocket| (Spot::straight(pocket), 1)).collect());
            }
            _ if wheel != Wheel::SingleZero => return None,
            Self::Voisins => {
                ("0/2/3 4/7 12/15 18/21 19/22 25/26/28/29 32/35", &[2, 1, 1, 1, 1, 2, 1])
            }
            Self::Tiers => ("5/8 10/11 13/16 23/24 27/30 33/36", &[1; 6]),
            Self::Orphelins => ("1 6/9 14/17 17/20 31/34", &[1; 5]),
            Self::JeuZero => ("0/3 12/15 26 32/35", &[1; 4]),
        };
        Some(spots.split(' ').flat_map(str::parse).zip(chips.iter().copied()).collect())
    }
}

fn neighbours(centre: Pocket, wheel: Wheel) -> Option<Vec<(Spot, u64)>> {
    let order = wheel.clockwise();
    let place = order.iter().position(|&pocket| pocket == centre)?;
    let arc = order.iter().cycle().skip(place + order.len() - CallBet::NEIGHBOURS_EACH_SIDE);
    let arc = arc.take(2 * CallBet::NEIGHBOURS_EACH_SIDE + 1);
    Some(arc.map(|&pocket| (Spot::straight(pocket), 1)).collect())
}

impl fmt::Display for CallBet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Voisins => f.write_str("voisins"),
            Self::Tiers => f.write_str("tiers"),
            Self::Orphelins => f.write_str("orphelins"),
            Self::JeuZero => f.write_str("jeu zero"),
            Self::Neighbours(centre) => write!(f, "neighbours {centre}"),
            Self::Final(digit) => write!(f, "final {digit}"),
        }
    }
}
