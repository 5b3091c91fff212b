//! Random commands, right and wrong, beside the audit's separate count of each player's dollars.

use std::collections::BTreeSet;

use super::conformance::expected_pay;
use super::*;
use crate::app::CasinoLedger;
use crate::casino::cashier::{CashierCommand, CashierEvent, Deal};
use crate::casino::corrections::{CorrectionCommand, CorrectionEvent};
use crate::casino::finish::FinishCommand;
use crate::casino::guests::GuestCommand;
use crate::casino::heats::HeatsCommand;
use crate::casino::house::{HouseCommand, Raffle, WhenBroke};
use crate::casino::seating::SeatingCommand;
use crate::casino::tables::{BetCommand, RoundCommand, SharedWheelCommand, TablesCommand};
use crate::casino::takings::TakingsCommand;
use crate::engine::Night;
use crate::roulette::{TableEvent, Target, Wager};
use crate::takings::Payment;
use crate::testing::variants;
use crate::{Bits, Chance};

fn pick<T: Clone>(chance: &mut Chance, items: &[T]) -> T {
    items[chance.below(items.len() as u64) as usize].clone()
}

fn random_command(casino: &CasinoNight, chance: &mut Chance) -> Command {
    use BetCommand::*;
    let table = pick(chance, casino.tables());
    let (game, round) = (table.id.clone(), table.round() + u64::from(chance.below(30) == 0));
    let seat = SeatNo(pick(chance, &[0, 1, 1, 1, 2, 2, 3, 99]));
    let player = GuestId(chance.below(casino.players().len() as u64 + 2) as usize);
    let amount = Money::new(pick(chance, &[0, 1, 3, 5, 7, 19, 26, 100, 100, 200]));
    let on = match chance.below(8) {
        0 => pick(chance, &["voisins", "neighbours 26", "final 7"]).parse().unwrap(),
        1..=3 => pick(chance, &["red", "black"]).parse().unwrap(),
        _ => Target::Spot({
            let wheel = pick(chance, &Wheel::ALL);
            pick(chance, wheel.spots())
        }),
    };
    match chance.below(44) {
        0 => {
            GuestCommand::Join { entrant: vip("2", &format!("000{}", chance.below(9)), 400) }.into()
        }
        1 if chance.below(4) == 0 => GuestCommand::Invite { entrant: regular(300) }.into(),
        1 => SeatingCommand::Rejoin { player }.into(),
        2 => GuestCommand::TopUp { player, amount }.into(),
        3 if chance.below(4) == 0 => GuestCommand::Remove { player, refund: false }.into(),
        3 if chance.below(3) == 0 => GuestCommand::Return { player, undo_refund: false }.into(),
        3 => GuestCommand::SetCash { player, cash: amount }.into(),
        4 if chance.below(4) == 0 => {
            TablesCommand::NameTable { game, name: "Monaco".parse().ok() }.into()
        }
        4 => TablesCommand::FillTray { game }.into(),
        5..=7 => {
            let player = casino.waiting().next().map_or(player, |next| next.id);
            SeatingCommand::Call {
                game,
                player,
                present: chance.below(4) > 0,
                in_hundreds: chance.below(2) == 0,
            }
            .into()
        }
        8 => SeatingCommand::Sit { game, seat, player }.into(),
        9..=12 => BuyIn { game, seat, amount }.into(),
        13..=17 => Bet {
            game,
            seat,
            round,
            bets: vec![Wager { amount, on }],
            chips_only: chance.below(2) == 0,
        }
        .into(),
        18..=20 => Tap { game, seat, round, on, chip: amount }.into(),
        21 => Repeat { game, seat, round, chips_only: chance.below(2) == 0 }.into(),
        22 => UndoBet { game, seat, round }.into(),
        23 => RoundCommand::CloseBets { game, round }.into(),
        24..=26 => {
            RoundCommand::Spin { game, round, pocket: Wheel::TripleZero.spin(chance) }.into()
        }
        27 => RoundCommand::UndoSpin { game, round }.into(),
        28 if chance.below(4) == 0 => SeatingCommand::Leave { game, seat }.into(),
        29 => GuestCommand::CheckIn {
            name: format!("Name {}", chance.below(4)).parse().unwrap(),
            by_phone: chance.below(2) == 0,
        }
        .into(),
        30 if chance.below(2) == 0 => GuestCommand::Arrive { player, by_phone: true }.into(),
        30 => GuestCommand::SetProfile {
            player,
            profile: vip("1", &format!("000{}", chance.below(9)), 0).profile,
        }
        .into(),
        31 if chance.below(20) == 0 => {
            TablesCommand::OpenGame { game: super::table("100B", 2, 50, [1; 4]), model: None }
                .into()
        }
        31 => SeatingCommand::SeatNext { game }.into(),
        32 => {
            let itself = Dealing::Itself { countdown_seconds: 30 };
            let dealing = pick(chance, &[itself, itself, Dealing::Dealer, Dealing::Room]);
            let wheel = pick(chance, &[None, None, Some(Source::Manual), Some(Source::Drawn)]);
            TablesCommand::SetDealing { game, dealing, wheel }.into()
        }
        34 => Rebet { game, seat, round }.into(),
        35 => Double { game, seat, round }.into(),
        36 => UndoPress { game, seat, round }.into(),
        37 => ClearBets { game, seat, round }.into(),
        38 => RoundCommand::ReopenBets { game, round }.into(),
        39 => SeatingCommand::Place { game, player }.into(),
        33 => Done { game, seat, round }.into(),
        _ => RoundCommand::EndRound {
            game,
            round,
            leaving: Vec::new(),
            in_hundreds: chance.below(2) == 0,
        }
        .into(),
    }
}

