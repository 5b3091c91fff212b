//! What is found wrong, and what is mended, while a file is read.

use std::fmt::Display;

use super::{Faults, UserFile};
use crate::words::{printable, quoted};

const MOST_SHOWN: usize = 20;

/// What a file held, and anything that was skipped or mended on the way.
#[derive(Debug)]
pub(crate) struct Loaded<T> {
    pub(crate) value: T,
    pub(crate) notices: Vec<String>,
}

/// Gathers faults and notices while a file is read.
pub(super) struct Findings<'a> {
    file: &'a UserFile,
    faults: Vec<(usize, String)>,
    notices: Vec<String>,
    gave_up: bool,
}

impl<'a> Findings<'a> {
    pub(super) fn on(file: &'a UserFile) -> Self {
        Self { file, faults: Vec::new(), notices: Vec::new(), gave_up: false }
    }

    pub(super) fn fault(&mut self, line: usize, text: &str, cause: impl Display) {
        self.gave_up |= self.faults.len() == MOST_SHOWN;
        if !self.gave_up {
            let place = format!("{}, line {line}", self.file.name);
            let cause = printable(&cause.to_string());
            self.faults.push((line, format!("{place}: {}: {cause}", quoted(text))));
        }
    }

    /// The value, or nothing once its fault is noted.
    pub(super) fn check<T>(
        &mut self,
        line: usize,
        text: &str,
        outcome: Result<T, impl Display>,
    ) -> Option<T> {
        outcome.map_err(|cause| self.fault(line, text, cause)).ok()
    }

    pub(super) fn notice(&mut self, line: usize, what: impl Display) {
        match self.notices.len() {
            ..MOST_SHOWN => self.notices.push(format!("{}, line {line}: {what}", self.file.name)),
            MOST_SHOWN => self.notices.push(format!("{}: and more like these", self.file.name)),
            _ => {}
        }
    }

    pub(super) fn skipped_title(&mut self, line: usize, text: &str, doubt: Option<&str>) {
        let doubt = doubt.map(|it| format!("; {it}")).unwrap_or_default();
        self.notice(line, format!("skipped {} as a title{doubt}", quoted(text)));
    }

    pub(super) fn ignored_column(&mut self, line: usize, title: &str) {
        if !title.is_empty() {
            self.notice(line, format!("ignored the column {}", quoted(title)));
        }
    }

    /// Whether there are more faults than will be shown, so that reading on is pointless.
    pub(super) fn gave_up(&self) -> bool {
        self.gave_up
    }

    pub(super) fn conclude<T>(mut self, value: T) -> Result<Loaded<T>, Faults> {
        if self.faults.is_empty() {
            return Ok(Loaded { value, notices: self.notices });
        }
        self.faults.sort_by_key(|&(line, _)| line);
        let more = format!("{}: only the first {MOST_SHOWN} faults are shown", self.file.name);
        let faults = self.faults.into_iter().map(|(_, fault)| fault);
        Err(Faults(faults.chain(self.gave_up.then_some(more)).collect()))
    }
}
