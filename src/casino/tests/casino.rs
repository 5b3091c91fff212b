use super::*;
use crate::casino::finish::FinishCommand;
use crate::casino::guests::{Departure, Farewell, GuestCommand, GuestRefusal, Tier};
use crate::casino::seating::{PassedOver, SeatingEvent};
use crate::casino::tables::{BetCommand, TablesCommand};

const FULL: [u64; 4] = [50, 100, 200, 1000];

fn american() -> OneTable {
    OneTable::with(table("100B", 1, 20, FULL), regular(500), 100)
}

fn farewell(events: &[Event]) -> Farewell {
    let left = |event: &Event| match event {
        Event::Seating(SeatingEvent::Left { farewell, .. }) => Some(*farewell),
        _ => None,
    };
    events.iter().find_map(left).unwrap()
}

fn tap(night: &mut OneTable, chip: u32, on: &str) -> Outcome {
    let (chip, on) = (Money::new(chip), on.parse().unwrap());
    night.run(|game, round| BetCommand::Tap { game, seat: SEAT, round, on, chip }.into())
}

#[test]
fn the_two_zeros_are_different_pockets_and_neither_is_even() {
    let mut night = american();
    assert_eq!(night.play("10 even", "0"), 0);
    assert_eq!(night.play("1 00", "00"), 36);
    assert_eq!(night.play("1 00", "0"), 0);
    assert_eq!(night.play("1 0", "00"), 0);
}

#[test]
fn a_bet_never_rides_on_the_next_round() {
    let mut night = american();
    night.play("10 red", "1");
    assert_eq!(night.spin("1"), Err(TableRefusal::NoBets.into()));
    assert_eq!(night.play("1 black", "1"), 0);
    let bets = vec!["1 red".parse().unwrap()];
    let late = night.run(|game, round| {
        BetCommand::Bet { game, seat: SEAT, round: round - 1, bets, chips_only: false }.into()
    });
    assert_eq!(late, Err(TableRefusal::WrongRound.into()));
}

#[test]
fn no_way_of_betting_passes_the_maximum_on_a_spot() {
    let mut night = american();
    night.play("15 13-15", "1");
    night.bet("15 street 13").unwrap();
    for outcome in [night.bet("6 15/14/13"), tap(&mut night, 6, "13-15"), night.press("repeat")] {
        assert!(matches!(outcome, Err(Refusal::Table(TableRefusal::AboveMaximum { .. }))));
    }
    night.bet("5 13 14 15").unwrap();
}

#[test]
fn a_list_of_bets_is_placed_all_or_none() {
    let mut night = american();
    let bets = ["1 1", "1 2", "1 3", "1 4"].map(|bet| bet.parse().unwrap()).to_vec();
    let outcome = night.run(|game, round| {
        BetCommand::Bet { game, seat: SEAT, round, bets, chips_only: false }.into()
    });
    assert_eq!(outcome, Err(TableRefusal::TooManyBets(3).into()));
    assert!(night.ledger().stakes.is_empty());
}

#[test]
fn a_short_stack_in_the_console_is_told_what_to_buy() {
    let mut night = OneTable::with(table("100B", 1, 900, FULL), regular(350), 100);
    let short = |short, buy_in: Option<u32>| {
        Err(TableRefusal::ShortOfChips { short: Money::new(short), buy_in: buy_in.map(Money::new) }
            .into())
    };
    for (bet, refusal) in [("201 red", short(101, Some(200))), ("301 red", short(201, None))] {
        let bets = vec![bet.parse().unwrap()];
        let chips_only = |game, round| {
            BetCommand::Bet { game, seat: SEAT, round, bets, chips_only: true }.into()
        };
        assert_eq!(night.run(chips_only), refusal);
    }
    assert_eq!(night.buy_in(150), Err(TableRefusal::OddBuyIn.into()));
    assert_eq!(night.buy_in(300), Err(TableRefusal::ShortOfCash(Money::new(250)).into()));
}

