mod kinds;
mod newer;
mod workbooks;

use super::list::MOST_GUESTS;
use super::*;

/// Each of `flags` is as `parlor guests` takes it, without its dashes.
fn read_with(bytes: impl Into<Vec<u8>>, flags: &[&str]) -> Result<GuestList, String> {
    let mut choices = Choices::default();
    for (flag, value) in flags.iter().filter_map(|it| it.split_once(' ')) {
        choices.set(flag, value)?;
    }
    guests(&UserFile::new("file", bytes), &choices).map_err(|faults| faults.to_string())
}

fn read(bytes: impl Into<Vec<u8>>) -> Result<GuestList, String> {
    read_with(bytes, &[])
}

fn questions_in(list: &GuestList) -> String {
    list.questions.iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join("|")
}

fn names_in(list: &GuestList) -> String {
    list.guests.iter().map(|guest| guest.name.as_str()).collect::<Vec<_>>().join("|")
}

fn names(text: &str) -> String {
    read(text).map_or_else(|why| why, |list| names_in(&list))
}

#[test]
fn a_list_reads_alike_however_it_comes() {
    for text in [
        "\u{feff}Ann  Lee\r\n\r\n# maybe\r\nBo",
        "Ann Lee, Bo",
        "Friday Bunco\n1. Ann Lee\n2) Bo",
        "Our group;;\nPhone;First name;Last name\n555;Ann;Lee\n556;Bo;\n;;",
        "Name\nAnn Lee\nBo",
        "Friday night\nGuests\nAnn Lee\nBo",
        "Ann Lee, Bo\nTotal: 2",
        "Everyone's names\nGuest,Surname\nAnn,Lee\nBo,",
        "Surname,First name\nLee,Ann\n,Bo",
        "Name,Surname\nAnn,Lee\nBo,",
        "Full name,First name,Last name\nAnn Lee,Ann,Lee\nBo,Bo,",
        "Table,Name\n2,Ann Lee\n1,Bo\nTotal,",
        "name,paid\nAnn Lee,5\nBo,5\nTotal,10",
        "```\nAnn Lee\n-----\nBo\n```",
        "1\tAnn Lee\n2\tBo",
        "1 500 1234 Ann Lee 0 100 Bo",
        "To: \"Lee, Ann\" <a@example.com>, x@example.com, Bo <b@example.com>",
        "Ann Lee a@example.com\nBo - 555-123-4567",
        "Ann Lee,a@example.com\nBo,b@example.com",
        "Nom,Courriel\nAnn Lee,a@example.com\nBo,b@example.com",
        "Name,RSVP\n\"Lee, Ann\",Yes\nCy,Regretfully declines\nBo,\nDi,\"No, sorry\"",
        "Ticket name,Buyer name,Attendee name\nEarly,Pat,Ann Lee\nLate,Bo,",
        "Table 1: Ann Lee, Bo",
        "Coming:\n- [x] Ann Lee (yes)\n• Bo\nCy (declined)\nDi - no\n2 guests",
        "Ann Lee; Bo;",
        "Coming:\nAnn Lee\nBo\nNot coming:\nCy\nWaitlist\nDi",
        "Ann Lee\nCy Po, no\nBo\nDi Moss, declined\nRegrets: Ed, Flo",
        "Name,Can you make it?\nAnn Lee,Can't wait!\nCy,Nope\nBo,Yes\nDi,\"No, not sure I can\"",
        "Name,Refunded,Checked in status\nAnn Lee,No,No\nCy,Yes,No\nBo,,",
        "Order,Buyer name,Attendee name,Quantity\n1,Bo,Ann Lee,2\n1,Bo,Bo,2",
        "First name,Last name,Full name\n,Lee,Ann Lee\nBo,,",
        "Email\n<b>Ann Lee</b>\nBo",
        "Ann Lee\nBo\nАNN LEE",
    ] {
        assert_eq!(names(text), "Ann Lee|Bo", "{text}");
    }
    for text in [
        "Ann\nBo\nGuest\nDi",
        "Ann, Bo, Di, guest",
        "Ann\nBo\nSoname\nNameera",
        "Guests\nAnn\nBo\nCy\nDi",
    ] {
        assert_eq!(read(text).unwrap().guests.len(), 4, "{text}");
    }
}

