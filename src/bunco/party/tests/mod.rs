mod arrivals;
mod hall;
mod house_rules;
mod prizes;
mod random_parties;

use super::{
    Chair, Command, Event, FEWEST_GUESTS, HouseRules, Refusal, Scores, Seats, Setup, TablePlay,
    Throw, Totals, *,
};
use crate::bunco::{DiceCup, Round, Score};
use crate::engine::{GuestId, NameRefusal, Source};
use crate::testing::Journaled;
use crate::{Bits, Chance, Name, NightKey};

struct Evening(Journaled<Party>);

type Outcome = Result<Vec<Event>, Refusal>;

fn name(number: usize) -> Name {
    format!("Guest {number}").parse().unwrap()
}

fn scores(points: [u32; 2], buncos: [u32; 4]) -> Scores {
    Scores { points, buncos, ..Scores::default() }
}

fn setup(guests: usize, dice: Source, rules: HouseRules) -> Setup {
    Setup::plain((1..=guests).map(name).collect(), 1, dice, rules)
}

impl Evening {
    fn seated(guests: usize, dice: Source, rules: HouseRules) -> Self {
        Self::from(&setup(guests, dice, rules))
    }

    fn from(setup: &Setup) -> Self {
        let mut evening = Self(Journaled::open(setup));
        evening
            .run(Command::DrawSeats { shuffle: setup.guests.len() as u32, wide_shuffle: None })
            .unwrap();
        evening
    }

    fn playing(guests: usize, dice: Source) -> Self {
        let mut evening = Self::seated(guests, dice, HouseRules::default());
        evening.start();
        evening
    }

    fn party(&self) -> &Party {
        &self.0.live
    }

    fn run(&mut self, command: Command) -> Outcome {
        self.0.perform(&command)
    }

    fn start(&mut self) {
        self.run(Command::StartRound { round: self.party().round_number() }).unwrap();
    }

    fn table(&self, table: usize) -> &TablePlay {
        self.party().current().unwrap().table(table).unwrap()
    }

    fn totals(&self, guest: Option<GuestId>) -> Totals {
        self.party().totals(self.party().guest(guest.unwrap()).unwrap())
    }

    fn throw(&mut self, table: usize, dice: DiceCup) -> Outcome {
        let (round, seat, roll) =
            (self.party().round_number(), self.table(table).turn(), self.table(table).rolls);
        self.run(Command::Roll { round, table, seat, roll, dice })
    }

    fn roll(&mut self, table: usize, rolls: &str) {
        for dice in rolls.split_whitespace() {
            self.throw(table, dice.parse().unwrap()).unwrap();
        }
    }

    fn unfinished(&self) -> Vec<usize> {
        let tables = self.party().current().into_iter().flat_map(|round| &round.tables);
        (1..).zip(tables).filter(|(_, play)| !play.is_finished).map(|(table, _)| table).collect()
    }

    fn roll_out_round(&mut self, chance: &mut Chance) {
        while let Some(&table) = self.unfinished().first() {
            self.throw(table, DiceCup::thrown(chance)).unwrap();
        }
    }

    fn confirm(&mut self, table: usize, scores: Scores) -> Outcome {
        self.run(Command::Confirm {
            round: self.party().round_number(),
            table,
            scores: Some(scores),
            anyway: false,
        })
    }

    fn tally(&mut self, table: usize, chair: usize, score: Score) -> Outcome {
        let (round, seat) = (self.party().round_number(), Chair::ALL[chair]);
        self.run(Command::Tally { round, table, seat, throw: Throw::Plain(score), keeper: None })
    }
}

#[test]
fn two_tables_roll_a_bunco_in_round_4_and_the_round_goes_on() {
    let mut evening = Evening::playing(12, Source::Drawn);
    for _ in 0..3 {
        evening.roll_out_round(&mut Chance::seeded(1));
        evening.start();
    }
    for table in [2, 3] {
        let roller = evening.table(table).seats.at(Chair::ALL[3]);
        let before = evening.totals(roller).buncos;
        evening.roll(table, "444");
        assert_eq!(
            (evening.totals(roller).buncos, evening.party().traveller().holder),
            (before + 1, roller)
        );
        assert_eq!(evening.table(table).turn(), Chair::ALL[3]);
    }
    assert!(evening.unfinished() == [1, 2, 3] && !evening.party().current().unwrap().bell_has_rung);
}

