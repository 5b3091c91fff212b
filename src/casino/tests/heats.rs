//! A party game's rules, and random nights of it beside a separate count of dollars and points.

use std::collections::{BTreeMap, BTreeSet};

use super::conformance::expected_pay;
use super::*;
use crate::app::CasinoLedger;
use crate::casino::heats::Length;
use crate::roulette::Stage;
use crate::{Bits, Chance};

fn party_game(guests: usize, count: usize, spins: usize, wheel: Source) -> Setup {
    let game = TableSetup { dealing: Dealing::Room, ..table("100C", 5, 200, [9; 4]) };
    let heats = Some(Length { count, spins });
    Setup { wheel, heats, ..setup(vec![game], vec![regular(500); guests]) }
}

impl Evening {
    fn in_heats(guests: usize, count: usize, spins: usize) -> Self {
        let mut night = Self(Journaled::open(&party_game(guests, count, spins, Source::Manual)));
        night.arrive(1..=guests);
        night.act(json!({"type": "begin_heat", "heat": 1}));
        night
    }

    fn points(&self) -> Vec<u64> {
        let heats = self.casino().heats.as_ref().unwrap();
        self.casino().players().iter().map(|it| heats.points_of(it.id)).collect()
    }

    fn worths(&self) -> Vec<u64> {
        self.casino().players().iter().map(|it| self.casino().worth_of(it).dollars()).collect()
    }

    fn staked(&self, guest: usize) -> u64 {
        self.casino().ledger_of(self.guest(guest)).unwrap().staked().value().dollars()
    }
}

#[test]
fn places_score_by_how_many_bet_and_the_last_heat_counts_double() {
    let mut night = Evening::in_heats(5, 2, 1);
    for (guest, on, chip) in [(1, "red", 25), (2, "red", 25), (3, "red", 5), (4, "black", 100)] {
        night.bet(guest, on, chip);
    }
    night.play("1");
    assert_eq!(
        (night.points(), night.worths()),
        (vec![4, 4, 2, 1, 0], vec![525, 525, 505, 400, 500])
    );
    night.refuses(night.tap(1, "red", 5), "between_heats");
    night.refuses(json!({"type": "begin_heat", "heat": 1}), "heat_has_begun");
    night.refuses(json!({"type": "begin_heat", "heat": 3}), "not_next_heat");

    assert!(night.fire("break"));
    assert_eq!(night.worths(), [500; 5]);
    night.bet(4, "17", 5);
    night.bet(3, "red", 5);
    night.play("17");
    assert_eq!(night.points(), [4, 4, 4, 5, 0]);
    assert!(night.casino().are_standings_secret());
    while night.fire("prizes") || night.fire("prize") {}
    assert_eq!(night.casino().finish.draws.winner_of(1), Some(GuestId(4)));
    assert_eq!(night.casino().won_with(1, GuestId(4)).unwrap(), "5 points");
    let awards = night.casino().awards();
    let awards: Vec<_> =
        awards.iter().map(|it| format!("{} {:?} {}", it.kind, it.winners, it.feat())).collect();
    assert_eq!(
        awards,
        ["Biggest win [GuestId(4)] $175 on one spin", "Best comeback [GuestId(4)] up 3 places"]
    );
}

#[test]
fn a_spot_takes_25_for_each_number_and_a_larger_chip_stakes_that_much() {
    let mut night = Evening::in_heats(4, 1, 2);
    for (guest, on, staked) in
        [(1, "17", 25), (2, "17/20", 50), (3, "1/2/4/5", 100), (4, "D1", 100)]
    {
        night.bet(guest, on, 100);
        assert_eq!(night.staked(guest), staked);
    }
    night.refuses(night.tap(1, "17", 5), "above_maximum");
    night.bet(4, "D1", 100);
    night.refuses(night.tap(4, "D1", 100), "above_maximum");
    night.bet(1, "red", 5);
    let press = |kind| json!({"type": kind, "game": "100C1", "seat": 1, "round": 1});
    night.act(press("double"));
    assert_eq!(night.staked(1), 35);
    night.act(press("undo_press"));
    assert_eq!(night.staked(1), 30);
}

#[test]
fn a_guest_who_is_out_keeps_their_place_and_the_wheel_goes_on_without_bets() {
    let mut night = Evening(Journaled::open(&party_game(1, 2, 2, Source::Drawn)));
    night.arrive(1..=1);
    assert!(night.casino().dealing_timers().is_empty());
    night.act(json!({"type": "begin_heat", "heat": 1}));
    night.act(json!({"type": "set_room_wheel", "wheel": "manual"}));
    ["D1", "D1", "D2", "D2", "D3"].into_iter().for_each(|on| night.bet(1, on, 100));
    night.play("0");
    night.act(json!({"type": "set_room_wheel", "wheel": "drawn"}));
    assert!(["all done", "spin", "result", "break"].into_iter().all(|it| night.fire(it)));
    night.bet(1, "red", 5);
    assert_eq!((night.points(), night.worths()), (vec![1], vec![500]));
}