fn random_house(chance: &mut Chance) -> House {
    let raffle =
        Raffle { ticket_price: Money::new(300), most_tickets: Some(4), may_win_again: false };
    let package = json!({"name": "Re-buy", "price": "20.50", "gives": 150});
    House {
        when_broke: pick(chance, &[WhenBroke::Refill { times: 2 }, WhenBroke::Ask]),
        packages: vec![serde_json::from_value(package).unwrap()],
        raffle: pick(chance, &[None, Some(raffle)]),
        ..House::default()
    }
}

/// One for the shared wheel, the cashier or the finish.
fn random_evening_command(casino: &CasinoNight, chance: &mut Chance) -> Command {
    use SharedWheelCommand::*;
    let player = GuestId(chance.below(casino.players().len().min(6) as u64 + 1) as usize);
    let amount = Money::new(pick(chance, &[0, 7, 60, 100, 999]));
    let (round, yes, seen) =
        (casino.shared_wheel.round(), chance.below(3) > 0, pick(chance, &[None, None, Some(1)]));
    let (pocket, other) = (Wheel::TripleZero.spin(chance), GuestId(chance.below(7) as usize));
    let number = chance.below(casino.books.entries.len() as u64 + 2) as usize;
    match chance.below(32) {
        0 => SetRoomWheel { wheel: pick(chance, &[Source::Manual, Source::Drawn]) }.into(),
        1 | 2 => CloseRoomBets { round }.into(),
        3 => ReopenRoomBets { round }.into(),
        4..=6 => SpinRoom { round, pocket }.into(),
        7 => UndoRoomSpin { round }.into(),
        8..=10 => EndRoomRound { round }.into(),
        11 => HouseCommand::SetHouse { house: random_house(chance), sure: false }.into(),
        12 if yes => HouseCommand::Pause { paused: chance.below(4) == 0 }.into(),
        12 => HouseCommand::Announce { message: Some("Dinner is served".into()) }.into(),
        13 => HouseCommand::AskForRefill { player }.into(),
        14 => HouseCommand::AnswerRefill { player, yes }.into(),
        15 | 16 => CashierCommand::HandOut { player, amount, seen }.into(),
        17 => CashierCommand::CountIn { player, amount, sure: yes, seen }.into(),
        18 => CashierCommand::CashOut { player, seen }.into(),
        19 => CashierCommand::Sell {
            player,
            package: random_house(chance).packages.remove(0),
            paid_by: Payment::Card,
            seen,
        }
        .into(),
        20 => CashierCommand::UndoDeal { number }.into(),
        21 if chance.below(3) == 0 => FinishCommand::CallLastSpins.into(),
        21 | 22 => FinishCommand::SetFinish { at: None }.into(),
        23 => FinishCommand::Strike { player, struck: !yes }.into(),
        24 | 25 => CorrectionCommand::CorrectDeal {
            sure: true,
            number,
            player: yes.then_some(player),
            amount: pick(chance, &[None, Some(amount)]),
            package: None,
            paid_by: None,
        }
        .into(),
        26 => CorrectionCommand::CorrectRoomSpin { round: round - 1, pocket }.into(),
        27 => {
            let table = pick(chance, casino.tables());
            CorrectionCommand::CorrectSpin { round: table.books.rounds, game: table.id, pocket }
                .into()
        }
        28 if chance.below(8) == 0 => {
            CorrectionCommand::Merge { guest: player, listed: other }.into()
        }
        28 => FinishCommand::PutBack { player }.into(),
        29 => SeatingCommand::LeaveLine { player }.into(),
        _ => FinishCommand::AwardPrize {
            prize: chance.below(4) as usize,
            seen: casino.finish.draws.count(),
            player,
        }
        .into(),
    }
}