#[test]
fn change_breaks_the_smallest_unused_chip_and_stays_made() {
    let mut night = OneTable::with(table("100B", 1, 100, FULL), regular(100), 100);
    night.play("100 red", "1");
    assert_eq!(night.ledger().stack.counts(), [2, 0, 0, 0]);
    night.bet("3 red").unwrap();
    night.press("undo_bet").unwrap();
    assert_eq!(night.ledger().stack.counts(), [1, 3, 4, 5]);
}

#[test]
fn a_fill_leaves_the_opening_count_and_is_no_winnings() {
    let night = OneTable::with(table("100B", 1, 20, [0, 2, 4, 10]), regular(100), 100);
    let bank = night.table().books.bank;
    assert_eq!((bank.filled.counts(), bank.tray.counts()), ([0, 0, 5, 25], [0, 0, 4, 10]));
    assert_eq!(bank.result().dollars(), 0);
}

#[test]
fn rewards_change_at_their_boundaries_and_round_up_once() {
    for (bets, cash_back, bonus) in [(0, 0, 0), (9, 1, 0), (10, 1, 20), (20, 1, 20), (21, 2, 50)] {
        for (tier, rewards) in [("1", (cash_back, 0)), ("2", (cash_back, bonus))] {
            let mut night = OneTable::with(table("100A", 1, 20, FULL), vip(tier, "0042", 100), 100);
            (0..bets).for_each(|_| assert_eq!(night.play("1 red", "2"), 0));
            night.bet("20 red").unwrap();
            night.press("undo_bet").unwrap();
            let left = farewell(&night.end_round(&[1]).unwrap());
            assert_eq!((left.rewards.cash_back.dollars(), left.rewards.bonus.dollars()), rewards);
            assert_eq!(left.result.dollars(), (rewards.0 + rewards.1) as i64 - bets);
        }
    }
    assert!(Tier::Regular.rewards(30, Money::new(900)).total().is_zero());
}

