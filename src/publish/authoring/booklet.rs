//! Files of any format as one booklet.

use std::fmt;
use std::io::{Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::convert::ConvertOptions;
use super::coverage::{Input, Shared};
use super::intake::Intake;
use super::series::SeriesName;
use crate::diagnostic::Diagnostic;
use crate::formats::Format;
use crate::print::{self, Printed};
use crate::spp::{Credits, Pack, Property, Puzzle};
use crate::{Encoding, Result};

/// How a [`Booklet`] is made. Start from the default, and set what you need.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BookletOptions {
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

/// Checked and rated puzzles on their way into a PDF.
///
/// Files keep their order, unless all are packs of one built series, which runs from easy to hard.
///
/// ```
/// use parlour::publish::{Booklet, BookletOptions};
///
/// let file = "7.9....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8";
/// let mut booklet = Booklet::new(&BookletOptions::default());
/// booklet.add("sunday.txt", file.as_bytes(), |problem| Ok(eprintln!("{problem}")))?;
/// let mut pdf = Vec::new();
/// assert_eq!(booklet.write(&mut pdf)?.puzzles, 1);
/// # Ok::<(), parlour::Error>(())
/// ```
pub struct Booklet {
    options: BookletOptions,
    intake: Intake,
    parts: Vec<Part>,
}

struct Part {
    name: SeriesName,
    /// The file's name as a title, such as `Acme Easy`.
    heading: Option<String>,
    input: Input,
    puzzles: Vec<Puzzle>,
}

impl Booklet {
    /// A booklet with no puzzle yet.
    pub fn new(options: &BookletOptions) -> Self {
        let BookletOptions { from, encoding, skip_invalid, threads, .. } = *options;
        let intake =
            Intake::new(&ConvertOptions { from, encoding, skip_invalid, threads, ..Default::default() });
        Self { options: options.clone(), intake, parts: Vec::new() }
    }

    /// Reads the file called `name`, and gives each problem to `report`.
    ///
    /// # Errors
    /// The file is cut off, damaged as a whole, or holds no puzzle. A faulty puzzle is only reported here.
    pub fn add(
        &mut self,
        name: impl AsRef<Path>,
        mut source: impl Read,
        mut report: impl FnMut(Diagnostic) -> Result<()>,
    ) -> Result<()> {
        let (name, mut puzzles) = (name.as_ref(), Vec::new());
        let mut reader = self.intake.open(name, &mut source)?;
        self.intake.read(name, &mut reader, &mut report, |puzzle| {
            puzzles.push(puzzle);
            Ok(())
        })?;
        let input = Input { credits: reader.credits().clone(), puzzles: puzzles.len() as u64 };
        self.parts.push(Part { name: SeriesName::of_file(name), heading: heading(name), input, puzzles });
        Ok(())
    }

    /// Writes the PDF. Its cover has the credits that hold for every puzzle, and each puzzle has the rest of its own.
    ///
    /// # Errors
    /// `invalid-puzzles` if some were faulty and may not be skipped, and `no-puzzles` if none is left.
    pub fn write(self, out: impl Write) -> Result<Printed> {
        let Self { options, intake, mut parts } = self;
        intake.finish()?;
        join_series(&mut parts);
        let mut shared = Shared::default();
        for Part { input, puzzles, .. } in &parts {
            puzzles.iter().for_each(|puzzle| shared.include(&puzzle.credits, &input.credits));
        }
        let mut pack = Pack { puzzles: Vec::new(), credits: shared.credits() };
        let untitled = match &parts[..] {
            [only] if pack.credits.first(Property::Title).is_none() => only.heading.clone(),
            _ => None,
        };
        for Part { input, puzzles, .. } in parts {
            let moved =
                |puzzle: Puzzle| Puzzle { credits: input.carried(&puzzle.credits, &pack.credits), ..puzzle };
            pack.puzzles.extend(puzzles.into_iter().map(moved));
        }
        if let Some(title) = options.title.or(untitled) {
            set_title(&mut pack.credits, &title);
        }
        print::booklet(&pack, &options.layout, out)
    }
}

/// Sorts the packs of a built series, and gives each the title of the series.
fn join_series(parts: &mut [Part]) {
    let [first, _, ..] = &*parts else { return };
    if !parts.iter().all(|part| part.name.is_built() && part.name.stem == first.name.stem) {
        return;
    }
    parts.sort_by(|one, other| one.name.cmp(&other.name));
    for Part { name, input, .. } in parts {
        let title = match input.credits.first(Property::Title).map(SeriesName::of) {
            Some(title) if title.is_built() => title.stem,
            Some(_) => continue,
            None => name.stem.replace(['-', '_'], " "),
        };
        set_title(&mut input.credits, &title);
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

impl fmt::Debug for Booklet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Booklet").field("so_far", &self.intake.conversion).finish_non_exhaustive()
    }
}
