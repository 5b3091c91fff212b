//! A newer copy of a list, read in mid-night.

use std::collections::HashMap;

use super::*;
use crate::RealMoney;
use crate::engine::{GuestId, Roster};
use crate::takings::{Takings, TakingsEvent, Ticket};

#[test]
fn a_newer_export_adds_only_the_new_places() {
    let mut roster = Roster::default();
    for guest in read("Ada +2\nBen\nCy +1\nDi\nEd").unwrap().guests {
        roster.add(roster.next_id(), Some(guest.name), guest.plus_one_of).unwrap();
    }
    roster.rename(GuestId(2), "Flo".parse().ok()).unwrap();
    roster.set_removed(GuestId(4), true).unwrap();
    roster.rename(GuestId(7), "Diana".parse().ok()).unwrap();
    let export = "Order,Name,Qty,Status\n1,Ada,4,Paid\n2,Ben,1,Paid\n3,Cy,1,Paid\n3,Gus,1,Paid\n4,Di,1,Paid\n5,Ed,1,Refunded\n6,Hal,1,Paid";
    let mut list = read(export).unwrap();
    list.keep_newcomers(&Tonight { listed: roster.all().to_vec(), ..Tonight::default() });
    assert_eq!(names_in(&list), "Ada's guest 3|Hal");
    let why = |name| &list.left_out.iter().find(|it| it.text == name).unwrap().why;
    assert_eq!(
        [why("Ben"), why("Gus")],
        ["removed tonight, and would come back as they were", "on the list already, as Cy's guest"]
    );
    assert!(
        list.notices[0].starts_with(
            "Ed is on tonight's list, but this list leaves them out (marked refunded)"
        )
    );
}

#[test]
fn a_name_that_has_lost_its_accents_is_told_of_as_its_owners() {
    let mut roster = Roster::default();
    for name in ["José", "Zoé", "Renée"] {
        roster.add(roster.next_id(), name.parse().ok(), None).unwrap();
    }
    roster.set_removed(GuestId(2), true).unwrap();
    let export = "Name,Status\nJose,Refunded\nZoe,Paid\nRenée,Paid\nRenee,Refunded";
    let mut list = read(export).unwrap();
    list.keep_newcomers(&Tonight { listed: roster.all().to_vec(), ..Tonight::default() });
    assert_eq!(list.left_out[1].why, "removed tonight, and would come back as Zoé");
    assert_eq!(
        list.notices,
        [
            "Jose is on tonight's list, but this list leaves them out (marked refunded). Remove them if need be."
        ]
    );
}

#[test]
fn a_place_is_known_again_however_the_export_has_changed() {
    let newcomers = |earlier: &str, renamed: Option<&str>, newer: &str| {
        let (mut roster, mut tonight) = (Roster::default(), Tonight::default());
        for guest in read(earlier).unwrap().guests {
            tonight.tickets.insert(
                roster.next_id(),
                Held { types: Vec::from_iter(guest.ticket), ..Held::default() },
            );
            roster.add(roster.next_id(), Some(guest.name), guest.plus_one_of).unwrap();
        }
        renamed.iter().for_each(|it| roster.rename(GuestId(2), it.parse().ok()).unwrap());
        (tonight.listed, tonight.passed_over) = (roster.all().into(), vec!["Zed".parse().unwrap()]);
        let mut list = read(newer).unwrap();
        list.keep_newcomers(&tonight);
        let entry = |it: &list::Invitee| {
            format!("{} {:?}", it.name, it.ticket.as_ref().map(crate::Label::as_str))
        };
        list.guests.iter().map(entry).collect::<Vec<_>>().join("|")
    };
    let (sold, sorted) = ("Buyer name,Attendee name\nBo,Bo\nAda,", "Order,Name\n1,");
    assert_eq!(newcomers(sold, None, &format!("{sold}Hal")), "");
    let (earlier, newer) =
        (format!("{sorted}Ada\n1,Bo\n1,TBD"), format!("{sorted}Bo\n1,Ada\n1,TBD"));
    assert_eq!(newcomers(&earlier, None, &newer), "");
    assert_eq!(newcomers("Ada +1", Some("Flo"), "Ada +1\nFlo\nZed"), "Ada's guest None");
    let respelt = "Jose Garcia +1\nMaryjane O Neil";
    assert_eq!(newcomers("José García +1\nMary-Jane O'Neil", None, respelt), "");
    assert_eq!(newcomers("Mary-Ann +1", None, "Order,Name\n1,Maryann\n1,Flo\n2,Z-ed"), "");
    assert_eq!(newcomers("Paul A. Jones", None, "Paula Jones"), "Paula Jones None");
    assert_eq!(newcomers("José", None, "Jose\nJosé"), "Jose None");
    assert_eq!(newcomers("Dan A.", None, "Dana\nZéd"), "Dana None");
    assert_eq!(newcomers("José +1", None, "Order,Name\n1,Jose\n1,Bea"), "");
    let types = "Order,Name,Ticket type\n";
    assert_eq!(
        newcomers(&format!("{types}1,Ada,VIP"), None, &format!("{types}2,Ada,Plain\n1,Ada,VIP")),
        "Ada's guest Some(\"Plain\")"
    );
}

