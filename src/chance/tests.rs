use super::*;
use crate::bunco::DiceCup;
use crate::bunco::party::{Draw, Party, Setup};
use crate::engine::{Night, Source};
use crate::roulette::Wheel;
use crate::testing::Scripted;
use crate::words::joined;

#[test]
fn the_generator_is_chacha20() {
    // The published key stream for a key and nonce of zeros.
    assert_eq!(Chance::seeded(0).next().to_be(), 0x76b8_e0ad_a0f1_3d90);
}

#[test]
fn the_reduction_rejects_the_values_that_would_bias_it() {
    let draw = |bits: Vec<u64>| Scripted::of(&bits).below(6);
    assert_eq!(draw(vec![1]), 0);
    assert_eq!(draw(vec![u64::MAX]), 5);
    assert_eq!(draw(vec![0, u64::MAX]), 5);
    assert_eq!(draw(vec![1 << 63, 1]), 0);
}

/// Whether Pearson's statistic is within four standard deviations of its mean.
fn looks_even(counts: &[u64]) -> bool {
    let expected = counts.iter().sum::<u64>() as f64 / counts.len() as f64;
    let statistic: f64 = counts.iter().map(|&n| (n as f64 - expected).powi(2) / expected).sum();
    let freedom = (counts.len() - 1) as f64;
    (statistic - freedom).abs() < 4.0 * (2.0 * freedom).sqrt()
}

/// Whether single draws look uniform, and whether successive draws look independent.
fn verdict(sides: usize, draw: impl FnMut(u64) -> usize) -> (bool, bool) {
    let draws: Vec<usize> = (0..120_000).map(draw).collect();
    let mut singles = vec![0; sides];
    let mut pairs = vec![0; sides * sides];
    draws.iter().for_each(|&one| singles[one] += 1);
    draws.chunks(2).for_each(|pair| pairs[pair[0] * sides + pair[1]] += 1);
    (looks_even(&singles), looks_even(&pairs))
}

#[test]
fn a_nights_wheels_are_uniform_and_independent() {
    for wheel in Wheel::ALL {
        let key = NightKey::seeded(11);
        let pockets: Vec<_> = wheel.pockets().collect();
        let spin = |count| {
            let pocket = wheel.spin(&mut key.at("100B1", count));
            pockets.iter().position(|&other| other == pocket).unwrap()
        };
        assert_eq!(verdict(pockets.len(), spin), (true, true));
    }
}

#[test]
fn a_nights_dice_are_uniform_and_independent() {
    let key = NightKey::seeded(12);
    let faces = |count| DiceCup::thrown(&mut key.at("bunco", count)).faces().map(usize::from);
    for die in 0..3 {
        assert_eq!(verdict(6, |count| faces(count)[die] - 1), (true, true));
    }
    let whole_cup = |count| faces(count).iter().fold(0, |index, face| index * 6 + face - 1);
    assert!(verdict(216, whole_cup).0);
}

#[test]
fn the_statistical_tests_catch_a_biased_source() {
    let mut chance = Chance::seeded(13);
    let byte_modulo = |_| usize::from(chance.next() as u8 % 38);
    assert!(!verdict(38, byte_modulo).0);

    let mut last = 0;
    let sticky = |_| {
        if chance.below(30) > 0 {
            last = chance.below(6) as usize;
        }
        last
    };
    assert_eq!(verdict(6, sticky), (true, false));
}

/// These answers came from a separate program that follows `docs/format.md`. They never change.
#[test]
fn seeded_outcomes_are_pinned() {
    let key = NightKey::seeded(2026);
    let spins = |wheel: Wheel, game| joined((0..8).map(|n| wheel.spin(&mut key.at(game, n))), " ");
    assert_eq!(spins(Wheel::DoubleZero, "100B1"), "34 14 31 25 1 6 20 36");
    assert_eq!(spins(Wheel::SingleZero, "100C2"), "1 32 15 31 15 31 11 6");
    let rolls = (0..5).map(|count| DiceCup::thrown(&mut key.at("bunco", count)));
    assert_eq!(joined(rolls, " "), "5-3-4 6-4-5 6-1-3 2-3-5 2-6-5");
    let rolls = (0..5).map(|roll| Party::drawn_dice(&key, 7, 3, roll));
    assert_eq!(joined(rolls, " "), "2-3-1 3-5-5 4-2-5 2-3-4 6-4-6");
    assert_eq!(DiceCup::default().roll(&mut Chance::seeded(2026)), [5, 5, 2]);
}

/// This answer too came from a separate program.
#[test]
fn a_seeded_draw_of_seats_is_pinned() {
    let guests = "A B C D E F G".split(' ').map(|name| name.parse().unwrap()).collect();
    let setup = Setup::plain(guests, 1, Source::Drawn, Default::default());
    let mut party = Party::open(&setup).unwrap();
    party.perform(&party.draw(&Draw::DrawSeats {}, &NightKey::seeded(2026)).unwrap()).unwrap();
    let names = party.seating().iter().flat_map(|seats| seats.0).map(|it| party.name_of(it));
    assert_eq!(joined(names, " "), "F D G A E C B Ghost");
}
