//! A script's answers, remembered as numbered states, so that each memory is asked about once.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::stay::Pays;
use super::system::{Asked, System};
use super::{AtMax, Stay};
use crate::analysis::places::{first_place, places_where};
use crate::analysis::script::{Memory, Mistake, Script, Wanted};
use crate::roulette::{Odds, Spot};

/// A memory's place in the table. The start is 0.
pub(super) type StateNo = u32;

pub(super) struct StateTable<'a> {
    stay: &'a Stay,
    script: &'a Script,
    states: Vec<State<'a>>,
    numbers: HashMap<Rc<Memory>, StateNo>,
    bytes: usize,
    most_bytes: usize,
}

struct State<'a> {
    memory: Rc<Memory>,
    /// Nothing is planned until the state is first asked.
    plan: Plan<'a>,
}

#[derive(Default)]
struct Plan<'a> {
    asked: Option<Asked>,
    /// In dollars, within the maximum.
    bets: Box<[(Spot, u64)]>,
    /// If they are on one spot, which alone can be staked in part.
    pays: Option<&'a Pays>,
    outcomes: Box<[Outcome]>,
}

#[derive(Clone, Copy)]
struct Outcome {
    pockets: u64,
    returned: u64,
    next: StateNo,
}

impl<'a> StateTable<'a> {
    /// For all the threads together.
    pub(super) const MOST_BYTES: usize = 100 << 20;
    /// What a state takes besides its memory and plan, with room for the lists to grow.
    const BYTES_A_STATE: usize = 224;

    pub(super) fn new(
        stay: &'a Stay,
        script: &'a Script,
        most_bytes: usize,
    ) -> Result<Self, Mistake> {
        let (states, numbers) = (Vec::new(), HashMap::new());
        let mut table = Self { stay, script, states, numbers, bytes: 0, most_bytes };
        table.number(Rc::new(script.start()?));
        Ok(table)
    }

    /// The states nearest the start, each asked. A mistake ends the survey quietly, as play may
    /// never reach it.
    pub(super) fn survey(&mut self) -> std::ops::Range<StateNo> {
        const MOST_SURVEYED: StateNo = 200;
        const MOST_BYTES_SURVEYED: usize = 8 << 20;
        let mut state = 0;
        while state < MOST_SURVEYED.min(self.states.len() as StateNo)
            && self.bytes < MOST_BYTES_SURVEYED
            && self.ask(&mut state).is_ok()
        {
            state += 1;
        }
        0..state
    }

    fn number(&mut self, memory: Rc<Memory>) -> StateNo {
        *self.numbers.entry(memory).or_insert_with_key(|memory| {
            self.bytes += Self::BYTES_A_STATE + memory.bytes();
            self.states.push(State { memory: memory.clone(), plan: Plan::default() });
            (self.states.len() - 1) as StateNo
        })
    }

    /// Those of the spot that a state bets on, if it has just one.
    pub(super) fn pays(&self, state: StateNo) -> Option<&Pays> {
        self.plan_of(state).pays
    }

