//! The keys of paired displays, which show whichever night is served.

use anyhow::Result;

use super::{lasting_key, same_secret};
use crate::app::store::{Store, Writing};

/// The laptop's own is kept under this name, and each other under it and a number.
const HOLDER: &str = "screen";

pub(crate) struct Screens {
    pub(crate) own: String,
    others: Vec<String>,
}

impl Screens {
    pub(crate) fn load(writing: &Writing<'_>, kept: &[(String, String)]) -> Result<Self> {
        let others =
            kept.iter().filter(|(holder, _)| holder.starts_with(HOLDER) && holder != HOLDER);
        let others = others.map(|(_, key)| key.clone()).collect();
        Ok(Self { own: lasting_key(writing, kept, HOLDER)?, others })
    }

    pub(crate) fn has(&self, secret: &str) -> bool {
        self.others.iter().chain([&self.own]).any(|key| same_secret(key, secret))
    }

    pub(crate) fn count(&self) -> usize {
        self.others.len()
    }

    pub(crate) fn pair(&mut self, store: &Store, key: &str) -> Result<()> {
        let holder = format!("{HOLDER} {}", self.others.len() + 1);
        store.write(|writing| Ok(writing.keep_secret(Store::SERVER, &holder, key)?))?;
        self.others.push(key.to_owned());
        Ok(())
    }

    pub(crate) fn unpair_all(&mut self, store: &Store) -> Result<()> {
        let mut holders = (1..=self.others.len()).map(|number| format!("{HOLDER} {number}"));
        store.write(|writing| {
            Ok(holders.try_for_each(|it| writing.forget_secret(Store::SERVER, &it))?)
        })?;
        self.others.clear();
        Ok(())
    }
}
