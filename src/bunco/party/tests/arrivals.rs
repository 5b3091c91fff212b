//! Coming and going.

use super::*;
use crate::bunco::Score;
use crate::bunco::party::Throw;
use crate::bunco::party::seating::places;

fn steady(guests: usize, dice: Source) -> Evening {
    Evening::from(&setup(guests, dice, HouseRules::default()))
}

fn moved(party: &Party) -> usize {
    party.here().filter(|guest| party.has_moved(guest.id)).count()
}

#[test]
fn a_thirteenth_guest_adds_a_table_at_the_bottom_and_moves_one_person() {
    let mut evening = steady(12, Source::Drawn);
    let before = evening.party().seating().to_vec();
    evening.run(Command::CheckIn { name: name(13), plus_one_of: None }).unwrap();
    assert_eq!(evening.party().seating()[..2], before[..2]);
    assert_eq!((evening.party().place_of(GuestId(13)).unwrap().0, moved(evening.party())), (4, 1));
    evening.run(Command::Leave { guest: GuestId(13) }).unwrap();
    assert_eq!(evening.party().seating(), before);
}

#[test]
fn any_coming_and_going_moves_the_fewest_and_can_be_taken_back() {
    let mut chance = Chance::seeded(3);
    for guests in 2..=40 {
        let mut evening = steady(guests, Source::Drawn);
        for _ in 0..3 {
            let earned = evening.party().earned.clone();
            for _ in 0..8 {
                let before = evening.party().seating().to_vec();
                let events = evening.run(come_or_go(evening.party(), &mut chance)).unwrap();
                check_seating(evening.party());
                assert_eq!(displaced(&earned, evening.party()), fewest(&earned, evening.party()));
                let undo = match events.first() {
                    Some(&Event::Left { guest }) => {
                        Command::Return { guest, absent: false, undo_refund: false }
                    }
                    Some(&(Event::Returned { guest } | Event::Joined { guest, .. })) => {
                        Command::Leave { guest }
                    }
                    _ => continue,
                };
                if chance.below(2) == 0 || evening.party().here().count() < FEWEST_GUESTS {
                    evening.run(undo).unwrap();
                    assert_eq!(evening.party().seating(), before);
                }
            }
            evening.start();
            evening.roll_out_round(&mut chance);
        }
    }
}

/// Those who are here, but not in the place that they earned.
fn displaced(earned: &[Seats], party: &Party) -> usize {
    let now = places(party.seating());
    places(earned).iter().filter(|(id, place)| now.get(id).is_some_and(|it| it != *place)).count()
}

/// Those at tables that go must move. So must one guest for each pair of ghosts still unparted.
fn fewest(earned: &[Seats], party: &Party) -> usize {
    let tables = party.seating().len();
    let is_here = |id: &GuestId| party.roster.is_here(*id);
    let kept = || earned.iter().take(tables);
    let at_lost_tables =
        earned.iter().skip(tables).flat_map(|it| it.guests()).filter(is_here).count();
    let unplaced = party.here().count() - kept().flat_map(|it| it.guests()).filter(is_here).count();
    let teams = kept().flat_map(|it| [it.team(0), it.team(1)]);
    let empty_teams = 2 * tables - teams.filter(|it| it.iter().flatten().any(is_here)).count();
    if tables == 0 { 0 } else { at_lost_tables + empty_teams.saturating_sub(unplaced) }
}

#[test]
fn a_leavers_card_stops_and_their_partner_takes_their_turns() {
    let mut evening = steady(8, Source::Drawn);
    evening.start();
    let seats = evening.table(2).seats;
    let [leaver, _, partner, _] = seats.0;
    evening.roll(2, "222");
    evening.run(Command::Leave { guest: leaver.unwrap() }).unwrap();
    assert_eq!(evening.party().stand_in(seats, Chair::ALL[0]), partner);
    evening.roll(2, "111 234 234 234 234");
    assert_eq!(evening.party().traveller().holder, partner);
    evening.roll(1, "111");
    assert_eq!(evening.totals(leaver), Totals { minis: 1, ..Totals::default() });
    assert_eq!(evening.totals(partner), Totals { wins: 1, buncos: 1, ..Totals::default() });
}