fn first_holds(ticket: &str) -> HashMap<GuestId, Held> {
    [(GuestId(1), Held { types: vec![ticket.parse().unwrap()], ..Held::default() })].into()
}

/// The new guests with their tickets, and the notices, when `newer` rows follow `earlier` ones.
fn after_newer_export(earlier: &str, newer: &str, keeps_types: bool) -> (String, String) {
    let sheet = |rows: &str| read(format!("Order,Name,Ticket type,Price\n{rows}")).unwrap();
    let (mut roster, mut tonight) = (Roster::default(), Tonight::default());
    for guest in sheet(earlier).guests {
        let prices = Vec::from_iter(guest.paid.filter(|&it| it != RealMoney::ZERO));
        let held = Held {
            types: Vec::from_iter(guest.ticket.filter(|_| keeps_types)),
            paid_ahead: prices.len(),
            passed_to: None,
            counted: prices.clone(),
            prices,
        };
        tonight.tickets.insert(roster.next_id(), held);
        roster.add(roster.next_id(), Some(guest.name), guest.plus_one_of).unwrap();
    }
    (tonight.listed, tonight.is_fundraiser) = (roster.all().into(), true);
    let mut list = sheet(newer);
    list.notices.clear();
    list.keep_newcomers(&tonight);
    let entry = |it: list::Invitee| format!("{} {}", it.ticket.unwrap(), it.paid.unwrap());
    (crate::words::joined(list.guests.into_iter().map(entry), "|"), list.notices.concat())
}

#[test]
fn a_repeat_buyers_new_place_has_the_new_ticket_in_whatever_order_they_come() {
    let rows = ["1,Ada,Plain,$50", "2,Ada,Plain,$65", "3,Ada,VIP,$100", "4,Ada,Child,$0"];
    let orders = (0..256).map(|it| [it % 4, it / 4 % 4, it / 16 % 4, it / 64]);
    let orders = Vec::from_iter(orders.filter(|it| (0..4).all(|row| it.contains(&row))));
    let text = |order: &[usize]| crate::words::joined(order.iter().map(|&it| rows[it]), "\n");
    for (earlier, newer) in orders.iter().flat_map(|it| orders.iter().map(move |other| (it, other)))
    {
        let new = ["Plain 50.00", "Plain 65.00", "VIP 100.00", "Child 0.00"][earlier[3]];
        for keeps_types in [true, false] {
            let found = after_newer_export(&text(&earlier[..3]), &text(newer), keeps_types);
            assert_eq!(found, (new.into(), String::new()), "{earlier:?} {newer:?}");
        }
    }
}

#[test]
fn an_upgrade_beside_a_new_ticket_keeps_each_type_with_its_price_and_is_told_of() {
    let earlier = "1,Ada,Plain,$50";
    let (new, notices) = after_newer_export(earlier, "1,Ada,VIP,$100\n2,Ada,Plain,$55", true);
    assert_eq!(new, "VIP 100.00");
    assert!(
        notices
            .starts_with("Takings does not have the price of this list's ticket for Ada (55.00).")
    );
    let (new, notices) = after_newer_export(earlier, "1,Ada,VIP,$100\n1,Bea,Plain,$50", true);
    assert_eq!(new, "Plain 50.00");
    assert!(notices.contains("now has VIP") && notices.contains("ticket for Ada (100.00)."));
}

