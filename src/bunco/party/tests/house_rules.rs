//! Each of a club's own rules, by an example.

use super::*;
use crate::bunco::party::Bell;
use crate::bunco::party::seating::destinations;
use crate::engine::Night;

fn under(guests: usize, dice: Source, change: impl FnOnce(&mut HouseRules)) -> Evening {
    let mut rules = HouseRules::default();
    change(&mut rules);
    let mut evening = Evening::seated(guests, dice, rules);
    evening.start();
    evening
}

#[test]
fn a_head_table_that_finishes_its_turns_can_lose_23_to_21() {
    let mut evening = under(4, Source::Drawn, |rules| rules.bell = Bell::AllFinish);
    evening.roll(1, "111");
    assert!(evening.party().current().unwrap().bell_has_rung);
    evening.roll(1, "234  111 112 234  234  234");
    assert_eq!(evening.party().played()[0].head().scores.points, [21, 23]);
    under(4, Source::Manual, |rules| rules.bell = Bell::AllFinish)
        .confirm(1, scores([21, 23], [1, 1, 0, 0]))
        .unwrap();
}

#[test]
fn when_everyone_stops_at_once_only_a_tie_plays_on() {
    let mut evening = under(12, Source::Drawn, |rules| rules.bell = Bell::AllStop);
    evening.roll(2, "123");
    evening.roll(3, "123 234 123");
    evening.roll(1, "111");
    assert_eq!((evening.unfinished(), evening.table(3).turn()), (vec![3], Chair::ALL[2]));
}

#[test]
fn a_six_point_bunco_and_a_worthless_mini_score_as_the_house_says() {
    let small =
        |rules: &mut HouseRules| (rules.bunco_points, rules.mini_points, rules.goal) = (6, 0, 13);
    let mut evening = under(4, Source::Drawn, small);
    evening.roll(1, "111 111 222");
    let table = evening.table(1);
    assert_eq!(
        (table.scores.points, table.scores.minis[0], table.turn()),
        ([12, 0], 1, Chair::ALL[1])
    );
    let mut evening = under(4, Source::Manual, small);
    assert_eq!(
        evening.confirm(1, scores([19, 6], [0; 4])),
        Err(Refusal::HeadOverTarget { goal: 13, most: 18 })
    );
    evening.confirm(1, scores([18, 6], [3, 1, 0, 0])).unwrap();
}

#[test]
fn without_ones_a_set_is_five_rounds() {
    let rules = HouseRules { skip_ones: true, ..HouseRules::default() };
    let placed =
        [1, 5, 6].map(|number| rules.set_and_target(number)).map(|(set, it)| (set, it.number()));
    assert_eq!(placed, [(1, 2), (1, 6), (2, 2)]);
}

#[test]
fn signs_say_where_winners_and_losers_go() {
    let dropping = HouseRules { head_losers_drop: true, ..HouseRules::default() };
    assert_eq!(destinations(3, HouseRules::default()), [[1, 2], [1, 3], [2, 3]]);
    assert_eq!(destinations(3, dropping), [[1, 3], [1, 2], [2, 3]]);
}

#[test]
fn a_rule_out_of_range_is_refused_with_its_range() {
    let usual = HouseRules::default();
    for (rules, reason) in [
        (HouseRules { bunco_points: 2, ..usual }, "a Bunco is from 3 to 50 points"),
        (HouseRules { mini_points: 21, ..usual }, "a mini is from 0 to 20 points"),
        (HouseRules { goal: 51, ..usual }, "the head table's goal is from 11 to 50 points"),
    ] {
        let refusal = Party::open(&setup(4, Source::Drawn, rules)).unwrap_err();
        assert_eq!(refusal.to_string(), reason);
    }
}

#[test]
fn the_host_may_keep_any_score_but_a_tie() {
    let mut evening = Evening::playing(8, Source::Manual);
    let keep = |points| Command::Confirm {
        round: 1,
        table: 1,
        scores: Some(scores(points, [2, 0, 0, 0])),
        anyway: true,
    };
    assert_eq!(evening.run(keep([9, 9])), Err(Refusal::Tied));
    assert!(evening.run(keep([9, 4])).unwrap().contains(&Event::BellRang));
}
