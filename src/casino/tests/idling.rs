//! Who loses a seat by sitting out, and whom a table seats by itself.

use super::*;
use crate::engine::RulesVersion;

fn self_dealing(tables: usize, seat_by_hand: bool, version: RulesVersion) -> OneTable {
    let dealing = Dealing::Itself { countdown_seconds: 30 };
    let tables = vec![TableSetup { dealing, ..table("100C", 5, 50, [99; 4]) }; tables];
    let setup = Setup { wheel: Source::Drawn, seat_by_hand, ..setup(tables, Vec::new()) };
    OneTable(Journaled::open_under(&setup, version))
}

fn check_in(night: &mut OneTable, by_phone: bool) {
    let name = format!("No. {}", night.floor().players().len() + 1).parse().unwrap();
    night.run(|_, _| Command::CheckIn { name, by_phone }).unwrap();
}

/// The first table has seven guests, and `waiting` more are in line.
fn full_table(tables: usize, waiting: usize, version: RulesVersion) -> OneTable {
    let mut night = self_dealing(tables, false, version);
    (0..7 + waiting).for_each(|_| check_in(&mut night, false));
    (0..7).for_each(|_| drop(night.run(|game, _| Command::SeatNext { game }).unwrap()));
    night
}

fn pass_rounds(night: &mut OneTable, rounds: usize) -> Vec<usize> {
    (0..rounds).for_each(|_| drop(night.end_round(&[]).unwrap()));
    night.table().free_seats().map(|seat| seat.0).collect()
}

#[test]
fn only_as_many_seats_are_freed_as_there_are_people_waiting() {
    assert_eq!(pass_rounds(&mut full_table(1, 1, RulesVersion::V2), 3), [1]);
    assert_eq!(pass_rounds(&mut full_table(1, 3, RulesVersion::V2), 3), [1, 2, 3]);
    assert_eq!(pass_rounds(&mut full_table(2, 3, RulesVersion::V2), 3), [0; 0]);
}

#[test]
fn a_version_1_night_still_frees_every_idle_seat() {
    assert_eq!(pass_rounds(&mut full_table(1, 1, RulesVersion::V1), 3).len(), 7);
}

#[test]
fn the_longest_idle_goes_first_and_a_leaver_spares_them() {
    let mut night = full_table(1, 1, RulesVersion::V2);
    night.buy_in(100).unwrap();
    night.play("5 red", "1");
    pass_rounds(&mut night, 1);
    night.end_round(&[7]).unwrap();
    assert_eq!(pass_rounds(&mut night, 0), [7]);
    night.run(|game, _| Command::SeatNext { game }).unwrap();
    check_in(&mut night, false);
    assert_eq!(pass_rounds(&mut night, 1), [2]);
}

#[test]
fn a_round_joined_too_late_is_no_strike() {
    let mut night = full_table(1, 2, RulesVersion::V2);
    night.buy_in(100).unwrap();
    night.run(|game, _| Command::Leave { game, seat: SeatNo(7) }).unwrap();
    night.bet("5 red").unwrap();
    night.run(|game, _| Command::SeatNext { game }).unwrap();
    night.spin("1").unwrap();
    night.end_round(&[]).unwrap();
    let to_spare =
        |at| night.floor().rounds_to_spare(night.table(), night.table().seat(SeatNo(at)).unwrap());
    assert_eq!([1, 2, 7].map(to_spare), [None, Some(2), None]);
}

#[test]
fn by_option_a_guest_with_no_phone_is_seated_only_by_a_person() {
    for seat_by_hand in [false, true] {
        let mut night = self_dealing(1, seat_by_hand, RulesVersion::V2);
        check_in(&mut night, false);
        assert_eq!(night.floor().dealing_timers().is_empty(), seat_by_hand);
        check_in(&mut night, true);
        let next = night.floor().next_for(night.table()).unwrap().id;
        assert_eq!(next, PlayerId(1 + usize::from(seat_by_hand)));
        night.run(|game, _| Command::Place { game, player: PlayerId(1) }).unwrap();
        assert_eq!(night.table().seat(SEAT).unwrap().player, PlayerId(1));
    }
}