#[test]
fn couples_further_guests_and_surnames_are_understood() {
    for (text, expected) in [
        (
            "Mom <m@example.com>, Ed <e@example.com>\nDad <d@example.com>, Flo <f@example.com>",
            "Mom|Ed|Dad|Flo",
        ),
        ("Name,Plus one\nAda,\"Yes, one\"\nBen,TBD", "Ada|Ada's guest|Ben|Ben's guest"),
        (
            "Finch, Ada\nvan der Berg, Ben\nPark, Ed & Flo",
            "Ada Finch|Ben van der Berg|Ed Park|Flo Park",
        ),
        ("Name,Guest first name,Guest last name\nAnn Lee,Al,Roe\nBo,,", "Ann Lee|Al Roe|Bo"),
        ("Ed and Flo de la Cruz", "Ed de la Cruz|Flo de la Cruz"),
        ("Ed Park & Flo Oak", "Ed Park|Flo Oak"),
        ("Ada Finch, Ben and Cy Reed.", "Ada Finch|Ben|Cy Reed"),
        ("Ada (+2)\nBen and guest", "Ada|Ada's guest|Ada's guest 2|Ben|Ben's guest"),
        ("Ada +1, Ben Oak, Jr.", "Ada|Ada's guest|Ben Oak, Jr."),
        (
            "Name,Qty\nAda,2.0\nAda,1\nBen,0\nEd & Flo Park,2",
            "Ada|Ada's guest|Ada's guest 2|Ed Park|Flo Park",
        ),
        ("Name,Plus one\nAda,Yes\nBen,Cy Reed\nDi,No", "Ada|Ada's guest|Ben|Cy Reed|Di"),
        ("Name,Status\nAda,Not checked in\nBen,Refunded\nCy,No response", "Ada|Cy"),
    ] {
        assert_eq!(names(text), expected, "{text}");
    }
}

#[test]
fn names_that_only_look_like_a_rule_are_untouched() {
    let plain = "Sandy Anderson|Tabitha Table|Andy Plus|Noah No|Totally Sam|Mary-Jo O'Neil|Gladys Knight|\
                 Declan Wait|Lee Guest|李 明|🎲|Ann 2|Table Smith";
    assert_eq!(names(&plain.replace('|', "\n")), plain);
    assert_eq!(names(&format!("Name,Paid\n{},1", plain.replace('|', ",1\n"))), plain);
}

#[test]
fn whatever_is_left_out_is_listed_with_its_line_and_cause() {
    let text =
        "Our night\nName,Status,Ticket type\nAda,Attending,VIP\nBen,Cancelled,Std\n,,Std\nTotal,3,";
    let list = read(text).unwrap();
    assert_eq!(list.guests[0].ticket, "VIP".parse().ok());
    let left_out: Vec<_> = list.left_out.iter().map(|it| (it.line, &*it.text, &*it.why)).collect();
    let expected = [
        (1, "Our night", "a title"),
        (4, "Ben", "marked cancelled"),
        (5, "", "no name"),
        (6, "Total", "a total"),
    ];
    assert_eq!(left_out, expected);
    assert_eq!(list.left_out[1].column.as_deref(), Some("Status"));
    assert!(read("Ada, Ben").unwrap().notices[0].contains("as two guests"));
}

#[test]
fn a_doubtful_reading_raises_a_question() {
    for (text, question) in [
        ("Name,Paid\n\"Ada Finch, Ben Oak\",1", "two guests?"),
        ("Guests,Name\n2,Ada", "What does \"Guests\" count?"),
        ("Name,Are we seeing you?\nAda,No", "Which column says who is coming?"),
        ("Name,Svar\nAda,Kyllä\nBen,Ei\nCy,Ei", "Which column says who is coming?"),
        ("Name,RSVP\nAda,Yes\nAda,No", "answered differently"),
        ("Name,RSVP\nAda,Yes\nBen,Ask my sister", "Is someone with \"Ask my sister\""),
        ("Name,RSVP\nAda,✓\nBen,x", "Is someone with \"x\""),
        ("Name,Quantity\nAda,1\nBen,a few", "How many is \"a few\""),
        ("Ada Finch\tVIP\nBen Oak\tGeneral", "a row of titles?"),
        ("Vem,Bord\nAda Finch,Lind\nBen Oak,Ek", "Which column has the guests' names?"),
        (
            "Vem, Bord, Mat\nAda Finch, Lind\nBen Oak, Ek, Fisk\nCy Po\nDi Moss, Al",
            "the guests' names?",
        ),
        ("Vem, Bord\nAda Finch, Lind\nBen Oak, Ek", "Which column has the guests' names?"),
    ] {
        let asked = questions_in(&read(text).unwrap());
        assert!(asked.contains(question), "{text}: {asked}");
    }
    assert!(!read("Ada, Ben\nCy, Di").unwrap().notices.is_empty());
}