#[test]
fn a_new_guest_gets_their_own_ticket_whoever_leads_the_order() {
    let (bo, unnamed) = ("2,Bo,Plain,$50", "2,Bo,Plain,$50\n2,TBD,Child,$10");
    for (earlier, newer, new) in [
        (bo, "9,Cy,Child,$10\n9,Bo,VIP,$100\n2,Bo,Plain,$50", "Child 10.00|VIP 100.00"),
        (bo, "2,Bo,VIP,$100\n2,Cy,Plain,$50\n2,Bo,Child,$10", "Plain 50.00|Child 10.00"),
        (bo, "9,bo,VIP,$100\n2,Bo,Plain,$50", "VIP 100.00"),
        (unnamed, "2,Bo,Plain,$50\n2,Gus,VIP,$100\n2,Hal,Child,$10", "VIP 100.00"),
    ] {
        assert_eq!(after_newer_export(earlier, newer, true).0, new, "{newer}");
    }
}

#[test]
fn money_that_the_list_and_the_takings_disagree_on_is_told_of() {
    let notices = |earlier, newer| after_newer_export(earlier, newer, false).1;
    assert!(notices("1,Ada,Plain,$0", "1,Ada,Plain,$50").contains("ticket for Ada (50.00)."));
    let (ada, both) = ("1,Ada,Plain,$50", "1,Ada,Plain,$50\n2,Ivy,Plain,$50");
    assert!(notices(both, "1,Ada,Plain,$50\n2,Max,Plain,$50").contains("has for Ivy."));
    assert_eq!(notices(ada, "3,Max,Plain,$50"), "");

    let typed_prices = after_newer_export("1,Ada,,$0\n2,Bo,VIP,$9", "1,Ada,VIP,\n2,Bo,VIP,", true);
    assert!(typed_prices.1.contains("ticket for Ada."));
}

#[test]
fn a_ticket_that_has_changed_its_type_is_told_of() {
    let (mut roster, mut list) = (Roster::default(), read("Name,Ticket type\nAda,VIP").unwrap());
    roster.add(GuestId(1), "Ada".parse().ok(), None).unwrap();
    let (listed, tickets) = (roster.all().into(), first_holds("Plain"));
    list.keep_newcomers(&Tonight { listed, tickets, ..Tonight::default() });
    assert!(
        list.guests.is_empty() && list.notices[0].contains("came in with Plain, and now has VIP")
    );
}

#[test]
fn a_long_type_that_1_1_stored_cut_short_has_not_changed() {
    let mut roster = Roster::default();
    roster.add(GuestId(1), "Ada".parse().ok(), None).unwrap();
    let start = "x".repeat(58);
    for (stored, listed, notices) in [
        ("ab", "abc", 0),
        ("a", "a bc", 0),
        ("🎲", "🎲 and dinner", 0),
        ("a", "abc", 1),
        ("abc", "abcd", 1),
    ] {
        let mut list = read(format!("Name,Ticket type\nAda,{start}{listed}")).unwrap();
        let tickets = first_holds(&format!("{start}{stored}"));
        let listed = roster.all().into();
        list.keep_newcomers(&Tonight { listed, tickets, ..Tonight::default() });
        assert_eq!(list.notices.len(), notices, "{stored}: {:?}", list.notices);
    }
}

#[test]
fn a_buyers_other_ticket_is_given_out_however_the_first_was_stored() {
    let long = "Dinner ".repeat(10).trim_end().to_owned();
    for stored in [&long[..], &long[..60]] {
        let mut roster = Roster::default();
        roster.add(GuestId(1), "Ada".parse().ok(), None).unwrap();
        let sheet = format!("Order,Name,Ticket type\n1,Ada,Child\n1,Ada,{long}");
        let mut list = read(sheet).unwrap();
        let tickets = first_holds(stored);
        list.keep_newcomers(&Tonight {
            listed: roster.all().into(),
            tickets,
            ..Tonight::default()
        });
        assert_eq!(list.guests[0].ticket, "Child".parse().ok());
        assert!(!list.notices.concat().contains("came in with"));
    }
}

