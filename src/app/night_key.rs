//! The random key of a night without a seed. It is kept with the secrets while the night is open.
//! Its hash is in the first entry, and the key itself in the last, so anyone can check the draws.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::store::{NightRow, Store, StoreError};
use super::system::{hex, random_bytes};
use crate::chance::NightKey;

/// Its name among a night's secrets.
pub(super) const HOLDER: &str = "night key";

/// The key as it is stored: 64 hexadecimal digits.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct KeyText(pub(super) String);

/// The command of a night's last entry, with its key beside it.
#[derive(Serialize, Deserialize)]
pub(super) struct Revealing<Command> {
    #[serde(flatten)]
    pub(super) command: Command,
    pub(super) key: KeyText,
}

impl KeyText {
    pub(super) fn random() -> Result<Self> {
        Ok(Self(hex(&random_bytes::<32>()?)))
    }

    /// The one that a closed night revealed, or that an open one keeps.
    pub(super) fn of(store: &Store, night: &NightRow) -> Result<Option<Self>, StoreError> {
        if night.closed {
            let command = store.last_command(night.number)?.unwrap_or_default();
            let revealing = serde_json::from_str::<Revealing<serde_json::Map<_, _>>>(&command);
            return Ok(revealing.ok().map(|it| it.key));
        }
        let mut secrets = store.secrets(night.number)?.into_iter();
        Ok(secrets.find(|(holder, _)| holder == HOLDER).map(|(_, key)| Self(key)))
    }

    pub(super) fn hash(&self) -> String {
        hex(&Sha256::digest(&self.0))
    }

    pub(super) fn key(&self) -> Option<NightKey> {
        let byte = |at: usize| u8::from_str_radix(self.0.get(2 * at..2 * at + 2)?, 16).ok();
        let bytes: Vec<u8> = (0..32).map(byte).collect::<Option<_>>()?;
        bytes.try_into().ok().map(NightKey::from_key)
    }
}
