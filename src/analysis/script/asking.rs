//! The `spin` and the `table` that a script is given, which note each question that it asks.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rhai::{Array, Dynamic, Engine, EvalAltResult};

use super::setting::{KINDS, Setting};
use super::situation::MOST_RECENT;
use super::{Luck, Question, Situation};
use crate::roulette::Colour;
use crate::words::{listed, quoted};

const MOST_QUESTIONS: usize = 2000;
const MOST_CHOICES: i64 = 1_000_000;

type Answer<T> = Result<T, Box<EvalAltResult>>;

/// One call of a script's function.
pub(super) struct Inquiry {
    setting: Arc<Setting>,
    situation: Situation,
    notes: Mutex<Notes>,
}

#[derive(Default)]
pub(super) struct Notes {
    pub(super) luck: Luck,
    pub(super) asked: Vec<(Question, i64)>,
}

impl Inquiry {
    pub(super) fn new(setting: &Arc<Setting>, situation: &Situation, luck: &Luck) -> Arc<Self> {
        let notes = Mutex::new(Notes { luck: luck.clone(), asked: Vec::new() });
        Arc::new(Self { setting: setting.clone(), situation: situation.clone(), notes })
    }

    pub(super) fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn ask(&self, question: Question) -> Answer<i64> {
        let Notes { luck, asked } = &mut *self.notes();
        let answer = question.answer(&self.setting, &self.situation, luck);
        let is_repeated = !matches!(question, Question::Random(_))
            && asked.iter().rev().take(64).any(|it| it.0 == question);
        asked.extend((!is_repeated).then_some((question, answer)));
        if asked.len() > MOST_QUESTIONS {
            return Err("this function asked more than 2,000 questions; ask less".into());
        }
        Ok(answer)
    }

    fn is(&self, question: Question) -> Answer<bool> {
        Ok(self.ask(question)? != 0)
    }

    /// A number stands for its straight-up bet.
    fn pockets_of(&self, spot: &Dynamic) -> Answer<u64> {
        Ok(self.setting.pockets_of(&spot.to_string())?)
    }

    fn pocket(&self, place: i64) -> Dynamic {
        self.setting.balls[place as usize].pocket.to_string().into()
    }
}

#[derive(Clone)]
pub(super) struct Spin(pub(super) Arc<Inquiry>);

#[derive(Clone)]
pub(super) struct Table(pub(super) Arc<Inquiry>);

impl Spin {
    pub(super) fn register(engine: &mut Engine) {
        engine
            .register_type_with_name::<Self>("spin")
            .register_get("pocket", |Self(it): &mut Self| {
                it.ask(Question::Place).map(|at| it.pocket(at))
            })
            .register_get("number", |Self(it): &mut Self| it.ask(Question::Number))
            .register_get("colour", Self::colour)
            .register_get("color", Self::colour)
            .register_get("net", |Self(it): &mut Self| it.ask(Question::Net))
            .register_get("won", |Self(it): &mut Self| it.is(Question::Won))
            .register_get("lost", |Self(it): &mut Self| it.is(Question::Lost))
            .register_fn("hits", |Self(it): &mut Self, spot: Dynamic| {
                it.is(Question::Hits(it.pockets_of(&spot)?))
            });
    }

    fn colour(&mut self) -> Answer<&'static str> {
        Ok(match self.0.ask(Question::Colour)? {
            it if it == Colour::Red as i64 => "red",
            it if it == Colour::Black as i64 => "black",
            _ => "green",
        })
    }
}