#[test]
fn a_number_that_is_corrected_after_the_fresh_start_moves_points_and_no_cash() {
    let mut night = Evening::in_heats(2, 3, 1);
    night.bet(1, "17", 25);
    night.bet(2, "red", 100);
    night.play("17");
    night.act(json!({"type": "begin_heat", "heat": 2}));
    ["D1", "D1", "D2", "D2", "D3"].into_iter().for_each(|on| night.bet(1, on, 100));
    night.act(json!({"type": "correct_room_spin", "round": 1, "pocket": "1"}));
    assert_eq!((night.points(), night.worths(), night.staked(1)), (vec![1, 2], vec![500; 2], 500));
}

#[test]
fn the_length_can_change_but_no_heat_that_is_over_becomes_the_last() {
    let mut night = Evening::in_heats(1, 3, 1);
    let set = |count| json!({"type": "set_heats", "count": count});
    night.bet(1, "red", 5);
    night.play("1");
    night.refuses(set(1), "heat_has_begun");
    night.refuses(set(31), "heats_length");
    night.act(set(2));
    night.act(json!({"type": "begin_heat", "heat": 2}));
    night.bet(1, "red", 5);
    night.play("1");
    assert!(night.casino().is_counting() && night.points() == [3]);
    night.act(set(3));
    assert!(night.fire("break") && night.points() == [2]);
}

#[test]
fn the_host_can_stop_between_heats_and_still_give_the_prizes() {
    let mut night = Evening::in_heats(2, 3, 1);
    night.bet(1, "red", 5);
    night.bet(2, "black", 5);
    night.refuses(json!({"type": "begin_prizes"}), "still_playing");
    night.play("2");
    night.act(json!({"type": "begin_prizes"}));
    night.refuses(json!({"type": "begin_heat", "heat": 2}), "play_is_over");
    while night.fire("prize") {}
    assert_eq!(night.points(), [1, 2]);
    assert_eq!(night.casino().finish.draws.winner_of(1), Some(GuestId(2)));
}

#[test]
fn what_would_make_a_party_game_unfair_is_refused() {
    let code = |setup: Setup| {
        engine::Refusal::code(&<CasinoNight as engine::Night>::open(&setup).unwrap_err())
    };
    for (count, spins) in [(0, 7), (31, 7), (8, 0), (8, 21)] {
        assert_eq!(code(party_game(1, count, spins, Source::Drawn)), "heats_length");
    }
    let usual = || party_game(1, 8, 7, Source::Drawn);
    assert_eq!(code(Setup { players: vec![vip("1", "0001", 500)], ..usual() }), "not_in_heats");
    assert_eq!(
        code(Setup { games: vec![table("100C", 5, 200, [9; 4])], ..usual() }),
        "not_in_heats"
    );
    let mut night = Evening::in_heats(1, 8, 7);
    for action in [
        json!({"type": "top_up", "player": 1, "amount": 100}),
        json!({"type": "hand_out", "player": 1, "amount": 100}),
        json!({"type": "invite", "entrant": regular(900)}),
        json!({"type": "set_dealing", "game": "100C1", "dealing": {"by": "dealer"}}),
        json!({"type": "call_last_spins"}),
    ] {
        night.refuses(action, "not_in_heats");
    }
    Evening::of(1, Source::Manual).refuses(json!({"type": "begin_heat", "heat": 1}), "no_heats");
}

/// Bets by guest, spot and stake.
type Bets = Vec<(usize, String, u64)>;

/// What dollars and points are counted from, afresh each time.
#[derive(Default)]
struct Count {
    heats: Vec<Vec<(Bets, String)>>,
    /// The heat in which each guest was removed.
    removed_in: BTreeMap<usize, usize>,
}

impl Count {
    fn results(heat: &[(Bets, String)]) -> BTreeMap<usize, i64> {
        let mut results = BTreeMap::new();
        for (bets, pocket) in heat {
            for (guest, spot, stake) in bets {
                *results.entry(*guest).or_default() +=
                    expected_pay("100C", spot, *stake, pocket) as i64 - *stake as i64;
            }
        }
        results
    }

    fn points(&self, guest: usize, over: usize, count: usize) -> u64 {
        let in_heat = |(number, heat): (usize, &Vec<_>)| {
            let mut results = Self::results(heat);
            results.retain(|guest, _| self.removed_in.get(guest) != Some(&number));
            let beaten_or_tied = |own| results.values().filter(|&it| it <= own).count();
            results.get(&guest).map_or(0, beaten_or_tied) as u64 * (1 + u64::from(number == count))
        };
        (1..).zip(&self.heats[..over]).map(in_heat).sum()
    }
}

