//! The players file: `TYPE CASH`, then `ID NAME` for VIPs; or a sheet with a header.

use std::collections::HashMap;

use super::findings::Findings;
use super::header::{Column, Header};
use super::rows::{Row, Word, is_amount, rows, skip_titles, spell, text_of};
use super::{Faults, Loaded, UserFile};
use crate::casino::guests::{GuestRefusal, NewGuest, Profile, Tier, VipId, check_opening_cash};
use crate::casino::limits::MOST_PLAYERS;
use crate::money::all_digits;
use crate::words::quoted;
use crate::{Money, Name};

const A_PLAYER: &str = "expected a type and cash, such as 0 100 or 1 500 1234 Jane Smith";

pub(crate) fn players(file: &UserFile) -> Result<Loaded<Vec<NewGuest>>, Faults> {
    let text = text_of(file)?;
    let mut findings = Findings::on(file);
    let is_sheet_row = |row: &Row| {
        Header::of(row).is_some()
            || matches!(row.filled()[..], [tier, cash, ..] if is_tier(tier) && is_amount(cash))
    };
    let is_data = |row: &Row| Header::of(row).is_some() || looks_like_a_player(row);
    let mut rows = skip_titles(rows(&text, is_sheet_row), &mut findings, is_data).peekable();
    let mut reader = Reader { findings, ids: HashMap::new(), entrants: Vec::new() };
    let header = rows
        .peek()
        .and_then(|row| Header::of(row).inspect(|it| it.check(row, &mut reader.findings)));
    for row in rows.filter(|row| header.is_none() || Header::of(row) != header) {
        match &header {
            Some(header) if !header.is_ignored_by(&row) => reader.read_columns(&row, header),
            _ => reader.read_in_order(&row),
        }
        if reader.should_stop() {
            break;
        }
    }
    reader.findings.conclude(reader.entrants)
}

fn is_tier(text: &str) -> bool {
    text.parse::<Tier>().is_ok()
}

/// A first line with a mistake in it must be reported, not skipped as a title.
fn looks_like_a_player(row: &Row) -> bool {
    let words = row.words();
    let (tier, after) = words.split_at(tier_length(&words).min(words.len()));
    let has_digit = |word: &Word<'_>| word.text.contains(char::is_numeric);
    let starts_with_tier = is_tier(&spell(tier))
        && (tier.iter().chain(after.first()).any(has_digit) || row.filled().len() > 1);
    let amounts = words.iter().filter(|word| is_amount(word.text)).count();
    starts_with_tier
        || (amounts > 1 && words.iter().any(|word| word.text.eq_ignore_ascii_case("vip")))
}

