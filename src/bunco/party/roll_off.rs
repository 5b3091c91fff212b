//! Settling a tie for a prize: each rolls three dice, and the highest roll again until one is left.

use crate::bunco::DiceCup;
use crate::engine::GuestId;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RollOff {
    /// Those who were tied. If a correction changes who they are, it no longer counts.
    pub(crate) among: Vec<GuestId>,
    pub(crate) still_in: Vec<GuestId>,
    /// Every roll so far, and where those of the present pass begin.
    pub(crate) rolls: Vec<(GuestId, DiceCup)>,
    pass_begins: usize,
}

impl RollOff {
    pub(super) fn among(guests: Vec<GuestId>) -> Self {
        Self { still_in: guests.clone(), among: guests, rolls: Vec::new(), pass_begins: 0 }
    }

    pub(crate) fn is_settled(&self) -> bool {
        self.still_in.len() == 1
    }

    /// Settled by dice that the program drew, which no word of the host's can change.
    pub(crate) fn was_drawn(&self) -> bool {
        self.is_settled() && !self.rolls.is_empty()
    }

    pub(crate) fn rolls_by(&self, guest: GuestId) -> usize {
        self.rolls.iter().filter(|roll| roll.0 == guest).count()
    }

    pub(crate) fn yet_to_roll(&self) -> impl Iterator<Item = GuestId> {
        let has_rolled =
            |guest: &GuestId| self.rolls[self.pass_begins..].iter().any(|roll| roll.0 == *guest);
        self.still_in.iter().copied().filter(move |guest| !self.is_settled() && !has_rolled(guest))
    }

    pub(super) fn roll(&mut self, guest: GuestId, dice: DiceCup) {
        self.rolls.push((guest, dice));
        if self.yet_to_roll().next().is_none() {
            let pass = &self.rolls[self.pass_begins..];
            let best = pass.iter().map(|roll| roll.1.total()).max();
            self.still_in = pass
                .iter()
                .filter(|roll| Some(roll.1.total()) == best)
                .map(|roll| roll.0)
                .collect();
            self.pass_begins = self.rolls.len();
        }
    }
}
