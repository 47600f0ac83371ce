//! The Sudoku kind of ipuz.

use std::io::{self, Write};

use chrono::NaiveDate;
use quick_xml::escape::partial_escape;
use serde_json::json;

use super::Dropped;
use crate::spp::{Credits, Property};
use crate::sudoku::{Grid, Solver};

/// A credit as its field has it, if it can stand there.
type Spelling = fn(&str) -> Option<String>;

pub(super) fn write(
    out: &mut dyn Write,
    grid: &Grid,
    credits: &Credits,
    dropped: &mut Dropped,
) -> io::Result<()> {
    use Property::*;
    let html = |text: &str| Some(partial_escape(text).into_owned());
    let date = |text: &str| Some(text.parse::<NaiveDate>().ok()?.format("%m/%d/%Y").to_string());
    let fields: [(&str, Property, Spelling); 7] = [
        ("title", Title, html),
        ("author", Creator, html),
        ("editor", Contributor, html),
        ("publisher", Publisher, html),
        ("copyright", Rights, |text| Some(text.to_owned())),
        ("url", Source, |text| text.starts_with("http").then(|| text.to_owned())),
        ("date", Date, date),
    ];
    writeln!(out, "{{\n  \"version\": \"http://ipuz.org/v2\",\n  \"kind\": [\"http://ipuz.org/sudoku#1\"],")?;
    let texts = dropped.one_text_each(credits, fields.map(|(_, property, _)| property));
    for ((key, property, spell), text) in fields.into_iter().zip(texts) {
        match text.as_deref().map(spell) {
            Some(Some(text)) => writeln!(out, "  \"{key}\": {},", json!(text))?,
            Some(None) => dropped.credits.extend([property]),
            None => {}
        }
    }
    write!(
        out,
        "  \"charset\": \"123456789\",\n  \"boxes\": true,\n  \"empty\": 0,\n  \"puzzle\": {}",
        rows(grid)
    )?;
    if let Some(solution) = Solver::new().solve(grid) {
        write!(out, ",\n  \"solution\": {}", rows(&solution))?;
    }
    writeln!(out, "\n}}")
}

fn rows(grid: &Grid) -> String {
    let rows: Vec<String> = grid.values().chunks(9).map(|row| format!("    {}", json!(row))).collect();
    format!("[\n{}\n  ]", rows.join(",\n"))
}
