//! Spots as people type them.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::LazyLock;

use super::layout::spot_on;
use super::spot::Shape;
use super::{BetKind, NotationError, Pocket, Spot, Wheel};
use crate::words::quoted;

/// A journal names spots by their codes, and a long night's has millions of them.
static BY_CODE: LazyLock<BTreeMap<String, Spot>> = LazyLock::new(|| {
    let spots = Wheel::ALL.into_iter().flat_map(Wheel::spots);
    spots.map(|&spot| (spot.to_string(), spot)).collect()
});

impl FromStr for Spot {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        if let Some(&spot) = BY_CODE.get(text) {
            return Ok(spot);
        }
        let text = text.trim().to_lowercase().replace('–', "-").replace(" to ", "-");
        let numbers = text.strip_prefix('n').unwrap_or(&text);
        if has_digit(numbers) && numbers.chars().all(|c| c.is_ascii_digit() || is_joiner(c)) {
            return by_numbers(numbers);
        }
        let unknown = || NotationError::Unknown(quoted(&text));
        let third = |word: &str| match word {
            "1" | "1st" | "first" => Ok(1),
            "2" | "2nd" | "second" | "middle" => Ok(2),
            "3" | "3rd" | "third" => Ok(3),
            _ => Err(unknown()),
        };
        let words = spaced(&text);
        Ok(Self(match words.split_whitespace().collect::<Vec<_>>()[..] {
            ["red" | "reds" | "r"] => Shape::Red,
            ["black" | "blacks" | "b"] => Shape::Black,
            ["odd" | "odds"] => Shape::Odd,
            ["even" | "evens"] => Shape::Even,
            ["low"] => Shape::Low,
            ["high"] => Shape::High,
            ["zero"] | ["single", "zero"] => return by_numbers("0"),
            ["double", "zero"] => return by_numbers("00"),
            ["triple", "zero"] => return by_numbers("000"),
            ["basket"] => return Err(NotationError::Basket(quoted(&text))),
            ["top", "line"] | ["topline"] => return by_numbers("0/00/1/2/3"),
            ["first" | "1st", "four" | "4"] => return by_numbers("0/1/2/3"),
            ["straight", "up", ref numbers @ ..] | ["straight" | "number", ref numbers @ ..] => {
                return of_kind(BetKind::Straight, numbers, &text);
            }
            ["split", ref numbers @ ..] => return of_kind(BetKind::Split, numbers, &text),
            ["street", ref numbers @ ..] => return of_kind(BetKind::Street, numbers, &text),
            ["trio", ref numbers @ ..] => return of_kind(BetKind::Trio, numbers, &text),
            ["corner" | "square", ref numbers @ ..] => {
                return of_kind(BetKind::Corner, numbers, &text);
            }
            ["line" | "sixline" | "six-line", ref numbers @ ..]
            | ["six", "line", ref numbers @ ..]
            | ["double", "street", ref numbers @ ..] => {
                return of_kind(BetKind::SixLine, numbers, &text);
            }
            ["dozen" | "doz" | "d", which] | [which, "12" | "twelve" | "dozen"] => {
                Shape::Dozen(third(which)?)
            }
            ["column" | "col" | "c", which] | [which, "column" | "col"] => {
                Shape::Column(third(which)?)
            }
            _ => return Err(unknown()),
        }))
    }
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Parts a word from a number that follows it, as in `1st12` and `col2`.
fn spaced(text: &str) -> String {
    let mut words = String::new();
    for letter in text.chars() {
        let begins_number = letter.is_ascii_digit() && words.ends_with(char::is_alphabetic);
        words.extend(begins_number.then_some(' ').into_iter().chain([letter]));
    }
    words
}

fn is_joiner(c: char) -> bool {
    matches!(c, '/' | '-' | ',') || c.is_whitespace()
}

fn by_numbers(text: &str) -> Result<Spot, NotationError> {
    let no_block = || NotationError::NoSuchBlock(quoted(text));
    if text.starts_with(is_joiner) || text.ends_with(is_joiner) {
        return Err(NotationError::Unknown(quoted(text)));
    }
    let parts = text.split(is_joiner).filter(|part| !part.is_empty());
    let mut pockets: Vec<Pocket> = parts.map(str::parse).collect::<Result<_, _>>()?;
    pockets.sort();
    if pockets.windows(2).any(|pair| pair[0] == pair[1]) {
        return Err(no_block());
    }
    match (spot_on(pockets.iter().copied()), &pockets[..]) {
        (Some(spot), _) => Ok(spot),
        (None, &[from, to]) if text.contains('-') => range(from, to).ok_or_else(no_block),
        _ => Err(no_block()),
    }
}

fn range(from: Pocket, to: Pocket) -> Option<Spot> {
    spot_on((from.number()?..=to.number()?).filter_map(Pocket::numbered))
}

/// A spot that is named with its kind, by all its numbers or by its lowest and highest.
fn of_kind(kind: BetKind, numbers: &[&str], text: &str) -> Result<Spot, NotationError> {
    let numbers = numbers.join(" ");
    let parts: Vec<&str> = numbers.split(is_joiner).filter(|part| !part.is_empty()).collect();
    let spot = match (kind, &parts[..]) {
        (_, []) => return Err(NotationError::Unknown(quoted(text))),
        (BetKind::Street, [lowest]) => return by_rows(lowest, 1, text),
        (BetKind::SixLine, [lowest]) => return by_rows(lowest, 2, text),
        (BetKind::Street | BetKind::Corner | BetKind::SixLine, [one, other]) => {
            let [one, other]: [Pocket; 2] = [one.parse()?, other.parse()?];
            let ends = (Some(one.min(other)), Some(one.max(other)));
            let mut spots = Wheel::SingleZero.spots().iter().copied();
            spots.find(|spot| {
                spot.kind() == kind && (spot.named().min(), spot.named().max()) == ends
            })
        }
        _ => Some(by_numbers(&numbers)?),
    };
    // Players call a trio a street, and the first four a corner.
    let fits = |spot: &Spot| {
        spot.kind() == kind
            || matches!(
                (kind, spot.kind()),
                (BetKind::Street, BetKind::Trio) | (BetKind::Corner, BetKind::FirstFour)
            )
    };
    spot.filter(fits).ok_or_else(|| NotationError::WrongKind(quoted(text), kind.name()))
}

fn by_rows(lowest: &str, rows: u8, text: &str) -> Result<Spot, NotationError> {
    let from: Pocket = lowest.parse()?;
    let to = from.number().and_then(|number| Pocket::numbered(number + 3 * rows - 1));
    to.and_then(|to| range(from, to))
        .filter(|spot| matches!(spot.kind(), BetKind::Street | BetKind::SixLine))
        .ok_or_else(|| NotationError::NoSuchRow(quoted(text)))
}