#[test]
fn after_the_bell_a_scoring_turn_ends_and_every_seat_has_had_one() {
    let mut evening = Evening::playing(16, Source::Drawn);
    evening.roll(2, "123 234 234 234 234");
    evening.roll(3, "234 234 234 234 123");
    evening.roll(4, "123 234");
    evening.roll(1, "111");
    assert_eq!(evening.unfinished(), [3, 4]);
    assert_eq!(evening.throw(1, DiceCup::default()), Err(Refusal::TableFinished));
    evening.roll(3, "112 234");
    evening.roll(4, "234 234");
    assert_eq!(evening.unfinished(), [4]);
    evening.roll(4, "234");
    assert_eq!(evening.party().stage(), Stage::Between);
}

#[test]
fn a_table_tied_at_seven_rolls_off_in_full_circuits() {
    let mut evening = Evening::playing(8, Source::Drawn);
    evening.roll(2, "222 112 234  333 112 234  234 234 234");
    evening.roll(1, "111");
    assert!(evening.table(2).scores.points == [7, 7] && evening.table(2).is_rolling_off);
    assert_eq!(evening.table(2).turn(), Chair::ALL[1]);
    evening.roll(2, "123 234  123 234  234 234");
    evening.roll(2, "111 234  234 234");
    assert_eq!(evening.unfinished(), [2]);
    evening.roll(2, "234");
    assert_eq!(evening.party().played()[0].tables[1].scores.points, [8, 29]);
}

#[test]
fn a_ghosts_bunco_goes_to_its_partner() {
    let mut evening = Evening::playing(7, Source::Drawn);
    let [_, partner, _, None] = evening.table(2).seats.0 else {
        panic!("no ghost at the last table")
    };
    evening.roll(2, "234 234 234 111 222");
    assert_eq!(evening.totals(partner), Totals { buncos: 1, minis: 1, ..Totals::default() });
}

#[test]
fn rolls_out_of_turn_or_twice_and_duplicate_names_are_refused() {
    let mut evening = Evening::playing(4, Source::Drawn);
    let roll = |chair: usize| Command::Roll {
        round: 1,
        table: 1,
        seat: Chair::ALL[chair],
        roll: 0,
        dice: "123".parse().unwrap(),
    };
    assert_eq!(evening.run(roll(1)), Err(Refusal::OutOfTurn));
    evening.run(roll(0)).unwrap();
    assert_eq!(evening.run(roll(0)), Err(Refusal::StaleRoll));
    assert!(matches!(
        evening.run(Command::CheckIn { name: "GUEST 2".parse().unwrap(), plus_one_of: None }),
        Err(Refusal::Name(NameRefusal::NameTaken(_)))
    ));
}

#[test]
fn thirteen_of_fourteen_start_and_the_last_round_leads_to_prizes() {
    let mut evening = Evening::seated(14, Source::Drawn, HouseRules::default());
    evening.run(Command::Leave { guest: GuestId(5) }).unwrap();
    for _ in 0..6 {
        evening.start();
        evening.roll_out_round(&mut Chance::seeded(2));
    }
    assert_eq!((evening.party().stage(), evening.party().standings().len()), (Stage::Prizes, 13));
    assert_eq!(evening.run(Command::StartRound { round: 7 }), Err(Refusal::NoRoundsLeft));
    evening.run(Command::AddSet { sets: 2 }).unwrap();
    evening.start();
    assert_eq!(evening.party().current().unwrap().target, Round::FIRST);
}

