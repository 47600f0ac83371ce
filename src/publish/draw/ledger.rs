//! `feed.json`, which tells a site what to show on each day, and a later job what has been published.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::diagnostic::Code;
use crate::draw::{self, Format, Size};
use crate::spp::Credits;
use crate::sudoku::{Grid, Rating, Solver};
use crate::support::json::{self, Document};

pub(crate) const LEDGER_NAME: &str = "feed.json";
pub(crate) const LARGEST_LEDGER: u64 = 64 << 20;
const FORMAT: json::Format = json::Format { name: "parlour-feed", noun: "a feed's list of days", version: 1 };

/// The days of a daily feed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Ledger {
    #[cfg_attr(feature = "schema", schemars(extend("const" = FORMAT.name)))]
    format: String,
    #[cfg_attr(feature = "schema", schemars(extend("const" = FORMAT.version)))]
    version: u64,
    /// The format of all its pictures.
    pub pictures: Format,
    /// The size of its latest pictures.
    #[serde(default)]
    pub size: Size,
    /// Their resolution, if one was chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dpi: Option<u32>,
    /// By date.
    pub days: Vec<FeedDay>,
}

/// One day of a feed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FeedDay {
    /// The day.
    pub date: NaiveDate,
    /// The clues of its puzzle.
    pub puzzle: Grid,
    /// The rating that the puzzle's file gave it, or else ours.
    pub rating: Rating,
    /// All the credits that cover the puzzle.
    pub credits: Credits,
    /// The name of the puzzle's picture.
    pub picture: String,
    /// The name of the picture of the previous day's solution, if that day is in the feed.
    pub previous_solution: Option<String>,
}

impl Ledger {
    pub fn new(draw::Options { format: pictures, size, dpi, .. }: draw::Options, days: Vec<FeedDay>) -> Self {
        Self { format: FORMAT.name.to_owned(), version: FORMAT.version, pictures, size, dpi, days }
    }

    pub fn read(bytes: &[u8]) -> Result<Self> {
        let document = Document::parse(bytes, LARGEST_LEDGER)?;
        document.expect(&FORMAT)?;
        let ledger: Self = document.read()?;
        let solver = Solver::new();
        for (index, day) in ledger.days.iter().enumerate() {
            let (field, fault) = match () {
                () if index > 0 && ledger.days[index - 1].date >= day.date => {
                    ("date", "is not later than the one before it")
                }
                () if day.puzzle.clues() == 81 || solver.solve(&day.puzzle).is_none() => {
                    ("puzzle", "is no puzzle with one solution")
                }
                () => continue,
            };
            return Err(document.error_at(
                &format!("/days/{index}/{field}"),
                Code::BadField,
                format!("this {fault}"),
            ));
        }
        Ok(ledger)
    }
}

#[cfg(feature = "schema")]
pub(crate) fn schemas() -> Vec<(&'static str, schemars::Schema)> {
    vec![("feed", crate::support::schema::read::<Ledger>())]
}
