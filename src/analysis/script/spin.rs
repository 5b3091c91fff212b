//! The `spin` that a script's `after` is given.
//!
//! It notes what the script looks at. One that asks only whether it won then needs two calls for a
//! memory, not one for each pocket.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rhai::{Engine, EvalAltResult};

use super::ScriptTable;
use crate::analysis::places::places_where;
use crate::roulette::{Ball, Colour, Target, Wheel};

#[derive(Clone)]
pub(super) struct Spin(Arc<Facts>);

struct Facts {
    wheel: Wheel,
    balls: Arc<[Ball]>,
    nets: Arc<[i64]>,
    place: usize,
    /// The pockets that agree with this one in all that was looked at.
    alike: AtomicU64,
}

impl Spin {
    pub(super) fn new(table: ScriptTable<'_>, nets: &Arc<[i64]>, place: usize) -> Self {
        let (wheel, balls, nets) = (table.model.wheel(), table.balls.clone(), nets.clone());
        Self(Arc::new(Facts { wheel, balls, nets, place, alike: u64::MAX.into() }))
    }

    pub(super) fn alike(&self) -> u64 {
        self.0.alike.load(Ordering::Relaxed)
    }

    pub(super) fn register(engine: &mut Engine) {
        engine
            .register_type_with_name::<Self>("spin")
            .register_get("pocket", |spin: &mut Self| spin.look(|ball, _| ball.pocket).to_string())
            .register_get("number", |spin: &mut Self| {
                spin.look(|ball, _| i64::from(ball.pocket.number().unwrap_or(0)))
            })
            .register_get("colour", Self::colour)
            .register_get("color", Self::colour)
            .register_get("net", |spin: &mut Self| spin.look(|_, net| net))
            .register_get("won", |spin: &mut Self| spin.look(|_, net| net > 0))
            .register_fn("hits", Self::hits)
            .register_fn("hits", |spin: &mut Self, number: i64| spin.hits(&number.to_string()));
    }

    fn look<T: PartialEq>(&self, at: impl Fn(Ball, i64) -> T) -> T {
        let Facts { balls, nets, place, alike, .. } = &*self.0;
        let value_at = |place: usize| at(balls[place], nets[place]);
        let value = value_at(*place);
        alike.fetch_and(places_where(balls.len(), |it| value_at(it) == value), Ordering::Relaxed);
        value
    }

    fn colour(&mut self) -> &'static str {
        match self.look(|ball, _| ball.colour) {
            Colour::Red => "red",
            Colour::Black => "black",
            Colour::Green => "green",
        }
    }

    fn hits(&mut self, target: &str) -> Result<bool, Box<EvalAltResult>> {
        let spots = match target.parse().map_err(|why| format!("{why}"))? {
            Target::Spot(spot) => vec![(spot, 1)],
            Target::Call(call) => {
                call.spots(self.0.wheel).ok_or_else(|| format!("this wheel has no {call}"))?
            }
        };
        Ok(self.look(|ball, _| spots.iter().any(|(spot, _)| spot.wins(ball))))
    }
}
