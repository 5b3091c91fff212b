//! A script that is asked only about what comes up, as one must be if it sees the table.

use super::answers::{Answers, PlanNo, StateNo};
use super::system::{Asked, System};
use crate::analysis::script::{Luck, Mistake, Needs, Situation};
use crate::roulette::Spot;

pub(super) struct Asker<'a> {
    pub(super) answers: Answers<'a>,
    /// What an exact sum has been keeping of each situation.
    kept: Needs,
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Standing {
    memory: StateNo,
    /// For the spin in play.
    plan: PlanNo,
    situation: Situation,
}

impl<'a> Asker<'a> {
    pub(super) fn new(answers: Answers<'a>) -> Self {
        Self { answers, kept: Needs::default() }
    }

    pub(super) fn for_exact_sum(mut self) -> Self {
        self.answers.needs = Some(Default::default());
        self
    }
}

impl System for Asker<'_> {
    type State = Standing;

    #[inline]
    fn ask(&mut self, state: &mut Standing, luck: &mut Luck) -> Result<Asked, Mistake> {
        state.plan = self.answers.plan(&mut state.memory, &state.situation, luck)?;
        Ok(self.answers.plans[state.plan as usize].asked)
    }

    fn bets(&self, state: &Standing, stake: u64) -> Vec<(Spot, u64)> {
        self.answers.plans[state.plan as usize].bets(stake)
    }

    #[inline]
    fn settle(
        &mut self,
        state: &mut Standing,
        stake: u64,
        place: usize,
        luck: &mut Luck,
    ) -> Result<u64, Mistake> {
        let returned = self.answers.plans[state.plan as usize].returns(stake, place);
        state.situation.add_spin(place, stake, returned);
        state.memory = self.answers.next(state.memory, &state.situation, luck)?.number;
        Ok(returned)
    }

    fn outcomes(&self, _: &Standing, _: u64) -> impl Iterator<Item = u64> {
        (0..self.answers.stay.pockets()).map(|place| 1 << place)
    }

    fn is_full(&self) -> bool {
        self.answers.is_full()
    }

    fn is_spent(&self) -> bool {
        self.answers.is_spent()
    }

    fn make_room(&mut self, state: &mut Standing) {
        self.answers.make_room(&mut state.memory);
    }

    fn pare(&self, state: &mut Standing) -> usize {
        state.plan = 0;
        state.situation.keep_only(&self.kept);
        state.situation.bytes() / 16
    }

    fn has_pared_too_much(&mut self) -> bool {
        let needs = self.answers.needs.as_ref().map(|it| &it.0).filter(|&it| *it != self.kept);
        needs.cloned().map(|it| self.kept = it).is_some()
    }
}
