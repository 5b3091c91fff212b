//! Whole parties under every house rule, alone and mixed, with people coming and going.

use std::collections::BTreeSet;

use super::*;
use crate::RealMoney;
use crate::bunco::party::terms::PrizeTerm;
use crate::bunco::party::{Bell, Draw, PrizeKind, Reseating, Reward, Terms};
use crate::chance::shuffle;
use crate::engine::Request;

type Change = fn(&mut HouseRules, &mut Chance);
const CHANGES: [Change; 11] = [
    |rules, _| rules.head_losers_drop = true,
    |rules, _| rules.wipe_out = true,
    |rules, _| rules.mini_ends_turn = true,
    |rules, _| rules.one_prize_each = true,
    |rules, chance| rules.bunco_points = 3 + chance.below(48) as u32,
    |rules, chance| rules.mini_points = chance.below(21) as u32,
    |rules, chance| rules.goal = 11 + chance.below(40) as u32,
    |rules, _| rules.bell = Bell::AllFinish,
    |rules, _| rules.bell = Bell::AllStop,
    |rules, _| rules.skip_ones = true,
    |rules, _| rules.head_winners_stay_together = true,
];

fn cents(chance: &mut Chance, most: u64) -> RealMoney {
    format!("{}.{:02}", chance.below(most), chance.below(100)).parse().unwrap()
}

fn random_terms(chance: &mut Chance) -> Terms {
    let mut kinds = PrizeKind::ALL;
    shuffle(&mut kinds, chance);
    let count = chance.below(8) as usize;
    let term = |kind| {
        let reward = match chance.below(6) {
            0 => Reward::Gift(name(0)),
            1 => Reward::Amount(cents(chance, 2)),
            _ => Reward::Share,
        };
        PrizeTerm { kind, reward, donor: None }
    };
    let prizes = kinds.into_iter().take(count).map(term).collect();
    let (dues, kept_back) = (cents(chance, 20) + "8".parse().unwrap(), cents(chance, 2));
    let roll_off_ties = chance.below(2) == 0;
    Terms { dues, kept_back, prizes, roll_off_ties, ..Terms::default() }
}

fn partners(seating: &[Seats]) -> BTreeSet<[GuestId; 2]> {
    let teams = seating.iter().flat_map(|seats| [seats.team(0), seats.team(1)]);
    teams.filter_map(|[a, b]| Some([a?.min(b?), a?.max(b?)])).collect()
}

fn check_payout(party: &Party) {
    let payout = party.payout();
    let paid: RealMoney = party.guests().iter().map(|guest| payout.won_by(guest.id)).sum();
    let kept: RealMoney = payout.kept_back.iter().map(|it| it.1).sum();
    let payers = party.guests().iter().filter(|guest| guest.has_paid);
    assert_eq!(paid + kept, payers.map(|_| party.terms.dues).sum(), "{payout:?}");
}

fn random_result(chance: &mut Chance) -> Scores {
    match chance.below(40) {
        0 => Scores { winner: Some(chance.below(2) as usize), ..Scores::default() },
        _ => scores([0, 0].map(|_| chance.below(60) as u32), [chance.below(4) as u32 / 3, 0, 0, 0]),
    }
}

/// Adds one to `rounds` for each guest who is at a table both when it starts and when it finishes:
/// a leaver's card stops, and a ghost plays the round out.
fn play_round(evening: &mut Evening, chance: &mut Chance, rounds: &mut [u32]) {
    evening.start();
    let seating = evening.party().seating().to_vec();
    let old_partners = partners(evening.party().seating());
    let mut last_events = Vec::new();
    while let Some(&table) =
        evening.unfinished().get(chance.below(evening.unfinished().len().max(1) as u64) as usize)
    {
        if chance.below(60) == 0 {
            evening.run(come_or_go(evening.party(), chance)).unwrap();
        }
        let playing = evening.unfinished();
        let outcome = match evening.party().dice {
            Source::Drawn => evening.throw(table, DiceCup::thrown(chance)),
            Source::Manual => evening.confirm(table, random_result(chance)),
        };
        last_events = outcome.unwrap_or_default();
        let still = evening.unfinished();
        let finished = playing.iter().filter(|table| !still.contains(table));
        let seated = finished.flat_map(|table| seating[table - 1].guests());
        seated
            .filter(|&id| evening.party().roster.is_here(id))
            .for_each(|id| rounds[id.index()] += 1);
    }
    let party = evening.party();
    check_seating(party);
    if let Some(Event::Seated { how: Reseating::Rotated, tables }) = last_events.last() {
        let (stay, split) = tables.split_at(party.rules.head_winners_stay_together.into());
        assert!(
            partners(split).is_disjoint(&old_partners) && partners(stay).is_subset(&old_partners)
        );
    }
}