#[test]
fn the_hosts_roles_overrule_the_titles() {
    let text = "Name,Vem,RSVP,Bra\nAcme Ltd,Ada Finch,No,Yes\nOak Co,Ben Oak,Yes,No";
    assert_eq!(names(text), "Oak Co");
    let list = read_with(text, &["column 2", "role 3=coming", "role 4=coming"]).unwrap();
    assert_eq!((names_in(&list), &list.name_columns[..]), ("Ada Finch".into(), &[2][..]));
    for (flag, cause) in [
        ("role 5=name", "no column 5"),
        ("role 1=boss", "first_name"),
        ("column 0", "from 1"),
        ("answer x", "=no"),
    ] {
        assert!(read_with(text, &[flag]).unwrap_err().contains(cause), "{flag}");
    }
}

#[test]
fn everyone_in_a_cell_is_counted_and_no_contact_stays_in_a_ticket() {
    let crowd: Vec<_> = (0..40).map(|it| format!("Ada Finch{it}")).collect();
    let text = format!(
        "Names,Ticket type,RSVP\n{},VIP a@example.org,Yes\nEd & Flo Park,VIP,No",
        crowd.join("; ")
    );
    let list = read(text).unwrap();
    assert_eq!((list.guests.len(), &list.guests[0].ticket), (40, &"VIP".parse().ok()));
    assert_eq!(
        list.left_out.iter().map(|it| &it.text).collect::<Vec<_>>(),
        ["Ed Park", "Flo Park"]
    );
    assert!(read("Ada\n#Bob Ray").unwrap().left_out[0].name.is_some());
}