#[test]
fn a_leaver_never_blocks_a_table_even_if_everyone_at_it_goes() {
    let mut evening = Evening::playing(8, Source::Drawn);
    let leavers: Vec<GuestId> = evening.table(2).seats.guests().collect();
    for &guest in &leavers {
        assert!(evening.party().deserted_rolls().is_empty());
        evening.run(Command::Leave { guest }).unwrap();
    }
    evening.roll(1, "111");
    while let Some(timer) = evening.party().deserted_rolls().pop() {
        evening.0.request(&timer.request, &NightKey::seeded(1)).unwrap();
    }
    assert_eq!((evening.party().stage(), evening.party().seating().len()), (Stage::Between, 1));
    assert_eq!(evening.party().guest(leavers[0]).unwrap().card.lines.len(), 1);
}

#[test]
fn winners_move_up_and_losers_move_by_the_house_rule() {
    for (head_losers_drop, losers_go) in [(false, [2, 3, 3]), (true, [3, 2, 3])] {
        let mut evening = Evening::seated(
            12,
            Source::Manual,
            HouseRules { head_losers_drop, ..HouseRules::default() },
        );
        evening.start();
        let before = evening.party().seating().to_vec();
        (1..=3).for_each(|table| drop(evening.confirm(table, scores([21, 3], [0; 4])).unwrap()));
        let tables = |chair: usize| {
            before
                .iter()
                .map(|it| evening.party().place_of(it.0[chair].unwrap()).unwrap().0)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            [tables(0), tables(2), tables(1), tables(3)],
            [[1, 1, 2], [1, 1, 2], losers_go, losers_go]
        );
    }
}

#[test]
fn a_wipe_out_and_a_mini_end_the_turn_by_house_rule() {
    let rules = HouseRules { wipe_out: true, mini_ends_turn: true, ..HouseRules::default() };
    let mut evening = Evening::seated(4, Source::Drawn, rules);
    evening.start();
    evening.roll(1, "111");
    evening.start();
    evening.roll(1, "333 224 456 111");
    let table = evening.table(1);
    assert_eq!(
        (table.scores.points, table.scores.minis, table.turn()),
        ([2, 0], [0, 1, 0, 0], Chair::ALL[0])
    );
}

#[test]
fn impossible_final_scores_are_refused() {
    let mut evening = Evening::playing(8, Source::Manual);
    for (table, points, buncos, refusal) in [
        (2, [7, 7], [0; 4], Refusal::Tied),
        (1, [20, 9], [0; 4], Refusal::HeadBelowTarget(21)),
        (1, [22, 21], [0; 4], Refusal::HeadOverTarget { goal: 21, most: 41 }),
        (2, [20, 9], [1, 0, 0, 0], Refusal::ScoreBelowCredits { bunco: 21, mini: 5 }),
        (2, [u32::MAX, 9], [u32::MAX; 4], Refusal::ScoreTooLarge),
        (3, [1, 0], [0; 4], Refusal::UnknownTable),
    ] {
        assert_eq!(evening.confirm(table, scores(points, buncos)), Err(refusal));
    }
}

#[test]
fn every_real_dice_entry_can_be_undone_even_the_one_that_ended_the_round() {
    let mut evening = Evening::playing(8, Source::Manual);
    let fresh = evening.party().current().cloned();
    evening.tally(2, 1, Score::Two).unwrap();
    assert!(evening.tally(1, 0, Score::Bunco).unwrap().contains(&Event::BellRang));
    assert_eq!(evening.tally(1, 0, Score::One), Err(Refusal::HeadHasStopped));
    for table in [1, 2] {
        evening.run(Command::Confirm { round: 1, table, scores: None, anyway: false }).unwrap();
    }
    assert_eq!(evening.party().stage(), Stage::Between);
    for table in [2, 1, 1, 2] {
        evening.run(Command::UndoEntry { round: 1, table }).unwrap();
    }
    assert_eq!(evening.party().current().cloned(), fresh);
    assert!(evening.party().standings().is_empty());
}

#[test]
fn a_bell_rung_by_hand_stands_when_the_head_table_mends_its_score() {
    let mut evening = Evening::playing(8, Source::Manual);
    evening.run(Command::RingBell { round: 1 }).unwrap();
    evening.confirm(1, scores([21, 4], [0; 4])).unwrap();
    evening.run(Command::UndoEntry { round: 1, table: 1 }).unwrap();
    assert!(evening.party().current().unwrap().bell_has_rung);
}

