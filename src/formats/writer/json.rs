//! Our own JSON, which `schemas/puzzles.schema.json` describes.

use std::io::{self, Write};

use crate::spp::{Credits, Puzzle};

pub(super) const OPENING: &str = "{\n  \"puzzles\": [";

pub(super) fn write(out: &mut impl Write, puzzle: &Puzzle, is_first: bool) -> io::Result<()> {
    write!(out, "{}\n    {{\"puzzle\": \"{}\"", if is_first { "" } else { "," }, puzzle.grid)?;
    if let Some(rating) = puzzle.rating {
        write!(out, ", \"rating\": {rating}")?;
    }
    write_credits(out, ", ", &puzzle.credits)?;
    out.write_all(b"}")
}

pub(super) fn finish(out: &mut impl Write, credits: &Credits) -> io::Result<()> {
    out.write_all(b"\n  ]")?;
    write_credits(out, ",\n  ", credits)?;
    out.write_all(b"\n}\n")
}

fn write_credits(out: &mut impl Write, before: &str, credits: &Credits) -> io::Result<()> {
    if !credits.is_empty() {
        write!(out, "{before}\"credits\": ")?;
        serde_json::to_writer(out, credits)?;
    }
    Ok(())
}
