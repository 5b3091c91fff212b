//! `parlor guests`.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};

use crate::app::cli::GuestListOptions;
use crate::app::import::{self, Choices, GuestList, UserFile};
use crate::app::output::{self, notify};
use crate::words::{counted, joined, quoted};

pub(crate) fn show(options: &GuestListOptions) -> Result<()> {
    let GuestListOptions { file, role, column, sheet, answer, json } = options;
    let mut choices = Choices::default();
    for (flag, values) in [
        ("column", column.as_slice()),
        ("role", role),
        ("sheet", sheet.as_slice()),
        ("answer", answer),
    ] {
        values.iter().try_for_each(|it| choices.set(flag, it)).map_err(|why| anyhow!(why))?;
    }
    let list = import::guests(&UserFile::read(file)?, &choices)?;
    list.notices.iter().filter(|_| !json).for_each(notify);
    output::show(*json, &list, || readable(&list))
}

fn readable(list: &GuestList) -> String {
    let mut tickets = BTreeMap::<_, usize>::new();
    list.guests
        .iter()
        .flat_map(|it| &it.ticket)
        .for_each(|it| *tickets.entry(it).or_default() += 1);
    let guests = list.guests.iter().map(|guest| {
        format!(
            "{}{}",
            guest.name,
            guest.ticket.as_ref().map(|it| format!(" ({it})")).unwrap_or_default()
        )
    });
    let left_out = list.left_out.iter().map(|it| {
        let column = it.column.as_ref().map(|title| format!(", by {}", quoted(title)));
        format!("line {}: {}: {}{}", it.line, quoted(&it.text), it.why, column.unwrap_or_default())
    });
    let sheets = (1..).zip(&list.sheets).filter(|_| list.sheets.len() > 1).map(|(number, name)| {
        format!("{number}. {name}{}", if list.sheet == Some(number) { " (read)" } else { "" })
    });
    let roles = (1..).zip(list.columns.iter().zip(&list.roles));
    let count = counted(list.guests.len(), "guest");
    let mut text = part("Sheets", sheets)
        + &part(
            "Columns",
            roles.map(|(number, (title, role))| format!("{number}. {title}: {role}")),
        )
        + &format!("{count}{}\n", if list.questions.is_empty() { "" } else { " so far" })
        + &indented(guests)
        + &part("Tickets", tickets.iter().map(|(name, count)| format!("{name}: {count}")))
        + &part("Left out", left_out);
    for question in &list.questions {
        let offers = question.answers.iter().map(|it| {
            let flags = it.flags.iter().map(|(flag, value)| format!("--{flag} {value}"));
            format!("{}: {}", it.label, joined(flags, " "))
        });
        text += &part(&question.text, offers);
    }
    text
}

fn indented(lines: impl Iterator<Item = String>) -> String {
    lines.map(|line| format!("  {line}\n")).collect()
}

/// It is nothing if there are no lines.
fn part(heading: &str, lines: impl Iterator<Item = String>) -> String {
    let lines = indented(lines);
    if lines.is_empty() { lines } else { format!("{heading}\n{lines}") }
}
