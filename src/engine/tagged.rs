//! Reading an event of one of several families in a single pass. Serde's `untagged` would copy
//! it once for each family that it tries, and replaying a night is mostly this.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{DeserializeSeed, Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

const TAG: &str = "type";

/// An enum of enums that are each stored with a `type`, which comes first.
pub(crate) trait Families: Sized {
    /// Reads the `whole` event as the family that has this type.
    fn read<'de, D: Deserializer<'de>>(kind: &str, whole: D) -> Result<Self, D::Error>;

    fn read_any<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ByType(PhantomData))
    }
}

struct ByType<T>(PhantomData<T>);

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum FirstField {
    Type,
}

impl<'de, T: Families> Visitor<'de> for ByType<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an event")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut rest: A) -> Result<T, A::Error> {
        let (FirstField::Type, kind) = rest.next_entry()?.ok_or(Error::missing_field(TAG))?;
        T::read(kind, MapAccessDeserializer::new(WithTag { kind: Some(kind), rest }))
    }
}

/// The fields, with the one that has been read put back.
struct WithTag<'de, A> {
    kind: Option<&'de str>,
    rest: A,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for WithTag<'de, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        match self.kind {
            Some(_) => seed.deserialize(StrDeserializer::new(TAG)).map(Some),
            None => self.rest.next_key_seed(seed),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        match self.kind.take() {
            Some(kind) => seed.deserialize(StrDeserializer::new(kind)),
            None => self.rest.next_value_seed(seed),
        }
    }
}
