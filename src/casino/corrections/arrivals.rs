//! Taking back the check-in of a guest who has not come.

use super::{CorrectionEvent, CorrectionRefusal};
use crate::casino::guests::Guest;
use crate::casino::{CasinoNight, Decision};
use crate::engine::{GuestId, InvalidEvent, require};

impl CasinoNight {
    /// Whether a check-in is the only sign that the guest has come.
    pub(crate) fn is_only_checked_in(&self, player: &Guest) -> bool {
        let dealings = self.books.dealings_of(player.id);
        let has_dealt = !(dealings.packages + dealings.settled).is_zero();
        let has_played = player.has_phone || self.have_sat.contains(&player.id);
        self.roster.is_here(player.id) && !(has_played || has_dealt || self.was_served(player))
    }

    pub(super) fn undo_arrival(&self, player: GuestId) -> Decision {
        require(self.is_only_checked_in(self.player(player)?), CorrectionRefusal::HasCome)?;
        self.mend(|mending| mending.emit(CorrectionEvent::ArrivalUndone { player }))
    }

    pub(super) fn apply_undone_arrival(&mut self, player: GuestId) -> Result<(), InvalidEvent> {
        self.roster.set_here(player, false)?;
        self.waiting.mark_away(player);
        Ok(())
    }
}
