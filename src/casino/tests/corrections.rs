//! Slips that are put right late, each against what the right value would have brought.

use super::finish::{begin_prizes, draw, give_all, raffle, with_results};
use super::*;
use crate::app::CasinoLedger;
use crate::engine::GuestId;
use crate::{Bits, Chance};

fn correct(number: usize, mut change: Value) -> Value {
    (change["type"], change["number"]) = ("correct_deal".into(), number.into());
    change
}

fn correct_spin(round: u64, pocket: &str) -> Value {
    json!({"type": "correct_room_spin", "round": round, "pocket": pocket})
}

impl Evening {
    pub(super) fn worth(&self, guest: usize) -> u64 {
        self.casino().worth_of(self.guest(guest)).dollars()
    }

    fn winners(&self) -> [Option<usize>; 3] {
        [1, 2, 3].map(|prize| self.casino().finish.draws.winner_of(prize).map(|it| it.0))
    }

    pub(super) fn close_and_audit(mut self) {
        self.act(json!({"type": "close"}));
        self.0.show_to(&mut CasinoLedger::default());
    }
}

#[test]
fn a_count_that_is_corrected_among_the_prizes_takes_back_just_those_that_it_moves() {
    let mut night = with_results(&[4000, 30, -100, -200]);
    begin_prizes(&mut night);
    assert_eq!(give_all(&mut night), [Some(1), Some(2), Some(3)]);
    night.act(correct(2, json!({"amount": 450})));
    assert_eq!((night.winners(), night.worth(1)), ([None, None, Some(3)], 450));
    assert_eq!(give_all(&mut night), [Some(2), Some(1), Some(3)]);
    night.close_and_audit();
}

#[test]
fn a_raffle_prize_goes_back_only_if_its_winner_held_too_many_tickets() {
    let mut night = with_results(&[1000, 1000]);
    raffle(&mut night, false);
    begin_prizes(&mut night);
    night.act(draw(&night, 1));
    let winner = night.winners()[0].unwrap();
    night.act(correct(2 * (3 - winner), json!({"amount": 10})));
    night.act(correct(2 * winner, json!({"amount": 2500})));
    assert_eq!(night.winners()[0], Some(winner));
    night.act(correct(2 * winner, json!({"amount": 10})));
    assert_eq!(night.winners()[0], None);
}

#[test]
fn money_that_was_spent_is_advanced_and_comes_out_of_the_next_count() {
    let mut night = with_results(&[4000]);
    night.act(json!({"type": "hand_out", "player": 1, "amount": 4500}));
    night.act(correct(2, json!({"amount": 450})));
    assert_eq!((night.result(1), night.guest(1).account.advanced), (-50, Money::new(4050)));
    night.act(json!({"type": "count_in", "player": 1, "amount": 4600}));
    assert_eq!(
        (night.result(1), night.worth(1), night.guest(1).account.top_ups.dollars()),
        (50, 550, 0)
    );
    night.close_and_audit();
}

#[test]
fn an_entry_moves_from_a_removed_guest_and_lost_chips_can_turn_up() {
    let mut night = Evening::of(2, Source::Manual);
    night.act(json!({"type": "hand_out", "player": 1, "amount": 50}));
    night.act(json!({"type": "remove", "player": 1}));
    begin_prizes(&mut night);
    night.act(correct(1, json!({"player": 2, "amount": 500})));
    assert_eq!([night.result(1), night.result(2)], [0, -500]);
    night.refuses(correct(1, json!({"player": 1})), "unknown_player");
    night.refuses(correct(1, json!({"paid_by": "card"})), "no_such_part");
    night.act(correct(3, json!({"amount": 700})));
    assert_eq!([night.worth(1), night.worth(2)], [500, 700]);
    night.close_and_audit();
}

#[test]
fn a_number_is_corrected_until_bets_close_and_a_guest_whom_it_broke_is_back_in_line() {
    let mut night = Evening::of(2, Source::Manual);
    night.arrive(1..=2);
    night.bet(1, "red", 500);
    night.bet(2, "17", 100);
    night.play("17");
    assert!(night.casino().is_broke(night.guest(1)));
    night.bet(2, "red", 500);
    night.refuses(correct_spin(1, "00"), "no_such_pocket");
    night.act(correct_spin(1, "7"));
    assert_eq!([night.worth(1), night.worth(2)], [1000, 400]);
    assert!(
        !night.casino().shared_wheel_has_bets(),
        "the new bet was made with the wrong winnings"
    );
    assert!(night.fire("seat"));
    night.bet(1, "red", 5);
    night.act(night.step("close_room_bets"));
    night.refuses(correct_spin(1, "17"), "too_late_to_correct");
    night.close_and_audit();

    let mut drawn = Evening::of(1, Source::Drawn);
    drawn.arrive(1..=1);
    drawn.bet(1, "red", 5);
    ["draw_room", "end_room_round"].into_iter().for_each(|it| drop(drawn.act(drawn.step(it))));
    drawn.act(json!({"type": "set_room_wheel", "wheel": "manual"}));
    drawn.refuses(correct_spin(1, "7"), "too_late_to_correct");
}

