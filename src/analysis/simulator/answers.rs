//! What a script has given so far, so that it is never asked the same thing twice.
//!
//! For each memory, each function has a tree: the question that it asks first, a branch for each
//! answer met so far, and what it gave at the end. Walking that needs no script.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::stay::Pays;
use super::system::Asked;
use super::{AtMax, Stay};
use crate::analysis::script::{
    Luck, Memory, Mistake, Moment, Needs, Question, Script, Situation, Wanted,
};
use crate::roulette::Spot;

/// A memory's number. The start is 0.
pub(super) type StateNo = u32;
pub(super) type PlanNo = u32;

/// For all the threads together.
pub(super) const MOST_BYTES: usize = 100 << 20;
// What each takes besides its own lists, with room for the lists of them to grow.
const BYTES_A_STATE: usize = 224;
const BYTES_A_FORK: usize = 192;
const BYTES_A_BRANCH: usize = 32;
const BYTES_A_PLAN: usize = 112;
/// What a call costs besides the script's own steps.
const STEPS_A_CALL: u64 = 12;
const NANOSECONDS_A_STEP: u64 = 60;

pub(super) struct Answers<'a> {
    pub(super) stay: &'a Stay,
    script: &'a Script,
    states: Vec<State>,
    numbers: HashMap<Rc<Memory>, StateNo>,
    forks: Vec<Fork>,
    pub(super) plans: Vec<Plan<'a>>,
    pub(super) bytes: usize,
    most_bytes: usize,
    /// How often the script has been called.
    pub(super) calls: u64,
    /// Rough nanoseconds, by counting, that calls and answers have taken and may take.
    pub(super) work: u64,
    pub(super) most_work: u64,
    /// Only an exact sum has these kept.
    pub(super) needs: Option<(Needs, HashSet<Question>)>,
}

struct State {
    memory: Rc<Memory>,
    /// By [`Function`].
    trees: [Link; 2],
}

#[derive(Clone, Copy)]
enum Function {
    Bets,
    After,
}

#[derive(Clone, Copy)]
enum Link {
    Unknown,
    Fork(u32),
    End(End),
}

/// What a function gave: the number of a plan, or of the next memory.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub(super) number: u32,
    /// Whether it asked how much was won, which depends on the stake.
    pub(super) has_heard_net: bool,
}

struct Fork {
    question: Question,
    /// In the order of their answers.
    branches: Vec<(i64, Link)>,
}

