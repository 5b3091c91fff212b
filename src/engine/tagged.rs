//! Commands and events that come in families, read in a single pass. Serde's `untagged` would copy
//! each once for each family that it tries, and replaying a night is mostly this.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, StrDeserializer};
use serde::de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

const TAG: &str = "type";

/// An enum of enums that are each stored with a `type`, which comes first.
pub(crate) trait Families: Sized {
    /// Reads the `whole` as the family that has this type.
    fn read<'de, D: Deserializer<'de>>(kind: &str, whole: D) -> Result<Self, D::Error>;

    fn read_any<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ByType(PhantomData))
    }
}

/// Declares such an enum. No two of its families may share a `type`.
macro_rules! families {
    ($(#[$attribute:meta])* $name:ident { $($variant:ident($family:ty),)* }) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        $(#[$attribute])*
        #[serde(untagged)]
        pub(crate) enum $name { $($variant($family),)* }

        $(impl From<$family> for $name {
            fn from(member: $family) -> Self {
                Self::$variant(member)
            }
        })*

        impl $crate::engine::Families for $name {
            fn read<'de, D: serde::Deserializer<'de>>(kind: &str, whole: D) -> Result<Self, D::Error> {
                use strum::VariantNames;
                $(if <$family>::VARIANTS.contains(&kind) {
                    return <$family>::deserialize(whole).map(Self::$variant);
                })*
                let known = [$(<$family>::VARIANTS),*].concat().join("`, `");
                let cause = format!("unknown variant `{kind}`, expected one of `{known}`");
                Err(serde::de::Error::custom(cause))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::engine::Families::read_any(deserializer)
            }
        }
    };
}
pub(crate) use families;

/// Reads an object whose `type` may be anywhere among its fields, as a page may send it.
pub(crate) fn from_fields<'de, T: Deserialize<'de>, E: Error>(
    fields: impl IntoIterator<Item = (String, impl IntoDeserializer<'de, E>)>,
) -> Result<T, E> {
    let mut fields = Vec::from_iter(fields);
    fields.sort_by_key(|(name, _)| name != TAG);
    T::deserialize(MapDeserializer::new(fields.into_iter()))
}

struct ByType<T>(PhantomData<T>);

#[derive(Deserialize)]
#[serde(transparent)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de, T: Families> Visitor<'de> for ByType<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with a type")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut rest: A) -> Result<T, A::Error> {
        let first = rest.next_entry()?.filter(|(field, _): &(Text<'de>, _)| field.0 == TAG);
        let (_, Text(kind)) = first.ok_or(Error::missing_field(TAG))?;
        T::read(&kind, MapAccessDeserializer::new(WithTag { kind: Some(&kind), rest }))
    }
}

/// The fields, with the one that has been read put back.
struct WithTag<'a, A> {
    kind: Option<&'a str>,
    rest: A,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for WithTag<'_, A> {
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
