//! The plain text formats.

use std::io::{self, Write};

use super::{Dropped, label, one_line};
use crate::formats::text::words::credit_in;
use crate::spp::{Credits, Property};
use crate::sudoku::Grid;

#[inline]
pub(super) fn lines(out: &mut dyn Write, grid: &Grid, blank: u8) -> io::Result<()> {
    let mut line = [b'\n'; 82];
    line[..81].copy_from_slice(&grid.to_ascii(blank));
    out.write_all(&line)
}

pub(super) fn hodoku(out: &mut dyn Write, grid: &Grid) -> io::Result<()> {
    writeln!(out, ":0000:x:{grid}:::")
}

pub(super) fn grid(
    out: &mut dyn Write,
    grid: &Grid,
    credits: &Credits,
    dropped: &mut Dropped,
) -> io::Result<()> {
    let mut has_title = false;
    for (property, value) in credits.iter() {
        // qqwing and HoDoKu take every digit and dot in a file for a cell.
        let is_plain =
            !value.contains(|c: char| c.is_numeric() || c == '.') && credit_in(&one_line(value)).is_none();
        if property == Property::Title && !has_title && is_plain {
            writeln!(out, "% {}", one_line(value))?;
            has_title = true;
        } else {
            dropped.credits.insert(property);
        }
    }
    writeln!(out, "{grid:#}")
}

pub(super) fn sdk(out: &mut dyn Write, grid: &Grid, credits: &Credits) -> io::Result<()> {
    for (property, value) in credits.iter() {
        let value = one_line(value);
        match (property, &value.split('-').collect::<Vec<_>>()[..]) {
            (Property::Creator, _) => writeln!(out, "#A {value}")?,
            (Property::Description, _) => writeln!(out, "#D {value}")?,
            (Property::Date, [year, month, day]) => writeln!(out, "#B {day}/{month}/{year}")?,
            (Property::Date, _) => writeln!(out, "#B {value}")?,
            (Property::Source, _) if value.starts_with("http") => writeln!(out, "#U {value}")?,
            (Property::Source, _) => writeln!(out, "#S {value}")?,
            // The format has no letter for these, and another's letter would change their meaning.
            _ => {
                let (initial, rest) = label(property).split_at(1);
                writeln!(out, "# {}{rest}: {value}", initial.to_uppercase())?
            }
        }
    }
    grid.to_ascii(b'.').chunks(9).try_for_each(|row| out.write_all(row).and_then(|()| writeln!(out)))
}

pub(super) fn ss(out: &mut dyn Write, grid: &Grid) -> io::Result<()> {
    let text = grid.to_string();
    for start in (0..81).step_by(9) {
        if start == 27 || start == 54 {
            writeln!(out, "-----------")?;
        }
        let row = &text[start..start + 9];
        writeln!(out, "{}|{}|{}", &row[..3], &row[3..6], &row[6..])?;
    }
    Ok(())
}

pub(super) fn sdx(out: &mut dyn Write, grid: &Grid) -> io::Result<()> {
    // A single candidate would read as a given, so an empty cell gets all nine.
    let word = |&value: &u8| if value == 0 { "123456789".to_owned() } else { value.to_string() };
    grid.values()
        .chunks(9)
        .try_for_each(|row| writeln!(out, "{}", row.iter().map(word).collect::<Vec<_>>().join(" ")))
}
