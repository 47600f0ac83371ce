//! The plain text formats.

use std::io::{self, Write};

use crate::spp::{Credits, Property, Puzzle};
use crate::sudoku::Grid;

#[inline]
pub(super) fn lines(out: &mut impl Write, grid: &Grid, blank: u8) -> io::Result<()> {
    let mut line = [b'\n'; 82];
    line[..81].copy_from_slice(&grid.to_ascii(blank));
    out.write_all(&line)
}

pub(super) fn hodoku(out: &mut impl Write, grid: &Grid) -> io::Result<()> {
    writeln!(out, ":0000:x:{grid}:::")
}

pub(super) fn grid(out: &mut impl Write, puzzle: &Puzzle, is_first: bool) -> io::Result<()> {
    if !is_first {
        writeln!(out)?;
    }
    if let Some(title) = puzzle.credits.first(Property::Title) {
        writeln!(out, "% {}", title.replace(char::is_control, " "))?;
    }
    writeln!(out, "{:#}", puzzle.grid)
}

pub(super) fn sdk(out: &mut impl Write, grid: &Grid, credits: &Credits) -> io::Result<()> {
    for (property, value) in credits.iter() {
        let value = value.replace(char::is_control, " ");
        match (property, &value.split('-').collect::<Vec<_>>()[..]) {
            (Property::Creator, _) => writeln!(out, "#A {value}")?,
            (Property::Title | Property::Description, _) => writeln!(out, "#D {value}")?,
            (Property::Rights, _) => writeln!(out, "#C {value}")?,
            (Property::Date, [year, month, day]) => writeln!(out, "#B {day}/{month}/{year}")?,
            (Property::Date, _) => writeln!(out, "#B {value}")?,
            (Property::Source, _) if value.starts_with("http") => writeln!(out, "#U {value}")?,
            (Property::Source | Property::Publisher, _) => writeln!(out, "#S {value}")?,
            _ => {}
        }
    }
    grid.to_ascii(b'.').chunks(9).try_for_each(|row| out.write_all(row).and_then(|()| writeln!(out)))
}

pub(super) fn ss(out: &mut impl Write, grid: &Grid) -> io::Result<()> {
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

pub(super) fn sdx(out: &mut impl Write, grid: &Grid) -> io::Result<()> {
    // A single candidate would read as a given, so an empty cell gets all nine.
    let word = |&value: &u8| if value == 0 { "123456789".to_owned() } else { value.to_string() };
    grid.values()
        .chunks(9)
        .try_for_each(|row| writeln!(out, "{}", row.iter().map(word).collect::<Vec<_>>().join(" ")))
}
