//! The choices for a booklet.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::support::schema::describe;

/// How the pages of a booklet are laid out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BookletOptions"))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// The size of a page; A4 by default.
    pub paper: Paper,
    /// How many puzzles share a page; four by default.
    pub per_page: PerPage,
    /// Whether a cover and a page of contents and credits come first, as they do by default.
    pub cover: bool,
    /// Whether the solutions come last, as they do by default.
    pub solutions: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { paper: Paper::default(), per_page: PerPage::default(), cover: true, solutions: true }
    }
}

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm
    #[default]
    A4,
    /// 8.5 × 11 inches
    Letter,
}

impl Paper {
    /// Width and height in points.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// How many puzzles share a page. In JSON it is the number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
#[non_exhaustive]
pub enum PerPage {
    /// Large print.
    One = 1,
    /// One above the other.
    Two = 2,
    /// Two rows of two.
    #[default]
    Four = 4,
    /// Three rows of two.
    Six = 6,
}

describe!(PerPage, {"description": "How many puzzles share a page.", "enum": [1, 2, 4, 6]});

impl From<PerPage> for u8 {
    fn from(per_page: PerPage) -> Self {
        per_page as Self
    }
}

impl TryFrom<u8> for PerPage {
    type Error = Error;

    fn try_from(count: u8) -> Result<Self, Error> {
        let found =
            [Self::One, Self::Two, Self::Four, Self::Six].into_iter().find(|&choice| choice as u8 == count);
        found.ok_or_else(|| Error::usage("a page holds 1, 2, 4 or 6 puzzles"))
    }
}

impl FromStr for PerPage {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.trim().parse().unwrap_or(0).try_into()
    }
}
