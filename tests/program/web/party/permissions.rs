//! Every action at a party, tried by everyone.

use super::*;
use crate::web::casting::Role::{self, *};
use crate::web::casting::{assert_has_every_kind, perform};

/// Each action is legal in its turn, and comes with the one role that may ask besides the host.
type Script = Vec<(Option<Role>, Value)>;

fn with_phone_dice() -> Script {
    vec![(Some(HeadGuest), first_roll(1)), (Some(OtherGuest), first_roll(2))]
}

fn with_real_dice(head_guest: &Phone, leaver: &Phone) -> Script {
    let tally =
        |table| json!({"type": "tally", "round": 1, "table": table, "seat": 2, "throw": "mini"});
    let undo = |table| json!({"type": "undo_entry", "round": 1, "table": table});
    let prizes = json!([{"kind": "most_wins"}, {"kind": "lucky_draw"}]);
    let terms = json!({"prizes": prizes, "roll_off_ties": true});
    let mut kept = result("confirm", 1, 4);
    kept["anyway"] = true.into();
    vec![
        (
            Some(HeadGuest),
            json!({"type": "keep_score", "round": 1, "table": 1, "keeper": head_guest.guest}),
        ),
        (Some(HeadGuest), tally(1)),
        (Some(HeadGuest), undo(1)),
        (Some(OtherGuest), tally(2)),
        (Some(OtherGuest), undo(2)),
        (Some(HeadGuest), for_round("ring_bell", 1)),
        (Some(HeadGuest), for_round("undo_bell", 1)),
        (Some(HeadGuest), result("confirm", 1, 3)),
        (Some(OtherGuest), result("confirm", 2, 3)),
        // The head guest won and is still at that table, but the round is over.
        (None, undo(1)),
        (None, kept),
        (None, result("correct", 1, 5)),
        (None, for_guest("name_traveller", head_guest)),
        (None, json!({"type": "rename", "guest": head_guest.guest, "name": "Zed"})),
        (Some(HeadGuest), for_guest("leave", head_guest)),
        (Some(HeadGuest), for_guest("return", head_guest)),
        (Some(Leaver), for_guest("return", leaver)),
        (None, json!({"type": "check_in", "name": "Ivy"})),
        (None, json!({"type": "remove", "guest": 9})),
        (None, json!({"type": "add_set", "sets": 2})),
        (None, json!({"type": "add_sub", "name": "Jo", "member": leaver.guest})),
        (None, json!({"type": "set_sub", "guest": 10, "sub": false})),
        (None, json!({"type": "check_in", "name": "Joanna"})),
        (None, json!({"type": "merge", "guest": 11, "listed": 10})),
        (None, json!({"type": "set_paid", "guests": [1, 2], "paid": true})),
        (None, json!({"type": "set_terms", "terms": terms})),
        (None, json!({"type": "invite", "name": "Kit"})),
        (None, json!({"type": "keep_seat", "guest": 1, "keeps": true})),
        (None, json!({"type": "set_scoring", "scoring": "winner"})),
        (None, json!({"type": "note_money", "kind": "cost", "label": "Hall", "amount": "40"})),
        (None, json!({"type": "correct_money", "number": 1, "take_back": true})),
        (None, json!({"type": "set_goal", "goal": "100"})),
        (None, json!({"type": "put_back", "guest": 1})),
        (None, bare("end_early")),
        (None, json!({"type": "show_prize", "seen": 0})),
        (Some(HeadGuest), json!({"type": "roll_off", "guest": head_guest.guest, "seen": 0})),
        (None, json!({"type": "name_winner", "prize": "most_wins", "guest": head_guest.guest})),
        (None, json!({"type": "draw_lucky", "seen": 0})),
        (None, bare("play_on")),
        (None, bare("draw_seats")),
        (None, for_round("start_round", 2)),
        (None, bare("close")),
    ]
}

/// The host takes every step, or else only those that no guest may.
fn play(dice: &str, host_does_all: bool) {
    let (server, [[head_guest, leaver, ..], [other_guest, ..]]) = two_tables(dice);
    server.act(&leaver.key, for_guest("leave", &leaver)).ok();
    let script =
        if dice == "drawn" { with_phone_dice() } else { with_real_dice(&head_guest, &leaver) };
    let cast = [
        (Host, server.host.clone()),
        (HeadGuest, head_guest.key),
        (OtherGuest, other_guest.key),
        (Leaver, leaver.key),
        (Display, server.code.clone()),
        (Stranger, unique()),
    ];
    let with_host = |(owner, action): (Option<Role>, _)| ([Host, owner.unwrap_or(Host)], action);
    let performers: &[Role] = if host_does_all { &[] } else { &[HeadGuest, OtherGuest, Leaver] };
    perform(&server, &cast, script.into_iter().map(with_host), performers);
}

#[test]
fn each_action_is_only_for_those_whose_business_it_is() {
    for dice in ["drawn", "manual"] {
        [true, false].into_iter().for_each(|host_does_all| play(dice, host_does_all));
    }
}

#[test]
fn the_scripts_have_every_kind_of_action() {
    let (server, [[one, another, ..], _]) = two_tables("manual");
    assert_has_every_kind(&server, &[with_phone_dice(), with_real_dice(&one, &another)].concat());
}

#[test]
fn a_table_mate_rolls_for_someone_who_left() {
    let (server, [[opener, mate, ..], _]) = two_tables("drawn");
    server.act(&opener.key, for_guest("leave", &opener)).ok();
    server.act(&opener.key, first_roll(1)).fails(403, "not yours");
    server.act(&mate.key, first_roll(1)).ok();
    assert_eq!(server.view(&mate.key)["table 0"]["last"]["seat"], 1);
}