impl Table {
    pub(super) fn register(engine: &mut Engine) {
        use Question::*;
        engine.register_type_with_name::<Self>("table");
        for (name, question) in
            [("bankroll", Bankroll), ("profit", Profit), ("peak", Peak), ("spins", Spins)]
        {
            engine.register_get(name, move |Self(it): &mut Self| it.ask(question));
        }
        for (name, is_hot) in [("hottest", true), ("coldest", false)] {
            engine
                .register_fn(name, move |it: &mut Self, kind: &str, spins: i64| -> Answer<_> {
                    Ok(it.ranked(is_hot, kind, spins, 1, Array::new())?.pop().unwrap_or_default())
                })
                .register_fn(name, move |it: &mut Self, kind: &str, spins: i64, count: i64| {
                    it.ranked(is_hot, kind, spins, count, Array::new())
                })
                .register_fn(
                    name,
                    move |it: &mut Self, kind: &str, spins: i64, count: i64, except: Array| {
                        it.ranked(is_hot, kind, spins, count, except)
                    },
                );
        }
        engine
            .register_get("at_peak", |Self(it): &mut Self| it.is(AtPeak))
            .register_get("new_peak", |Self(it): &mut Self| it.is(NewPeak))
            .register_get("unit", |Self(it): &mut Self| it.setting.unit)
            .register_get("minimum", |Self(it): &mut Self| {
                -it.setting.in_units(-it.setting.limits.minimum().dollars().cast_signed())
            })
            .register_get("maximum", |Self(it): &mut Self| {
                it.setting.in_units(it.setting.limits.maximum().dollars().cast_signed())
            })
            .register_fn("up", |Self(it): &mut Self, units: i64| it.is(Up(units)))
            .register_fn("down", |Self(it): &mut Self, units: i64| it.is(Down(units)))
            .register_fn("seen", |Self(it): &mut Self, spins: i64| it.is(Seen(spins)))
            .register_fn("random", Self::random)
            .register_fn("recent", Self::recent)
            .register_fn("count", |Self(it): &mut Self, spot: Dynamic, spins: i64| {
                it.ask(Count { pockets: it.pockets_of(&spot)?, window: window(spins)? })
            })
            .register_fn("gap", |Self(it): &mut Self, spot: Dynamic| {
                it.ask(Gap(it.pockets_of(&spot)?))
            });
    }

    fn random(&mut self, count: i64) -> Answer<i64> {
        if !(1..=MOST_CHOICES).contains(&count) {
            return Err(format!("random chooses among 1 to 1,000,000, and not {count}").into());
        }
        self.0.ask(Question::Random(count.cast_unsigned()))
    }

    fn recent(&mut self, spins: i64) -> Answer<Array> {
        let places = (0..window(spins)?).map(|back| self.0.ask(Question::Back(back)));
        places.take_while(|it| !matches!(it, Ok(..0))).map(|it| Ok(self.0.pocket(it?))).collect()
    }

    fn ranked(
        &self,
        is_hot: bool,
        kind: &str,
        spins: i64,
        count: i64,
        except: Array,
    ) -> Answer<Array> {
        let plain = kind.to_lowercase().replace("color", "colour");
        let at = KINDS.iter().position(|it| *it == plain.trim_end_matches('s'));
        let at = at.ok_or_else(|| {
            format!("{} cannot be ranked; the kinds are {}", quoted(kind), listed(KINDS))
        })?;
        let spots = &self.0.setting.groups[at];
        let how_many = u8::try_from(count.min(spots.len() as i64))
            .map_err(|_| format!("it cannot rank {count} spots"))?;
        let bit = |name: &Dynamic| -> Answer<u64> {
            let pockets = self.0.pockets_of(name)?;
            Ok(spots.iter().position(|it| it.1 == pockets).map_or(0, |at| 1 << at))
        };
        let except = except.iter().try_fold(0, |all, name| bit(name).map(|it| all | it))?;
        let chosen = self.0.ask(Question::Ranked {
            kind: at as u8,
            window: window(spins)?,
            how_many,
            is_hot,
            except,
        })?;
        let names = spots.iter().enumerate().filter(|(at, _)| chosen >> at & 1 == 1);
        Ok(names.map(|(_, (name, _))| name.into()).collect())
    }
}

fn window(spins: i64) -> Answer<u16> {
    let window = u16::try_from(spins).ok().filter(|&it| usize::from(it) <= MOST_RECENT);
    Ok(window.ok_or_else(|| format!("a script looks back 0 to 1,000 spins, and not {spins}"))?)
}