#[test]
fn a_walk_up_who_was_on_the_list_keeps_their_seat_and_winnings_and_gets_their_own_cash() {
    let mut night = Evening::of(0, Source::Manual);
    night.act(json!({"type": "invite", "entrant": regular(2000)}));
    night.act(json!({"type": "check_in", "name": "Ann", "by_phone": true}));
    assert!(night.fire("seat"));
    night.bet(2, "17", 10);
    night.play("17");
    night.act(json!({"type": "hand_out", "player": 2, "amount": 100}));
    night.refuses(json!({"type": "merge", "guest": 1, "listed": 1}), "cannot_merge");
    let seat = night.guest(2).place;
    night.act(json!({"type": "merge", "guest": 2, "listed": 1}));
    assert_eq!((night.guest(1).place, night.result(1), night.worth(1)), (seat, 350, 2350));
    night.act(correct_spin(1, "0"));
    night.act(json!({"type": "count_in", "player": 1, "amount": 100}));
    assert_eq!(
        (night.result(1), night.worth(1), night.casino().roster.people().count()),
        (-10, 1990, 1)
    );
    night.close_and_audit();
}

#[test]
fn a_correction_takes_chips_and_bets_before_the_house_advances_anything() {
    for closes_bets in [false, true] {
        let mut night = with_results(&[4000]);
        night.arrive(1..=1);
        night.act(json!({"type": "buy_in", "game": "100C1", "seat": 1, "amount": 4500}));
        night.bet(1, "red", if closes_bets { 5 } else { 500 });
        if closes_bets {
            night.act(night.step("close_room_bets"));
        }
        night.act(correct(2, json!({"amount": 450})));
        assert_eq!((night.worth(1), night.guest(1).account.advanced), (450, Money::ZERO));
        assert_eq!(night.casino().shared_wheel_has_bets(), closes_bets);
        night.close_and_audit();
    }
}

#[test]
fn an_advance_in_mid_round_is_repaid_from_the_chips_that_the_round_held() {
    let endings: [&[&str]; 3] =
        [&["end_room_round"], &["call_last_spins", "begin_prizes"], &["close"]];
    for (ending, is_respun) in endings.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut night = with_results(&[4000]);
        night.arrive(1..=1);
        night.act(json!({"type": "buy_in", "game": "100C1", "seat": 1, "amount": 4500}));
        night.bet(1, "red", 100);
        night.spin(if is_respun { "17" } else { "7" });
        night.act(correct(2, json!({"amount": 450})));
        if is_respun {
            night.act(night.step("undo_room_spin"));
            night.spin("7");
        }
        for &step in ending {
            night.act(if step == "end_room_round" {
                night.step(step)
            } else {
                json!({"type": step})
            });
        }
        let (worth, account) = (night.worth(1), &night.guest(1).account);
        assert_eq!((worth, account.advanced, account.top_ups.dollars()), (550, Money::ZERO, 0));
        assert!(night.guest(1).last_farewell.is_none());
        night.0.show_to(&mut CasinoLedger::default());
    }
}

#[test]
fn a_guest_whom_the_right_number_breaks_gives_up_the_seat_and_can_take_a_refill() {
    let mut night = Evening::of(1, Source::Manual);
    night.arrive(1..=1);
    night.bet(1, "red", 500);
    night.play("7");
    night.act(correct_spin(1, "17"));
    night.act(json!({"type": "ask_for_refill", "player": 1}));
    assert_eq!((night.result(1), night.worth(1)), (-500, 500));
    night.close_and_audit();
}

#[test]
fn a_correction_of_over_ten_times_asks_first_and_a_cash_out_can_be_put_back() {
    let mut night = Evening::of(1, Source::Manual);
    night.act(json!({"type": "hand_out", "player": 1, "amount": 10}));
    night.refuses(correct(1, json!({"amount": 101})), "large_correction");
    night.act(correct(1, json!({"amount": 101, "sure": true})));
    night.arrive(1..=1);
    night.bet(1, "17", 5);
    night.play("17");
    night.act(json!({"type": "leave", "game": "100C1", "seat": 1}));
    night.act(json!({"type": "cash_out", "player": 1}));
    let (cash, undo) = (night.guest(1).cash, json!({"type": "undo_deal", "number": 2}));
    night.act(undo.clone());
    night.act(correct(2, json!({})));
    assert_eq!(night.guest(1).cash, cash);
    night.act(undo);
    night.act(json!({"type": "place", "game": "100C1", "player": 1}));
    night.refuses(correct(2, json!({})), "chips_are_gone");
    night.close_and_audit();
}