#[test]
fn a_merge_or_a_take_back_hides_no_money_and_raises_no_false_alarm() {
    // Robert, Bob and Cy are listed, and then Bob is merged into Robert.
    let notices = |prices: [&str; 3], taken_back: Option<usize>, newer: &str| {
        let (mut roster, mut takings) = (Roster::default(), Takings::default());
        for (name, paid) in ["Robert", "Bob", "Cy"].into_iter().zip(prices) {
            let (guest, ticket) =
                (roster.next_id(), Ticket { label: None, paid: paid.parse().unwrap() });
            roster.add(guest, name.parse().ok(), None).unwrap();
            let entry = ticket.entry_for(guest);
            entry
                .into_iter()
                .for_each(|entry| takings.apply(&TakingsEvent::Noted { entry }, &roster).unwrap());
        }
        roster.merge(GuestId(2), GuestId(1)).unwrap();
        takings.pass_on(GuestId(2), GuestId(1));
        if let Some(number) = taken_back {
            takings.apply(&TakingsEvent::TakenBack { number }, &roster).unwrap();
        }
        let (listed, tickets) = (roster.all().into(), Held::by_each(&roster, &takings, |_| None));
        let mut list = read(newer).unwrap();
        list.notices.clear();
        list.keep_newcomers(&Tonight {
            listed,
            tickets,
            is_fundraiser: true,
            ..Tonight::default()
        });
        list.notices.concat()
    };
    let (one_paid, all_paid) = (["50", "0", "50"], ["50"; 3]);
    let [as_robert, as_bob] = ["Robert", "Bob"].map(|it| format!("Name,Price\n{it},$50\nCy,$50"));
    assert_eq!(notices(one_paid, None, &as_bob), "");
    assert!(notices(all_paid, None, &as_robert).contains("has for Robert."));
    assert!(notices(all_paid, None, &as_bob).contains("has for Robert."));
    let refunded = "Name,Price,Status\nRo-bert,$50,Refunded";
    let beside_bob = notices(all_paid, None, &format!("{refunded}\nBob,$50,Paid\nCy,$50,Paid"));
    assert!(beside_bob.starts_with("This list lacks a ticket that Takings has for Robert."));
    let alone = notices(one_paid, None, &format!("{refunded}\nDi,$50,Paid"));
    assert!(alone.starts_with("Ro-bert is on tonight's list") && alone.contains("has for Cy."));
    for newer in [&as_robert, &as_bob] {
        assert_eq!(notices(all_paid, Some(2), newer), "");
        assert_eq!(notices(["0", "50", "50"], None, newer), "");
    }
    assert!(notices(one_paid, None, &format!("{as_robert}\nBob,$50")).contains("for Bob (50.00)."));
    assert!(notices(one_paid, Some(2), &as_robert).contains("list's ticket for Cy (50.00)."));
    assert!(notices(["50", "0", "0"], None, "Robert\nCy").contains("list's ticket for Cy."));
}

#[test]
fn one_who_bought_only_raffle_tickets_has_not_withdrawn() {
    let newer = "1,Ada,Plain,$50\n2,Kit,Raffle tickets,$25";
    let found = after_newer_export("1,Ada,Plain,$50\n2,Kit,Plain,$0", newer, true);
    assert_eq!(found, Default::default());
}

#[test]
fn a_new_guest_whose_name_is_spaced_like_anothers_keeps_their_own_ticket() {
    let newer = "1,Joanne,VIP,$100\n2,Jo Anne,Plain,$50";
    assert_eq!(after_newer_export("1,Joanne,Plain,$50", newer, true).0, "Plain 50.00");
}

#[test]
fn each_refund_is_told_of_whatever_the_guest_is_called() {
    let mut roster = Roster::default();
    for name in ["Lina", "Li Na", "Ada"] {
        roster.add(roster.next_id(), name.parse().ok(), None).unwrap();
    }
    roster.rename(GuestId(3), "Ada Lee".parse().ok()).unwrap();
    let rows = "Lina,Lina,Refunded\nLi Na,Li Na,Refunded\nAda,Ada,Refunded\nAda,Flo,Paid";
    let mut list = read(format!("Buyer name,Attendee name,Status\n{rows}")).unwrap();
    list.keep_newcomers(&Tonight { listed: roster.all().to_vec(), ..Tonight::default() });
    let told = list.notices.iter().filter_map(|it| Some(it.split_once(" is on tonight's")?.0));
    assert_eq!(Vec::from_iter(told), ["Lina", "Li Na", "Ada"]);
    assert_eq!(names_in(&list), "Flo");
}

#[test]
fn a_free_booking_that_was_paid_for_at_the_door_raises_no_alarm() {
    let mut roster = Roster::default();
    roster.add(GuestId(1), "Ada".parse().ok(), None).unwrap();
    for (paid_ahead, is_told) in [(0, false), (1, true)] {
        let held = Held { counted: vec!["50".parse().unwrap()], paid_ahead, ..Held::default() };
        let (listed, tickets) = (roster.all().into(), [(GuestId(1), held)].into());
        let mut list = read("Name,Price\nAda,$0\nBo,$50").unwrap();
        list.keep_newcomers(&Tonight {
            listed,
            tickets,
            is_fundraiser: true,
            ..Tonight::default()
        });
        assert_eq!(list.notices.concat().contains("Ada (0.00)"), is_told);
    }
}