pub(super) struct Plan<'a> {
    pub(super) asked: Asked,
    /// In dollars, within the maximum.
    bets: Box<[(Spot, u64, &'a Pays)]>,
    pub(super) passes_maximum: bool,
}

impl<'a> Plan<'a> {
    fn of(stay: &'a Stay, wanted: Wanted) -> Self {
        let Wanted::Units(wanted) = wanted else {
            return Self { asked: Asked::TO_LEAVE, bets: Box::new([]), passes_maximum: false };
        };
        let maximum = stay.terms.limits.maximum().dollars();
        let dollars = |units: u64| units.saturating_mul(stay.terms.bet.amount.dollars());
        let bet = |&(spot, units)| (spot, dollars(units).min(maximum), stay.pays(spot));
        let bets: Box<[_]> = wanted.iter().map(bet).collect();
        Self {
            asked: Asked { total: bets.iter().map(|it| it.1).sum(), is_one_spot: bets.len() == 1 },
            passes_maximum: wanted.iter().any(|&(_, units)| dollars(units) > maximum),
            bets,
        }
    }

    /// `stake` is what was asked, or less on one spot.
    pub(super) fn bets(&self, stake: u64) -> Vec<(Spot, u64)> {
        self.bets.iter().map(|&(spot, asked, _)| (spot, asked.min(stake))).collect()
    }

    #[inline]
    pub(super) fn returns(&self, stake: u64, place: usize) -> u64 {
        self.bets.iter().map(|&(_, asked, pays)| pays.on(asked.min(stake), place)).sum()
    }
}

impl<'a> Answers<'a> {
    pub(super) fn new(
        stay: &'a Stay,
        script: &'a Script,
        most_bytes: usize,
    ) -> Result<Self, Mistake> {
        let (states, numbers, forks, plans, bytes, calls, work, needs) = Default::default();
        let mut answers = Self {
            stay,
            script,
            states,
            numbers,
            forks,
            plans,
            bytes,
            most_bytes,
            calls,
            work,
            most_work: u64::MAX,
            needs,
        };
        answers.number(Rc::new(script.start()?));
        Ok(answers)
    }

    pub(super) fn memories(&self) -> usize {
        self.states.len()
    }

    fn number(&mut self, memory: Rc<Memory>) -> StateNo {
        *self.numbers.entry(memory).or_insert_with_key(|memory| {
            self.bytes += BYTES_A_STATE + memory.bytes();
            self.states.push(State { memory: memory.clone(), trees: [Link::Unknown; 2] });
            (self.states.len() - 1) as StateNo
        })
    }

    /// What to bet. If the terms start the system again at the maximum, `state` goes back to 0.
    #[inline]
    pub(super) fn plan(
        &mut self,
        state: &mut StateNo,
        now: &Situation,
        luck: &mut Luck,
    ) -> Result<PlanNo, Mistake> {
        if self.is_spent() || self.stay.setting.halt.is_called() {
            return Err(Mistake::halted());
        }
        loop {
            let plan = self.given(Function::Bets, *state, now, luck)?.number;
            let resets = self.stay.terms.at_max == AtMax::Reset && *state != 0;
            if !(resets && self.plans[plan as usize].passes_maximum) {
                return Ok(plan);
            }
            *state = 0;
        }
    }

    /// The memory after the latest spin.
    #[inline]
    pub(super) fn next(
        &mut self,
        state: StateNo,
        now: &Situation,
        luck: &mut Luck,
    ) -> Result<End, Mistake> {
        self.given(Function::After, state, now, luck)
    }

    #[inline]
    fn given(
        &mut self,
        function: Function,
        state: StateNo,
        now: &Situation,
        luck: &mut Luck,
    ) -> Result<End, Mistake> {
        let (mut link, mut unspent) = (self.states[state as usize].trees[function as usize], None);
        while let Link::Fork(at) = link {
            let Fork { question, branches } = &self.forks[at as usize];
            if matches!(question, Question::Random(_)) {
                unspent.get_or_insert_with(|| luck.clone());
            }
            self.work += question.work(now);
            let answer = question.answer(&self.stay.setting, now, luck);
            let found = branches.binary_search_by_key(&answer, |it| it.0);
            link = found.map_or(Link::Unknown, |at| branches[at].1);
        }
        if let Link::End(end) = link {
            return Ok(end);
        }
        // The script must meet the choices that the walk did, or a seed's result would depend on
        // what happens to be known.
        unspent.into_iter().for_each(|it| *luck = it);
        self.call(function, state, now, luck)
    }

    #[cold]
    fn call(
        &mut self,
        function: Function,
        state: StateNo,
        situation: &Situation,
        luck: &mut Luck,
    ) -> Result<End, Mistake> {
        let (stay, memory) = (self.stay, self.states[state as usize].memory.clone());
        let at = Moment { setting: &stay.setting, memory: &memory, situation };
        let (number, asked, steps) = match function {
            Function::Bets => {
                let reply = self.script.bets(at, luck);
                (reply.given.map(|it| self.add_plan(Plan::of(stay, it))), reply.asked, reply.steps)
            }
            Function::After => {
                let reply = self.script.after(at, luck);
                (reply.given.map(|it| self.number(Rc::new(it))), reply.asked, reply.steps)
            }
        };
        self.calls += 1;
        self.work += NANOSECONDS_A_STEP * (STEPS_A_CALL + steps);
        self.work += asked.iter().map(|it| it.0.work(situation)).sum::<u64>();
        if let Some((needs, known)) = &mut self.needs {
            let fresh = asked.iter().filter(|it| known.insert(it.0));
            fresh.for_each(|it| needs.add(it.0, &stay.setting));
        }
        let end =
            End { number: number?, has_heard_net: asked.iter().any(|it| it.0 == Question::Net) };
        let root = self.states[state as usize].trees[function as usize];
        self.states[state as usize].trees[function as usize] = self.grown(root, &asked, end);
        Ok(end)
    }

    fn add_plan(&mut self, plan: Plan<'a>) -> PlanNo {
        self.bytes += BYTES_A_PLAN + size_of_val(&*plan.bets);
        self.plans.push(plan);
        (self.plans.len() - 1) as PlanNo
    }

    /// The root of a tree that has gained the way through `asked`.
    fn grown(&mut self, root: Link, mut asked: &[(Question, i64)], end: End) -> Link {
        let (mut link, mut parting) = (root, None);
        while let (Link::Fork(fork), [(_, answer), rest @ ..]) = (link, asked) {
            let branches = &self.forks[fork as usize].branches;
            let found = branches.binary_search_by_key(answer, |it| it.0);
            parting = found.err().map(|at| (fork as usize, at, *answer));
            (link, asked) = (found.map_or(Link::Unknown, |at| branches[at].1), rest);
        }
        let twig = asked.iter().rev().fold(Link::End(end), |below, &(question, answer)| {
            self.forks.push(Fork { question, branches: vec![(answer, below)] });
            Link::Fork((self.forks.len() - 1) as u32)
        });
        self.bytes += BYTES_A_BRANCH + BYTES_A_FORK * asked.len();
        let Some((fork, at, answer)) = parting else { return twig };
        self.forks[fork].branches.insert(at, (answer, twig));
        root
    }

    pub(super) fn is_spent(&self) -> bool {
        self.work > self.most_work
    }

    pub(super) fn is_full(&self) -> bool {
        self.bytes > self.most_bytes
    }

    /// Forgets all but the start and the memory in play.
    pub(super) fn make_room(&mut self, state: &mut StateNo) {
        let [start, kept] = [0, *state].map(|state| self.states[state as usize].memory.clone());
        (self.states, self.numbers, self.forks, self.plans, self.bytes) = Default::default();
        self.number(start);
        *state = self.number(kept);
    }
}
