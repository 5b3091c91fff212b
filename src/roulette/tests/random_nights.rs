//! Random commands, right and wrong, beside a model that counts nothing but each player's dollars.

use proptest::prelude::*;

use super::*;
use crate::Chance;
use crate::chance::Bits;
use crate::night::Night;
use crate::roulette::notation::{Target, Wager};
use crate::roulette::player::{Place, PlayerId};
use crate::testing::seeded;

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
        0 => pick(chance, &["voisins", "neighbours 26"]).parse().unwrap(),
        1..=3 => pick(chance, &["red", "black"]).parse().unwrap(),
        _ => Target::Spot(pick(chance, Wheel::DoubleZero.spots())),
    };
    match chance.below(32) {
        0 => Command::Join { entrant: vip("2", &format!("000{}", chance.below(9)), 400) },
        1 => Command::Rejoin { player },
        2 => Command::TopUp { player, amount },
        3 if chance.below(4) == 0 => Command::Remove { player },
        3 => Command::SetCash { player, cash: amount },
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
        24..=26 => Command::Spin { game, round, pocket: Wheel::DoubleZero.spin(chance) },
        27 => Command::UndoSpin { game, round },
        28 if chance.below(4) == 0 => Command::Leave { game, seat },
        _ => Command::EndRound { game, round, leaving: Vec::new() },
    }
}

/// What each player is worth, going by the amounts in events and never by chips.
#[derive(Default)]
struct Dollars {
    worth: Vec<i64>,
    unconfirmed: Vec<(GameId, PlayerId, i64)>,
}

impl Dollars {
    fn see(&mut self, event: &Event, before: &Floor) {
        match event {
            Event::Joined { entrant, .. } => self.worth.push(entrant.cash.dollars() as i64),
            Event::CashSet { player, from, to } => {
                self.worth[player.index()] += to.minus(*from).dollars();
            }
            Event::Settled { game, seat, bet } => {
                let player = before.player_at(game, *seat).unwrap().id;
                self.unconfirmed.push((game.clone(), player, bet.pay.minus(bet.amount).dollars()));
            }
            Event::SpinUndone { game, .. } => self.unconfirmed.retain(|won| won.0 != *game),
            Event::RoundEnded { game, .. } => {
                for (_, player, won) in self.unconfirmed.extract_if(.., |won| won.0 == *game) {
                    self.worth[player.index()] += won;
                }
            }
            Event::Left { player, farewell, .. } => {
                self.worth[player.index()] += farewell.rewards.total().dollars() as i64;
            }
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_dollar_or_chip_appears_or_vanishes(seed: u64) {
        let mut chance = Chance::seeded(seed);
        let games = vec![game("100B", 1, 30, [0, 1, 3, 9]), game("100D", 5, 200, [9, 9, 0, 90])];
        let mut night = Mirrored::<Floor>::open(&setup(games, Vec::new()));
        let mut dollars = Dollars::default();
        for step in 0..=800 {
            let command = match step {
                0..4 => Command::Join { entrant: regular(1000) },
                800 => Command::Close,
                _ => random_command(&night.live, &mut chance),
            };
            let before = night.live.clone();
            for event in night.perform(&command).unwrap_or_default() {
                dollars.see(&event, &before);
            }
            prop_assert_eq!(night.live.totals().err(), None, "after {:?}", command);
        }
        prop_assert!(night.live.is_closed() && night.live.totals().unwrap().transactions > 0);
        for player in night.live.players() {
            prop_assert!(!matches!(player.place, Place::Seated { .. }), "someone is still seated");
            let worth = (player.cash + player.chips.value()).dollars() as i64;
            prop_assert_eq!(worth, dollars.worth[player.id.index()]);
        }
    }
}
