use super::*;
use crate::analysis::odds::bunco_odds::bunco_odds;
use crate::analysis::odds::roulette_odds::{by_kind, stays};
use crate::analysis::simulator::bunco_games::play_games;
use crate::bunco::{BuncoGame, MiniRule, Player};
use crate::casino::guests::Tier;
use crate::roulette::BUILT_IN;

#[test]
fn house_edges_and_deviations_are_the_known_ones() {
    for id in ["100A", "100B", "100C", "100D", "100T"] {
        for row in by_kind(&model(id)) {
            let edge = match (id, row.kind) {
                ("100B", "top line") => "3/38",
                ("100A" | "100B", _) => "1/19",
                ("100D", "even money") => "1/74",
                ("100T", _) => "1/13",
                _ => "1/37",
            };
            assert_eq!(row.house_edge_fraction.to_string(), edge, "{id} {}", row.kind);
        }
    }
    assert_eq!(by_kind(&model("100B")).len(), 10);
    assert_rounds_to(by_kind(&model("100B"))[0].std_dev, "5.762617");
    assert_rounds_to(by_kind(&model("100C"))[0].std_dev, "5.837838");
}

#[test]
fn even_money_bets_that_pay_differently_have_a_row_each() {
    let document = BUILT_IN[1].replace("odd_even = 1", "odd_even = 2");
    let rows = by_kind(&document.parse().unwrap());
    let last: Vec<_> = rows[9..].iter().map(|row| (row.kind, row.pays)).collect();
    assert_eq!(last, [("red/black", 1), ("odd/even", 2), ("low/high", 1)]);
}

#[test]
fn the_house_loses_on_rewards_where_it_is_known_to() {
    let red = "red".parse().unwrap();
    let american = stays(&model("100A"), red);
    let case = |tier, bets, stake| {
        let key = (tier, bets, Money::new(stake));
        american.iter().find(|stay| (stay.tier, stay.bets, stay.stake) == key).unwrap()
    };
    assert_rounds_to(case(Tier::SuperVip, 21, 1).to_house, "-50.89");
    assert!(!case(Tier::Vip, 20, 100).house_loses);
    assert!(stays(&model("100C"), red).iter().all(|stay| stay.house_loses));
}

#[test]
fn bunco_has_the_known_odds_and_sampling_agrees() {
    let means = |mini| {
        bunco_odds(mini).rounds.iter().map(|r| r.mean_turn_fraction.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(means(MiniRule::Ones), ["1", "131/125", "131/125", "131/125", "131/125", "131/125"]);
    assert_eq!(means(MiniRule::Any), ["151/121"; 6]);
    let odds = bunco_odds(MiniRule::Ones);
    assert_rounds_to(odds.starter_wins, "0.459304");
    assert_rounds_to(odds.tie, "0.082042");
    assert_rounds_to(odds.second_wins, "0.458654");

    for mini in [MiniRule::Ones, MiniRule::Any] {
        let game =
            BuncoGame::new(vec![Player::new("Ann").unwrap(), Player::default()], mini).unwrap();
        let (sampled, odds) = (play_games(&game, work(40_000, 2)), bunco_odds(mini));
        assert_agrees(sampled.wins_by_order_ci95[0], odds.starter_wins);
        assert_agrees(sampled.wins_by_order_ci95[1], odds.second_wins);
        assert_agrees(sampled.tie_ci95, odds.tie);
    }
}
