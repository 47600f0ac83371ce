//! A table with a puzzle in each row.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::{label, one_line};
use crate::spp::{Credits, Property, Puzzle};
use crate::support::spreadsheet::{guarded, unguarded};

/// How many columns each property needs. Several values stand in several columns of one name.
#[derive(Debug)]
pub(super) struct Columns(BTreeMap<Property, usize>);

impl Default for Columns {
    fn default() -> Self {
        Self([(Property::Title, 1), (Property::Creator, 1)].into())
    }
}

impl Columns {
    pub fn make_room(&mut self, credits: &Credits) {
        for (property, _) in credits.iter() {
            let columns = self.0.entry(property).or_default();
            *columns = credits.get(property).len().max(*columns);
        }
    }

    pub fn each(&self) -> impl Iterator<Item = (Property, usize)> {
        self.0.iter().flat_map(|(&property, &columns)| (0..columns).map(move |index| (property, index)))
    }

    pub fn write_header(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(b"puzzle,rating")?;
        self.each().try_for_each(|(property, _)| write!(out, ",{}", label(property)))?;
        out.write_all(b"\n")
    }

    pub fn write_row(&self, out: &mut dyn Write, puzzle: &Puzzle, credits: &Credits) -> io::Result<()> {
        out.write_all(&puzzle.grid.to_ascii(b'.'))?;
        match puzzle.rating {
            Some(rating) => write!(out, ",{rating}")?,
            None => out.write_all(b",")?,
        }
        for (property, index) in self.each() {
            out.write_all(b",")?;
            let Some(value) = credits.get(property).get(index) else { continue };
            write_field(out, &guarded(&one_line(value)))?;
        }
        out.write_all(b"\n")
    }
}

/// Writes the `fields` of another table as a row. What could be a formula becomes text, but a number stays one.
pub(crate) fn write_record<'a>(out: &mut dyn Write, fields: impl Iterator<Item = &'a str>) -> io::Result<()> {
    for (index, field) in fields.enumerate() {
        out.write_all(if index > 0 { b"," } else { b"" })?;
        let is_number = || field.replace(',', ".").trim().parse::<f64>().is_ok_and(f64::is_finite);
        match guarded(&unguarded(field)) {
            text if text == field || is_number() => write_field(out, field)?,
            text => write_field(out, &text)?,
        }
    }
    out.write_all(b"\n")
}

fn write_field(out: &mut dyn Write, text: &str) -> io::Result<()> {
    match text.contains([',', ';', '"', '\n']) {
        true => write!(out, "\"{}\"", text.replace('"', "\"\"")),
        false => out.write_all(text.as_bytes()),
    }
}
