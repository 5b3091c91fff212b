//! What the tests of both games' fundraisers share: a treasurer's own count, and the test of a draw.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::engine::GuestId;
use crate::takings::Book;
use crate::{Bits, Chance, NightKey, RealNet};

pub(crate) fn as_text(cents: i64) -> String {
    format!("{}{}.{:02}", if cents < 0 { "-" } else { "" }, cents.abs() / 100, cents.abs() % 100)
}

/// Makes up entries and corrections, and counts them in cents with none of the book's code.
#[derive(Default)]
pub(crate) struct Treasurer {
    /// What each entry adds to the takings.
    noted: Vec<i64>,
    /// All that is kept outside the noted entries.
    pub(crate) other: i64,
}

impl Treasurer {
    pub(crate) fn with_tickets(cents: impl IntoIterator<Item = i64>) -> Self {
        Self { noted: cents.into_iter().filter(|&it| it > 0).collect(), other: 0 }
    }

    pub(crate) fn next_action(&mut self, guests: u64, chance: &mut Chance) -> Value {
        let kinds = ["donation", "sponsor", "raffle_tickets", "ticket", "cost", "prize"];
        let (kind, cents) = (chance.below(6) as usize, 1 + chance.below(30_000) as i64);
        let paid_by = [json!("cash"), json!("card"), Value::Null][chance.below(3) as usize].clone();
        let mut entry = json!({"kind": kinds[kind], "label": "Acme", "amount": as_text(cents), "paid_by": paid_by});
        if kind == 2 {
            (entry["guest"], entry["tickets"]) =
                ((1 + chance.below(guests)).into(), (1 + chance.below(5)).into());
        }
        let signed = if kind < 4 { cents } else { -cents };
        let at = chance.below(self.noted.len().max(1) as u64) as usize;
        match chance.below(6) {
            0 if at < self.noted.len() => {
                self.noted[at] = 0;
                json!({"type": "correct_money", "number": at + 1, "sure": true, "take_back": true})
            }
            1 if at < self.noted.len() => {
                self.noted[at] = signed;
                json!({"type": "correct_money", "number": at + 1, "sure": true, "entry": entry})
            }
            2 => json!({"type": "set_goal", "goal": as_text(cents), "sure": true}),
            _ => {
                self.noted.push(signed);
                entry["type"] = "note_money".into();
                entry
            }
        }
    }

    #[track_caller]
    pub(crate) fn check(&self, book: &Book<'_>) {
        let raised = as_text(self.noted.iter().sum::<i64>() + self.other);
        assert_eq!(book.raised().to_string(), raised);
        let by_way = book.totals_by(|it| it.paid_by).into_values().map(|it| it.net);
        let by_kind = book.totals_by(|it| it.kind).into_values().map(|it| it.net);
        assert_eq!([by_way.sum::<RealNet>(), by_kind.sum()], [book.raised(); 2]);
    }
}

/// Checks that five guests win in proportion to their `chances` over many nights, by a test that a
/// draw fails if one in fifty goes to the first of them.
#[track_caller]
pub(crate) fn assert_fair(chances: [u32; 5], draw: impl Fn(&NightKey) -> GuestId) {
    const NIGHTS: u64 = 15_000;
    /// A fair draw's statistic is below this 999 times in 1,000, with four degrees of freedom.
    const MOST: f64 = 18.47;
    let winners: Vec<_> = (0..NIGHTS).map(|seed| draw(&NightKey::seeded(seed))).collect();
    let pearson = |winners: &mut dyn Iterator<Item = GuestId>| {
        let mut wins = BTreeMap::<_, f64>::new();
        winners.for_each(|it| *wins.entry(it).or_default() += 1.0);
        assert_eq!(wins.len(), 5);
        let expected = chances
            .map(|it| NIGHTS as f64 * f64::from(it) / f64::from(chances.iter().sum::<u32>()));
        wins.values().zip(expected).map(|(won, due)| (won - due).powi(2) / due).sum::<f64>()
    };
    let first = *winners.iter().min().unwrap();
    assert!(pearson(&mut winners.iter().copied()) < MOST);
    let rigged = |(at, &it)| if at % 25 == 0 { first } else { it };
    assert!(pearson(&mut winners.iter().enumerate().map(rigged)) > MOST);
}
