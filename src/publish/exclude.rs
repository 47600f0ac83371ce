//! Reads the puzzles that a job must not give again. A file that cannot be read whole stops the job.

use std::io::Read;
use std::path::Path;

use super::analyser::{Analysed, Analyser, Depth, RatingChoice};
use super::files::{self, File};
use super::input::{Input, Wanted};
use super::report::FileDiagnostic;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::{Found, ReadOptions, Reader};
use crate::sudoku::Excluded;
use crate::{Encoding, Error, Result};

/// The errors of a puzzle whose cells are all known.
const NEVER_SHIPPED: [Code; 5] =
    [Code::ClueClash, Code::NoSolution, Code::MultipleSolutions, Code::SolvedGrid, Code::UnsupportedVariant];

/// Reads the puzzles of `inputs` for [`GenerateOptions`](super::GenerateOptions), and gives each warning to `report`.
///
/// # Errors
/// A file is no text, is damaged, or has a puzzle that cannot be read; or `no-puzzles` for an input that has none
/// although it is not empty.
pub fn excluded(
    inputs: &[Input],
    encoding: Encoding,
    mut report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Excluded> {
    let (mut excluded, mut grids) = (Excluded::default(), Vec::new());
    let mut analyser = Analyser::new(Depth::Shape, RatingChoice::Stated, 1);
    for input in inputs {
        for_each_file(input, encoding, &mut report, |file| {
            let puzzles = read(&mut analyser, file.path, file.content, encoding, &mut |found| {
                grids.push(found.puzzle.grid);
                if grids.len() == 4096 {
                    excluded.extend(grids.drain(..));
                }
            });
            puzzles.map(Some)
        })?;
    }
    excluded.extend(grids);
    Ok(excluded)
}

/// Gives `exclude` each file of `input`. It tells how many puzzles the file has, unless it leaves the file out.
pub(super) fn for_each_file(
    input: &Input,
    encoding: Encoding,
    report: &mut dyn FnMut(FileDiagnostic) -> Result<()>,
    mut exclude: impl FnMut(&mut File) -> Result<Option<u64>>,
) -> Result<()> {
    // Before a first edition there is only an empty file or folder to exclude.
    if input.is_empty_folder() {
        return Ok(());
    }
    let (mut puzzles, mut has_content, mut skipped) = (0, false, Vec::new());
    files::for_each(input, Wanted::All, encoding, &mut |mut file| {
        let has_head = !file.head.is_empty();
        if file.is_build_report() {
            has_content = true;
        } else if let Some(found) = exclude(&mut file)? {
            (puzzles, has_content) = (puzzles + found, has_content || has_head);
            skipped.extend((found == 0).then(|| file.path.to_owned()));
        }
        Ok(())
    })?;
    if puzzles == 0 && has_content {
        let error = Error::new(Code::NoPuzzles, "no puzzle to exclude was found in it");
        return Err(error
            .with_help("give the earlier packs, or any list of their puzzles")
            .in_file(input.path()));
    }
    let warning = Diagnostic::warning(Code::FileSkipped, "it holds no puzzle to exclude");
    skipped.iter().try_for_each(|path| report(FileDiagnostic::new(path, warning.clone())))
}

/// Gives `each` the puzzles of one file that `analyser` finds valid, and tells how many puzzles the file has.
pub(super) fn read(
    analyser: &mut Analyser,
    name: &Path,
    source: &mut dyn Read,
    encoding: Encoding,
    each: &mut dyn FnMut(Found),
) -> Result<u64> {
    let mut puzzles = 0;
    let analysed =
        Reader::ignoring_credits(source, &ReadOptions { format: None, encoding }).and_then(|mut reader| {
            analyser.run(name, &mut reader, &mut |_, analysed| {
                match analysed {
                    Analysed::Valid(found, ..) => each(found),
                    // Such a puzzle was read, and could not ship.
                    Analysed::Rejected(errors, _)
                        if errors.iter().all(|error| error.is_any(&NEVER_SHIPPED)) => {}
                    Analysed::Rejected(mut errors, _) => return Err(errors.swap_remove(0).into()),
                    Analysed::Warning(_) => return Ok(()),
                }
                puzzles += 1;
                Ok(())
            })
        });
    analysed.map(|()| puzzles).map_err(|error| unreadable(error).in_file(name))
}

/// Says why a file to exclude stops the job.
fn unreadable(error: Error) -> Error {
    let Diagnostic { help, action, .. } = error.diagnostic().clone();
    let advice = help.map(|help| format!("; {help}")).unwrap_or_default();
    let help = format!("a file to exclude must be read whole, or its puzzles could ship again{advice}");
    match action {
        Some(action) => error.suggesting(action, help),
        None => error.with_help(help),
    }
}