#[test]
fn what_is_no_list_is_refused_with_a_remedy() {
    let many: String = (0..=MOST_GUESTS).map(|n| format!("Guest {n}\n")).collect();
    let prose = "It was the last night of the fair and we were all late for it\n".repeat(5);
    for (text, cause) in [
        ("PK\x03\x04 and no more", "save the list as xlsx or CSV"),
        ("%PDF-1.7", "save it as CSV"),
        ("<!DOCTYPE html>\n<p>Ada</p>", "a web page"),
        ("[{\"name\": \"Ada\"}]", "JSON"),
        ("BEGIN:VCALENDAR\nSUMMARY:Bunco", "a calendar"),
        ("12\n34", "no names were found"),
        ("Date,Amount\n2031-03-01,12.50\n2031-03-02,9.00", "no names were found"),
        ("Name,Email", "no names were found"),
        ("Name,Table\n\"Ada,1\nBen,2", "line 2 is never closed"),
        (&format!("Chapter One\n{prose}"), "prose"),
        (&many, "3,000 guests"),
    ] {
        let refusal = read(text).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn names_that_an_older_encoding_has_garbled_are_asked_about() {
    let saved =
        |encoding: &'static encoding_rs::Encoding, text| read(encoding.encode(text).0).unwrap();
    let polish = saved(encoding_rs::WINDOWS_1250, "Michał Żak\nEwa Bąk");
    assert!(polish.notices[0].contains("CSV UTF-8"), "{:?}", polish.notices);
    assert!(questions_in(&polish).contains("Michał Żak"), "{}", questions_in(&polish));
    let bytes = encoding_rs::WINDOWS_1250.encode("Michał Żak\nEwa Bąk").0;
    let mended = read_with(bytes, &["answer letters-1=yes"]).unwrap();
    assert_eq!((names_in(&mended).as_str(), mended.notices.len()), ("Michał Żak|Ewa Bąk", 0));
    let western = saved(encoding_rs::WINDOWS_1252, "Name,Paid\nAnaïs Cœur,£25");
    assert_eq!((names_in(&western).as_str(), western.notices.len()), ("Anaïs Cœur", 0));
}

#[test]
fn money_that_is_not_counted_is_named() {
    let sheet = "Name,Ticket type,Price,Paid\nAda,Gold,$25,Yes\nBen,Gold,$25,No\nCy,Donation,$1100,Yes\nDi,Gold,2.5E+1,Yes";
    let list = read(sheet).unwrap();
    assert_eq!(crate::words::joined(list.guests.iter().filter_map(|it| it.paid), " "), "25.00");
    let notes = list.price_notes.join(" ");
    assert!(notes.contains("1 row whose price cannot be read, from line 5"), "{notes}");
    assert!(
        notes.contains("25.00 on 1 row marked as not paid")
            && notes.contains("1,100.00 on 1 row giving no place"),
        "{notes}"
    );
}

#[test]
fn a_price_is_shared_by_the_places_that_it_bought() {
    for (sheet, expected) in [
        ("Name,Quantity,Total paid\nAda,3,€100.00\nBen,1,€20", "33.34 33.33 33.33 20.00"),
        ("Name,Quantity,Price\nAda,2,€25", "25.00 25.00"),
        ("Name,Quantity,Price\nAda,2,€50\nBen,1,€25", "25.00 25.00 25.00"),
        (
            "Name,Quantity,Amount\nAda,2,€25\nBen,1,€25\nCy,1,€25\nDi,1,€25",
            "25.00 25.00 25.00 25.00 25.00",
        ),
        (
            "Name,Quantity,Total paid\nAda,1,€50\nBen,2,€50\nCy,2,€100",
            "50.00 25.00 25.00 50.00 50.00",
        ),
        ("Order ID,Name,Quantity,Price\n1,Ada,2,€25\n1,Ben,2,€25", "25.00 25.00"),
        (
            "Order ID,Name,Quantity,Total paid\n1,Ada,2,€50\n1,Ben,2,€50\n2,Cy,1,€25",
            "25.00 25.00 25.00",
        ),
        (
            "Order ID,Name,Quantity,Order total\n1,Ada,2,€75\n1,Ben,1,€75\n2,Cy,2,€50",
            "25.00 25.00 25.00 25.00 25.00",
        ),
        ("Order ID,Name,Status,Order total\n1,Ada,Attending,€50\n1,Ben,Refunded,€50", "25.00"),
        ("Name,Total paid,Amount refunded\nAda,€50,€10", "40.00"),
        ("Order ID,Name,Order total,Amount refunded\n1,Ada,€50,€10\n1,Ben,€50,€10", "20.00 20.00"),
        ("Order ID,Name,Order total,Amount refunded\n1,Ada,€50,€10\n1,Ben,€50,", "20.00 20.00"),
        (
            "Order ID,Name,Order total,Amount refunded\n1,Ada,€60,€39\n1,Ben,€60,\n1,Cy,€60,",
            "7.00 7.00 7.00",
        ),
        (
            "Order ID,Name,Status,Order total,Amount refunded\n1,Ada,Attending,€50,€25\n1,Ben,Refunded,€50,€25",
            "25.00",
        ),
        (
            "Order ID,Name,Status,Order total,Amount refunded\n1,Ada,Attending,€50,€10\n1,Ben,Refunded,€50,",
            "15.00",
        ),
        ("Name,Price,Amount refunded,Discount amount\nAda,€50,€0.00,0\nBen,€50,€50,0", "50.00"),
        ("Name,Price,Amount paid\nAda,€50,€50\nBen,€50,0", "50.00"),
        ("Order,Name,Ticket type,Order total\n1,Ada,Gold,€75\n1,Ada,Donation,€75", "75.00"),
        ("Name,Plus one,Ticket price\nAda,yes,€25", "25.00 25.00"),
        ("Name,Price\nAda,€.50", "0.50"),
        ("Order,Name,Order total\n1,Ada,€60\n1,Ben,€60\n2,Cy,€30", "30.00 30.00 30.00"),
        ("Order,Name,Quantity,Total\n1,Ada,3,€75\n1,Ada,-1,-€25\n2,Ben,1,€25", "25.00 25.00 25.00"),
    ] {
        let list = read(sheet).unwrap();
        let paid = crate::words::joined(list.guests.iter().filter_map(|it| it.paid), " ");
        assert_eq!((paid.as_str(), list.currencies.concat().as_str()), (expected, "€"), "{sheet}");
    }
}

#[test]
fn a_name_that_spells_nothing_in_other_capitals_is_a_name() {
    let halves = "First name,Last name\nNan,Pena\nNa,Li\nAl,Null\nCher,NULL\nBo,nan";
    assert_eq!(names_in(&read(halves).unwrap()), "Nan Pena|Na Li|Al Null|Cher|Bo");
    assert_eq!(names_in(&read("Ann\nNan\nN/A").unwrap()), "Ann|Nan");
    assert_eq!(names_in(&read("Name,Plus one name\nAnn,Nan\nBo,Na").unwrap()), "Ann|Nan|Bo");
}

#[test]
fn a_refund_that_may_be_for_some_of_the_tickets_is_asked_about_and_taken_off_once() {
    let by_ticket =
        "Name,Quantity,Ticket price,Amount refunded\nAda,1,50,0\nCy,4,50,50\nDi,2,50,100";
    let by_order = "Order ID,Name,Ticket price,Order refund amount\n1,Ada,50,50\n1,Ben,50,50\n1,Cy,50,50\n2,Di,50,0";
    for (sheet, answers, expected) in [
        (by_ticket, &["answer refund-3=3"][..], "50.00 50.00 50.00 50.00"),
        (
            by_order,
            &["answer refund-2=yes", "answer refund-3=no", "answer refund-4=yes"],
            "50.00 50.00 50.00",
        ),
    ] {
        assert!(!read(sheet).unwrap().questions.is_empty(), "{sheet}");
        let list = read_with(sheet.as_bytes(), answers).unwrap();
        let paid = crate::words::joined(list.guests.iter().filter_map(|it| it.paid), " ");
        assert_eq!((paid.as_str(), list.questions.len()), (expected, 0), "{sheet}");
    }
}

#[test]
fn money_that_the_price_does_not_show_is_named() {
    let notes =
        |sheet: &str, answers| read_with(sheet.as_bytes(), answers).unwrap().price_notes.join(" ");
    let discount = notes("Name,Price,Discount\nAda,50,0\nBen,50,10", &[]);
    assert!(discount.contains("\"Discount\", as on line 3, is not taken off"), "{discount}");
    assert_eq!(notes("Name,Total paid,Discount\nAda,50,0\nBen,40,10", &[]), "");
    assert_eq!(
        notes(
            "Name,Order type,Price,Attendee status\nAda,Site Completed,50,Attending\nBen,Refunded,50,Not Attending",
            &[]
        ),
        ""
    );
    let left =
        notes("Name,Total paid,Refunded amount\nAda,50,0\nBen,105,30", &["answer refund-3=no"]);
    assert!(left.contains("Not counted: 75.00 on 1 row"), "{left}");
    for (sheet, answers, expected) in [
        (
            "Name,Price,Donation\nAda,50,0\nBen,50,25",
            &[][..],
            "\"Donation\", as on line 3, is not counted",
        ),
        (
            "Type,Order,Name,Quantity,Gross\nSale,1,Ada,1,50\nSale,3,Cy,1,120\nRefund,3,Cy,0,-20",
            &["answer refund-4=no"],
            "Not counted: 100.00",
        ),
        (
            "Name,Total,Status\nAda,50,Completed\nCy,156,Partially refunded",
            &["answer coming3-3=yes"],
            "no amount, as on line 3",
        ),
        (
            "Order,Name,Ticket type,Order total\n1,Ada,Gold,75\n1,Ada,Donation,75",
            &[],
            "as on line 3, is counted with",
        ),
        (
            "Order,Name,Ticket type,Total\n1,Ada,Gold,120\n1,,Raffle tickets,",
            &[],
            "as on line 3, is counted with",
        ),
        (
            "Name,Ticket type,Total\nAda,Gold,120\n,Raffle tickets,",
            &[],
            "as on line 3, is counted with",
        ),
        ("Name,Total paid,Fees\nAda,55.20,5.20", &[], "\"Fees\", as on line 2, is not taken off"),
        ("Name,Total paid,Extra donation\nAda,70,20", &[], "is counted if it is part of"),
    ] {
        let said = notes(sheet, answers);
        assert!(said.contains(expected), "{sheet}: {said}");
    }
}
