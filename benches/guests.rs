//! Reading a list of 3,000 guests: `cargo bench --features bench --bench guests`.

#![allow(clippy::print_stdout)]

mod support;

use std::fs;

use anyhow::Result;
use support::{folder, median, run};

const GUESTS: usize = 3000;

fn name(number: usize) -> String {
    let letters =
        number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect::<String>();
    format!("Zoë Mc{letters}")
}

fn main() -> Result<()> {
    let folder = folder()?;
    let questions: String = (1..=24).map(|it| format!(",Question {it}")).collect();
    let row = |it: usize| {
        let answers: String = (1..=24).map(|at| format!(",Answer {} to {at}", it % 97)).collect();
        format!("{},{},g{it}@example.org,1,General,$40.00,Attending{answers}\n", it / 2, name(it))
    };
    let card = |it| format!("BEGIN:VCARD\nFN:{}\nEMAIL:g{it}@example.org\nEND:VCARD\n", name(it));
    let export = format!("Order,Name,Email,Quantity,Ticket type,Price,Status{questions}\n");
    for (kind, text) in [
        ("a ticket export of 31 columns", export + &(0..GUESTS).map(row).collect::<String>()),
        (
            "a numbered list",
            (1..=GUESTS).map(|it| format!("{it}. {} (paid)\n", name(it))).collect(),
        ),
        ("contact cards", (0..GUESTS).map(card).collect()),
    ] {
        fs::write(folder.path().join("list"), text)?;
        println!(
            "3,000 guests in {kind}: {}",
            median(7, || run(folder.path(), "guests list", ""))?
        );
    }
    Ok(())
}