/// "super VIP" is two words.
fn tier_length(words: &[Word<'_>]) -> usize {
    if words.len() > 1 && words[0].text.eq_ignore_ascii_case("super") { 2 } else { 1 }
}

fn starts_with_pair(words: &[Word<'_>]) -> bool {
    let length = tier_length(words);
    words.get(length).is_some_and(|cash| is_amount(cash.text)) && is_tier(&spell(&words[..length]))
}

/// One player's fields, still as text.
struct Record {
    line: usize,
    tier: String,
    cash: String,
    id: String,
    name: String,
    in_sheet: bool,
}

struct Reader<'a> {
    findings: Findings<'a>,
    /// The line on which each id was given.
    ids: HashMap<VipId, usize>,
    entrants: Vec<NewGuest>,
}

impl Reader<'_> {
    fn should_stop(&self) -> bool {
        self.findings.gave_up() || self.entrants.len() > MOST_PLAYERS
    }

    fn read_columns(&mut self, row: &Row, header: &Header) {
        if header.is_overrun_by(row) {
            let cause = "more cells than the header has; put quotes round any that holds a comma";
            return self.findings.fault(row.line, &row.text(), cause);
        }
        let [tier, cash, id, name] =
            [Column::Type, Column::Cash, Column::Id, Column::Name].map(|c| header.read(row, c));
        if self.has_no_open_quote(row) {
            self.add(&Record { line: row.line, tier, cash, id, name, in_sheet: true });
        }
    }

    /// An unclosed quote would swallow the players after it.
    fn has_no_open_quote(&mut self, row: &Row) -> bool {
        let swallows = |line: &str| {
            let mut fields = line.split([',', ';', '\t', '|']);
            fields.next().and_then(|first| first.split(' ').next()).is_some_and(is_tier)
                || fields.any(is_amount)
        };
        let open = row.cells.iter().find(|cell| cell.lines().skip(1).any(swallows));
        if let Some(cell) = open {
            self.findings.fault(
                row.line,
                cell,
                "a quote opens here and is not closed on this line",
            );
        }
        open.is_none()
    }

    fn read_in_order(&mut self, row: &Row) {
        if !self.has_no_open_quote(row) {
            return;
        }
        let words = row.words();
        let mut rest = &words[..];
        while !rest.is_empty() && !self.should_stop() {
            let (tier, after) = rest.split_at(tier_length(rest));
            let Some((cash, after)) = after.split_first() else {
                return self.findings.fault(row.line, &spell(rest), A_PLAYER);
            };
            let tier = spell(tier);
            let wants_id = tier.parse().is_ok_and(|tier: Tier| tier != Tier::Regular);
            let (id, after) = after.split_at(usize::from(wants_id && !after.is_empty()));
            let inside_cell = |at: usize| {
                at > 0 && after[at].cell.is_some_and(|_| after[at].cell == after[at - 1].cell)
            };
            let next =
                (0..after.len()).find(|&at| !inside_cell(at) && starts_with_pair(&after[at..]));
            let (name, after) = after.split_at(next.unwrap_or(after.len()));
            if is_tier(&tier) && holds_stray_numbers(name) {
                let cause = "expected a name or the next player's type (0, 1 or 2) and cash";
                self.findings.fault(row.line, &spell(name), cause);
            }
            if name.windows(2).any(|pair| pair[0].cell != pair[1].cell) {
                let joined =
                    format!("read {} as one name; add a header if it is not", quoted(&spell(name)));
                self.findings.notice(row.line, joined);
            }
            let (line, in_sheet) = (row.line, cash.cell.is_some());
            let (cash, id, name) = (cash.text.to_owned(), spell(id), spell(name));
            self.add(&Record { line, tier, cash, id, name, in_sheet });
            rest = after;
        }
    }

    fn add(&mut self, record: &Record) {
        let line = record.line;
        let tier = self.findings.check(line, &record.tier, record.tier.parse::<Tier>());
        let cash = (self.findings.check(line, &record.cash, record.cash.parse::<Money>()))
            .and_then(|cash| self.findings.check(line, &record.cash, check_opening_cash(cash)));
        let profile = tier.and_then(|tier| self.profile(tier, record));
        if let (Some(profile), Some(cash)) = (profile, cash) {
            self.entrants.push(NewGuest::new(profile, cash));
        }
        if self.entrants.len() > MOST_PLAYERS {
            self.findings.fault(line, &record.tier, GuestRefusal::TooManyPlayers);
        }
    }

    fn profile(&mut self, tier: Tier, record: &Record) -> Option<Profile> {
        let name = record.name.trim_matches('"');
        let name = if name.contains('"') { &record.name } else { name };
        if tier == Tier::Regular {
            if !record.id.is_empty() {
                self.findings.notice(record.line, "ignored the id of a regular player");
            }
            let parsed = (!name.is_empty()).then(|| name.parse::<Name>()).transpose();
            return Some(Profile::Regular {
                name: self.findings.check(record.line, name, parsed)?,
            });
        }
        let id = self.id(record)?;
        let parsed = name.parse::<Name>().map_err(|why| format!("{why}; a VIP's follows the id"));
        let at_fault = if name.is_empty() { &record.id } else { name };
        Some(Profile::vip(tier, id, self.findings.check(record.line, at_fault, parsed)?))
    }

    fn id(&mut self, record: &Record) -> Option<VipId> {
        // A spreadsheet takes an id for a number, so 0042 comes back as 42 or 42.00.
        let as_number = record
            .id
            .parse::<Money>()
            .ok()
            .filter(|_| record.in_sheet && !record.id.starts_with("00"));
        let text = match as_number.map(|number| format!("{:04}", number.dollars())) {
            Some(restored) if record.id.len() < 4 || !all_digits(&record.id) => restored,
            _ => record.id.clone(),
        };
        let id: VipId = self.findings.check(record.line, &record.id, text.parse())?;
        if text != record.id {
            self.findings
                .notice(record.line, format!("read the id {} as {id}", quoted(&record.id)));
        }
        let earlier = self.ids.insert(id, record.line);
        let repeated = |line| Err(format!("a duplicate id: it is also on line {line}"));
        self.findings.check(record.line, &record.id, earlier.map_or(Ok(id), repeated))
    }
}

/// Numbers where a name should be mean a mistyped record, which must not pass as part of a name.
fn holds_stray_numbers(name: &[Word<'_>]) -> bool {
    let is_number = |word: &Word<'_>| is_amount(word.text);
    let is_stray = |pair: &[Word<'_>]| {
        let (first, second) = (&pair[0], &pair[1]);
        let could_be_a_type = is_number(first) || matches!(first.text, "O" | "o" | "l");
        (is_number(first) && first.cell != second.cell)
            || (could_be_a_type
                && second.text.trim_start_matches('$').starts_with(char::is_numeric))
    };
    let opens_with_an_id = |first: &Word<'_>| first.text.parse::<VipId>().is_ok();
    matches!(name, [only] if is_number(only))
        || name.first().is_some_and(opens_with_an_id)
        || name.windows(2).any(is_stray)
}
