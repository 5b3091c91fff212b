//! What a night's opening cash and limits mean for an ordinary guest, in one sentence.

use super::exact::exact;
use super::{AtMax, Stay, Strategy, Terms, WhenShort};
use crate::Money;
use crate::roulette::{Limits, Model, Wager};

/// About an evening's worth, at a twentieth of the opening cash each.
const SPINS: u64 = 150;
const STAKES_IN_HAND: u64 = 20;

/// It is `None` if the model has no bet on red, or the cash is below the minimum.
pub(crate) fn in_words(model: &Model, cash: Money, limits: Limits) -> Option<String> {
    let amount =
        Money::of(cash.dollars() / STAKES_IN_HAND).clamp(limits.minimum(), limits.maximum());
    let bet = Wager { amount, on: "red".parse().ok()? };
    let (at_max, when_short) = (AtMax::Stay, WhenShort::AllIn);
    let terms = Terms {
        limits,
        bankroll: cash,
        bet,
        spins: SPINS,
        goal: None,
        stop_loss: None,
        at_max,
        when_short,
    };
    let chance =
        exact(&Stay::new(model, terms).ok()?, &Strategy::shipped("flat")?).ok()?.figures.p_ruin;
    let who = match chance {
        ..0.01 => "hardly anyone goes".to_owned(),
        0.01..0.4 => format!("about 1 guest in {:.0} goes", 1.0 / chance),
        _ => format!("about {:.0} guests in 10 go", chance * 10.0),
    };
    Some(format!("Betting {amount} on red for {SPINS} spins, {who} broke."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_the_cash_and_the_limits() {
        let line = |cash, minimum| {
            let limits = Limits::new(Money::new(minimum), Money::new(200)).unwrap();
            in_words(&Model::built_in("100C").unwrap(), Money::new(cash), limits)
        };
        let usual = "Betting $25 on red for 150 spins, about 1 guest in 6 goes broke.";
        assert_eq!(line(500, 5).unwrap(), usual);
        assert!(line(100, 50).unwrap().ends_with("about 9 guests in 10 go broke."));
        assert!(line(100_000, 5).unwrap().contains("$200 on red for 150 spins, hardly anyone"));
        assert_eq!(line(100, 150), None);
    }
}
