//! A script that goes by its memory and the spin alone, with each memory worked out for every pocket.

use super::answers::{Answers, End, PlanNo, StateNo};
use super::system::{Asked, System};
use crate::analysis::script::{Luck, Mistake, Situation};
use crate::roulette::Spot;

pub(super) struct StateTable<'a> {
    answers: Answers<'a>,
    /// By state. Nothing is worked out until the state is first asked.
    rows: Vec<Option<Row>>,
    /// Such a script can ask about nothing in it but the latest spin.
    last_spin: Situation,
}

struct Row {
    asked: Asked,
    plan: PlanNo,
    /// The state itself, or the start if the maximum sends it back there.
    played_as: StateNo,
    /// Whether a smaller stake could lead elsewhere.
    hears_stake: bool,
    /// With the whole stake down, from the worst pay to the best.
    outcomes: Box<[Outcome]>,
}

#[derive(Clone, Copy)]
struct Outcome {
    pockets: u64,
    returned: u64,
    next: StateNo,
}

impl<'a> StateTable<'a> {
    pub(super) fn new(answers: Answers<'a>) -> Self {
        Self { answers, rows: Vec::new(), last_spin: Situation::default() }
    }

    /// The sets of pockets that the states nearest the start tell apart. A mistake ends the survey
    /// quietly, as play may never reach it.
    pub(super) fn survey(mut self) -> Vec<u64> {
        const MOST_SURVEYED: usize = 200;
        const MOST_BYTES_SURVEYED: usize = 8 << 20;
        let mut state = 0;
        while state < MOST_SURVEYED.min(self.answers.memories())
            && self.answers.bytes < MOST_BYTES_SURVEYED
            && self.work_out(state as StateNo).is_ok()
        {
            state += 1;
        }
        self.rows.iter().flatten().flat_map(|row| &row.outcomes).map(|it| it.pockets).collect()
    }

    fn row(&self, state: StateNo) -> Option<&Row> {
        self.rows.get(state as usize)?.as_ref()
    }

    /// The row, if its outcomes hold for `stake`.
    fn row_for(&self, state: StateNo, stake: u64) -> Option<&Row> {
        self.row(state).filter(|row| stake == row.asked.total || !row.hears_stake)
    }

    /// What comes back of `stake`, if it leads where the whole stake would.
    #[inline]
    pub(super) fn returns_as_usual(&self, state: StateNo, stake: u64, place: usize) -> Option<u64> {
        Some(self.answers.plans[self.row_for(state, stake)?.plan as usize].returns(stake, place))
    }

    /// The end of one spin, and what comes back of the stake.
    fn spin(
        &mut self,
        state: StateNo,
        plan: PlanNo,
        stake: u64,
        place: usize,
    ) -> Result<(End, u64), Mistake> {
        let returned = self.answers.plans[plan as usize].returns(stake, place);
        self.last_spin.add_spin(place, stake, returned);
        Ok((self.answers.next(state, &self.last_spin, &mut Luck::default())?, returned))
    }

    #[cold]
    fn work_out(&mut self, state: StateNo) -> Result<Asked, Mistake> {
        let mut played_as = state;
        let plan =
            self.answers.plan(&mut played_as, &Situation::default(), &mut Luck::default())?;
        let asked = self.answers.plans[plan as usize].asked;
        let (mut outcomes, mut hears_stake) = (Vec::<Outcome>::new(), false);
        for place in (0..self.answers.stay.pockets()).filter(|_| !asked.is_to_leave()) {
            let (end, returned) = self.spin(played_as, plan, asked.total, place)?;
            hears_stake |= end.has_heard_net;
            match outcomes.iter_mut().find(|it| (it.returned, it.next) == (returned, end.number)) {
                Some(same) => same.pockets |= 1 << place,
                None => outcomes.push(Outcome { pockets: 1 << place, returned, next: end.number }),
            }
        }
        outcomes.sort_by_key(|outcome| outcome.returned);
        let added = self.answers.memories().saturating_sub(self.rows.len());
        self.answers.bytes += 2 * added * size_of::<Row>() + size_of_val(&*outcomes);
        self.rows.resize_with(self.answers.memories(), || None);
        self.rows[state as usize] =
            Some(Row { asked, plan, played_as, hears_stake, outcomes: outcomes.into() });
        Ok(asked)
    }
}

impl System for StateTable<'_> {
    type State = StateNo;

    #[inline]
    fn ask(&mut self, state: &mut StateNo, _: &mut Luck) -> Result<Asked, Mistake> {
        self.row(*state).map(|row| row.asked).map_or_else(|| self.work_out(*state), Ok)
    }

    fn bets(&self, state: &StateNo, stake: u64) -> Vec<(Spot, u64)> {
        self.row(*state).map_or(Vec::new(), |row| self.answers.plans[row.plan as usize].bets(stake))
    }

    #[inline]
    fn settle(
        &mut self,
        state: &mut StateNo,
        stake: u64,
        place: usize,
        _: &mut Luck,
    ) -> Result<u64, Mistake> {
        let Some(&Row { plan, played_as, .. }) = self.row(*state) else { return Ok(stake) };
        let outcomes = self.row_for(*state, stake).map_or(&[][..], |row| &row.outcomes);
        if let Some(outcome) = outcomes.iter().find(|it| it.pockets >> place & 1 == 1) {
            *state = outcome.next;
            return Ok(self.answers.plans[plan as usize].returns(stake, place));
        }
        let (end, returned) = self.spin(played_as, plan, stake, place)?;
        *state = end.number;
        Ok(returned)
    }

    fn outcomes(&self, state: &StateNo, stake: u64) -> impl Iterator<Item = u64> {
        let known = self.row_for(*state, stake).map(|row| &*row.outcomes);
        let count = known.map_or(self.answers.stay.pockets(), <[_]>::len);
        (0..count).map(move |at| known.map_or(1 << at, |outcomes| outcomes[at].pockets))
    }

    fn is_full(&self) -> bool {
        self.answers.is_full()
    }

    fn is_spent(&self) -> bool {
        self.answers.is_spent()
    }

    fn make_room(&mut self, state: &mut StateNo) {
        self.rows = Vec::new();
        self.answers.make_room(state);
    }
}
