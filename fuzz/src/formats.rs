//! Other people's puzzle formats.

use std::io::{Cursor, Read};

use parlour::formats::{Entry, Format, Reader, Writer};
use parlour::publish::{self, Checked};
use parlour::spp::{Credits, Puzzle, Validator};
use parlour::sudoku::Cell;

use crate::support::{Trickle, accepted, assert_presentable};

#[derive(Debug, PartialEq)]
struct Reading {
    /// `None` stands for the error that ends a file.
    entries: Vec<Option<Entry>>,
    credits: Credits,
}

impl Reading {
    fn of(source: impl Read, format: Option<Format>) -> Option<Self> {
        let mut reader = accepted(Reader::with_format(source, format))?;
        Some(Self { entries: reader.by_ref().map(accepted).collect(), credits: reader.credits().clone() })
    }

    fn puzzles(&self) -> Vec<&Puzzle> {
        let puzzles = self.entries.iter().filter_map(|entry| match entry {
            Some(Entry::Puzzle(found)) => Some(&found.puzzle),
            _ => None,
        });
        puzzles.collect()
    }
}

pub fn detect(bytes: &[u8]) {
    read(bytes, None);
    let report = |checked| {
        if let Checked::Found(diagnostic) = checked {
            assert_presentable(&diagnostic);
        }
        Ok(())
    };
    publish::check(&mut Validator::default(), None, Cursor::new(bytes), report).unwrap();
}

pub fn read(bytes: &[u8], format: Option<Format>) {
    let reading = Reading::of(bytes, format);
    assert_eq!(Reading::of(Trickle(bytes), format), reading);
    let Some(reading) = reading else { return };
    let mut last = 0;
    for entry in reading.entries.iter().flatten() {
        match entry {
            Entry::Puzzle(found) => assert!(found.number > std::mem::replace(&mut last, found.number)),
            Entry::Rejected(fault) | Entry::Warning(fault) => assert_presentable(fault),
            _ => {}
        }
    }
    for format in [Format::Spp].into_iter().chain(format.filter(|format| format.is_writable())) {
        assert_round_trip(&reading, format);
    }
}

fn assert_round_trip(reading: &Reading, format: Format) {
    // A full grid may come back as its neighbour's solution, and an empty one as a line of dots.
    let mut puzzles = reading.puzzles();
    puzzles.retain(|puzzle| (1..81).contains(&Cell::all().filter_map(|cell| puzzle.grid.get(cell)).count()));
    let mut writer = Writer::new(Vec::new(), format).unwrap();
    let written = puzzles.iter().take_while(|puzzle| accepted(writer.push(puzzle)).is_some()).count();
    puzzles.truncate(written);
    let Some(file) = accepted(writer.finish(&reading.credits)).filter(|_| written > 0) else { return };
    let shown = String::from_utf8_lossy(&file);
    let again = Reading::of(&file[..], None).unwrap_or_else(|| panic!("{shown}"));
    let grids = |puzzles: &[&Puzzle]| puzzles.iter().map(|puzzle| puzzle.grid).collect::<Vec<_>>();
    assert_eq!(grids(&again.puzzles()), grids(&puzzles), "{shown}");
    let is_fault = |entry: &Option<Entry>| matches!(entry, None | Some(Entry::Rejected(_)));
    assert!(!again.entries.iter().any(is_fault), "{again:?}\n{shown}");
}
