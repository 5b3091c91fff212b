use super::*;
use crate::roulette::Stage;

#[test]
fn tables_open_as_guests_arrive_and_one_entry_settles_them_all() {
    let mut night = Evening::of(16, Source::Manual);
    night.arrive(1..=15);
    assert_eq!((night.casino().tables().len(), night.casino().in_line().count()), (3, 0));
    night.bet(1, "17", 5);
    night.bet(15, "red", 120);
    assert_eq!(
        night.guest(15).cash,
        Money::new(300),
        "the bet bought just the chips that it needed"
    );
    night.act(night.step("close_room_bets"));
    night.arrive(16..=16);
    night.refuses(night.tap(8, "17", 5), "bets_closed");
    night.refuses(
        json!({"type": "spin", "game": "100C1", "round": 1, "pocket": "1"}),
        "on_room_wheel",
    );

    night.spin("18");
    assert_eq!([night.result(1), night.result(15)], [-5, 120]);
    night.act(night.step("undo_room_spin"));
    night.refuses(night.step("reopen_room_bets"), "cannot_reopen");
    night.play("17");
    assert_eq!([night.result(1), night.result(15)], [175, -120]);
    let rounds: Vec<_> = night.casino().tables().iter().map(|it| it.books.rounds).collect();
    assert_eq!((rounds, night.casino().shared_wheel.recent().len()), (vec![1, 0, 1], 1));
}

#[test]
fn a_table_that_opens_in_mid_spin_waits_for_the_next_round() {
    let mut night = Evening::of(8, Source::Manual);
    night.arrive(1..=7);
    night.bet(1, "17", 5);
    night.spin("17");
    night.arrive(8..=8);
    night.act(night.step("undo_room_spin"));
    night.refuses(night.tap(8, "17", 5), "bets_closed");
    night.play("17");
    night.bet(8, "17", 5);
}

#[test]
fn the_drawn_wheel_runs_itself_but_not_through_a_pause() {
    let mut night = Evening::of(1, Source::Drawn);
    night.arrive(1..=1);
    night.bet(1, "red", 5);
    night.act(json!({"type": "set_finish", "at": 1}));
    night.act(json!({"type": "pause", "paused": true}));
    assert_eq!(night.casino().dealing_timers().len(), 0);
    night.act(json!({"type": "pause", "paused": false}));
    assert!(night.fire("since the first bet") && night.fire("spin"));
    night.refuses(night.step("undo_room_spin"), "drawn_spin");
    assert!(night.fire("result"));
    night.refuses(json!({"type": "spin_room", "round": 2, "pocket": "1"}), "outcome_is_drawn");
}

#[test]
fn real_and_drawn_wheels_share_a_night_and_a_drawn_spin_stays_final() {
    let mut night = Evening::of(2, Source::Drawn);
    let real = TableSetup { wheel: Some(Source::Manual), ..table("100C", 5, 50, [9; 4]) };
    night.act(json!({"type": "open_game", "game": real}));
    night.act(json!({"type": "place", "game": "100C2", "player": 2}));
    night.arrive(1..=1);
    (1..=2).for_each(|guest| night.bet(guest, "17", 5));
    night.act(json!({"type": "spin", "game": "100C2", "round": 1, "pocket": "17"}));
    night.act(night.step("draw_room"));
    let by_hand = |wheel: Value| json!({"type": "set_dealing", "game": "100C1", "dealing": {"by": "dealer"}, "wheel": wheel});
    night.refuses(by_hand(json!("manual")), "wheel_in_play");
    night.refuses(json!({"type": "set_room_wheel", "wheel": "manual"}), "wheel_in_play");
    night.act(by_hand(Value::Null));
    night.refuses(json!({"type": "undo_spin", "game": "100C1", "round": 1}), "drawn_spin");
    assert!(night.fire("result") && night.casino().shared_wheel.stage == Stage::Betting);
}

#[test]
fn only_tables_with_the_same_pockets_share_it() {
    let american = TableSetup { dealing: Dealing::Room, ..table("100B", 5, 50, [9; 4]) };
    let open = json!({"type": "open_game", "game": american, "model": model("100B")});
    Evening::of(0, Source::Drawn).refuses(open, "wheel_differs");
}

#[test]
fn a_broke_guest_has_the_way_back_that_the_house_gives() {
    let (mut night, ask) =
        (Evening::of(1, Source::Manual), json!({"type": "ask_for_refill", "player": 1}));
    let go_broke = |night: &mut Evening| {
        night.arrive(1..=1);
        night.bet(1, "17", 500);
        night.spin("0");
        night.refuses(ask.clone(), "not_broke");
        night.act(night.step("end_room_round"));
    };
    for _ in 0..2 {
        go_broke(&mut night);
        night.act(ask.clone());
    }
    go_broke(&mut night);
    night.refuses(ask.clone(), "no_refills_left");
    night.act(night.change_house(json!({"when_broke": {"policy": "ask"}})));
    night.act(ask.clone());
    assert!(night.guest(1).account.refill_request.is_some() && night.guest(1).cash.is_zero());
    let grant = json!({"type": "answer_refill", "player": 1, "yes": true});
    night.act(grant.clone());
    night.refuses(grant, "not_broke");
    assert_eq!((night.result(1), night.guest(1).cash), (-1500, Money::new(500)));
    night.act(json!({"type": "hand_out", "player": 1, "amount": 500}));
    night.refuses(ask, "not_broke");
}

#[test]
fn a_bet_may_spend_the_last_dollar_and_only_then_is_the_guest_broke() {
    let mut night = Evening::of(1, Source::Manual);
    night.act(json!({"type": "set_cash", "player": 1, "cash": 257}));
    night.arrive(1..=1);
    for (stake, left) in [(200, 57), (52, 5), (5, 0)] {
        assert!(!night.casino().is_broke(night.guest(1)));
        night.bet(1, "red", stake);
        night.refuses(night.tap(1, "black", left + 5), "short_of_chips");
        night.play("0");
        assert_eq!(night.casino().worth_of(night.guest(1)).dollars(), left);
    }
    assert!(night.casino().is_broke(night.guest(1)));
}

#[test]
fn a_guest_who_leaves_the_line_is_not_seated() {
    let (mut night, leave) =
        (Evening::of(1, Source::Manual), json!({"type": "leave_line", "player": 1}));
    night.act(json!({"type": "arrive", "player": 1, "by_phone": true}));
    night.act(leave.clone());
    assert!(!night.fire("seat"));
    night.refuses(leave, "not_in_line");
}
