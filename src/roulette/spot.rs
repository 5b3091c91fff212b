//! The places on a layout where chips can go.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Ball, Colour, Pocket};
use crate::stored_text::stored_as_text;
use crate::words::joined;

/// A place to bet on, such as a number, a corner or red.
///
/// It is parsed from what a player would type (`17/20`, `street 13`, `2nd 12`) and shown as its
/// code in reports (`N17/20`, `D2`), which also parses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Spot(pub(super) Shape);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    /// A set of pockets that touch on the layout.
    Inside(u64),
    Dozen(u8),
    Column(u8),
    Red,
    Black,
    Odd,
    Even,
    Low,
    High,
}

/// The spots that a model offers or leaves out together, at one price.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum BetKind {
    Straight,
    Split,
    Street,
    Trio,
    Corner,
    FirstFour,
    TopLine,
    SixLine,
    Dozen,
    Column,
    RedBlack,
    OddEven,
    LowHigh,
}

impl BetKind {
    pub(crate) fn is_even_money(self) -> bool {
        matches!(self, Self::RedBlack | Self::OddEven | Self::LowHigh)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Straight => "straight",
            Self::Split => "split",
            Self::Street => "street",
            Self::Trio => "trio",
            Self::Corner => "corner",
            Self::FirstFour => "first four",
            Self::TopLine => "top line",
            Self::SixLine => "six line",
            Self::Dozen => "dozen",
            Self::Column => "column",
            Self::RedBlack => "red/black",
            Self::OddEven => "odd/even",
            Self::LowHigh => "low/high",
        }
    }
}

impl Spot {
    pub(crate) fn straight(pocket: Pocket) -> Self {
        Self(Shape::Inside(pocket.bit()))
    }

    pub(super) fn names_a_zero(self) -> bool {
        let zeros = Pocket::ZERO.bit() | Pocket::DOUBLE_ZERO.bit() | Pocket::TRIPLE_ZERO.bit();
        matches!(self.0, Shape::Inside(set) if set & zeros != 0)
    }

    pub(crate) fn kind(self) -> BetKind {
        match self.0 {
            Shape::Inside(set) => match (set.count_ones(), self.names_a_zero()) {
                (1, _) => BetKind::Straight,
                (2, _) => BetKind::Split,
                (3, false) => BetKind::Street,
                (3, true) => BetKind::Trio,
                (4, false) => BetKind::Corner,
                (4, true) => BetKind::FirstFour,
                (5, _) => BetKind::TopLine,
                _ => BetKind::SixLine,
            },
            Shape::Dozen(_) => BetKind::Dozen,
            Shape::Column(_) => BetKind::Column,
            Shape::Red | Shape::Black => BetKind::RedBlack,
            Shape::Odd | Shape::Even => BetKind::OddEven,
            Shape::Low | Shape::High => BetKind::LowHigh,
        }
    }

    pub(crate) fn wins(self, ball: Ball) -> bool {
        match self.0 {
            Shape::Red => ball.colour == Colour::Red,
            Shape::Black => ball.colour == Colour::Black,
            _ => self.names(ball.pocket),
        }
    }

    /// Whether the spot covers `pocket` by number. Red and black cover none, as colours vary by model.
    pub(super) fn names(self, pocket: Pocket) -> bool {
        match (self.0, pocket.number()) {
            (Shape::Inside(set), _) => set & pocket.bit() != 0,
            (Shape::Red | Shape::Black, _) | (_, None) => false,
            (Shape::Dozen(dozen), Some(number)) => number.div_ceil(12) == dozen,
            (Shape::Column(column), Some(number)) => number % 3 == column % 3,
            (Shape::Odd, Some(number)) => number % 2 == 1,
            (Shape::Even, Some(number)) => number % 2 == 0,
            (Shape::Low, Some(number)) => number <= 18,
            (Shape::High, Some(number)) => number > 18,
        }
    }

    /// The pockets that the spot names, as a set.
    pub(super) fn set(self) -> u64 {
        match self.0 {
            Shape::Inside(set) => set,
            _ => self.named().map(Pocket::bit).sum(),
        }
    }

    pub(super) fn named(self) -> impl Iterator<Item = Pocket> {
        Pocket::all().filter(move |&pocket| self.names(pocket))
    }

    /// As a person would say it, which can be typed back: `17/20`, `dozen 2`, `red`.
    pub(crate) fn spoken(self) -> String {
        match self.0 {
            Shape::Inside(_) => joined(self.named(), "/"),
            Shape::Dozen(dozen) => format!("dozen {dozen}"),
            Shape::Column(column) => format!("column {column}"),
            Shape::Red => "red".to_owned(),
            Shape::Black => "black".to_owned(),
            _ => self.to_string().to_lowercase(),
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Shape::Inside(_) => f.pad(&format!("N{}", self.spoken())),
            Shape::Dozen(dozen) => f.pad(&format!("D{dozen}")),
            Shape::Column(column) => f.pad(&format!("C{column}")),
            Shape::Red => f.pad("R"),
            Shape::Black => f.pad("B"),
            Shape::Odd => f.pad("ODD"),
            Shape::Even => f.pad("EVEN"),
            Shape::Low => f.pad("LOW"),
            Shape::High => f.pad("HIGH"),
        }
    }
}

impl fmt::Debug for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Spot({self})")
    }
}

stored_as_text!(Spot);
