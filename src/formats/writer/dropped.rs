//! What an output had no room for.

use std::collections::BTreeSet;

use serde::Serialize;

use super::one_line;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::Format;
use crate::spp::{Credits, Property};
use crate::words::{list, number, quoted};

/// The ratings and credits that a file was given, and does not hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Dropped {
    /// How many puzzles lost their rating.
    pub ratings: u64,
    /// Each property of which a value was lost.
    pub credits: BTreeSet<Property>,
    /// The names of publishers' own levels that were lost, though the ratings stayed.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub levels: BTreeSet<String>,
}

impl Dropped {
    #[inline]
    pub(crate) fn add_credits(&mut self, credits: &Credits) {
        if !credits.is_empty() {
            self.credits.extend(credits.iter().map(|(property, _)| property));
        }
    }

    /// The texts for a format with one field for each of `properties`, in which several names stand as a list.
    /// The rest of `credits` is dropped.
    pub(super) fn one_text_each<const N: usize>(
        &mut self,
        credits: &Credits,
        properties: [Property; N],
    ) -> [Option<String>; N] {
        self.credits
            .extend(credits.iter().map(|(property, _)| property).filter(|given| !properties.contains(given)));
        properties.map(|property| match (property, credits.get(property)) {
            (_, []) => None,
            (Property::Title | Property::Source | Property::Date, [first, _, ..]) => {
                self.credits.insert(property);
                Some(one_line(first))
            }
            (_, values) => Some(one_line(&list(values, "and"))),
        })
    }

    /// The warnings `ratings-dropped` and `credits-dropped`, as they apply to a file in `format`.
    pub fn warnings(&self, format: Format) -> Vec<Diagnostic> {
        const KEEPERS: &str = "spp, json, csv and xlsx keep them";
        let mut warnings = Vec::new();
        if self.ratings > 0 {
            let message = format!("`{format}` has no room for ratings, and drops {}", number(self.ratings));
            warnings.push(Diagnostic::warning(Code::RatingsDropped, message).with_help(KEEPERS));
        }
        if !self.levels.is_empty() {
            let names = list(self.levels.iter().map(|name| quoted(name)), "and");
            let warning = Diagnostic::warning(
                Code::RatingsDropped,
                format!("the ratings stay, but not the level names {names}"),
            );
            warnings.push(
                warning.with_help(
                    "only a pack keeps them, and only if all its puzzles of a rating have one name",
                ),
            );
        }
        if !self.credits.is_empty() {
            let (cause, help) = match format {
                Format::Grid => ("has room only for titles with no digit or dot", KEEPERS),
                Format::OpenSudoku => ("has room only for credits that cover all the puzzles", KEEPERS),
                Format::Links => ("has room only for a title and the authors", KEEPERS),
                Format::Ipuz => {
                    ("has room only for a title, names, rights, a web address and a full date", KEEPERS)
                }
                Format::Xlsx => (
                    "has no room for a credit of over 32,767 characters, or in a very long file's footer",
                    KEEPERS,
                ),
                Format::Spp | Format::Json | Format::Csv => (
                    "cannot apply credits in the footer of a very long file",
                    "move that footer to the top of its file, or convert the file alone",
                ),
                _ => ("has no room for credits", KEEPERS),
            };
            let message = format!("`{format}` {cause}, and drops those for {}", list(&self.credits, "and"));
            warnings.push(Diagnostic::warning(Code::CreditsDropped, message).with_help(help));
        }
        warnings
    }
}
