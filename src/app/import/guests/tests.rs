use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use serde_json::Value;
use zip::write::SimpleFileOptions;

use super::list::MOST_GUESTS;
use super::*;

fn read(bytes: impl Into<Vec<u8>>) -> Result<GuestList, String> {
    guests(&UserFile::new("file", bytes), None).map_err(|faults| faults.to_string())
}

fn names_in(list: &GuestList) -> String {
    list.guests.iter().map(|guest| guest.name.as_str()).collect::<Vec<_>>().join("|")
}

fn names(text: &str) -> String {
    names_in(&read(text).unwrap())
}

#[test]
fn every_sample_gives_its_names() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs/guests");
    let expected: Value =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert_eq!(expected.as_object().unwrap().len() + 1, fs::read_dir(&folder).unwrap().count());
    for (file, names) in expected.as_object().unwrap() {
        let list = read(fs::read(folder.join(file)).unwrap()).unwrap();
        let read: Value = list.guests.iter().map(|guest| guest.name.as_str()).collect();
        assert_eq!(read, *names, "{file}");
    }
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
        "Name,Guest first name,Guest last name\nAnn Lee,Al,Roe\nBo,,",
        "Surname,First name\nLee,Ann\n,Bo",
        "Name,Surname\nAnn,Lee\nBo,",
        "Full name,First name,Last name\nAnn Lee,Ann,Lee\nBo,Bo,",
        "Guests,Name\n2,Ann Lee\n1,Bo\nTotal,",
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
                 Declan Wait|Guest|李 明|🎲|Ann 2|Table Smith";
    assert_eq!(names(&plain.replace('|', "\n")), plain);
    assert_eq!(names(&format!("Name,Paid\n{},1", plain.replace('|', ",1\n"))), plain);
}

#[test]
fn whatever_is_left_out_is_listed_with_its_line_and_cause() {
    let text =
        "Our night\nName,Status,Ticket type\nAda,Attending,VIP\nBen,Cancelled,Std\n,,Std\nTotal,3,";
    let list = read(text).unwrap();
    assert_eq!(list.guests[0].ticket.as_deref(), Some("VIP"));
    let left_out: Vec<_> = list.left_out.iter().map(|it| (it.line, &*it.text, &*it.why)).collect();
    let expected = [
        (1, "Our night", "a title"),
        (4, "Ben", "marked cancelled"),
        (5, "Std", "no name"),
        (6, "Total", "a total"),
    ];
    assert_eq!(left_out, expected);
    assert!(read("Ada, Ben").unwrap().notices[0].contains("as two guests"));
}

#[test]
fn a_doubtful_reading_comes_with_a_notice() {
    for text in [
        "Ada, Ben\nCy, Di",
        "Name,Paid\n\"Ada Finch, Ben Oak\",1",
        "Name,Guests\nAda,2",
        "Name,Are we seeing you?\nAda,No",
        "Name,RSVP\nAda,Yes\nAda,No",
        "Ada\nCy Park x2",
        "Ada Finch\tVIP\nBen Oak\tGeneral",
    ] {
        assert!(!read(text).unwrap().notices.is_empty(), "{text}");
    }
}

#[test]
fn the_host_can_choose_another_column() {
    let file = UserFile::new("file", "Firma,Wer,Nr\nAcme Ltd,Ada Finch,1\nOak Co,Ben Oak,2");
    let guessed = guests(&file, None).unwrap();
    assert_eq!((&guessed.name_columns[..], guessed.notices.len()), (&[1][..], 1));
    assert_eq!(names_in(&guests(&file, NonZeroUsize::new(2)).unwrap()), "Ada Finch|Ben Oak");
}

#[test]
fn what_is_no_list_is_refused_with_a_remedy() {
    let mut bomb = zip::ZipWriter::new(Cursor::new(Vec::new()));
    bomb.start_file("xl/worksheets/sheet1.xml", SimpleFileOptions::default()).unwrap();
    bomb.write_all(&vec![b' '; 17 << 20]).unwrap();
    let many: String = (0..=MOST_GUESTS).map(|n| format!("Guest {n}\n")).collect();
    for (bytes, cause) in [
        (bomb.finish().unwrap().into_inner(), "unpacks to over 16 MiB"),
        (b"PK\x03\x04 and no more".into(), "save the list as xlsx or CSV"),
        (b"%PDF-1.7".into(), "save it as CSV"),
        (b"12\n34".into(), "no names were found"),
        (many.into(), "3,000 guests"),
    ] {
        assert!(read(bytes).unwrap_err().contains(cause), "{cause}");
    }
}
