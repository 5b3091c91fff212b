//! Workbooks with several sheets, hidden rows, damage, or far more in them than their size shows.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use super::*;
use crate::{Bits, Chance};

fn zipped(parts: &[(String, String)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in parts {
        archive.start_file(path, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each sheet is lines of cells between commas. A `!` hides its line, and no text makes a chart.
fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    const LINK: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut parts, mut entries, mut links) = (Vec::new(), String::new(), String::new());
    for (number, (name, text)) in (1..).zip(sheets) {
        let row = |(line, text): (usize, &str)| {
            let cell = |(column, text)| {
                format!(r#"<c r="{column}{line}" t="inlineStr"><is><t>{text}</t></is></c>"#)
            };
            let cells: String =
                ('A'..).zip(text.trim_start_matches('!').split(',')).map(cell).collect();
            format!(r#"<row r="{line}" hidden="{}">{cells}</row>"#, u8::from(text.starts_with('!')))
        };
        let rows: String = (1..).zip(text.lines()).map(row).collect();
        let (kind, content) = if text.is_empty() {
            ("chartsheet", String::new())
        } else {
            ("worksheet", format!("<sheetData>{rows}</sheetData>"))
        };
        parts
            .push((format!("xl/{kind}s/sheet{number}.xml"), format!("<{kind}>{content}</{kind}>")));
        entries += &format!(r#"<sheet name="{name}" sheetId="{number}" r:id="id{number}"/>"#);
        links += &format!(
            r#"<Relationship Id="id{number}" Type="{LINK}/{kind}" Target="{kind}s/sheet{number}.xml"/>"#
        );
    }
    let root = format!(
        r#"<Relationship Id="id1" Type="{LINK}/officeDocument" Target="xl/workbook.xml"/>"#
    );
    parts.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{LINK}"><sheets>{entries}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
    ]);
    zipped(&parts)
}

/// Each row is one cell, with the attributes of the row and of the cell.
fn ods(rows: &[(&str, &str, &str)]) -> Vec<u8> {
    let row = |(row, cell, text): &(&str, &str, &str)| {
        let cell = format!(
            r#"<table:table-cell {cell} office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        );
        format!("<table:table-row {row}>{cell}</table:table-row>")
    };
    let padding = r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
    let rows: String = rows.iter().map(row).collect();
    zipped(&[
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), "<manifest:manifest/>".into()),
        (
            "content.xml".into(),
            format!(r#"<table:table table:name="List">{rows}{padding}</table:table>"#),
        ),
    ])
}

/// One sheet, with `text` in the first cell of so many rows, and the first of them hidden.
fn xls(text: &str, rows: u16) -> Vec<u8> {
    let record = |kind: u16, body: &[&[u8]]| {
        [&kind.to_le_bytes()[..], &(body.concat().len() as u16).to_le_bytes(), &body.concat()]
            .concat()
    };
    let (begin, end) = (|kind| record(0x809, &[&[0, 6, kind, 0], &[0; 12]]), record(0x0a, &[]));
    let (start, rest) = text.as_bytes().split_at(1);
    let shared = [
        record(0xfc, &[&[0; 8], &(text.len() as u16).to_le_bytes(), &[0], start]),
        record(0x3c, &[&[0], rest]),
    ]
    .concat();
    let globals = |sheet_at: usize| {
        [
            begin(5),
            record(0x85, &[&(sheet_at as u32).to_le_bytes(), b"\0\0\x01\0S"]),
            shared.clone(),
            end.clone(),
        ]
        .concat()
    };
    let cells: Vec<u8> =
        (0..rows).flat_map(|row| record(0xfd, &[&row.to_le_bytes(), &[0; 8]])).collect();
    let stream = [
        globals(globals(0).len()),
        begin(0x10),
        record(0x208, &[&[0; 12], &[0x20, 0, 0, 0]]),
        cells,
        end.clone(),
    ];
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&stream.concat()).unwrap();
    file.into_inner().into_inner()
}

#[test]
fn the_sheet_with_names_is_read_past_a_chart_and_the_host_can_pick_another() {
    let sheets =
        [("Chart", ""), ("Budget", "Hall,200\nFood,90"), ("Guests", "Name,Table\nAda,1\n!Ben,2")];
    let list = read(xlsx(&sheets)).unwrap();
    assert_eq!(
        (names_in(&list), questions_in(&list), list.sheet),
        ("Ada|Ben".into(), String::new(), Some(2))
    );
    assert!(
        list.notices.concat().contains("Guests was read.The sheet has 1 hidden row"),
        "{:?}",
        list.notices
    );

    let two = xlsx(&[("Last year", "Name\n!Ada"), ("This year", "Name\nBen")]);
    assert_eq!(questions_in(&read(two.clone()).unwrap()), "Which sheet has the guests?");
    let list = read_with(two.clone(), &["sheet 2"]).unwrap();
    assert_eq!((names_in(&list), list.questions.len(), list.notices.len()), ("Ben".into(), 0, 0));
    assert!(read_with(two, &["sheet 3"]).unwrap_err().contains("no sheet 3"));
}

#[test]
fn hidden_rows_are_told_of_in_the_other_formats_too() {
    for bytes in [ods(&[(r#"table:visibility="filter""#, "", "Ada")]), xls("Ada", 1)] {
        let list = read(bytes).unwrap();
        assert!(names_in(&list) == "Ada" && list.notices[0].contains("1 hidden row"), "{list:?}");
    }
}

#[test]
fn a_small_workbook_that_would_fill_the_memory_is_refused() {
    let long = "a".repeat(8000);
    for (bytes, cause) in [
        (
            zipped(&[("xl/worksheets/sheet1.xml".into(), " ".repeat(17 << 20))]),
            "unpacks to over 16 MiB",
        ),
        (
            ods(&[(
                r#"table:number-rows-repeated="9000""#,
                r#"table:number-columns-repeated="9000""#,
                "a",
            )]),
            "too large",
        ),
        (ods(&[(r#"table:number-rows-repeated="9000""#, "", &long)]), "too large"),
        (
            ods(&[(r#"table:number-rows-repeated="9000""#, "", r#"<text:s text:c="30000"/>"#)]),
            "too large",
        ),
        (xls(&long, 9000), "too large"),
    ] {
        assert!(read(bytes).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn a_damaged_workbook_is_read_or_refused_and_never_causes_a_panic() {
    let sample =
        std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/guests/old-workbook.xls"))
            .unwrap();
    let (mut chance, mut refused) = (Chance::seeded(1), 0);
    let used = sample.iter().rposition(|&byte| byte != 0).unwrap() as u64;
    for _ in 0..2000 {
        let mut bytes = sample.clone();
        (0..8).for_each(|_| bytes[chance.below(used) as usize] = chance.below(256) as u8);
        refused += usize::from(read(bytes).is_err());
    }
    assert!((1..2000).contains(&refused), "{refused}");
}
