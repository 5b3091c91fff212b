//! One of a casino night's prizes. This is a stored format, in which a bare name will do.

use serde::{Deserialize, Serialize};

use crate::prizes::Way;
use crate::{Name, NameError};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HousePrize", as = "Written"))]
#[serde(try_from = "Written", into = "Written")]
pub(crate) struct Prize {
    pub(crate) name: Name,
    pub(crate) donor: Option<Name>,
    pub(super) way: Option<Way>,
}

impl Prize {
    pub(crate) fn named(name: Name) -> Self {
        Self { name, donor: None, way: None }
    }
}

/// The names are checked afterwards, since serde would hide the reason for refusing one.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "WrittenPrize"))]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a prize is a name, or has a `name`, a `donor` and a `way`: ranking, door, raffle_earned or raffle_sold"
)]
enum Written {
    Name(String),
    Full { name: String, donor: Option<String>, way: Option<Way> },
}

impl TryFrom<Written> for Prize {
    type Error = NameError;

    fn try_from(written: Written) -> Result<Self, NameError> {
        match written {
            Written::Name(name) => name.parse().map(Self::named),
            Written::Full { name, donor, way } => {
                Ok(Self { name: name.parse()?, donor: donor.map(Name::try_from).transpose()?, way })
            }
        }
    }
}

impl From<Prize> for Written {
    fn from(Prize { name, donor, way }: Prize) -> Self {
        match (name.to_string(), donor.map(|it| it.to_string()), way) {
            (name, None, None) => Self::Name(name),
            (name, donor, way) => Self::Full { name, donor, way },
        }
    }
}
