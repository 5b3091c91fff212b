//! How far the night is from its end, and the prizes that have been drawn. Its events are a stored
//! format.

use serde::{Deserialize, Serialize};

use crate::roulette::seat::PlayerId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum FinishEvent {
    /// In milliseconds since 1970. Play goes on until then, even if the last spins were called.
    FinishSet {
        at: Option<u64>,
    },
    LastSpinsCalled,
    PrizesBegun,
    StruckSet {
        player: PlayerId,
        struck: bool,
    },
    /// Prizes are numbered from 1, best first.
    PrizeAwarded {
        prize: usize,
        player: PlayerId,
    },
    PrizeWithdrawn {
        prize: usize,
        why: Withdrawal,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Withdrawal {
    Absent,
    /// The winner was struck, or their place moved because someone else was.
    Strike,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Phase {
    #[default]
    Playing,
    /// How many more rounds must end on the room's wheel, and at each table by its index.
    LastSpins {
        room: u8,
        tables: Vec<u8>,
    },
    Prizes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PrizeDraw {
    pub(crate) prize: usize,
    pub(crate) player: PlayerId,
    pub(crate) withdrawn: Option<Withdrawal>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Finish {
    pub(crate) at: Option<u64>,
    pub(super) phase: Phase,
    /// In the order made, with those that no longer stand.
    pub(crate) draws: Vec<PrizeDraw>,
}

impl Finish {
    pub(crate) fn awards(&self) -> impl Iterator<Item = &PrizeDraw> {
        self.draws.iter().filter(|draw| draw.withdrawn.is_none())
    }

    pub(crate) fn winner_of(&self, prize: usize) -> Option<PlayerId> {
        self.awards().find(|draw| draw.prize == prize).map(|draw| draw.player)
    }

    /// `table` is `None` for the room's wheel.
    pub(super) fn note_end_of_round(&mut self, table: Option<usize>) {
        if let Phase::LastSpins { room, tables } = &mut self.phase
            && let Some(left) = table.map_or(Some(room), |index| tables.get_mut(index))
        {
            *left = left.saturating_sub(1);
        }
    }
}
