//! Random commands, right and wrong, beside a model that counts nothing but each player's dollars.

use std::collections::{BTreeSet, HashMap};

use super::conformance::expected_pay;
use super::*;
use crate::Chance;
use crate::casino::desk::{Deal, DeskEvent, Payment};
use crate::casino::house::{HouseEvent, Raffle, WhenBroke};
use crate::chance::Bits;
use crate::engine::Night;
use crate::roulette::event::TableEvent;
use crate::roulette::notation::{Target, Wager};
use crate::testing::variants;

fn pick<T: Clone>(chance: &mut Chance, items: &[T]) -> T {
    items[chance.below(items.len() as u64) as usize].clone()
}

fn random_command(floor: &Floor, chance: &mut Chance) -> Command {
    let table = pick(chance, floor.tables());
    let (game, round) = (table.id.clone(), table.round() + u64::from(chance.below(30) == 0));
    let seat = SeatNo(pick(chance, &[0, 1, 1, 1, 2, 2, 3, 99]));
    let player = PlayerId(chance.below(floor.players().len() as u64 + 2) as usize);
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
        0 => Command::Join { entrant: vip("2", &format!("000{}", chance.below(9)), 400) },
        1 if chance.below(4) == 0 => Command::Invite { entrant: regular(300) },
        1 => Command::Rejoin { player },
        2 => Command::TopUp { player, amount },
        3 if chance.below(4) == 0 => Command::Remove { player },
        3 => Command::SetCash { player, cash: amount },
        4 if chance.below(4) == 0 => Command::NameTable { game, name: "Monaco".parse().ok() },
        4 => Command::Refill { game },
        5..=7 => {
            let player = floor.waiting().next().map_or(player, |next| next.id);
            Command::Call { game, player, present: chance.below(4) > 0 }
        }
        8 => Command::Sit { game, seat, player },
        9..=12 => Command::BuyIn { game, seat, amount },
        13..=17 => Command::Bet { game, seat, round, bets: vec![Wager { amount, on }] },
        18..=20 => Command::Tap { game, seat, round, on, chip: amount },
        21 => Command::Repeat { game, seat, round },
        22 => Command::UndoBet { game, seat, round },
        23 => Command::CloseBets { game, round },
        24..=26 => Command::Spin { game, round, pocket: Wheel::TripleZero.spin(chance) },
        27 => Command::UndoSpin { game, round },
        28 if chance.below(4) == 0 => Command::Leave { game, seat },
        29 => Command::CheckIn {
            name: format!("Name {}", chance.below(4)).parse().unwrap(),
            by_phone: chance.below(2) == 0,
        },
        30 if chance.below(2) == 0 => Command::Arrive { player, by_phone: true },
        30 => Command::SetProfile {
            player,
            profile: vip("1", &format!("000{}", chance.below(9)), 0).profile,
        },
        31 if chance.below(20) == 0 => {
            Command::OpenGame { game: super::table("100B", 2, 50, [1; 4]), model: None }
        }
        31 => Command::SeatNext { game },
        32 => {
            let itself = Dealing::Itself { countdown_seconds: 30 };
            let dealing = pick(chance, &[itself, itself, Dealing::Dealer, Dealing::Room]);
            let wheel = pick(chance, &[None, None, Some(Source::Manual), Some(Source::Drawn)]);
            Command::SetDealing { game, dealing, wheel }
        }
        34 => Command::Rebet { game, seat, round },
        35 => Command::Double { game, seat, round },
        36 => Command::UndoPress { game, seat, round },
        37 => Command::ClearBets { game, seat, round },
        38 => Command::ReopenBets { game, round },
        39 => Command::Place { game, player },
        33 => Command::Done { game, seat, round },
        _ => Command::EndRound { game, round, leaving: Vec::new() },
    }
}

fn random_house(chance: &mut Chance) -> House {
    let raffle =
        Raffle { ticket_price: Money::new(300), most_tickets: Some(4), may_win_again: false };
    let package = json!({"name": "Re-buy", "price": "20.50", "gives": 150});
    House {
        buy_as_needed: chance.below(2) == 0,
        when_broke: pick(chance, &[WhenBroke::Refill { times: 2 }, WhenBroke::Ask]),
        packages: vec![serde_json::from_value(package).unwrap()],
        raffle: pick(chance, &[None, Some(raffle)]),
        ..House::usual()
    }
}

