//! Our own JSON, which `schemas/puzzles.schema.json` describes.

use std::io::{self, Write};

use crate::spp::{Credits, Puzzle};

pub(super) const OPENING: &str = "{\n  \"puzzles\": [";

pub(super) fn write(out: &mut dyn Write, puzzle: &Puzzle, is_first: bool) -> io::Result<()> {
    write!(out, "{}\n    {{\"puzzle\": \"{}\"", if is_first { "" } else { "," }, puzzle.grid)?;
    if let Some(rating) = puzzle.rating {
        write!(out, ", \"rating\": {rating}")?;
    }
    write_credits(out, ", ", &puzzle.credits)?;
    out.write_all(b"}")
}

pub(super) fn finish(out: &mut dyn Write, credits: &Credits) -> io::Result<()> {
    out.write_all(b"\n  ]")?;
    write_credits(out, ",\n  ", credits)?;
    out.write_all(b"\n}\n")
}

fn write_credits(out: &mut dyn Write, before: &str, credits: &Credits) -> io::Result<()> {
    if !credits.is_empty() {
        write!(out, "{before}\"credits\": ")?;
        serde_json::to_writer(out, credits)?;
    }
    Ok(())
}

/// The writer streams, so these types only describe what it writes. A test holds the two together.
#[cfg(feature = "schema")]
pub(crate) fn schemas() -> Vec<(&'static str, schemars::Schema)> {
    use crate::sudoku::{Grid, Rating};

    /// Puzzles, as they are written in the format `json`.
    #[derive(serde::Serialize, schemars::JsonSchema)]
    #[serde(deny_unknown_fields)]
    struct Puzzles {
        puzzles: Vec<Entry>,
        #[serde(skip_serializing_if = "Credits::is_empty")]
        credits: Credits,
    }

    #[derive(serde::Serialize, schemars::JsonSchema)]
    #[serde(deny_unknown_fields)]
    struct Entry {
        puzzle: Grid,
        #[serde(skip_serializing_if = "Option::is_none")]
        rating: Option<Rating>,
        #[serde(skip_serializing_if = "Credits::is_empty")]
        credits: Credits,
    }

    vec![("puzzles", crate::support::schema::written::<Puzzles>())]
}
