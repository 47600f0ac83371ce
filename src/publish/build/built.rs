//! The report of a build.

use std::collections::BTreeMap;

use serde::Serialize;

use super::log::Totals;
use crate::diagnostic::{Code, Diagnostic};
use crate::publish::report::Outcome;
use crate::spp::Property;
use crate::sudoku::Rating;
use crate::words::{count, number, quoted};

/// What a build came to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Built {
    /// Whether any puzzle was left to ship.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// How many puzzles met each fate.
    #[serde(flatten)]
    pub totals: Totals,
    /// The packs, easiest first.
    pub volumes: Vec<Volume>,
    /// What became of each level's puzzles, easiest first.
    pub levels: Vec<LevelTotals>,
    /// How many of the saved puzzles fit no level.
    pub no_level: u64,
    /// How many puzzles came from earlier builds in the folder, and are not among the inputs.
    pub carried: u64,
    /// The files that hold no puzzle.
    #[serde(rename = "passed_over")]
    pub skipped: Vec<String>,
    /// How many shipped puzzles have the solution of an earlier or excluded one.
    pub same_solution: u64,
    /// How many shipped puzzles have another rating than their file gave them.
    pub rerated: u64,
    /// For each author, licence or the like in the options, how many shipped puzzles keep another of their own.
    pub own_credits: BTreeMap<Property, u64>,
    /// How many repeats name another author or licence than the copy that ships.
    pub conflicting_credits: u64,
    /// The names of the packs, or their paths once they are saved.
    pub packs: Vec<String>,
    /// The path of the archive that was saved with them.
    pub package: Option<String>,
    /// The name or path of the table of every puzzle's fate.
    pub report: String,
    /// The name or path of the file of the saved puzzles, if there is any.
    pub rest: Option<String>,
    /// The name or path of an edition's record of its puzzles, which later editions leave out.
    pub record: Option<String>,
    /// The files of an earlier build that were removed.
    pub removed: Vec<String>,
}

impl Built {
    /// The warnings about levels, ratings and credits, as they apply.
    pub(super) fn warnings(&self) -> Vec<Diagnostic> {
        let rerated = (self.rerated > 0).then(|| {
            let message = format!("our rating replaces the file's for {}", count(self.rerated, "puzzle"));
            Diagnostic::warning(Code::RatingsDropped, message)
                .with_help("the report has both; converting a file keeps its ratings")
        });
        let kept = self.own_credits.iter().map(|(property, &puzzles)| {
            let message = format!(
                "your credit for {property} is not applied to {} with another",
                count(puzzles, "puzzle")
            );
            Diagnostic::warning(Code::CreditsKept, message)
                .with_help("a puzzle keeps the author and licence that its file gives it, and your licence covers no other author's")
        });
        let conflicts = (self.conflicting_credits > 0).then(|| {
            let repeats = count(self.conflicting_credits, "repeated puzzle");
            Diagnostic::warning(
                Code::CreditsDropped,
                format!("another author or licence is named for {repeats}"),
            )
            .with_help("the first copy ships with its own; the report tells where both are")
        });
        let short = self.levels.iter().filter_map(|LevelTotals { name, shipped, wanted, .. }| {
            let wanted = number(wanted.filter(|wanted| wanted > shipped)? as u64);
            let message = format!(
                "the level {} has {}, and was to ship {wanted}",
                quoted(name),
                count(*shipped, "puzzle")
            );
            Some(
                Diagnostic::warning(Code::LevelShort, message)
                    .with_help("add puzzles of that level, and build again"),
            )
        });
        let unplaced = (self.no_level > 0).then(|| {
            let message = format!("no level takes {}", count(self.no_level, "puzzle"));
            Diagnostic::warning(Code::NoLevel, message)
                .with_help("the report lists them, and they are saved with the rest")
        });
        short.chain(unplaced).chain(rerated).chain(kept).chain(conflicts).collect()
    }
}

/// One pack of a [`Collection`](super::Collection).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Volume {
    /// Its file name, such as `Acme-Easy-1.spp`.
    pub name: String,
    /// The rating of all its puzzles.
    pub rating: Rating,
    /// The name of their level.
    pub level: String,
    /// How many puzzles it holds.
    pub puzzles: usize,
    /// Its number among the packs that share a level's name.
    #[serde(skip)]
    pub(super) number: usize,
    /// The index of its first puzzle among those of its rating.
    #[serde(skip)]
    pub(super) start: usize,
}

/// What became of the puzzles of one level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LevelTotals {
    /// The level's name.
    pub name: String,
    /// How many were to ship, unless all were.
    pub wanted: Option<usize>,
    /// How many are in a pack.
    pub shipped: usize,
    /// How many wait for a later edition.
    pub saved: usize,
}