#[test]
fn random_nights_of_heats_agree_with_a_separate_count() {
    let mut accepted = BTreeSet::new();
    for seed in 0..40 {
        let chance = &mut Chance::seeded(seed);
        let mut night = Evening(Journaled::open(&party_game(6, 3, 3, Source::Manual)));
        let (mut count, mut length, mut removed) = (Count::default(), 3, BTreeSet::new());
        night.arrive(1..=4);
        for step in 0..400 {
            let guest = 1 + chance.below(night.casino().players().len() as u64) as usize;
            let pocket = chance.below(37).to_string();
            let round = night.casino().shared_wheel.round();
            let seat = match night.guest(guest).place {
                Place::Seated { table, seat } => {
                    Some((night.casino().tables()[table].id.clone(), seat))
                }
                _ => None,
            };
            let action = match (chance.below(40), seat) {
                (0, _) => {
                    json!({"type": "check_in", "name": format!("Late {step}"), "by_phone": true})
                }
                (1, _) => json!({"type": "arrive", "player": guest, "by_phone": true}),
                (2, Some((game, seat))) => json!({"type": "leave", "game": game, "seat": seat}),
                (3, _) if chance.below(4) == 0 => json!({"type": "remove", "player": guest}),
                (3, None) => json!({"type": "return", "player": guest}),
                (4, _) if chance.below(4) == 0 => {
                    json!({"type": "merge", "guest": guest, "listed": 1 + chance.below(6)})
                }
                (5, _) if chance.below(3) == 0 => {
                    json!({"type": "set_heats", "count": 1 + chance.below(6)})
                }
                (6..=8, _) => {
                    json!({"type": "correct_room_spin", "round": round - 1, "pocket": pocket})
                }
                (9, _) => night.step("undo_room_spin"),
                (10..=12, _) => json!({"type": "spin_room", "round": round, "pocket": pocket}),
                (13..=18, _) => night.step("end_room_round"),
                (19..=22, _) => json!({"type": "begin_heat", "heat": count.heats.len() + 1}),
                (_, Some(_)) => {
                    let on = [&pocket, "red", "black", "D2", "17/20"][chance.below(5) as usize];
                    night.tap(guest, on, [5, 25, 100][chance.below(3) as usize])
                }
                (_, None) => json!({"type": "rejoin", "player": guest}),
            };
            let down = bets_down(night.casino());
            if night.attempt(action.clone()).is_err() {
                continue;
            }
            while night.fire("seat") {}
            let spins = count.heats.iter_mut().flatten();
            match action["type"].as_str().unwrap() {
                "begin_heat" => count.heats.push(Vec::new()),
                "set_heats" => length = action["count"].as_u64().unwrap() as usize,
                "spin_room" => count.heats.last_mut().unwrap().push((down, pocket)),
                "undo_room_spin" => drop(count.heats.last_mut().unwrap().pop()),
                "correct_room_spin" => spins.last().unwrap().1 = pocket,
                "remove" => {
                    removed.insert(guest);
                    if night.casino().heats.as_ref().unwrap().in_play().is_some() {
                        count.removed_in.insert(guest, count.heats.len());
                    }
                }
                "return" => {
                    removed.remove(&guest);
                    count.removed_in.remove(&guest);
                }
                "merge" => {
                    let listed = action["listed"].as_u64().unwrap() as usize;
                    spins
                        .flat_map(|it| &mut it.0)
                        .filter(|it| it.0 == guest)
                        .for_each(|it| it.0 = listed);
                    removed.insert(guest);
                }
                _ => {}
            }
            if night.casino().shared_wheel.stage == Stage::Betting {
                let over = count.heats.iter().filter(|it| it.len() == 3).count();
                let now = count.heats.last().map(|it| Count::results(it)).unwrap_or_default();
                for (number, (points, worth)) in
                    (1..).zip(night.points().into_iter().zip(night.worths()))
                {
                    assert_eq!(points, count.points(number, over, length), "seed {seed}: {action}");
                    let lent = night.guest(number).account.advanced.dollars() as i64;
                    let expected = 500 + lent + now.get(&number).unwrap_or(&0);
                    assert!(
                        removed.contains(&number) || worth as i64 == expected,
                        "seed {seed}: {action}"
                    );
                }
            }
        }
        night.act(json!({"type": "close"}));
        night.0.show_to(&mut CasinoLedger::default());
        accepted.extend(night.0.command_types());
    }
    for kind in
        "begin_heat check_in leave rejoin remove return merge set_heats correct_room_spin undo_room_spin"
            .split(' ')
    {
        assert!(accepted.contains(kind), "no {kind} was ever accepted");
    }
}

fn bets_down(casino: &CasinoNight) -> Bets {
    let seats = casino.tables().iter().flat_map(Table::seated).map(|it| it.1);
    let stakes = seats.flat_map(|seat| seat.ledger.stakes.iter().map(|it| (seat.player, it)));
    stakes.map(|(guest, it)| (guest.0, it.spot.to_string(), it.amount().dollars())).collect()
}
