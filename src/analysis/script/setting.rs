//! What holds for a whole stay, as a script is told of it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::analysis::places::places_where;
use crate::roulette::{Ball, Limits, Model, Spot, Target};

/// The kinds of spot that can be ranked from hot to cold.
pub(super) const KINDS: [&str; 6] = ["number", "street", "line", "dozen", "column", "colour"];

/// Ends a simulation from another thread.
#[derive(Clone, Debug, Default)]
pub(crate) struct Halt(Arc<AtomicBool>);

impl Halt {
    pub(crate) fn call(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_called(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Debug)]
pub(in crate::analysis) struct Setting {
    pub(super) model: Model,
    /// By place.
    pub(in crate::analysis) balls: Vec<Ball>,
    /// Where a bare amount goes.
    pub(super) spot: Spot,
    pub(super) limits: Limits,
    /// In dollars, as is the unit.
    pub(super) opening: i64,
    pub(super) unit: i64,
    /// For each of [`KINDS`], its spots' names and pockets.
    pub(super) groups: [Vec<(String, u64)>; KINDS.len()],
    pub(in crate::analysis) halt: Halt,
}

impl Setting {
    pub(in crate::analysis) fn new(
        model: &Model,
        limits: Limits,
        opening: u64,
        (unit, spot): (u64, Spot),
    ) -> Self {
        let balls: Vec<_> = model.wheel().pockets().filter_map(|it| model.ball(it)).collect();
        let every = |kind: &str, step: usize, last: u8| {
            (1..=last).step_by(step).map(|first| format!("{kind} {first}")).collect()
        };
        let names: [Vec<String>; KINDS.len()] = [
            balls.iter().map(|it| it.pocket.to_string()).collect(),
            every("street", 3, 36),
            every("line", 6, 36),
            every("dozen", 1, 3),
            every("column", 1, 3),
            vec!["red".into(), "black".into()],
        ];
        let group = |name: String| Some((name.clone(), pockets_of(model, &balls, &name).ok()?));
        let groups = names.map(|names| names.into_iter().filter_map(group).collect());
        let [opening, unit] = [opening, unit].map(u64::cast_signed);
        Self {
            model: model.clone(),
            balls,
            spot,
            limits,
            opening,
            unit,
            groups,
            halt: Halt::default(),
        }
    }

    /// The set of pockets on which a spot or a call bet wins.
    pub(super) fn pockets_of(&self, name: &str) -> Result<u64, String> {
        pockets_of(&self.model, &self.balls, name)
    }

    /// Rounded down, so that a system never thinks that it has more than it does.
    pub(super) fn in_units(&self, dollars: i64) -> i64 {
        dollars.div_euclid(self.unit)
    }
}

fn pockets_of(model: &Model, balls: &[Ball], name: &str) -> Result<u64, String> {
    let spots = match name.parse().map_err(|why| format!("{why}"))? {
        Target::Spot(spot) => vec![(spot, 1)],
        Target::Call(call) => {
            call.spots(model.wheel()).ok_or_else(|| format!("this wheel has no {call}"))?
        }
    };
    Ok(places_where(balls.len(), |place| spots.iter().any(|(spot, _)| spot.wins(balls[place]))))
}
