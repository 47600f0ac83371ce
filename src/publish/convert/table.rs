//! CSV with a row for each row of the input, and columns that say what checking it found.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Seek, Write};

use super::conversion::{Column, Conversion, ConvertOptions};
use super::merge::Merge;
use super::reader::invalid_puzzles;
use crate::diagnostic::{Action, Code, Diagnostic, Place};
use crate::formats::{Content, Format, ReadOptions, Reader, Record, Rows, Writer, storage, write_record};
use crate::publish::files;
use crate::publish::input::Input;
use crate::publish::report::{FileDiagnostic, FileFormat};
use crate::publish::verdicts::{Judged, judge};
use crate::spp::{CheckOptions, Puzzle, Validator};
use crate::sudoku::{self, Grid, Solver};
use crate::support::encoding::undecodable;
use crate::support::pipeline;
use crate::{Error, Result};

/// Rows that are solved and rated between two writes, and of those in one thread's job.
const GATHERED: usize = 8192;
const BATCH: usize = 64;

type Report<'a> = &'a mut dyn FnMut(FileDiagnostic) -> Result<()>;

pub(super) fn convert(
    inputs: &[Input],
    options: &ConvertOptions,
    out: &mut dyn Write,
    report: Report,
) -> Result<Conversion> {
    if options.to != Format::Csv {
        return Err(Error::usage(format!(
            "columns are kept and added only in `csv`, not in `{}`",
            options.to
        )));
    }
    let validator = Validator::new(CheckOptions { threads: options.threads, ..CheckOptions::default() })?;
    let mut job =
        Job { options, validator, conversion: Conversion { format: Format::Csv, ..Conversion::default() } };
    if options.keep_columns {
        job.keep_columns(inputs, out, report)
    } else {
        job.usual_columns(inputs, out, report)
    }?;
    Ok(job.conversion)
}

struct Job<'a> {
    options: &'a ConvertOptions,
    validator: Validator,
    conversion: Conversion,
}

