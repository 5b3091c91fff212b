use super::*;
use crate::casino::finish::FinishStage::*;

/// Guests who won or lost these amounts with real chips, and a last who never came.
pub(super) fn with_results(results: &[i64]) -> Evening {
    let mut night = Evening::of(results.len() + 1, Source::Manual);
    for (player, result) in (1..).zip(results) {
        night.act(json!({"type": "hand_out", "player": player, "amount": 500}));
        night.act(json!({"type": "count_in", "player": player, "amount": 500 + result}));
    }
    night
}

pub(super) fn begin_prizes(night: &mut Evening) {
    night.act(json!({"type": "call_last_spins"}));
    night.act(json!({"type": "begin_prizes"}));
}

pub(super) fn draw(night: &Evening, prize: usize) -> Value {
    json!({"type": "draw_prize", "prize": prize, "seen": night.casino().finish.draws.count()})
}

pub(super) fn give_all(night: &mut Evening) -> Vec<Option<usize>> {
    while let Some(prize) = night.casino().next_prize() {
        night.act(draw(night, prize));
    }
    (1..=3).map(|prize| night.casino().finish.draws.winner_of(prize).map(|it| it.0)).collect()
}

pub(super) fn raffle(night: &mut Evening, may_win_again: bool) {
    let terms = json!({"ticket_price": 500, "most_tickets": 5, "may_win_again": may_win_again});
    night.act(night.change_house(json!({"raffle": terms})));
}

#[test]
fn each_wheel_plays_one_last_round_that_guests_know_for_the_last() {
    let mut night = Evening::of(2, Source::Manual);
    night.arrive(1..=1);
    night.refuses(json!({"type": "begin_prizes"}), "still_playing");
    night.act(json!({"type": "hand_out", "player": 1, "amount": 100}));
    night.bet(1, "red", 5);
    night.act(night.step("close_room_bets"));
    night.act(json!({"type": "set_finish", "at": 5}));
    assert!(night.fire("finish"));
    night.play("1");
    assert_eq!(night.casino().finish_stage(), LastSpins);
    night.bet(1, "red", 5);
    night.play("1");
    assert_eq!(night.casino().finish_stage(), Counting);
    night.refuses(night.tap(1, "red", 5), "after_last_spin");
    night.refuses(json!({"type": "place", "game": "100C1", "player": 2}), "after_last_spin");

    night.act(json!({"type": "set_finish", "at": null}));
    night.bet(1, "red", 5);
    begin_prizes(&mut night);
    assert_eq!((night.casino().finish_stage(), night.result(1)), (Prizes, 10 - 100));
    for late in [
        json!({"type": "arrive", "player": 2}),
        json!({"type": "top_up", "player": 1, "amount": 5}),
    ] {
        night.refuses(late, "play_is_over");
    }
}

#[test]
fn the_standings_give_prizes_from_the_last_and_a_tie_is_drawn() {
    let mut night = with_results(&[10, 50, 10, 10, -5]);
    begin_prizes(&mut night);
    night.refuses(draw(&night, 1), "prize_out_of_turn");
    assert_eq!(night.casino().hat(3), [1, 3, 4].map(|it| (GuestId(it), 1)));
    let third = draw(&night, 3);
    night.act(third.clone());
    night.refuses(third, "already_drawn");
    night.refuses(draw(&night, 3), "prize_out_of_turn");
    night.refuses(night.change_house(json!({"prizes": ["Car"]})), "prizes_shown");
    night.act(night.change_house(json!({"prizes": ["Car", "Hamper", "Wine"]})));
    let winners = give_all(&mut night);
    assert!(winners[0] == Some(2) && winners[1] != winners[2]);
    assert!(winners[1..].iter().all(|it| [Some(1), Some(3), Some(4)].contains(it)));
}

#[test]
fn a_strike_moves_up_those_below_and_a_short_field_leaves_the_least_prizes() {
    let mut night = with_results(&[30, 20, 10]);
    begin_prizes(&mut night);
    assert_eq!(give_all(&mut night), [Some(1), Some(2), Some(3)]);
    night.act(json!({"type": "strike", "player": 2, "struck": true}));
    assert_eq!(give_all(&mut night), [Some(1), Some(3), None]);
    night.act(json!({"type": "strike", "player": 2, "struck": false}));
    assert_eq!(give_all(&mut night), [Some(1), Some(2), Some(3)]);
}

