//! The games file: `MODEL COUNT`, then that many games, and so on.

use std::collections::HashMap;

use super::findings::Findings;
use super::rows::{Row, Word, is_amount, rows, skip_titles, spell, text_of};
use super::{Catalog, Faults, Loaded, UserFile};
use crate::casino::limits::MOST_TABLES;
use crate::casino::tables::TablesRefusal;
use crate::roulette::{Dealing, Limits, MOST_CHIPS, Model, TableRefusal, TableSetup};
use crate::words::counted;
use crate::{Chips, Money, MoneyError};

const FIELDS: usize = 6;
const A_GAME: &str = "a game is its minimum, its maximum and counts of $100, $25, $5 and $1 chips";
const A_HEADING: &str = "expected a model and its number of games, such as 100A 2";

pub(crate) fn games(file: &UserFile, catalog: &Catalog) -> Result<Loaded<Vec<TableSetup>>, Faults> {
    let text = text_of(file)?;
    let mut findings = Findings::on(file);
    let starts_heading = |row: &Row| match row.filled()[..] {
        [model, count, ..] => is_model_id(model) && is_amount(count),
        _ => false,
    };
    let names_model = |row: &Row| row.words().first().is_some_and(|w| catalog.find(w.text).is_ok());
    let rows = skip_titles(rows(&text, starts_heading), &mut findings, names_model);
    let mut reader =
        Reader { catalog, findings, block: None, promised: HashMap::new(), games: Vec::new() };
    for row in rows {
        reader.read(&row);
        if reader.findings.gave_up() {
            break;
        }
    }
    reader.end_block();
    let loaded = reader.findings.conclude(reader.games)?;
    if loaded.value.is_empty() {
        return Err(Faults::whole_file(&file.name, format!("it holds no games: {A_HEADING}")));
    }
    Ok(loaded)
}

fn is_model_id(text: &str) -> bool {
    text.chars().all(char::is_alphanumeric) && text.ends_with(char::is_alphabetic)
}

/// A heading and the games found under it so far. What was at fault in the heading is `None`.
struct Block<'a> {
    line: usize,
    heading: String,
    model: Option<&'a Model>,
    count: Option<u64>,
    found: u64,
}

struct Reader<'a> {
    catalog: &'a Catalog,
    findings: Findings<'a>,
    block: Option<Block<'a>>,
    /// How many games the headings have given each model.
    promised: HashMap<&'a str, u64>,
    games: Vec<TableSetup>,
}

impl<'a> Reader<'a> {
    /// A row may hold any number of records, but no record runs on to the next row.
    fn read(&mut self, row: &Row) {
        let words = row.words();
        if words[0].text.to_lowercase().starts_with("min")
            && self.catalog.find(words[0].text).is_err()
        {
            return self.findings.notice(row.line, "skipped a row of column labels");
        }
        let mut rest = &words[..];
        while !rest.is_empty() && !self.findings.gave_up() {
            let is_heading = self.starts_heading(rest);
            let names_model = |word: &Word<'_>| self.catalog.find(word.text).is_ok();
            let size = if is_heading { 2 } else { FIELDS };
            let length =
                1 + rest[1..].iter().take(size - 1).take_while(|w| !names_model(w)).count();
            let (record, after) = rest.split_at(length);
            if is_heading {
                self.heading(row.line, record)
            } else {
                self.game(row.line, record)
            }
            rest = after;
        }
    }

    fn starts_heading(&self, words: &[Word<'_>]) -> bool {
        let game_is_due = (self.block.as_ref())
            .is_some_and(|block| block.count.is_some_and(|count| block.found < count));
        let first = words[0].text;
        self.catalog.find(first).is_ok()
            || (!is_amount(first) && (words.len() == 2 || !game_is_due))
            || (self.block.is_none() && words.len() == 2)
    }

    fn heading(&mut self, line: usize, record: &[Word<'_>]) {
        self.end_block();
        let heading = spell(record);
        let (mut model, mut count) = (None, None);
        if let [id, number] = record {
            model = self.findings.check(line, id.text, self.catalog.find(id.text));
            count = self.findings.check(line, number.text, whole_number(number.text));
        } else {
            self.findings.fault(line, &heading, A_HEADING);
        }
        if let (Some(model), Some(games)) = (model, count) {
            let most = model.games_per_night();
            let promised = self.promised.entry(model.id()).or_default();
            *promised += games;
            if *promised > most as u64 {
                let too_many = TablesRefusal::TooManyTables { model: model.id().into(), most };
                self.findings.fault(line, &heading, too_many);
                count = None;
            }
        }
        self.block = Some(Block { line, heading, model, count, found: 0 });
    }

    fn game(&mut self, line: usize, record: &[Word<'_>]) {
        let text = spell(record);
        let Some(block) = &mut self.block else {
            return self.findings.fault(line, &text, A_HEADING);
        };
        block.found += 1;
        let model = block.model;
        let &[minimum, maximum, hundreds, twenty_fives, fives, ones] = record else {
            return self.findings.fault(line, &text, A_GAME);
        };
        if let Some(count) = block.count.filter(|&count| block.found > count) {
            let promise = format!("line {} promises only {}", block.line, counted(count, "game"));
            self.findings.fault(line, &text, promise);
        }
        if self.games.len() == MOST_TABLES {
            self.findings.fault(line, &text, TablesRefusal::TableCount);
        }
        let limits = self.limits(line, [minimum, maximum]);
        let chips = self.chips(line, [hundreds, twenty_fives, fives, ones]);
        if let (Some(model), Some(limits), Some(chips)) = (model, limits, chips) {
            let model = model.id().to_owned();
            self.games.push(TableSetup {
                model,
                limits,
                chips,
                dealing: Dealing::Dealer,
                wheel: None,
                name: None,
            });
        }
    }

    fn limits(&mut self, line: usize, words: [Word<'_>; 2]) -> Option<Limits> {
        let [minimum, maximum] =
            words.map(|word| self.findings.check(line, word.text, word.text.parse::<Money>()));
        self.findings.check(line, &spell(&words), Limits::new(minimum?, maximum?))
    }

    fn chips(&mut self, line: usize, words: [Word<'_>; 4]) -> Option<Chips> {
        let [a, b, c, d] = words.map(|word| {
            let count = self.findings.check(line, word.text, whole_number(word.text))?;
            let within =
                if count <= MOST_CHIPS { Ok(count) } else { Err(TableRefusal::TooManyChips) };
            self.findings.check(line, word.text, within)
        });
        Some(Chips::new([a?, b?, c?, d?]))
    }

    fn end_block(&mut self) {
        if let Some(Block { line, heading, count: Some(count), found, .. }) = self.block.take()
            && found < count
        {
            let cause = format!("expected {} under it, but found {found}", counted(count, "game"));
            self.findings.fault(line, &heading, cause);
        }
    }
}

fn whole_number(text: &str) -> Result<u64, String> {
    if text.len() == 3 && text.starts_with('0') {
        return Err("this looks like the end of a number such as 1,000; drop its comma".into());
    }
    text.parse().map(Money::dollars).map_err(|why| match why {
        MoneyError::Ambiguous => why.to_string(),
        MoneyError::TooLarge => "that is too many; no limit on a count is above 1,000,000".into(),
        _ => "expected a count: a whole number that is not negative".into(),
    })
}