/// One for the room's wheel, the desk or the finish.
fn random_evening_command(floor: &Floor, chance: &mut Chance) -> Command {
    let player = PlayerId(chance.below(floor.players().len().min(6) as u64 + 1) as usize);
    let amount = Money::new(pick(chance, &[0, 7, 60, 100, 999]));
    let (round, yes, seen) =
        (floor.room.round(), chance.below(3) > 0, pick(chance, &[None, None, Some(1)]));
    match chance.below(26) {
        0 => Command::SetRoomWheel { wheel: pick(chance, &[Source::Manual, Source::Drawn]) },
        1 | 2 => Command::CloseRoomBets { round },
        3 => Command::ReopenRoomBets { round },
        4..=6 => Command::SpinRoom { round, pocket: Wheel::TripleZero.spin(chance) },
        7 => Command::UndoRoomSpin { round },
        8..=10 => Command::EndRoomRound { round },
        11 => Command::SetHouse { house: random_house(chance) },
        12 if yes => Command::Pause { paused: chance.below(4) == 0 },
        12 => Command::Announce { message: Some("Dinner is served".into()) },
        13 => Command::AskForRefill { player },
        14 => Command::AnswerRefill { player, yes },
        15 | 16 => Command::HandOut { player, amount, seen },
        17 => Command::CountIn { player, amount, sure: yes, seen },
        18 => Command::CashOut { player, seen },
        19 => Command::Sell {
            player,
            package: random_house(chance).packages.remove(0),
            paid_by: Payment::Card,
            seen,
        },
        20 => Command::UndoDeal {
            number: chance.below(floor.desk.entries().len() as u64 + 2) as usize,
        },
        21 if chance.below(3) == 0 => Command::CallLastSpins,
        21 | 22 => Command::SetFinish { at: None },
        23 => Command::Strike { player, struck: !yes },
        _ => Command::AwardPrize {
            prize: chance.below(4) as usize,
            seen: floor.finish.draws.len(),
            player,
        },
    }
}

/// A command or one of the night's own timers. Any outcome that is the program's is drawn.
fn random_request(floor: &Floor, chance: &mut Chance) -> Request<Floor> {
    let mut timers = floor.dealing_timers();
    if !timers.is_empty() && chance.below(8) == 0 {
        return timers.swap_remove(chance.below(timers.len() as u64) as usize).request;
    }
    let random = if chance.below(3) == 0 { random_evening_command } else { random_command };
    Request::behind(random(floor, chance), floor)
}

/// What each player is worth, from the stakes and the ball. It never reads a pay or a reward.
#[derive(Default)]
struct Dollars {
    worth: Vec<i64>,
    /// Each table's stakes in the round in play, in the order placed.
    stakes: HashMap<String, Vec<(PlayerId, Spot, u64)>>,
    /// The pocket of each table's last spin, until its round ends.
    pockets: HashMap<String, String>,
    /// What each player has had settled in their present stay: the bets and their total.
    stays: HashMap<PlayerId, (u64, u64)>,
    /// Each entry at the desk: whose it was, the play money that it gave, and the cents that it took.
    deals: Vec<(PlayerId, i64, u64)>,
}