#[test]
fn the_host_names_the_traveller_and_corrects_a_card_without_moving_anyone() {
    let mut evening = Evening::playing(8, Source::Manual);
    let [first, second, ..] = evening.table(2).seats.0;
    evening.confirm(2, scores([30, 4], [1, 0, 0, 0])).unwrap();
    evening.confirm(1, scores([21, 4], [1, 0, 0, 0])).unwrap();
    assert_eq!(evening.party().traveller().holder, None);
    assert_eq!(
        evening.run(Command::NameTraveller { guest: second.unwrap() }),
        Err(Refusal::NotACandidate)
    );
    evening.run(Command::NameTraveller { guest: first.unwrap() }).unwrap();
    assert_eq!(evening.party().traveller().holder, first);

    let seating = evening.party().seating().to_vec();
    evening
        .run(Command::Correct { round: 1, table: 2, scores: scores([4, 9], [0; 4]), anyway: false })
        .unwrap();
    assert_eq!((evening.totals(first).losses, evening.totals(second).wins), (1, 1));
    assert!(evening.party().seating() == seating && evening.party().traveller().holder != first);
}

fn check_seating(party: &Party) {
    let mut seated: Vec<GuestId> =
        party.seating().iter().flat_map(|seats| seats.guests()).collect();
    seated.sort();
    let here: Vec<GuestId> = party.here().map(|guest| guest.id).collect();
    if here.len() >= FEWEST_GUESTS {
        assert_eq!((seated, party.seating().len()), (here.clone(), here.len().div_ceil(4)));
    }
    assert!(
        party
            .seating()
            .iter()
            .all(|seats| seats.team(0) != [None; 2] && seats.team(1) != [None; 2])
    );
}

fn come_or_go(party: &Party, chance: &mut Chance) -> Command {
    let guest =
        party.roster.person(GuestId(chance.below(party.guests().len() as u64) as usize + 1));
    match chance.below(4) {
        0 => Command::CheckIn { name: name(party.guests().len() + 1), plus_one_of: None },
        1 => Command::Return { guest, absent: false, undo_refund: false },
        _ => Command::Leave { guest },
    }
}

#[test]
fn ghosts_are_dealt_from_the_last_table_up() {
    for (guests, ghosts) in [(2, &[2][..]), (5, &[1, 2]), (14, &[0, 0, 1, 1]), (13, &[0, 1, 1, 1])]
    {
        let evening = Evening::seated(guests, Source::Drawn, HouseRules::default());
        assert_eq!(
            evening.party().seating().iter().map(|it| 4 - it.guests().count()).collect::<Vec<_>>(),
            ghosts
        );
    }
}

#[test]
fn one_phone_keeps_the_score_until_another_takes_over() {
    let mut evening = Evening::playing(4, Source::Manual);
    let tally = |guest| Command::Tally {
        round: 1,
        table: 1,
        seat: Chair::ALL[0],
        throw: Throw::Plain(Score::One),
        keeper: Some(GuestId(guest)),
    };
    evening.run(tally(1)).unwrap();
    assert_eq!(evening.run(tally(2)), Err(Refusal::OtherKeeper(name(1).to_string())));
    evening.run(Command::KeepScore { round: 1, table: 1, keeper: GuestId(2) }).unwrap();
    evening.run(tally(2)).unwrap();
    assert_eq!(evening.run(tally(1)), Err(Refusal::OtherKeeper(name(2).to_string())));
    assert_eq!(evening.table(1).scores.points, [2, 0]);
}

#[test]
fn a_reopened_table_keeps_its_corrected_scores_to_edit() {
    let mut evening = Evening::playing(4, Source::Manual);
    evening.confirm(1, scores([25, 10], [1, 0, 0, 0])).unwrap();
    let corrected = scores([25, 12], [1, 0, 0, 0]);
    evening.run(Command::Correct { round: 1, table: 1, scores: corrected, anyway: false }).unwrap();
    evening.run(Command::UndoEntry { round: 1, table: 1 }).unwrap();
    assert_eq!(evening.table(1).unconfirmed, Some(corrected));
}