impl Job<'_> {
    /// Writes the input's own rows.
    fn keep_columns(&mut self, inputs: &[Input], out: &mut dyn Write, report: Report) -> Result<()> {
        let ConvertOptions { from: format, encoding, rating, ref add_columns, .. } = *self.options;
        if rating.is_some() {
            return Err(Error::usage("the input's columns are kept as they are, so no rating can be set"));
        }
        let mut table = Kept { out, columns: add_columns, width: None, held: None };
        files::read_puzzles(inputs, encoding, report, |file, report| {
            if !self.conversion.files.is_empty() {
                return Err(Error::usage("the columns of only one file can be kept, and this is a second"));
            }
            let mut reader = Reader::ignoring_credits(&mut *file.content, &ReadOptions { format, encoding })?;
            if !matches!(reader.format(), Format::Csv | Format::Lines | Format::Sdm) {
                let message =
                    format!("only CSV has columns to keep, and this is {}", reader.format().description());
                return Err(Error::usage(message).with_help("save or convert it as CSV first"));
            }
            self.read(file.path, &mut reader, report, &mut |judged, added| table.push(judged, added))
        })?;
        self.check()?;
        table.write_held()?;
        Ok(table.out.flush()?)
    }

    /// Writes the table of any other conversion, and then joins the added fields to its lines.
    fn usual_columns(&mut self, inputs: &[Input], out: &mut dyn Write, report: Report) -> Result<()> {
        let ConvertOptions { from: format, encoding, rating: fixed, ref add_columns, .. } = *self.options;
        let (mut usual, mut more, mut has_ratings) =
            (Merge::new(Writer::new(storage(), Format::Csv)?), storage(), false);
        usual.expect_credits();
        files::read_puzzles(inputs, encoding, report, |file, report| {
            let mut reader =
                Reader::deferring_credits(&mut *file.content, &ReadOptions { format, encoding })?;
            let mut met = 0;
            let read =
                self.read(file.path, &mut reader, report, &mut |Judged { row, verdict, .. }, added| {
                    let Some(verdict) = verdict else { return Ok(()) };
                    let (is_readable, mut puzzle) = match row.content {
                        Content::Puzzle(found) => (true, found.puzzle),
                        _ => (false, Puzzle::new(Grid::EMPTY, None)),
                    };
                    puzzle.rating = fixed.or(puzzle.rating);
                    has_ratings |= puzzle.rating.is_some();
                    met += 1;
                    usual.push(&puzzle, verdict.puzzle.unwrap_or(0))?;
                    Ok(writeln!(more, "{is_readable},{}", added.join(","))?)
                });
            usual.end_input(&mut reader, met, fixed.is_some());
            read
        })?;
        self.check()?;
        let mut usual = {
            let (usual, credits, dropped) = usual.finish()?;
            (self.conversion.credits, self.conversion.dropped) = (credits, dropped);
            usual
        };
        usual.rewind().and(more.rewind())?;
        // Our ratings fill the usual column if that would be empty.
        let filled = add_columns.iter().position(|&column| column == Column::Rating && !has_ratings);
        let mut lines = BufReader::new(usual.get_mut()).lines();
        let header = lines.next().transpose()?.unwrap_or_default();
        let taken = header.split(',').filter(|&name| name != "rating" || has_ratings);
        let names = names(add_columns, taken.map(Cow::Borrowed).collect());
        write_joined(out, &header, names.iter().map(String::as_str), filled)?;
        for (line, more) in lines.zip(BufReader::new(more.get_mut()).lines()) {
            let (mut line, more) = (line?, more?);
            let mut fields = more.split(',');
            let is_readable = fields.next() == Some("true");
            line.insert_str(81 + 1, filled.and_then(|index| fields.clone().nth(index)).unwrap_or_default());
            write_joined(out, if is_readable { &line } else { &line[81..] }, fields, filled)?;
        }
        Ok(out.flush()?)
    }

    /// Gives `write` each row of a file that is to be in the output, with its added fields.
    fn read(
        &mut self,
        name: &std::path::Path,
        reader: &mut Reader,
        report: &mut dyn FnMut(Diagnostic) -> Result<()>,
        write: &mut dyn FnMut(Judged, Vec<String>) -> Result<()>,
    ) -> Result<()> {
        let (options, conversion, mut gathered) = (self.options, &mut self.conversion, Vec::new());
        let mut write_all = |rows: Vec<Judged>| {
            let mut rows = rows.into_iter();
            let batches = std::iter::from_fn(|| {
                Some(rows.by_ref().take(BATCH).collect()).filter(|batch: &Vec<_>| !batch.is_empty())
            });
            let work = |batch| with_added_fields(batch, &options.add_columns);
            pipeline::in_order(options.threads, batches, work, |batch| {
                batch.into_iter().try_for_each(|(row, added)| write(row, added))
            })
        };
        let rows = Rows::new(reader, options.keep_columns);
        let (_, failure) = judge(&mut self.validator, name, rows, report, &mut |judged| {
            let is_faulty = judged.verdict.is_some_and(|verdict| !verdict.ok);
            if judged.verdict.is_some_and(|verdict| verdict.puzzle.is_some()) {
                conversion.read += 1;
                conversion.faulty += u64::from(is_faulty && !options.skip_invalid);
                *if is_faulty && options.skip_invalid {
                    &mut conversion.rejected
                } else {
                    &mut conversion.written
                } += 1;
            }
            gathered.extend((!is_faulty || !options.skip_invalid).then_some(judged));
            if gathered.len() < GATHERED { Ok(()) } else { write_all(std::mem::take(&mut gathered)) }
        })?;
        failure.map_or(Ok(()), Err)?;
        conversion.files.push(FileFormat { path: name.display().to_string(), format: reader.format() });
        write_all(gathered)
    }

    /// A faulty puzzle may stay only beside its verdict.
    fn check(&self) -> Result<()> {
        let Conversion { read, written, faulty, .. } = self.conversion;
        if faulty > 0 && !self.options.add_columns.contains(&Column::Verdict) {
            let help = "nothing was saved; add the column `verdict`, fix what is faulty, or leave it out";
            return Err(invalid_puzzles(faulty, read).suggesting(Action::SkipInvalid, help));
        }
        if written == 0 {
            Err(Error::new(Code::NoPuzzles, "no valid puzzle is left to write"))
        } else {
            Ok(())
        }
    }
}

