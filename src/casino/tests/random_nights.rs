//! Random commands, right and wrong, beside a model that counts nothing but each player's dollars.

use std::collections::{BTreeSet, HashMap};

use super::conformance::expected_pay;
use super::*;
use crate::casino::cashier::{CashierCommand, CashierEvent, Deal, Payment};
use crate::casino::finish::FinishCommand;
use crate::casino::guests::{GuestCommand, GuestEvent, Tier};
use crate::casino::house::{HouseCommand, HouseEvent, Raffle, WhenBroke};
use crate::casino::seating::{SeatingCommand, SeatingEvent};
use crate::casino::tables::{BetCommand, RoundCommand, SharedWheelCommand, TablesCommand};
use crate::engine::Night;
use crate::roulette::{TableEvent, Target, Wager};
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
        3 if chance.below(4) == 0 => GuestCommand::Remove { player }.into(),
        3 => GuestCommand::SetCash { player, cash: amount }.into(),
        4 if chance.below(4) == 0 => {
            TablesCommand::NameTable { game, name: "Monaco".parse().ok() }.into()
        }
        4 => TablesCommand::FillTray { game }.into(),
        5..=7 => {
            let player = casino.waiting().next().map_or(player, |next| next.id);
            SeatingCommand::Call { game, player, present: chance.below(4) > 0 }.into()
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
        _ => RoundCommand::EndRound { game, round, leaving: Vec::new() }.into(),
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
    match chance.below(26) {
        0 => SetRoomWheel { wheel: pick(chance, &[Source::Manual, Source::Drawn]) }.into(),
        1 | 2 => CloseRoomBets { round }.into(),
        3 => ReopenRoomBets { round }.into(),
        4..=6 => SpinRoom { round, pocket: Wheel::TripleZero.spin(chance) }.into(),
        7 => UndoRoomSpin { round }.into(),
        8..=10 => EndRoomRound { round }.into(),
        11 => HouseCommand::SetHouse { house: random_house(chance) }.into(),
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
        20 => CashierCommand::UndoDeal {
            number: chance.below(casino.books.entries().len() as u64 + 2) as usize,
        }
        .into(),
        21 if chance.below(3) == 0 => FinishCommand::CallLastSpins.into(),
        21 | 22 => FinishCommand::SetFinish { at: None }.into(),
        23 => FinishCommand::Strike { player, struck: !yes }.into(),
        _ => FinishCommand::AwardPrize {
            prize: chance.below(4) as usize,
            seen: casino.finish.draws.len(),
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

/// What each player is worth, from the stakes and the ball. It never reads a pay or a reward.
#[derive(Default)]
struct Dollars {
    worth: Vec<i64>,
    /// Each table's stakes in the round in play, in the order placed.
    stakes: HashMap<String, Vec<(GuestId, Spot, u64)>>,
    /// The pocket of each table's last spin, until its round ends.
    pockets: HashMap<String, String>,
    /// What each player has had settled in their present stay: the bets and their total.
    stays: HashMap<GuestId, (u64, u64)>,
    /// Each entry in the books: whose it was, the play money that it gave, and the cents that it took.
    deals: Vec<(GuestId, i64, u64)>,
}

impl Dollars {
    fn see(&mut self, event: &Event, before: &CasinoNight) {
        match event {
            Event::Guest(
                GuestEvent::Joined { entrant, .. } | GuestEvent::Invited { entrant, .. },
            ) => self.worth.push(entrant.cash.dollars() as i64),
            Event::Guest(GuestEvent::CashSet { player, from, to }) => {
                self.worth[player.index()] += to.minus(*from).dollars();
            }
            Event::Seating(SeatingEvent::Left { player, .. }) => self.reward(*player, before),
            Event::House(HouseEvent::Refilled { player, amount }) => {
                self.worth[player.index()] += amount.dollars() as i64
            }
            Event::Cashier(CashierEvent::Dealt { player, deal }) => {
                let (given, cents) = match deal {
                    Deal::HandOut { amount } => (-(amount.dollars() as i64), 0),
                    Deal::CountIn { amount, .. } => (amount.dollars() as i64, 0),
                    Deal::Sale { .. } => (150, 2050),
                    Deal::Lost { .. } | Deal::CashOut { .. } => (0, 0),
                };
                self.worth[player.index()] += given;
                self.deals.push((*player, given, cents));
            }
            Event::Cashier(CashierEvent::DealUndone { number }) => {
                let (player, given, cents) = &mut self.deals[number - 1];
                self.worth[player.index()] -= *given;
                *cents = 0;
            }
            Event::Guest(_)
            | Event::Seating(_)
            | Event::Tables(_)
            | Event::House(_)
            | Event::SharedWheel(_)
            | Event::Finish(_) => {}
            Event::Table(event) => self.see_play(event, before),
        }
    }

    fn see_play(&mut self, event: &TableEvent, before: &CasinoNight) {
        use TableEvent::*;
        let table = event.table().to_string();
        let stakes = self.stakes.entry(table.clone()).or_default();
        let player_at = |seat| before.player_at(event.table(), seat).unwrap().id;
        match *event {
            Staked { seat, stake, .. } => {
                let (player, amount) = (player_at(seat), stake.amount().dollars());
                let raised =
                    |it: &&mut (_, _, _)| stake.raises && (it.0, it.1) == (player, stake.spot);
                match stakes.iter_mut().rfind(raised) {
                    Some(bet) => bet.2 += amount,
                    None => stakes.push((player, stake.spot, amount)),
                }
            }
            Withdrawn { seat, spot, amount, .. } => {
                let is_it = |it: &(_, _, _)| (it.0, it.1) == (player_at(seat), spot);
                let last = stakes.iter().rposition(is_it).unwrap();
                stakes[last].2 -= amount.dollars();
                stakes.retain(|bet| bet.2 > 0);
            }
            Spun { ball, .. } => drop(self.pockets.insert(table, ball.pocket.to_string())),
            SpinUndone { .. } => drop(self.pockets.remove(&table)),
            RoundEnded { .. } => {
                let Some(pocket) = self.pockets.remove(&table) else { return };
                let model = table.trim_end_matches(char::is_numeric);
                for (player, spot, amount) in stakes.drain(..) {
                    let pay = expected_pay(model, &spot.to_string(), amount, &pocket);
                    self.worth[player.index()] += pay as i64 - amount as i64;
                    let stay = self.stays.entry(player).or_default();
                    *stay = (stay.0 + 1, stay.1 + amount);
                }
            }
            _ => {}
        }
    }

    fn reward(&mut self, player: GuestId, before: &CasinoNight) {
        let (bets, total) = self.stays.remove(&player).unwrap_or_default();
        let bonus = [0, 20, 50][usize::from(bets >= 10) + usize::from(bets > 20)];
        self.worth[player.index()] += match before.player(player).unwrap().tier {
            Tier::Regular => 0,
            Tier::Vip => total.div_ceil(20),
            Tier::SuperVip => total.div_ceil(20) + bonus,
        } as i64;
    }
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
    let mut dollars = Dollars { worth: vec![1000; 4], ..Dollars::default() };
    for step in 0..=2400 {
        let request = match step {
            2198 => Request::Command(FinishCommand::CallLastSpins.into()),
            2199 if !seed.is_multiple_of(4) => Request::Command(FinishCommand::BeginPrizes.into()),
            2400 => Request::Command(FinishCommand::Close.into()),
            _ => random_request(&night.live, &mut chance),
        };
        let before = night.live.clone();
        for event in night.request(&request, &key).unwrap_or_default() {
            dollars.see(&event, &before);
        }
        assert_eq!(night.live.totals().err(), None, "seed {seed}, after {request:?}");
    }
    assert!(night.live.is_closed() && night.live.totals().unwrap().transactions > 0, "seed {seed}");
    for player in night.live.players() {
        assert!(!matches!(player.place, Place::Seated { .. }), "someone is still seated");
        let worth = (player.cash + player.chips.value()).dollars() as i64;
        assert_eq!(worth, dollars.worth[player.id.index()], "seed {seed}");
    }
    let cents: u64 = dollars.deals.iter().map(|deal| deal.2).sum();
    assert_eq!(
        night.live.books.total().paid.to_string(),
        format!("{}.{:02}", cents / 100, cents % 100)
    );
    night
}

#[test]
fn no_dollar_or_chip_appears_or_vanishes_under_any_command() {
    let mut accepted = BTreeSet::new();
    for seed in 0..12 {
        for wheel in [Source::Manual, Source::Drawn] {
            accepted.extend(play_at_random(seed, wheel).command_types());
        }
    }
    assert_eq!(accepted, variants::<Command>());
}

#[cfg(feature = "app")]
#[test]
fn the_audits_own_ledger_agrees_with_every_random_night() {
    use crate::app::CasinoLedger;
    for seed in 12..18 {
        play_at_random(seed, Source::Drawn).show_to(&mut CasinoLedger::default());
    }
}