/// A command or one of the night's own timers. Any outcome that is the program's is drawn.
fn random_request(casino: &CasinoNight, chance: &mut Chance) -> Request<CasinoNight> {
    let mut timers = casino.dealing_timers();
    if !timers.is_empty() && chance.below(8) == 0 {
        return timers.swap_remove(chance.below(timers.len() as u64) as usize).request;
    }
    let random = if chance.below(3) == 0 { random_evening_command } else { random_command };
    Request::behind(random(casino, chance), casino)
}

fn play_at_random(seed: u64, wheel: Source) -> Journaled<CasinoNight> {
    let (mut chance, key) = (Chance::seeded(seed), NightKey::seeded(seed));
    let mut tables = vec![table("100B", 1, 30, [0, 1, 3, 9]), table("100D", 5, 200, [9, 9, 0, 90])];
    if seed % 5 < 2 {
        tables[0] = table("100T", 1, 30, [0, 1, 3, 9]);
    }
    if seed.is_multiple_of(3) {
        tables = vec![TableSetup { dealing: Dealing::Room, ..tables[0].clone() }; 2];
    }
    let mut night = Journaled::open(&Setup { wheel, ..setup(tables, vec![regular(1000); 4]) });
    let mut cents = Vec::new();
    for step in 0..=2400 {
        let request = match step {
            2198 => Request::Command(FinishCommand::CallLastSpins.into()),
            2199 if !seed.is_multiple_of(4) => Request::Command(FinishCommand::BeginPrizes.into()),
            2400 => Request::Command(FinishCommand::Close.into()),
            _ => random_request(&night.live, &mut chance),
        };
        let mut pocket = String::new();
        for event in night.request(&request, &key).unwrap_or_default() {
            match event {
                Event::Table(TableEvent::Spun { ball, .. }) => pocket = ball.pocket.to_string(),
                Event::Table(TableEvent::Settled { game, bet, .. }) => {
                    let (model, spot) = (&game.as_str()[..4], bet.spot.to_string());
                    assert_eq!(
                        bet.pay.dollars(),
                        expected_pay(model, &spot, bet.amount.dollars(), &pocket)
                    );
                }
                Event::Cashier(CashierEvent::Dealt { deal, .. }) => {
                    cents.push(if matches!(deal, Deal::Sale { .. }) { 2050 } else { 0 })
                }
                Event::Cashier(CashierEvent::DealUndone { number }) => cents[number - 1] = 0,
                Event::Correction(CorrectionEvent::DealCorrected {
                    number,
                    deal: Deal::Sale { .. },
                    ..
                }) => cents[number - 1] = 2050,
                _ => {}
            }
        }
        assert_eq!(night.live.totals().err(), None, "seed {seed}, after {request:?}");
    }
    assert!(night.live.is_closed() && night.live.totals().unwrap().transactions > 0, "seed {seed}");
    assert!(night.live.tables().iter().all(Table::is_empty), "someone is still seated");
    night.show_to(&mut CasinoLedger::default());
    let cents: u64 = cents.iter().sum();
    assert_eq!(
        night.live.books.total.paid.to_string(),
        format!("{}.{:02}", cents / 100, cents % 100)
    );
    night
}

#[test]
fn no_dollar_or_chip_appears_or_vanishes_under_any_command() {
    let mut accepted = BTreeSet::new();
    for seed in 0..18 {
        for wheel in [Source::Manual, Source::Drawn] {
            accepted.extend(play_at_random(seed, wheel).command_types());
        }
    }
    // A party game and a fundraiser have random nights of their own.
    accepted.extend(variants::<HeatsCommand>());
    accepted.extend(
        variants::<TakingsCommand>()
            .into_iter()
            .chain(["welcome", "fill_envelopes", "undo_arrival"].map(String::from)),
    );
    assert_eq!(accepted, variants::<Command>());
}
