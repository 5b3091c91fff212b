//! What a script remembers between spins, in a form that can be compared and looked up.

use rhai::{Array, Dynamic, Map};

use crate::words::printable;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::analysis) enum Memory {
    Number(i64),
    Flag(bool),
    Letter(char),
    Text(Box<str>),
    List(Box<[Memory]>),
    /// In the order of its keys.
    Map(Box<[(Box<str>, Memory)]>),
}

impl Memory {
    /// Values and bytes of text, all told.
    pub(super) const MOST_PARTS: usize = 1000;
    const DEEPEST: usize = 16;

    /// An error says what the value is, and why that is no memory.
    pub(super) fn of(value: Dynamic) -> Result<Self, String> {
        let memory = Self::nested(&value, 0)?;
        if memory.parts() > Self::MOST_PARTS {
            return Err("a memory of more than 1,000 values and letters; keep less".into());
        }
        Ok(memory)
    }

    fn nested(value: &Dynamic, depth: usize) -> Result<Self, String> {
        let inner = |value: &Dynamic| Self::nested(value, depth + 1);
        if depth > Self::DEEPEST {
            Err("lists or maps more than 16 deep; keep less".into())
        } else if let Ok(number) = value.as_int() {
            Ok(Self::Number(number))
        } else if let Ok(flag) = value.as_bool() {
            Ok(Self::Flag(flag))
        } else if let Ok(letter) = value.as_char() {
            Ok(Self::Letter(letter))
        } else if let Ok(text) = value.as_immutable_string_ref() {
            Ok(Self::Text(text.as_str().into()))
        } else if let Ok(list) = value.as_array_ref() {
            list.iter().map(inner).collect::<Result<_, _>>().map(Self::List)
        } else if let Ok(map) = value.as_map_ref() {
            let entries = map.iter().map(|(key, value)| Ok((key.as_str().into(), inner(value)?)));
            entries.collect::<Result<_, _>>().map(Self::Map)
        } else {
            let forms = "a number, text, true or false, or a list or map of those";
            Err(format!("{}; a memory is {forms}", shown(value)))
        }
    }

    pub(super) fn to_value(&self) -> Dynamic {
        match self {
            Self::Number(number) => (*number).into(),
            Self::Flag(flag) => (*flag).into(),
            Self::Letter(letter) => (*letter).into(),
            Self::Text(text) => (**text).into(),
            Self::List(list) => list.iter().map(Self::to_value).collect::<Array>().into(),
            Self::Map(map) => {
                let entries = map.iter().map(|(key, value)| ((**key).into(), value.to_value()));
                entries.collect::<Map>().into()
            }
        }
    }

    pub(super) fn parts(&self) -> usize {
        1 + match self {
            Self::Text(text) => text.len(),
            Self::List(list) => list.iter().map(Self::parts).sum(),
            Self::Map(map) => map.iter().map(|(key, value)| key.len() + value.parts()).sum(),
            _ => 0,
        }
    }

    /// About what it takes to keep, with the allocator's share.
    pub(in crate::analysis) fn bytes(&self) -> usize {
        const A_BLOCK: usize = 32;
        size_of::<Self>()
            + match self {
                Self::Text(text) => A_BLOCK + text.len(),
                Self::List(list) => A_BLOCK + list.iter().map(Self::bytes).sum::<usize>(),
                Self::Map(map) => {
                    map.iter().map(|(key, value)| 2 * A_BLOCK + key.len() + value.bytes()).sum()
                }
                _ => 0,
            }
    }
}

/// A value as a script would write it, cut short if it is long.
pub(super) fn shown(value: &Dynamic) -> String {
    const LONGEST: usize = 200;
    if value.is_unit() {
        return "nothing".to_owned();
    }
    if value.is_variant() {
        return "the spin itself, or the table".to_owned();
    }
    let text = printable(&format!("{value:?}"));
    let more = if text.chars().count() > LONGEST { "…" } else { "" };
    text.chars().take(LONGEST).collect::<String>() + more
}
