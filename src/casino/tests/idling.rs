//! Who loses a seat by sitting out, and whom a table seats by itself.

use super::*;
use crate::casino::guests::GuestCommand;
use crate::casino::seating::SeatingCommand;

fn self_dealing(tables: usize) -> OneTable {
    let dealing = Dealing::Itself { countdown_seconds: 30 };
    let tables = vec![TableSetup { dealing, ..table("100C", 5, 50, [99; 4]) }; tables];
    let setup = Setup { wheel: Source::Drawn, ..setup(tables, Vec::new()) };
    OneTable(Journaled::open(&setup))
}

fn check_in(night: &mut OneTable, by_phone: bool) {
    let name = format!("No. {}", night.casino().players().len() + 1).parse().unwrap();
    night.run(|_, _| GuestCommand::CheckIn { name, by_phone }.into()).unwrap();
}

/// The first table has seven guests, and `waiting` more are in line.
fn full_table(tables: usize, waiting: usize) -> OneTable {
    let mut night = self_dealing(tables);
    (0..7 + waiting).for_each(|_| check_in(&mut night, true));
    (0..7)
        .for_each(|_| drop(night.run(|game, _| SeatingCommand::SeatNext { game }.into()).unwrap()));
    night
}

fn pass_rounds(night: &mut OneTable, rounds: usize) -> Vec<usize> {
    (0..rounds).for_each(|_| drop(night.end_round(&[]).unwrap()));
    night.table().free_seats().map(|seat| seat.0).collect()
}

#[test]
fn only_as_many_seats_are_freed_as_there_are_people_waiting() {
    assert_eq!(pass_rounds(&mut full_table(1, 1), 3), [1]);
    assert_eq!(pass_rounds(&mut full_table(1, 3), 3), [1, 2, 3]);
    assert_eq!(pass_rounds(&mut full_table(2, 3), 3), [0; 0]);
}

#[test]
fn the_longest_idle_goes_first_and_a_leaver_spares_them() {
    let mut night = full_table(1, 1);
    night.buy_in(100).unwrap();
    night.play("5 red", "1");
    pass_rounds(&mut night, 1);
    night.end_round(&[7]).unwrap();
    assert_eq!(pass_rounds(&mut night, 0), [7]);
    night.run(|game, _| SeatingCommand::SeatNext { game }.into()).unwrap();
    check_in(&mut night, true);
    assert_eq!(pass_rounds(&mut night, 1), [2]);
}

#[test]
fn a_round_joined_too_late_is_no_strike() {
    let mut night = full_table(1, 2);
    night.buy_in(100).unwrap();
    night.run(|game, _| SeatingCommand::Leave { game, seat: SeatNo(7) }.into()).unwrap();
    night.bet("5 red").unwrap();
    night.run(|game, _| SeatingCommand::SeatNext { game }.into()).unwrap();
    night.spin("1").unwrap();
    night.end_round(&[]).unwrap();
    let to_spare =
        |at| night.casino().rounds_to_spare(night.table(), night.table().seat(SeatNo(at)).unwrap());
    assert_eq!([1, 2, 7].map(to_spare), [None, Some(2), None]);
}

#[test]
fn a_guest_with_no_phone_is_seated_only_by_a_person() {
    let mut night = self_dealing(1);
    check_in(&mut night, false);
    assert!(night.casino().dealing_timers().is_empty());
    check_in(&mut night, true);
    assert_eq!(night.casino().next_for(night.table()).unwrap().id, GuestId(2));
    night.run(|game, _| SeatingCommand::Place { game, player: GuestId(1) }.into()).unwrap();
    assert_eq!(night.table().seat(SEAT).unwrap().player, GuestId(1));
}