#[test]
fn tickets_are_rounded_down_between_one_and_the_cap_and_refills_buy_none() {
    let mut night = with_results(&[499, 500, 4000, -500, 0]);
    raffle(&mut night, false);
    night.act(json!({"type": "ask_for_refill", "player": 4}));
    night.act(json!({"type": "top_up", "player": 4, "amount": 999}));
    night.act(json!({"type": "strike", "player": 5, "struck": true}));
    let tickets = [1, 2, 3, 4, 5, 6].map(|it| night.casino().tickets_of(night.guest(it)).unwrap());
    assert_eq!(tickets, [1, 2, 5, 1, 0, 0]);
}

#[test]
fn an_absent_winner_stays_out_until_put_back_and_a_guest_wins_once_unless_allowed() {
    let mut night = with_results(&[0, 0]);
    raffle(&mut night, false);
    begin_prizes(&mut night);
    assert_eq!(night.casino().next_prize(), Some(2), "two guests leave the third prize over");
    (0..2).for_each(|_| drop(night.act(draw(&night, 2))));
    night.refuses(draw(&night, 2), "no_tickets");
    let [absent, present] = night.casino().finish.draws.all()[..] else { unreachable!() };
    assert_eq!(give_all(&mut night), [None, Some(present.guest.0), None]);
    night.act(json!({"type": "put_back", "player": absent.guest}));
    assert_eq!(give_all(&mut night), [Some(absent.guest.0), Some(present.guest.0), None]);

    let mut night = with_results(&[0]);
    raffle(&mut night, true);
    begin_prizes(&mut night);
    assert_eq!(give_all(&mut night), [Some(1); 3]);
}

#[test]
fn striking_within_a_tie_keeps_the_order_and_unstriking_restores_the_draw() {
    let mut night = with_results(&[300, 100, 100, -100]);
    begin_prizes(&mut night);
    let drawn = give_all(&mut night);
    for _ in 0..8 {
        night.act(json!({"type": "strike", "player": drawn[1], "struck": true}));
        assert_eq!(give_all(&mut night), [Some(1), drawn[2], Some(4)]);
        night.act(json!({"type": "strike", "player": drawn[1], "struck": false}));
        assert_eq!(give_all(&mut night), drawn);
    }
}

#[test]
fn a_wheel_stops_for_good_when_its_dealer_passes_the_last_round_or_everyone_leaves() {
    let mut night = Evening::of(3, Source::Manual);
    night.act(json!({"type": "open_game", "game": table("100C", 5, 50, [9; 4])}));
    night.act(json!({"type": "place", "game": "100C2", "player": 2}));
    night.arrive(1..=1);
    night.act(json!({"type": "call_last_spins"}));
    night.act(json!({"type": "end_round", "game": "100C2", "round": 1, "leaving": []}));
    night.act(json!({"type": "leave", "game": "100C1", "seat": 1}));
    assert_eq!(night.casino().finish_stage(), Counting);
    night.refuses(json!({"type": "place", "game": "100C1", "player": 3}), "after_last_spin");
}

#[test]
fn a_top_up_shows_that_a_guest_came_and_a_deal_that_is_taken_back_does_not() {
    let mut night = Evening::of(2, Source::Manual);
    night.act(json!({"type": "top_up", "player": 1, "amount": 5}));
    night.act(json!({"type": "hand_out", "player": 2, "amount": 5}));
    night.act(json!({"type": "undo_deal", "number": 1}));
    assert_eq!([1, 2].map(|it| night.casino().has_come(night.guest(it))), [true, false]);
}

#[test]
fn calling_the_last_spins_ends_a_forgotten_pause() {
    let mut night = Evening::of(1, Source::Drawn);
    night.arrive(1..=1);
    night.act(json!({"type": "pause", "paused": true}));
    night.act(json!({"type": "call_last_spins"}));
    assert!(night.fire("before any bet"));
    assert_eq!(night.casino().finish_stage(), Counting);
}
