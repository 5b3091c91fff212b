//! The ways in which a prize is won at a night of either kind, and the draws that have been made.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::Bits;
use crate::engine::{GuestId, InvalidEvent, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PrizeWay"))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Way {
    /// The first such prize goes to first place, the next to second, and so on.
    Ranking,
    /// One chance for each guest who came.
    Door,
    /// One chance for each ticket that play earned.
    RaffleEarned,
    /// One chance for each ticket that was bought.
    RaffleSold,
}

impl Way {
    /// Whether one guest may win several prizes of this way, given the host's word on earned tickets.
    pub(crate) fn allows_second_win(self, with_earned_tickets: bool) -> bool {
        self == Self::RaffleSold || self == Self::RaffleEarned && with_earned_tickets
    }
}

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
    holder.map(|&(guest, _)| guest)
}

/// Whether `new` only renames prizes or adds them at the end. A draw knows its prize by its place,
/// so a name that moved would go to another winner.
pub(crate) fn keeps_places<Label: PartialEq>(old: &[Label], new: &[Label]) -> bool {
    let count = |all: &[Label], label| all.iter().filter(|&it| it == label).count();
    let has_moved = |was, is| {
        count(new, was) >= count(old, was) || old.contains(is) && count(new, is) <= count(old, is)
    };
    old.len() <= new.len() && old.iter().zip(new).all(|(was, is)| was == is || !has_moved(was, is))
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Withdrawal {
    Absent,
    /// The winner was struck, or their place moved because someone else was.
    Strike,
    Correction,
}

/// `Id` is how a game tells its prizes apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PrizeDraw<Id> {
    pub(crate) prize: Id,
    pub(crate) guest: GuestId,
    pub(crate) withdrawn: Option<Withdrawal>,
    /// Its winner missed it, and has been let back into the draws since.
    is_excused: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Draws<Id> {
    /// In the order made, with those that no longer stand.
    made: Vec<PrizeDraw<Id>>,
    /// Those who were drawn and did not answer.
    absent: BTreeSet<GuestId>,
}

impl<Id: Copy + PartialEq> Draws<Id> {
    pub(crate) fn all(&self) -> &[PrizeDraw<Id>] {
        &self.made
    }

    pub(crate) fn count(&self) -> usize {
        self.made.len()
    }

    /// Those that stand.
    pub(crate) fn awards(&self) -> impl Iterator<Item = &PrizeDraw<Id>> {
        self.made.iter().filter(|draw| draw.withdrawn.is_none())
    }

    pub(crate) fn winner_of(&self, prize: Id) -> Option<GuestId> {
        self.awards().find(|draw| draw.prize == prize).map(|draw| draw.guest)
    }

    pub(crate) fn is_absent(&self, guest: GuestId) -> bool {
        self.absent.contains(&guest)
    }

    /// The `holders` of chances who can still win `prize`, or with none any prize of that `way`.
    ///
    /// A win bears only on prizes of its own way. It uses up one ticket that was bought, and any
    /// other chances unless a guest `may_win_again`. Nobody is drawn twice for one prize, or an
    /// absent guest could be called again.
    pub(crate) fn hat(
        &self,
        (way, prize): (Way, Option<Id>),
        way_of: impl Fn(Id) -> Way,
        may_win_again: bool,
        holders: impl Iterator<Item = (GuestId, u64)>,
    ) -> Hat {
        let uses_up = |draw: &PrizeDraw<Id>| match draw.withdrawn {
            None if Some(draw.prize) == prize => u64::MAX,
            None if way_of(draw.prize) != way => 0,
            None if way == Way::RaffleSold => 1,
            None if !may_win_again => u64::MAX,
            Some(Withdrawal::Absent) if Some(draw.prize) == prize && !draw.is_excused => u64::MAX,
            _ => 0,
        };
        let left = |(guest, chances): (GuestId, u64)| {
            let theirs = self.made.iter().filter(|it| it.guest == guest);
            (guest, theirs.map(uses_up).fold(chances, u64::saturating_sub))
        };
        holders.filter(|it| !self.is_absent(it.0)).map(left).filter(|it| it.1 > 0).collect()
    }

    pub(crate) fn award(&mut self, prize: Id, guest: GuestId) -> Result<(), InvalidEvent> {
        require(self.winner_of(prize).is_none(), InvalidEvent("that prize has a winner"))?;
        self.made.push(PrizeDraw { prize, guest, withdrawn: None, is_excused: false });
        Ok(())
    }

    pub(crate) fn withdraw(&mut self, prize: Id, why: Withdrawal) -> Result<(), InvalidEvent> {
        let draw = self.made.iter_mut().find(|it| it.prize == prize && it.withdrawn.is_none());
        draw.ok_or(InvalidEvent("that prize has no winner"))?.withdrawn = Some(why);
        Ok(())
    }

    pub(crate) fn set_absent(&mut self, guest: GuestId, is_absent: bool) {
        if is_absent {
            self.absent.insert(guest);
        } else {
            self.absent.remove(&guest);
            let missed =
                self.made.iter_mut().filter(|it| it.guest == guest && it.withdrawn.is_some());
            missed.for_each(|draw| draw.is_excused = true);
        }
    }

    /// Gives `listed` all that `guest` has won or missed.
    pub(crate) fn pass_on(&mut self, guest: GuestId, listed: GuestId) {
        self.made.iter_mut().filter(|it| it.guest == guest).for_each(|it| it.guest = listed);
        if self.absent.remove(&guest) {
            self.absent.insert(listed);
        }
    }
}