#[test]
fn a_count_from_before_a_merge_settles_only_what_went_out_under_its_own_name() {
    let mut night = Evening::of(2, Source::Manual);
    night.act(json!({"type": "hand_out", "player": 1, "amount": 200}));
    night.act(json!({"type": "hand_out", "player": 2, "amount": 100}));
    night.act(json!({"type": "count_in", "player": 2, "amount": 100}));
    night.act(json!({"type": "merge", "guest": 2, "listed": 1}));
    night.act(correct(3, json!({"amount": 110})));
    let out = night.casino().books.dealings_of(GuestId(1)).out();
    assert_eq!((night.result(1), out), (10, Money::new(200)));
    night.act(json!({"type": "hand_out", "player": 1, "amount": 50}));
    night.act(json!({"type": "count_in", "player": 1, "amount": 250}));
    night.act(correct(1, json!({"amount": 20})));
    assert_eq!(night.result(1), 190);
    night.close_and_audit();
}

#[test]
fn a_prize_follows_its_winner_through_a_merge_but_nobody_keeps_two() {
    let merge = |guest, listed| json!({"type": "merge", "guest": guest, "listed": listed});
    let mut night = with_results(&[100, 100, 100]);
    raffle(&mut night, false);
    begin_prizes(&mut night);
    [1, 2].into_iter().for_each(|prize| drop(night.act(draw(&night, prize))));
    let [first, second] = [0, 1].map(|at| night.winners()[at].unwrap());
    let third = 6 - first - second;
    night.act(merge(first, third));
    assert_eq!(night.winners(), [Some(third), Some(second), None]);
    night.act(merge(third, second));
    assert_eq!(night.winners(), [Some(second), None, None]);
    night.close_and_audit();
}

#[test]
fn a_guest_who_is_put_back_can_win_the_very_prize_that_they_missed() {
    let mut night = with_results(&[100, 100]);
    raffle(&mut night, false);
    begin_prizes(&mut night);
    night.act(draw(&night, 1));
    let missed = night.winners()[0].unwrap();
    night.act(draw(&night, 1));
    night.refuses(draw(&night, 1), "no_tickets");
    night.act(json!({"type": "put_back", "player": missed}));
    night.act(draw(&night, 1));
    assert_eq!(night.winners()[0], Some(missed));
    night.close_and_audit();
}

#[test]
fn a_hand_out_and_its_count_move_to_the_right_guest_in_mid_play() {
    let mut night = Evening::of(2, Source::Manual);
    night.act(json!({"type": "hand_out", "player": 1, "amount": 500}));
    night.act(json!({"type": "count_in", "player": 1, "amount": 800}));
    night.arrive(1..=2);
    night.bet(2, "red", 100);
    night.act(correct(1, json!({"player": 2})));
    assert_eq!(night.casino().result_of(night.casino().standings()[0].player).dollars(), 800);
    night.act(correct(2, json!({"player": 2})));
    assert_eq!([1, 2].map(|it| (night.result(it), night.worth(it))), [(0, 500), (300, 800)]);
    night.close_and_audit();
}

/// One night played twice: as it should have gone, and with slips that are put right later.
struct Twins {
    right: Evening,
    wrong: Evening,
    /// The corrections that have yet to be made.
    due: Vec<Value>,
    chance: Chance,
}

impl Twins {
    fn both(&mut self, action: &Value) {
        self.right.act(action.clone());
        self.wrong.act(action.clone());
    }

    fn pick(&mut self, most: u64) -> u64 {
        1 + self.chance.below(most)
    }

    /// Makes an entry, with `field` as `slip` half of the time.
    fn deal(&mut self, mut action: Value, field: &str, slip: Value) {
        self.right.act(action.clone());
        if self.pick(2) == 1 {
            let number = self.wrong.casino().books.entries.len() + 1;
            self.due.push(correct(number, json!({field: action[field], "sure": true})));
            action[field] = slip;
        }
        self.wrong.act(action);
    }

