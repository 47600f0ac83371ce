//! Other people's puzzle formats.

use std::io::{Cursor, Read, Write};

use parlour::formats::{Entry, Format, ReadOptions, Reader, Writer};
use parlour::publish::{self, Checked, Input, ValidateOptions};
use parlour::spp::{Credits, Puzzle};
use parlour::sudoku::Cell;
use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::{Trickle, accepted, assert_presentable};

#[derive(Debug, PartialEq)]
struct Reading {
    /// `None` stands for the error that ends a file.
    entries: Vec<Option<Entry>>,
    credits: Credits,
}

impl Reading {
    fn of(source: impl Read, format: Option<Format>) -> Option<Self> {
        let mut reader =
            accepted(Reader::with_options(source, &ReadOptions { format, ..ReadOptions::default() }))?;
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
    let report = |checked: Checked| {
        if let Checked::Found(_, diagnostic) = checked {
            assert_presentable(diagnostic);
        }
        Ok(())
    };
    publish::validate(&[Input::stream(bytes)], &ValidateOptions::default(), report).unwrap();
}

/// A change to packed data mostly breaks its packing, so the input is also packed afresh.
pub fn links(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for id in [format!("scl{}", lz_str::compress_to_base64(&*text)), text.into_owned()] {
        read(format!("https://sudokupad.app/{id}").as_bytes(), Some(Format::Lines));
    }
}

/// The input is a sheet's XML, since a change to the zip would only fail its checksum.
pub fn xlsx(sheet: &[u8]) {
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |to, part| {
        format!(r#"<Relationships><Relationship Id="r" Type="{kind}/{to}" Target="{part}"/></Relationships>"#)
    };
    let book =
        format!(r#"<workbook xmlns:r="{kind}"><sheets><sheet name="S" r:id="r"/></sheets></workbook>"#);
    read_zipped(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", book.as_bytes()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/1.xml").as_bytes()),
        ("xl/sharedStrings.xml", b"<sst><si><t>Puzzle</t></si></sst>"),
        ("xl/worksheets/1.xml", sheet),
    ]);
}

pub fn ods(content: &[u8]) {
    read_zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content),
    ]);
}

fn read_zipped(parts: &[(&str, &[u8])]) {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))
            .unwrap();
        zip.write_all(content).unwrap();
    }
    read(zip.finish().unwrap().get_ref(), None);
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
    // Without its format, a grid that only adds digits to its neighbour is refused.
    let stated = matches!(format, Format::Lines | Format::Sdm | Format::Grid).then_some(format);
    let again = Reading::of(&file[..], stated).unwrap_or_else(|| panic!("{shown}"));
    let grids = |puzzles: &[&Puzzle]| puzzles.iter().map(|puzzle| puzzle.grid).collect::<Vec<_>>();
    assert_eq!(grids(&again.puzzles()), grids(&puzzles), "{shown}");
    let is_fault = |entry: &Option<Entry>| matches!(entry, None | Some(Entry::Rejected(_)));
    assert!(!again.entries.iter().any(is_fault), "{again:?}\n{shown}");
}