impl Dollars {
    fn see(&mut self, event: &Event, before: &Floor) {
        match event {
            Event::Floor(
                FloorEvent::Joined { entrant, .. } | FloorEvent::Invited { entrant, .. },
            ) => self.worth.push(entrant.cash.dollars() as i64),
            Event::Floor(FloorEvent::CashSet { player, from, to }) => {
                self.worth[player.index()] += to.minus(*from).dollars();
            }
            Event::Floor(FloorEvent::Left { player, .. }) => self.reward(*player, before),
            Event::House(HouseEvent::Refilled { player, amount }) => {
                self.worth[player.index()] += amount.dollars() as i64
            }
            Event::Desk(DeskEvent::Dealt { player, deal }) => {
                let (given, cents) = match deal {
                    Deal::HandOut { amount } => (-(amount.dollars() as i64), 0),
                    Deal::CountIn { amount, .. } => (amount.dollars() as i64, 0),
                    Deal::Sale { .. } => (150, 2050),
                    Deal::Lost { .. } | Deal::CashOut { .. } => (0, 0),
                };
                self.worth[player.index()] += given;
                self.deals.push((*player, given, cents));
            }
            Event::Desk(DeskEvent::DealUndone { number }) => {
                let (player, given, cents) = &mut self.deals[number - 1];
                self.worth[player.index()] -= *given;
                *cents = 0;
            }
            Event::Floor(_) | Event::House(_) | Event::Room(_) | Event::Finish(_) => {}
            Event::Table(event) => self.see_play(event, before),
        }
    }

    fn see_play(&mut self, event: &TableEvent, before: &Floor) {
        let table = event.table().to_string();
        let stakes = self.stakes.entry(table.clone()).or_default();
        let player_at = |seat| before.player_at(event.table(), seat).unwrap().id;
        match *event {
            TableEvent::Staked { seat, stake, .. } => {
                let (player, amount) = (player_at(seat), stake.amount().dollars());
                let raised =
                    |it: &&mut (_, _, _)| stake.raises && (it.0, it.1) == (player, stake.spot);
                match stakes.iter_mut().rfind(raised) {
                    Some(bet) => bet.2 += amount,
                    None => stakes.push((player, stake.spot, amount)),
                }
            }
            TableEvent::Withdrawn { seat, spot, amount, .. } => {
                let is_it = |it: &(_, _, _)| (it.0, it.1) == (player_at(seat), spot);
                let last = stakes.iter().rposition(is_it).unwrap();
                stakes[last].2 -= amount.dollars();
                stakes.retain(|bet| bet.2 > 0);
            }
            TableEvent::Spun { ball, .. } => {
                drop(self.pockets.insert(table, ball.pocket.to_string()))
            }
            TableEvent::SpinUndone { .. } => drop(self.pockets.remove(&table)),
            TableEvent::RoundEnded { .. } => {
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

    fn reward(&mut self, player: PlayerId, before: &Floor) {
        let (bets, total) = self.stays.remove(&player).unwrap_or_default();
        let bonus = [0, 20, 50][usize::from(bets >= 10) + usize::from(bets > 20)];
        self.worth[player.index()] += match before.player(player).unwrap().profile {
            Profile::Regular { .. } => 0,
            Profile::Vip { .. } => total.div_ceil(20),
            Profile::SuperVip { .. } => total.div_ceil(20) + bonus,
        } as i64;
    }
}

fn play_at_random(seed: u64, wheel: Source) -> Journaled<Floor> {
    let (mut chance, key) = (Chance::seeded(seed), NightKey::seeded(seed));
    let mut tables = vec![table("100B", 1, 30, [0, 1, 3, 9]), table("100D", 5, 200, [9, 9, 0, 90])];
    if seed % 5 < 2 {
        tables[0] = table("100T", 1, 30, [0, 1, 3, 9]);
    }
    if seed.is_multiple_of(3) {
        tables = vec![TableSetup { dealing: Dealing::Room, ..tables[0].clone() }; 2];
    }
    let mut night = Journaled::open(&Setup {
        wheel,
        seat_by_hand: seed.is_multiple_of(2),
        ..setup(tables, vec![regular(1000); 4])
    });
    let mut dollars = Dollars { worth: vec![1000; 4], ..Dollars::default() };
    for step in 0..=2400 {
        let request = match step {
            2198 => Request::Command(Command::CallLastSpins),
            2199 if !seed.is_multiple_of(4) => Request::Command(Command::BeginPrizes),
            2400 => Request::Command(Command::Close),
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
        night.live.desk.total().paid.to_string(),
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
    use crate::app::FloorLedger;
    for seed in 12..18 {
        play_at_random(seed, Source::Drawn).show_to(&mut FloorLedger::default());
    }
}