fn with_added_fields(rows: Vec<Judged>, columns: &[Column]) -> Vec<(Judged, Vec<String>)> {
    let grid = |judged: &Judged| match &judged.row.content {
        Content::Puzzle(found) if judged.verdict?.ok => Some(found.puzzle.grid),
        _ => None,
    };
    let solves = columns.iter().any(|&column| column != Column::Verdict);
    let grids: Vec<Grid> = rows.iter().filter(|_| solves).filter_map(grid).collect();
    let answers = Solver::new().solve_all(&grids, true);
    let mut solved = grids.iter().enumerate().map(|(index, grid)| Some((grid, answers.solution(index)?)));
    let with_fields = |judged: Judged| {
        let solved = grid(&judged).and_then(|_| solved.next()?);
        let field = |column: &Column| match column {
            Column::Solution => solved.map(|(_, solution)| solution.to_string()),
            Column::Verdict => judged.verdict.map(|row| row.verdict.to_owned()),
            Column::Rating => solved.map(|(grid, solution)| sudoku::rating_of(grid, solution).to_string()),
        };
        let fields = columns.iter().map(|column| field(column).unwrap_or_default()).collect();
        (judged, fields)
    };
    rows.into_iter().map(with_fields).collect()
}

/// The names of the added `columns`. One that is `taken` gets `our_` in front, so that nothing is overwritten.
fn names(columns: &[Column], mut taken: Vec<Cow<str>>) -> Vec<String> {
    let before = taken.len();
    for column in columns {
        let mut name = column.name().to_owned();
        while taken.iter().any(|taken| taken.trim().eq_ignore_ascii_case(&name)) {
            name.insert_str(0, "our_");
        }
        taken.push(name.into());
    }
    taken.drain(before..).map(Cow::into_owned).collect()
}

/// Writes a `line` of CSV with more `fields`, which need no quotes, but for the one at the index `skipped`.
fn write_joined<'a>(
    out: &mut dyn Write,
    line: &str,
    fields: impl Iterator<Item = &'a str>,
    skipped: Option<usize>,
) -> Result<()> {
    out.write_all(line.as_bytes())?;
    for (_, field) in fields.enumerate().filter(|&(index, _)| Some(index) != skipped) {
        write!(out, ",{field}")?;
    }
    Ok(out.write_all(b"\n")?)
}

/// The input's table, as it is written out again.
struct Kept<'a> {
    out: &'a mut dyn Write,
    columns: &'a [Column],
    /// How many fields stand before the added ones: those of the header, or else of the first row.
    width: Option<usize>,
    /// The latest row, which may turn out to hold more puzzles.
    held: Option<(Record, Vec<String>)>,
}

impl Kept<'_> {
    fn push(&mut self, Judged { row, verdict, .. }: Judged, added: Vec<String>) -> Result<()> {
        let Some(record) = row.record else {
            // A row has room for the fields of only one puzzle.
            let field =
                |&column| if column == Column::Verdict { Code::TooManyPuzzles.name() } else { "" }.to_owned();
            let shared =
                self.held.iter_mut().filter(|(record, _)| verdict.is_some_and(|row| row.line == record.line));
            shared.for_each(|(_, added)| *added = self.columns.iter().map(field).collect());
            return Ok(());
        };
        self.write_held()?;
        if let Some(at) = record.text.find(char::REPLACEMENT_CHARACTER) {
            let place = Place { line: record.line, column: 1 }.after(&record.text.as_bytes()[..at]);
            return Err(undecodable("this row").at(place).into());
        }
        let added = match (row.content, verdict) {
            (Content::Header, _) => {
                self.width = None;
                names(self.columns, record.fields())
            }
            (_, Some(_)) => added,
            (_, None) => {
                let fields = record.fields();
                let write = |_| write_record(self.out, fields.iter().map(|field| &**field));
                return Ok((0..record.copies).try_for_each(write)?);
            }
        };
        self.held = Some((record, added));
        Ok(())
    }

    /// A short row is padded, and the surplus of a long one follows the added fields, so those stay in their columns.
    fn write_held(&mut self) -> Result<()> {
        let Some((record, added)) = self.held.take() else { return Ok(()) };
        let mut fields = record.fields();
        let width = *self.width.get_or_insert(fields.len());
        fields.resize(width.max(fields.len()), Cow::Borrowed(""));
        fields.splice(width..width, added.into_iter().map(Cow::Owned));
        Ok(write_record(self.out, fields.iter().map(|field| &**field))?)
    }
}