    fn visit_cashier(&mut self, package: &Value) {
        let guests = self.right.casino().roster.people().count() as u64;
        let [player, other, amount, slip] = [guests, guests, 900, 900].map(|most| self.pick(most));
        let sale = json!({"type": "sell", "player": player, "package": package, "paid_by": "card"});
        let has_chips =
            !self.right.casino().books.dealings_of(GuestId(player as usize)).out().is_zero();
        match self.pick(4) {
            1 => self.deal(sale, "player", other.into()),
            2 => self.deal(sale, "paid_by", "cash".into()),
            3 if has_chips => self.deal(
                json!({"type": "count_in", "player": player, "amount": amount, "sure": true}),
                "amount",
                slip.into(),
            ),
            _ => self.deal(
                json!({"type": "hand_out", "player": player, "amount": amount}),
                "amount",
                slip.into(),
            ),
        }
    }

    fn place_bets(&mut self) {
        for guest in 1..=3 {
            for _ in 0..self.pick(3) {
                let on =
                    ["red", "odd", "17", "17/20", "dozen 2", "0"][self.chance.below(6) as usize];
                let chip = self.pick(60);
                self.both(&self.right.tap(guest, on, chip));
            }
        }
    }

    /// Returns the correction that a wrong number calls for.
    fn spin(&mut self) -> Value {
        let [pocket, slip] =
            [(); 2].map(|()| ["0", "17", "20", "21", "36"][self.chance.below(5) as usize]);
        self.right.play(pocket);
        self.wrong.spin(slip);
        self.mend_some(3);
        self.wrong.act(self.wrong.step("end_room_round"));
        correct_spin(self.right.casino().shared_wheel.spins, pocket)
    }

    fn mend_some(&mut self, odds: u64) {
        for correction in std::mem::take(&mut self.due) {
            if self.pick(odds) == 1 {
                drop(self.wrong.act(correction))
            } else {
                self.due.push(correction)
            }
        }
    }
}

/// All that the night's records show of its guests, its tables and its cashier.
fn outcome(night: &Evening) -> impl PartialEq + std::fmt::Debug + use<> {
    let casino = night.casino();
    let guest = |it: &Guest| {
        (
            casino.worth_of(it),
            casino.result_of(it),
            it.account.clone(),
            casino.books.dealings_of(it.id),
        )
    };
    let table = |it: &Table| (it.books.bank.result(), it.books.recent.clone());
    let entries: Vec<_> = casino.books.entries.iter().filter(|it| !it.is_undone).cloned().collect();
    let prizes = night.winners().map(|winner| winner.map(|it| night.result(it)));
    let (guests, tables): (Vec<_>, Vec<_>) =
        (casino.players().iter().map(guest).collect(), casino.tables().iter().map(table).collect());
    (guests, tables, entries, prizes, casino.shared_wheel.clone())
}

#[test]
fn random_nights_with_slips_at_every_stage_end_as_if_the_right_values_had_come_first() {
    let package = json!({"name": "Re-buy", "price": "20", "gives": 1000});
    for seed in 0..60 {
        let [right, wrong] = [(); 2].map(|()| Evening::of(5, Source::Manual));
        let mut twins = Twins { right, wrong, due: Vec::new(), chance: Chance::seeded(seed) };
        twins.both(&twins.right.change_house(json!({"packages": [package]})));
        (1..=5).for_each(|player| {
            twins.both(&json!({"type": "top_up", "player": player, "amount": 30_000}))
        });
        [&mut twins.right, &mut twins.wrong].into_iter().for_each(|night| night.arrive(1..=3));
        twins.place_bets();
        for round in 0..8 {
            if round == seed % 16 {
                twins.mend_some(1);
                twins.both(&json!({"type": "merge", "guest": 5, "listed": 4}));
            }
            let correction = twins.spin();
            if twins.pick(3) == 1 {
                twins.both(&json!({"type": "leave", "game": "100C1", "seat": 2}));
                twins.both(&json!({"type": "place", "game": "100C1", "player": 2}));
            }
            (0..3).for_each(|_| twins.visit_cashier(&package));
            twins.place_bets();
            twins.wrong.act(correction);
            twins.mend_some(5);
        }
        twins.both(&json!({"type": "call_last_spins"}));
        let last_number = twins.spin();
        twins.due.push(last_number);
        twins.mend_some(4);
        twins.both(&json!({"type": "begin_prizes"}));
        twins.mend_some(3);
        give_all(&mut twins.wrong);
        twins.mend_some(1);
        let Twins { mut right, mut wrong, .. } = twins;
        give_all(&mut wrong);
        give_all(&mut right);
        assert_eq!(outcome(&wrong), outcome(&right), "seed {seed}");
        wrong.close_and_audit();
    }
}
