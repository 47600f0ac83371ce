//! Files of any format as one booklet or book.

use std::io::Write;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::convert::{CheckedReader, ConvertOptions};
use super::credits::{SharedCredits, SourceFile, movable};
use super::files;
use super::input::Input;
use super::level_names::LevelNames;
use super::report::FileDiagnostic;
use super::series::SeriesName;
use crate::formats::Format;
use crate::print::{self, BookOptions, Printed};
use crate::spp::{Credits, Pack, Property, Puzzle};
use crate::sudoku::Rating;
use crate::{Encoding, Result};

/// How files become a booklet or a book.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PrintOptions {
    /// How the pages are laid out.
    pub layout: print::Options,
    /// Its title. By default that of the series or the credits, or else the name of the only file.
    pub title: Option<String>,
    /// The format to read, if the content should not decide.
    pub from: Option<Format>,
    /// The encoding of a file that does not state its own.
    pub encoding: Encoding,
    /// Whether to leave faulty puzzles out, rather than fail.
    pub skip_invalid: bool,
    /// How many threads solve and rate; 0 means one for each core.
    pub threads: usize,
}

struct Part {
    name: SeriesName,
    /// The file's name as a title, such as `Acme Easy`.
    heading: Option<String>,
    file: SourceFile,
    puzzles: Vec<Puzzle>,
    /// The names that it gives to ratings on its publisher's own scale.
    levels: Vec<(Rating, String)>,
}

/// Checks and rates the puzzles of `inputs`, gives each problem to `report`, and writes a PDF. Its cover has the
/// credits that hold for every puzzle, and each puzzle has the rest of its own.
///
/// Files keep their order, unless all are packs of one built series, which runs from easy to hard.
///
/// # Errors
/// Those of [`convert`](super::convert()) and [`print::booklet`].
pub fn print(
    inputs: &[Input],
    options: &PrintOptions,
    out: impl Write,
    report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Printed> {
    let (pack, layout) = read(inputs, options, false, report)?;
    print::booklet(&pack, &layout, out)
}

/// Reads `inputs` as [`print()`] does, and writes the interior of a paperback, and its cover if a writer is given.
/// A credit that all the files share is the book's, even if some puzzles have another of their own.
///
/// # Errors
/// Those of [`convert`](super::convert()) and [`print::book`].
pub fn print_book(
    inputs: &[Input],
    options: &PrintOptions,
    book: &BookOptions,
    interior: impl Write,
    cover: Option<&mut dyn Write>,
    report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Printed> {
    let (pack, layout) = read(inputs, options, true, report)?;
    print::book(&pack, &layout, book, interior, cover)
}

fn read(
    inputs: &[Input],
    options: &PrintOptions,
    is_book: bool,
    mut report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<(Pack, print::Options)> {
    let PrintOptions { from, encoding, skip_invalid, threads, .. } = *options;
    let as_pack = ConvertOptions { from, encoding, skip_invalid, threads, ..Default::default() };
    let (mut checked, mut parts) = (CheckedReader::new(&as_pack, true).comparing_solutions(), Vec::new());
    let mut names = LevelNames::default();
    files::read_puzzles(inputs, encoding, &mut report, |file, report| {
        let (path, mut puzzles) = (file.path, Vec::new());
        let mut reader = checked.open(path, file.content)?;
        checked.read(path, &mut reader, report, |puzzle| {
            puzzles.push(puzzle);
            Ok(())
        })?;
        let file = SourceFile { credits: reader.credits().clone(), puzzles: puzzles.len() as u64 };
        let levels = reader.level_names().to_vec();
        names.include(&puzzles.iter().filter_map(|puzzle| puzzle.rating).collect(), &levels);
        let name = SeriesName::with_levels(&path.file_stem().unwrap_or_default().to_string_lossy(), &levels);
        parts.push(Part { name, heading: heading(path), file, puzzles, levels });
        Ok(())
    })?;
    checked.finish()?;
    let mut layout = options.layout.clone();
    layout.level_names = names.agreed();
    Ok((join(parts, options.title.clone(), is_book), layout))
}

fn join(mut parts: Vec<Part>, title: Option<String>, is_book: bool) -> Pack {
    join_series(&mut parts);
    let mut pack = Pack { puzzles: Vec::new(), credits: front_credits(&parts, is_book) };
    let untitled = match &parts[..] {
        [only] if pack.credits.first(Property::Title).is_none() => only.heading.clone(),
        _ => None,
    };
    for Part { file, puzzles, .. } in parts {
        let moved =
            |puzzle: Puzzle| Puzzle { credits: file.carried(&puzzle.credits, &pack.credits), ..puzzle };
        pack.puzzles.extend(puzzles.into_iter().map(moved));
    }
    if let Some(title) = title.or(untitled) {
        set_title(&mut pack.credits, &title);
    }
    pack
}

/// The credits that hold for every puzzle, and else those of every file. One guest puzzle must not cost a book its
/// author, copyright or ISBN, whereas a booklet's cover names only those who made all of it.
fn front_credits(parts: &[Part], is_book: bool) -> Credits {
    let (mut of_puzzles, mut of_files) = (SharedCredits::default(), SharedCredits::default());
    for Part { file, puzzles, .. } in parts.iter().filter(|part| !part.puzzles.is_empty()) {
        puzzles.iter().for_each(|puzzle| of_puzzles.include(&puzzle.credits, &file.credits));
        of_files.include(&Credits::default(), &file.credits);
    }
    let (mut credits, of_files) = (of_puzzles.credits(), of_files.credits());
    for property in Property::all() {
        let names_a_maker = property == Property::Publisher || movable().any(|other| other == property);
        if credits.first(property).is_none() && (is_book || !names_a_maker) {
            of_files.get(property).iter().for_each(|value| credits.add(property, value));
        }
    }
    credits
}

/// Sorts the packs of a built series, and gives each the title of the series.
fn join_series(parts: &mut [Part]) {
    let [first, _, ..] = &*parts else { return };
    if !parts.iter().all(|part| part.name.is_built() && part.name.stem == first.name.stem) {
        return;
    }
    parts.sort_by(|one, other| one.name.cmp(&other.name));
    for Part { name, file, levels, .. } in parts {
        let title =
            match file.credits.first(Property::Title).map(|title| SeriesName::with_levels(title, levels)) {
                Some(title) if title.is_built() => title.stem,
                Some(_) => continue,
                None => name.stem.replace(['-', '_'], " "),
            };
        set_title(&mut file.credits, &title);
    }
}

fn set_title(credits: &mut Credits, title: &str) {
    credits.remove(Property::Title);
    credits.add(Property::Title, title);
}

/// `None` for a name such as `<stdin>` or `/dev/fd/63`, which says nothing of the puzzles.
fn heading(name: &Path) -> Option<String> {
    let words = name.extension().and(name.file_stem())?.to_string_lossy().replace(['-', '_'], " ");
    let mut letters = words.chars();
    Some(letters.next()?.to_uppercase().chain(letters).collect())
}
