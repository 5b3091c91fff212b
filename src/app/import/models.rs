//! The models that can be named: the built-in ones and those from `--models`.

use super::bounds::MOST_MODEL_BYTES;
use super::findings::Findings;
use super::text::decode;
use super::{Faults, UserFile};
use crate::roulette::model::line_of;
use crate::roulette::{BUILT_IN, Model, TableSetup};
use crate::words::{is_written_as, listed};

/// Each model with the document it came from.
#[derive(Clone)]
pub(crate) struct Catalog(Vec<(Model, String)>);

impl Catalog {
    pub(crate) fn built_in() -> Self {
        Self(Model::all_built_in().zip(BUILT_IN.map(String::from)).collect())
    }

    /// Returns any warnings.
    pub(crate) fn add(&mut self, file: &UserFile) -> Result<Vec<String>, Faults> {
        if file.bytes.len() > MOST_MODEL_BYTES {
            return Err(Faults::whole_file(&file.name, "the limit for a model is 64 KiB"));
        }
        let text = decode(file)?;
        let line = |number: usize| text.lines().nth(number - 1).unwrap_or_default().trim();
        let mut findings = Findings::on(file);
        match text.parse::<Model>() {
            Err(error) => findings.fault(error.line, line(error.line), error.cause),
            Ok(model) if self.find(model.id()).is_ok() => {
                let (at, id) = (line_of("id", &text), model.id());
                findings.fault(at, line(at), format!("{id} is taken; give this model its own id"));
            }
            Ok(model) => {
                if let Some(spot) = model.spot_favouring_players() {
                    let (id, kind) = (model.id(), spot.kind().name());
                    let warning = format!("warning: {id}'s {kind} bet favours the player");
                    findings.notice(line_of("[pays]", &text), warning);
                }
                self.0.push((model, text.clone()));
            }
        }
        Ok(findings.conclude(())?.notices)
    }

    pub(crate) fn models(&self) -> impl Iterator<Item = &Model> {
        self.0.iter().map(|(model, _)| model)
    }

    pub(crate) fn used_by(&self, games: &[TableSetup]) -> Vec<Model> {
        self.models()
            .filter(|model| games.iter().any(|game| game.model == model.id()))
            .cloned()
            .collect()
    }

    pub(crate) fn find(&self, id: &str) -> Result<&Model, UnknownModel<'_>> {
        self.entry(id).map(|(model, _)| model)
    }

    /// By its id, or else by its title.
    pub(crate) fn named(&self, name: &str) -> Result<&Model, UnknownModel<'_>> {
        let is_titled = |it: &&Model| is_written_as(it.title(), name, &["roulette"]);
        self.find(name).or_else(|unknown| self.models().find(is_titled).ok_or(unknown))
    }

    pub(crate) fn document(&self, id: &str) -> Result<&str, UnknownModel<'_>> {
        self.entry(id).map(|(_, document)| document.as_str())
    }

    fn entry(&self, id: &str) -> Result<&(Model, String), UnknownModel<'_>> {
        self.0.iter().find(|entry| entry.0.id().eq_ignore_ascii_case(id)).ok_or(UnknownModel(self))
    }
}

pub(crate) struct UnknownModel<'a>(&'a Catalog);

impl std::fmt::Display for UnknownModel<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let known = listed(self.0.models().map(Model::id));
        write!(f, "unknown model; the models are {known}, and --models adds more")
    }
}
