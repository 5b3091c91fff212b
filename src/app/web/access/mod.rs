//! Who a request comes from, going by the secret that it bears.

pub(super) mod screens;
mod source;
pub(super) mod throttle;

use std::collections::HashMap;
use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

use anyhow::Result;
use sha2::{Digest, Sha256};

use crate::app::store::{Store, Writing};
use crate::app::system::{hex, random_bytes};
use crate::engine::GuestId;

pub(crate) use screens::Screens;
pub(crate) use source::{Bearer, Guesses, Source};
pub(crate) use throttle::{Rate, Throttle};

const KEY_BYTES: usize = 16;
const CODE_LENGTH: usize = 6;
/// No two of these look alike. There are 32, which divides 256, so a random byte picks one fairly.
const CODE_ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Viewer {
    Host,
    /// The dealer of the table with this index.
    Dealer(usize),
    /// Whoever has a casino night's link for its cashier.
    Cashier,
    Guest(GuestId),
    /// Anyone with the night's code, who may watch and join but not act.
    Display,
}

/// As the journal names an actor, and the store a secret's holder.
impl fmt::Display for Viewer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Host => f.write_str("host"),
            Self::Dealer(table) => write!(f, "dealer {}", table + 1),
            Self::Cashier => f.write_str("cashier"),
            Self::Guest(GuestId(number)) => write!(f, "guest {number}"),
            Self::Display => f.write_str("door"),
        }
    }
}

impl FromStr for Viewer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let viewer = match text.split_once(' ') {
            Some(("dealer", table)) => {
                table.parse::<NonZeroUsize>().ok().map(|number| Self::Dealer(number.get() - 1))
            }
            Some(("guest", number)) => number.parse().ok().map(GuestId).map(Self::Guest),
            _ if text == "cashier" => Some(Self::Cashier),
            _ => (text == "door").then_some(Self::Display),
        };
        viewer.ok_or("expected a holder such as \"guest 3\", \"dealer 1\" or \"cashier\"")
    }
}

/// One night's secrets. Each holder has one, so a new one puts the old out of use.
#[derive(Default)]
pub(crate) struct Keyring {
    holders: HashMap<String, Viewer>,
    secrets: HashMap<Viewer, String>,
}

impl Keyring {
    pub(crate) fn load(store: &Store, night: u32) -> Result<Self> {
        let mut keyring = Self::default();
        for (holder, secret) in store.secrets(night)? {
            holder.parse().into_iter().for_each(|viewer| keyring.note(viewer, secret.clone()));
        }
        if keyring.secret_of(Viewer::Display).is_none() {
            let code = new_code()?;
            let holder = Viewer::Display.to_string();
            store.write(|writing| Ok(writing.keep_secret(night, &holder, &code)?))?;
            keyring.note(Viewer::Display, code);
        }
        Ok(keyring)
    }

    /// Takes note of a secret that is already stored.
    pub(crate) fn note(&mut self, holder: Viewer, secret: String) {
        if let Some(old) = self.secrets.insert(holder, secret.clone()) {
            self.holders.remove(&old);
        }
        // A removed guest's key may become another's, and is then theirs no more.
        if let Some(earlier) = self.holders.insert(secret, holder) {
            self.secrets.remove(&earlier);
        }
    }

    pub(crate) fn holder_of(&self, secret: &str) -> Option<Viewer> {
        self.holders.get(secret).copied()
    }

    pub(crate) fn has_phone(&self, guest: GuestId) -> bool {
        self.secrets.contains_key(&Viewer::Guest(guest))
    }

    /// The guests and staff who have a key of their own.
    pub(crate) fn people(&self) -> impl Iterator<Item = Viewer> {
        self.secrets.keys().copied().filter(|&holder| holder != Viewer::Display)
    }

    pub(crate) fn secret_of(&self, holder: Viewer) -> Option<&str> {
        self.secrets.get(&holder).map(String::as_str)
    }
}

pub(crate) fn new_code() -> Result<String> {
    let letter = |byte| char::from(CODE_ALPHABET[usize::from(byte) % CODE_ALPHABET.len()]);
    Ok(random_bytes::<CODE_LENGTH>()?.into_iter().map(letter).collect())
}

pub(crate) fn new_key() -> Result<String> {
    Ok(hex(&random_bytes::<KEY_BYTES>()?))
}

/// The holder's key among those that the server has `kept`, or else a new one, which is kept too.
pub(crate) fn lasting_key(
    writing: &Writing<'_>,
    kept: &[(String, String)],
    holder: &str,
) -> Result<String> {
    let key =
        kept.iter().find(|entry| entry.0 == holder).map_or_else(new_key, |it| Ok(it.1.clone()))?;
    writing.keep_secret(Store::SERVER, holder, &key)?;
    Ok(key)
}

/// What stands for `code` in a public QR code. It cannot be guessed, so whoever scans it never waits
/// behind those who are guessing.
pub(crate) fn long_code(code: &str, host_key: &str) -> String {
    hex(&Sha256::digest(format!("{host_key} {code}"))[..KEY_BYTES])
}

/// A key is too long to guess. Anything shorter is taken as a try at the night's code.
pub(crate) fn is_key(secret: &str) -> bool {
    secret.len() == 2 * KEY_BYTES && secret.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Compares in constant time, so that timing does not reveal how much of a guess was right.
pub(crate) fn same_secret(one: &str, other: &str) -> bool {
    let differences = one.bytes().zip(other.bytes()).fold(0, |found, (a, b)| found | (a ^ b));
    one.len() == other.len() && differences == 0
}