    fn plan_of(&self, state: StateNo) -> &Plan<'a> {
        &self.states[state as usize].plan
    }

    #[cold]
    fn work_out(&mut self, state: StateNo) -> Result<Asked, Mistake> {
        let plan = self.plan(state)?;
        let asked = plan.asked.unwrap_or(Asked::TO_LEAVE);
        self.bytes += size_of_val(&*plan.bets) + size_of_val(&*plan.outcomes);
        self.states[state as usize].plan = Plan { asked: Some(asked), ..plan };
        Ok(asked)
    }

    fn plan(&mut self, state: StateNo) -> Result<Plan<'a>, Mistake> {
        let (stay, memory) = (self.stay, self.states[state as usize].memory.clone());
        let Wanted::Units(wanted) = self.script.bets(stay.table(), &memory)? else {
            return Ok(Plan::default());
        };
        let maximum = stay.terms.limits.maximum().dollars();
        let dollars = |units: u64| units.saturating_mul(stay.terms.bet.amount.dollars());
        let passes_maximum = wanted.iter().any(|&(_, units)| dollars(units) > maximum);
        if passes_maximum && stay.terms.at_max == AtMax::Reset && state != 0 {
            return self.plan(0);
        }
        let bets: Box<[_]> =
            wanted.iter().map(|&(spot, units)| (spot, dollars(units).min(maximum))).collect();
        let (nets, returns) = (nets(stay, &wanted), returns(stay, &bets));

        let mut outcomes: Vec<Outcome> = Vec::new();
        let mut unasked = places_where(returns.len(), |_| true);
        while unasked != 0 {
            let (next, alike) =
                self.script.after(stay.table(), &memory, &nets, first_place(unasked))?;
            let next = self.number(Rc::new(next));
            while unasked & alike != 0 {
                let returned = returns[first_place(unasked & alike)];
                let pockets =
                    unasked & alike & places_where(returns.len(), |it| returns[it] == returned);
                unasked &= !pockets;
                match outcomes.iter_mut().find(|it| (it.returned, it.next) == (returned, next)) {
                    Some(same) => same.pockets |= pockets,
                    None => outcomes.push(Outcome { pockets, returned, next }),
                }
            }
        }
        outcomes.sort_by_key(|outcome| outcome.returned);
        let total = bets.iter().map(|(_, stake)| stake).sum();
        let pays = if let [(spot, _)] = *bets { Some(stay.pays(spot)) } else { None };
        let asked = Some(Asked { total, is_one_spot: pays.is_some() });
        Ok(Plan { asked, bets, pays, outcomes: outcomes.into() })
    }
}

/// The units won or lost at each place, rounded down.
fn nets(stay: &Stay, wanted: &[(Spot, u64)]) -> Arc<[i64]> {
    let mut halves = vec![0_i128; stay.balls.len()];
    for &(spot, units) in wanted {
        let pays = stay.pays(spot);
        for (place, sum) in halves.iter_mut().enumerate() {
            let gain = pays.on(Odds::STAKE, place).cast_signed() - Odds::STAKE.cast_signed();
            *sum += i128::from(units) * i128::from(gain);
        }
    }
    let whole =
        |sum: i128| sum.div_euclid(Odds::STAKE.into()).clamp(i64::MIN.into(), i64::MAX.into());
    halves.into_iter().map(|sum| whole(sum) as i64).collect()
}

/// The dollars that come back at each place.
fn returns(stay: &Stay, bets: &[(Spot, u64)]) -> Vec<u64> {
    let mut returns = vec![0; stay.balls.len()];
    for &(spot, stake) in bets {
        let pays = stay.pays(spot);
        returns.iter_mut().enumerate().for_each(|(place, sum)| *sum += pays.on(stake, place));
    }
    returns
}

impl System for StateTable<'_> {
    type State = StateNo;

    const MOST_STATES: usize = 400_000;

    #[inline]
    fn ask(&mut self, state: &mut StateNo) -> Result<Asked, Mistake> {
        self.plan_of(*state).asked.map_or_else(|| self.work_out(*state), Ok)
    }

    fn bets(&self, state: &StateNo, stake: u64) -> Vec<(Spot, u64)> {
        self.plan_of(*state).bets.iter().map(|&(spot, asked)| (spot, asked.min(stake))).collect()
    }

    #[inline]
    fn settle(&self, state: &mut StateNo, stake: u64, place: usize) -> u64 {
        let plan = self.plan_of(*state);
        let Some(outcome) = plan.outcomes.iter().find(|it| it.pockets >> place & 1 == 1) else {
            return stake;
        };
        *state = outcome.next;
        plan.pays.map_or(outcome.returned, |pays| pays.on(stake, place))
    }

    fn outcomes(&self, state: &StateNo) -> impl Iterator<Item = u64> {
        self.plan_of(*state).outcomes.iter().map(|outcome| outcome.pockets)
    }

    fn is_full(&self) -> bool {
        self.bytes > self.most_bytes
    }

    fn make_room(&mut self, state: &mut StateNo) {
        let [start, kept] = [0, *state].map(|state| self.states[state as usize].memory.clone());
        self.states.clear();
        self.numbers.clear();
        self.bytes = 0;
        self.number(start);
        *state = self.number(kept);
    }
}
