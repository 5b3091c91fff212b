//! The random keys of a night without a seed.
//!
//! A night gets a fresh one each time it is opened to play, so that no copy of it repeats a draw
//! that guests have seen. The journal promises each key by its hash before anything is drawn from
//! it. The keys stay with the secrets until the last entry reveals them, for anyone to check.

use std::collections::HashMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::NightKey;
use crate::app::store::{NightRow, Store, StoreError};
use crate::app::system::{hex, random_bytes};

/// The start of a key's hash, for guests to note. It is long enough that a key with the same
/// beginning cannot be found in an evening.
pub(crate) fn seal(key_hash: &str) -> String {
    key_hash.chars().take(16).collect()
}

/// How a key's name begins among a night's secrets.
const HOLDER: &str = "night key";

/// A key as it is stored: 64 hexadecimal digits.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct KeyText(pub(crate) String);

/// The command of a night's last entry, with its keys beside it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Revealing<Command> {
    #[serde(flatten)]
    command: Command,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<KeyText>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later_keys: Vec<KeyText>,
}

impl<Command> Revealing<Command> {
    pub(crate) fn new(command: Command, keys: &[KeyText]) -> Self {
        let mut keys = keys.iter().cloned();
        Self { command, key: keys.next(), later_keys: keys.collect() }
    }
}

pub(crate) fn is_holder(name: &str) -> bool {
    name.starts_with(HOLDER)
}

/// The keys that a closed night revealed, or that an open one keeps, by their hashes.
pub(crate) fn known_keys(
    store: &Store,
    night: &NightRow,
) -> Result<HashMap<String, KeyText>, StoreError> {
    let keys: Vec<KeyText> = if night.closed {
        let command = store.last_command(night.number)?.unwrap_or_default();
        let revealing = serde_json::from_str::<Revealing<serde_json::Map<_, _>>>(&command);
        revealing.into_iter().flat_map(|it| it.key.into_iter().chain(it.later_keys)).collect()
    } else {
        let secrets = store.secrets(night.number)?.into_iter();
        secrets.filter(|(holder, _)| is_holder(holder)).map(|(_, key)| KeyText(key)).collect()
    };
    Ok(keys.into_iter().map(|key| (key.hash(), key)).collect())
}

impl KeyText {
    pub(crate) fn random() -> Result<(Self, NightKey)> {
        let bytes = random_bytes()?;
        Ok((Self(hex(&bytes)), NightKey::from_key(bytes)))
    }

    pub(crate) fn hash(&self) -> String {
        hex(&Sha256::digest(&self.0))
    }

    /// Its name among a night's secrets, which no other key shares.
    pub(crate) fn holder(&self) -> String {
        format!("{HOLDER} {}", &self.hash()[..16])
    }

    pub(crate) fn key(&self) -> Option<NightKey> {
        let byte = |at: usize| u8::from_str_radix(self.0.get(2 * at..2 * at + 2)?, 16).ok();
        let bytes: Vec<u8> = (0..32).map(byte).collect::<Option<_>>()?;
        bytes.try_into().ok().map(NightKey::from_key)
    }
}

/// The keys of a night in play.
pub(crate) struct Keys {
    /// What outcomes are drawn from now.
    pub(crate) current: NightKey,
    /// What the close will reveal, oldest first. A seeded night has none.
    pub(crate) to_reveal: Vec<KeyText>,
    /// Whether the journal has promised the last of them. That waits for the first action, so that
    /// a night which is only looked at stays the same as its copies.
    is_promised: bool,
}

impl Keys {
    /// For a new night, or one that is opened again with the `earlier` keys that it has used.
    pub(crate) fn fresh(seed: Option<u64>, mut earlier: Vec<KeyText>) -> Result<Self> {
        if let Some(seed) = seed {
            let current = NightKey::seeded(seed);
            return Ok(Self { current, to_reveal: Vec::new(), is_promised: true });
        }
        let (text, current) = KeyText::random()?;
        earlier.push(text);
        Ok(Self { current, to_reveal: earlier, is_promised: false })
    }

    pub(crate) fn resumed(store: &Store, night: &NightRow, promised: &[String]) -> Result<Self> {
        let mut known = known_keys(store, night)?;
        let earlier = promised.iter().filter_map(|hash| known.remove(hash)).collect();
        let mut keys = Self::fresh(night.beginning.seed, earlier)?;
        if night.closed {
            // It draws nothing more, and goes on showing the last seal that it had.
            keys.take_unpromised();
            keys.to_reveal.pop();
        }
        Ok(keys)
    }

    /// The key that the next entry must promise, if any.
    pub(crate) fn take_unpromised(&mut self) -> Option<KeyText> {
        let was_promised = std::mem::replace(&mut self.is_promised, true);
        self.to_reveal.last().filter(|_| !was_promised).cloned()
    }

    /// After a failed commit, which may have held the promise.
    pub(crate) fn agree_with(&mut self, promised: &[String]) {
        self.is_promised = self.to_reveal.last().is_none_or(|key| promised.contains(&key.hash()));
    }
}