/// Whatever phone dice bring about, a table with real dice must be able to type.
fn check_rounds(party: &Party) {
    let rules = party.rules;
    let targets: Vec<u8> = party.played().iter().map(|round| round.target.number()).collect();
    assert_eq!(targets, [1, 2, 3, 4, 5, 6][rules.skip_ones.into()..].repeat(party.sets()));
    for round in party.played() {
        assert!(round.bell_has_rung);
        for (table, play) in (1..).zip(&round.tables) {
            assert_eq!(
                play.scores.check_final(table == 1, round.target, rules, false),
                Ok(()),
                "{rules:?} {play:?}"
            );
        }
    }
}

fn merge_into_a_new_name(evening: &mut Evening, chance: &mut Chance, rounds: &mut [u32]) {
    let listed = evening.party().roster.next_id();
    let guest =
        evening.party().roster.person(GuestId(1 + chance.below(listed.index() as u64) as usize));
    evening.run(Command::CheckIn { name: name(listed.0), plus_one_of: None }).unwrap();
    evening.run(Command::Leave { guest: listed }).unwrap();
    evening.run(Command::Merge { guest, listed }).unwrap();
    rounds.swap(guest.index(), listed.index());
}

pub(super) fn give_prizes(evening: &mut Evening) {
    let key = NightKey::seeded(1);
    loop {
        check_payout(evening.party());
        let request = match evening.party().tie_to_settle().and_then(|prize| prize.roll_off) {
            Some(tie) => {
                let guest = tie.yet_to_roll().next().unwrap();
                Request::Draw(Draw::RollOff { guest, seen: tie.rolls_by(guest) })
            }
            None if evening.party().next_draw().is_some_and(|it| evening.party().can_draw(it)) => {
                Request::Draw(Draw::DrawLucky {
                    seen: evening.party().giving.draws.count() as u64,
                    prize: None,
                })
            }
            None => Request::Command(Command::ShowPrize { seen: evening.party().giving.shown }),
        };
        if let Err(refusal) = evening.0.request(&request, &key) {
            return assert_eq!(refusal, Refusal::UnknownPrize);
        }
    }
}

fn play_at_random(guests: usize, rules: HouseRules, dice: Source, chance: &mut Chance) {
    let is_long = chance.below(30) == 0;
    let (sets, terms) = (if is_long { 6 } else { 1 }, random_terms(chance));
    let mut evening = Evening::from(&Setup { sets, terms, ..setup(guests, dice, rules) });
    let payers = (1..=guests).filter(|_| chance.below(5) > 0).map(GuestId).collect();
    evening.run(Command::SetPaid { guests: payers, paid: true, paid_by: None }).unwrap();
    let mut rounds_seated = vec![0; 2000];
    while evening.party().rounds_left() > 0 {
        if chance.below(8) == 0 {
            merge_into_a_new_name(&mut evening, chance, &mut rounds_seated);
        }
        while evening.party().here().count() < FEWEST_GUESTS || chance.below(3) == 0 {
            evening.run(come_or_go(evening.party(), chance)).unwrap();
            check_seating(evening.party());
        }
        play_round(&mut evening, chance, &mut rounds_seated);
    }
    give_prizes(&mut evening);
    let party = evening.party();
    check_rounds(party);
    assert!(!party.terms.roll_off_ties || party.prizes().iter().all(|it| it.winners.len() <= 1));
    for guest in party.guests() {
        assert_eq!(
            party.totals(guest).wins + party.totals(guest).losses,
            rounds_seated[guest.id.index()]
        );
    }
    #[cfg(feature = "app")]
    evening.0.show_to(&mut crate::app::PartyLedger::default());
}

#[test]
fn every_head_count_plays_soundly_under_the_usual_rules_and_random_mixes() {
    let mut chance = Chance::seeded(6);
    for guests in 2..=60 {
        for (odds, dice) in
            [(u64::MAX, Source::Drawn), (2, Source::Drawn), (3, Source::Drawn), (2, Source::Manual)]
        {
            let mut rules = HouseRules::default();
            for change in CHANGES {
                if chance.below(odds) == 0 {
                    change(&mut rules, &mut chance);
                }
            }
            play_at_random(guests, rules, dice, &mut chance);
        }
    }
}

#[test]
fn each_house_rule_plays_soundly_by_itself() {
    let mut chance = Chance::seeded(7);
    for change in CHANGES {
        for (guests, dice) in
            [2, 7, 12, 13].into_iter().flat_map(|it| [(it, Source::Drawn), (it, Source::Manual)])
        {
            let mut rules = HouseRules::default();
            change(&mut rules, &mut chance);
            play_at_random(guests, rules, dice, &mut chance);
        }
    }
}
