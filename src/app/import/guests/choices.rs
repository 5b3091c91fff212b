//! What the host has said of a list, and the questions that are put to them.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use serde::Serialize;
use strum::VariantNames;

use super::roles::Role;
use crate::words::quoted;

/// Columns and sheets are counted from 0 here, and from 1 in what the host types.
#[derive(Default)]
pub(crate) struct Choices {
    pub(super) sheet: Option<usize>,
    pub(super) roles: BTreeMap<usize, Role>,
    /// By the question's id. A yes is 1, and a no is 0.
    pub(super) answers: BTreeMap<String, u16>,
}

impl Choices {
    /// Takes a flag of `parlor guests`, without its dashes. A later choice replaces an earlier one.
    pub(crate) fn set(&mut self, flag: &str, value: &str) -> Result<(), String> {
        let index = |text: &str| text.parse().ok().map(|it: NonZeroUsize| it.get() - 1);
        let wrong = |form: &str| format!("{} is no {flag}; give {form}", quoted(value));
        let (subject, verdict) = value.split_once('=').unwrap_or((value, ""));
        match flag {
            "sheet" => self.sheet = Some(index(value).ok_or_else(|| wrong("its number, from 1"))?),
            "column" => {
                self.give(index(value).ok_or_else(|| wrong("its number, from 1"))?, Role::Name)
            }
            "role" => {
                let form = format!(
                    "COLUMN=ROLE, such as 3=coming. The roles are {}",
                    Role::VARIANTS.join(", ")
                );
                let chosen = index(subject).zip(verdict.replace('-', "_").parse().ok());
                chosen.map(|(column, role)| self.give(column, role)).ok_or_else(|| wrong(&form))?;
            }
            "answer" => {
                let number = ["no", "yes"].into_iter().zip(0..).find(|it| it.0 == verdict);
                let number = number.map(|it| it.1).or(verdict.parse().ok());
                let number =
                    number.ok_or_else(|| wrong("it as its question shows, such as coming-5=no"))?;
                self.answers.insert(subject.into(), number);
            }
            _ => {
                return Err(format!(
                    "{} is not one of role, column, sheet and answer",
                    quoted(flag)
                ));
            }
        }
        Ok(())
    }

    fn give(&mut self, column: usize, role: Role) {
        let rivals = self.roles.values_mut().filter(|it| **it == role && role.is_for_one_column());
        rivals.for_each(|it| *it = Role::None);
        self.roles.insert(column, role);
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListQuestion"))]
pub(crate) struct Question {
    pub(crate) text: String,
    pub(crate) answers: Vec<Offer>,
}

/// One answer to a question.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListAnswer"))]
pub(crate) struct Offer {
    pub(crate) label: String,
    /// What to send, each as [`Choices::set`] takes it.
    pub(crate) flags: Vec<(&'static str, String)>,
}

impl Offer {
    pub(super) fn roles(
        label: impl Into<String>,
        roles: impl IntoIterator<Item = (usize, Role)>,
    ) -> Self {
        let flag = |(column, role): (usize, Role)| ("role", format!("{}={role}", column + 1));
        Self { label: label.into(), flags: roles.into_iter().map(flag).collect() }
    }

    pub(super) fn answer(
        label: impl Into<String>,
        id: &str,
        verdict: impl std::fmt::Display,
    ) -> Self {
        Self { label: label.into(), flags: vec![("answer", format!("{id}={verdict}"))] }
    }
}