#[test]
fn a_bunco_tallied_for_a_leaver_goes_to_their_partner() {
    let mut evening = steady(4, Source::Manual);
    evening.start();
    let [leaver, _, partner, _] = evening.table(1).seats.0;
    let (round, table, seat) = (1, 1, Chair::ALL[0]);
    let tally =
        |score| Command::Tally { round, table, seat, throw: Throw::Plain(score), keeper: None };
    evening.run(tally(Score::Mini)).unwrap();
    evening.run(Command::Leave { guest: leaver.unwrap() }).unwrap();
    for command in [tally(Score::Bunco), Command::UndoEntry { round, table }, tally(Score::Bunco)] {
        evening.run(command).unwrap();
    }
    evening.run(Command::Confirm { round, table, scores: None, anyway: false }).unwrap();
    assert_eq!(evening.party().traveller().holder, partner);
    assert_eq!(evening.totals(leaver), Totals { minis: 1, ..Totals::default() });
    assert_eq!(evening.totals(partner), Totals { wins: 1, buncos: 1, ..Totals::default() });
}

#[test]
fn a_guest_called_ghost_is_told_from_an_empty_seat() {
    let mut evening = steady(3, Source::Drawn);
    evening.run(Command::Rename { guest: GuestId(1), name: "ghost".parse().unwrap() }).unwrap();
    assert_eq!(
        [Some(GuestId(1)), None].map(|it| evening.party().name_of(it)),
        ["ghost", "(empty seat)"]
    );
}

#[test]
fn a_sub_takes_the_members_seat_between_rounds_and_after_one() {
    for member in (1..=11).map(GuestId) {
        let mut evening = Evening::seated(11, Source::Drawn, HouseRules::default());
        let mut in_mid_round = Evening::playing(11, Source::Drawn);
        let mut unchanged = Evening::playing(11, Source::Drawn);
        let place = evening.party().place_of(member);
        evening.run(Command::AddSub { name: name(99), member }).unwrap();
        assert_eq!(evening.party().place_of(GuestId(12)), place);
        in_mid_round.run(Command::AddSub { name: name(99), member }).unwrap();
        [&mut in_mid_round, &mut unchanged]
            .into_iter()
            .for_each(|it| it.roll_out_round(&mut Chance::seeded(1)));
        assert_eq!(in_mid_round.party().place_of(GuestId(12)), unchanged.party().place_of(member));
    }
}

#[test]
fn a_walk_up_who_was_on_the_list_brings_their_card_and_dues_to_the_listed_name() {
    let (mut evening, listed, guest) =
        (Evening::seated(5, Source::Drawn, HouseRules::default()), GuestId(1), GuestId(6));
    evening.run(Command::CheckIn { name: name(99), plus_one_of: None }).unwrap();
    evening.run(Command::SetPaid { guests: vec![guest], paid: true, paid_by: None }).unwrap();
    evening.start();
    evening.roll_out_round(&mut Chance::seeded(1));
    evening.start();
    let (totals, place) = (evening.totals(Some(guest)), evening.party().place_of(guest));
    evening.run(Command::Merge { guest, listed }).unwrap();
    let party = evening.party();
    assert_eq!((evening.totals(Some(listed)), party.place_of(listed)), (totals, place));
    assert!(party.guest(listed).unwrap().has_paid && party.payers() == 1);
    assert_eq!(
        evening.run(Command::Return { guest, absent: false, undo_refund: false }),
        Err(Refusal::UnknownGuest)
    );
    evening.roll_out_round(&mut Chance::seeded(2));
    assert_eq!((evening.party().standings().len(), evening.party().place_of(guest)), (5, None));
    #[cfg(feature = "app")]
    evening.0.show_to(&mut crate::app::PartyLedger::default());
}