#[test]
fn the_absent_and_the_poor_go_to_the_rear() {
    let players = vec![regular(500), regular(199), regular(200)];
    let mut night = OneTable::open(&setup(vec![table("100A", 150, 200, FULL)], players));
    let rear = |player, reason| {
        Ok(vec![SeatingEvent::SentToRear { player: GuestId(player), reason }.into()])
    };
    assert_eq!(night.call(false), rear(1, PassedOver::Absent));
    assert_eq!(night.call(true), rear(2, PassedOver::CannotAfford));
    night.call(true).unwrap();
    assert_eq!(night.table().seat(SEAT).unwrap().player, GuestId(3));
    assert_eq!(night.casino().waiting().map(|player| player.id.0).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn a_player_out_of_money_leaves_and_frees_their_id() {
    let mut night = OneTable::with(table("100A", 5, 100, FULL), vip("1", "0042", 199), 100);
    let twin = |_, _| GuestCommand::Join { entrant: vip("2", "0042", 100) }.into();
    assert!(matches!(night.run(twin), Err(Refusal::Guest(GuestRefusal::IdTaken(_)))));
    night.bet("96 red").unwrap();
    night.spin("0").unwrap();
    assert_eq!(farewell(&night.end_round(&[]).unwrap()).reason, Departure::OutOfMoney);
    night.run(twin).unwrap();
}

#[test]
fn a_corrected_spin_stands_as_if_it_had_been_typed_first() {
    let play = |pockets: &[&str]| {
        let mut night = OneTable::with(table("100B", 1, 20, [1, 2, 5, 25]), regular(500), 100);
        night.bet("20 17").unwrap();
        night.spin(pockets[0]).unwrap();
        night.run(|_, _| GuestCommand::Join { entrant: regular(100) }.into()).unwrap();
        night.call(true).unwrap();
        night.run(|game, _| TablesCommand::FillTray { game }.into()).unwrap();
        for pocket in &pockets[1..] {
            night.deal("undo_spin").unwrap();
            assert_eq!(night.bet("1 red"), Err(TableRefusal::BetsClosed.into()));
            night.spin(pocket).unwrap();
        }
        night.end_round(&[]).unwrap();
        night.casino().clone()
    };
    assert_eq!(play(&["17", "18"]), play(&["18"]));
    assert_eq!(play(&["18", "0", "17"]), play(&["17"]));
}

#[test]
fn a_call_bet_is_placed_repeated_and_withdrawn_whole() {
    let mut night = OneTable::with(table("100C", 5, 10, FULL), regular(500), 500);
    assert!(matches!(
        night.bet("6 voisins"),
        Err(Refusal::Table(TableRefusal::AboveMaximum { .. }))
    ));
    night.bet("5 red").unwrap();
    night.play("5 voisins", "1");
    assert_eq!(night.ledger().transactions, 8);
    night.press("repeat").unwrap();
    assert_eq!(night.press("undo_bet").unwrap().len(), 7);
    assert_eq!(night.ledger().staked().value(), Money::new(5));
}

#[test]
fn taps_start_at_the_minimum_and_stay_one_transaction() {
    let mut night = OneTable::with(table("100B", 5, 20, FULL), regular(100), 100);
    for chip in [1, 1, 5, 1] {
        tap(&mut night, chip, "red").unwrap();
    }
    night.press("undo_bet").unwrap();
    night.spin("1").unwrap();
    assert_eq!((night.ledger().transactions, night.ledger().paid), (1, Money::new(22)));
}

#[test]
fn closing_the_night_returns_the_bets_that_are_down() {
    let mut night = american();
    night.bet("20 red").unwrap();
    let left = farewell(&night.run(|_, _| FinishCommand::Close.into()).unwrap());
    assert_eq!((left.chips.value(), left.result.dollars()), (Money::new(100), 0));
    assert_eq!(night.buy_in(100), Err(Refusal::Closed));
}

#[test]
fn rebet_acts_once_and_undo_takes_back_one_press_at_a_time() {
    let mut night = OneTable::with(table("100C", 5, 20, FULL), regular(500), 500);
    night.bet("5 red").unwrap();
    night.play("5 tiers", "1");
    let staked = |night: &OneTable| night.ledger().staked().value().dollars();
    night.press("rebet").unwrap();
    assert_eq!(night.press("rebet"), Err(TableRefusal::BetsAreDown.into()));
    night.press("double").unwrap();
    night.press("double").unwrap();
    assert!(matches!(
        night.press("double"),
        Err(Refusal::Table(TableRefusal::AboveMaximum { .. }))
    ));
    assert_eq!((staked(&night), night.ledger().bets().len()), (140, 7));
    for left in [70, 35, 0] {
        night.press("undo_press").unwrap();
        assert_eq!(staked(&night), left);
    }
    night.press("rebet").unwrap();
    tap(&mut night, 5, "17").unwrap();
    night.press("clear_bets").unwrap();
    assert_eq!(staked(&night), 0);
}

#[test]
fn bets_reopen_before_the_spin_and_never_after_a_correction() {
    let mut night = american();
    night.bet("5 red").unwrap();
    night.deal("close_bets").unwrap();
    night.deal("reopen_bets").unwrap();
    night.bet("5 17").unwrap();
    night.spin("17").unwrap();
    assert_eq!(night.deal("reopen_bets"), Err(TableRefusal::CannotReopen.into()));
    night.deal("undo_spin").unwrap();
    assert_eq!(night.deal("reopen_bets"), Err(TableRefusal::CannotReopen.into()));
}

#[test]
fn two_guests_are_never_shown_under_one_name() {
    let mut night = OneTable::open(&setup(vec![table("100A", 5, 9, FULL)], vec![regular(100); 2]));
    let name = "guest 2".parse().unwrap();
    night.run(|_, _| GuestCommand::CheckIn { name, by_phone: false }.into()).unwrap();
    let labels = |casino: &CasinoNight| {
        casino.present().map(|it| casino.roster.label(it.id)).collect::<Vec<_>>()
    };
    assert_eq!(labels(night.casino()), ["Guest 1", "Guest 2 (no. 2)", "guest 2 (no. 3)"]);
    night.run(|_, _| GuestCommand::Remove { player: GuestId(3), refund: false }.into()).unwrap();
    assert_eq!(labels(night.casino()), ["Guest 1", "Guest 2"]);
}
