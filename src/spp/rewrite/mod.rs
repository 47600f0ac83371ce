//! Rewrites a pack in the standard layout, keeping its order, comments, credits and unknown elements.

mod changes;
mod credit_edits;
mod plain;
mod printer;

use std::io::{Read, Seek, Write};

use self::credit_edits::CreditEdits;
use self::printer::Printer;
use super::Puzzle;
use super::chunk::{Item, Markup, Note, Role};
use super::parser::Parser;
use crate::diagnostic::Code;
use crate::{Encoding, Result};

pub use changes::Changes;
pub(crate) use changes::no_such_puzzle;
pub use plain::{to_plain, to_plain_with};

/// Writes the pack in the standard layout, and gives the number of problems that this fixed.
///
/// It fixes what has only one meaning: `0` or `…` for empty cells, white space in a puzzle, the letter case of a
/// tag, and a misplaced or untrue declaration. Doing it twice gives the same bytes as once. `out` is not buffered.
/// It streams; `publish::format` also applies the safe fixes of a pack that cannot be read as it is.
///
/// # Errors
/// The first error that has no single meaning, after which `out` holds only a part. Puzzles are not solved.
pub fn format(source: impl Read, out: impl Write) -> Result<u64> {
    format_with(source, out, Encoding::default())
}

/// Like [`format`](fn@format), for a pack in `encoding` that does not state it. It is written as UTF-8.
///
/// # Errors
/// Those of [`format`](fn@format).
pub fn format_with(mut source: impl Read, mut out: impl Write, encoding: Encoding) -> Result<u64> {
    write_changed(&mut source, &mut out, Changes::default().encoding(encoding), CreditEdits::default())
}

/// Like [`format`](fn@format), with `changes`. Changing a single puzzle's credits reads `source` twice.
///
/// ```
/// use parlour::spp::{self, Changes, Pack, Property};
///
/// let file = std::fs::File::open("fixtures/spp/v1/valid/Starter-Easy.spp")?;
/// let mut bytes = Vec::new();
/// spp::rewrite(file, &mut bytes, Changes::default().credit(None, Property::Title, ["Tea & Toast"]))?;
/// assert_eq!(Pack::read(&bytes[..])?.credits.first(Property::Title), Some("Tea & Toast"));
/// # Ok::<(), parlour::Error>(())
/// ```
///
/// # Errors
/// Also `bad-credits` for a badly written date or language, and `no-such-puzzle`.
pub fn rewrite(mut source: impl Read + Seek, mut out: impl Write, changes: &Changes) -> Result<u64> {
    changes.check_credits()?;
    let credits = CreditEdits::plan(&mut source, changes)?;
    write_changed(&mut source, &mut out, changes, credits)
}

fn write_changed(
    source: &mut dyn Read,
    out: &mut dyn Write,
    changes: &Changes,
    credits: CreditEdits,
) -> Result<u64> {
    let mut printer = Printer::begin(out, credits, !changes.ratings.is_empty())?;
    let mut tail = Tail { appended: &changes.appended, held: None, depth: 0, puzzles: 0 };
    let (parser, fixed) =
        walk(source, changes.encoding, !changes.appended.is_empty(), &mut |item| match item {
            Item::Puzzle(_, grid, puzzle) => {
                tail.puzzles = puzzle.number;
                let rating = changes.ratings.get(puzzle.number as usize - 1).copied().flatten();
                let attributes = puzzle.spelling.as_ref().map_or("", |spelling| &spelling.attributes);
                printer.puzzle(
                    puzzle.number,
                    changes.grids.get(&puzzle.number).unwrap_or(grid),
                    rating.or(puzzle.rating),
                    attributes,
                )
            }
            Item::Note(Note::Markup(markup)) => tail.pass(markup, &mut printer),
            Item::Note(_) => Ok(()),
        })?;
    changes.check_numbers(parser.puzzles + changes.appended.len() as u64)?;
    printer.finish()?;
    Ok(fixed)
}

/// Visits a pack's items up to its first blocking error. Gives the spent parser, and the number of fixed problems.
fn walk<'a>(
    source: &'a mut dyn Read,
    encoding: Encoding,
    may_be_empty: bool,
    visit: &mut dyn FnMut(Item) -> Result<()>,
) -> Result<(Parser<Box<dyn Read + 'a>>, u64)> {
    let mut parser = Parser::keeping_markup(Box::new(source) as Box<dyn Read>, encoding);
    let mut fixed = 0;
    for chunk in parser.by_ref() {
        chunk?.for_each(|_, item| match item {
            Item::Note(Note::Diagnostic(problem))
                if may_be_empty && problem.diagnostic.code == Code::NoPuzzles =>
            {
                Ok(())
            }
            Item::Note(Note::Diagnostic(problem)) if problem.blocks() => Err(problem.diagnostic.into()),
            Item::Note(Note::Diagnostic(problem)) => {
                fixed += u64::from(problem.is_tolerated);
                Ok(())
            }
            item => visit(item),
        })?;
    }
    Ok((parser, fixed))
}

/// Puts appended puzzles into the last group. Which one that is shows only at the root's end, so what follows
/// a group is held back until then.
struct Tail<'a> {
    appended: &'a [Puzzle],
    held: Option<Vec<Markup>>,
    depth: usize,
    puzzles: u64,
}

impl Tail<'_> {
    fn pass(&mut self, markup: Markup, printer: &mut Printer) -> Result<()> {
        if self.appended.is_empty() {
            return printer.markup(markup);
        }
        match markup {
            Markup::Open { .. } => self.depth += 1,
            Markup::Close => self.depth -= 1,
            Markup::Verbatim { .. } | Markup::CreditComment { .. } => {}
        }
        let ends_root = matches!(markup, Markup::Close) && self.depth == 0;
        if ends_root {
            self.append(printer)?;
        }
        if ends_root || matches!(markup, Markup::Open { role: Role::Group(_), .. }) {
            self.held.take().into_iter().flatten().try_for_each(|held| printer.markup(held))?;
        } else if matches!(
            (&markup, self.depth),
            (Markup::Close, 1) | (Markup::Open { role: Role::Credits { .. }, .. }, _)
        ) {
            self.held.get_or_insert_default();
        }
        match &mut self.held {
            Some(held) => held.push(markup),
            None => printer.markup(markup)?,
        }
        Ok(())
    }

    fn append(&mut self, printer: &mut Printer) -> Result<()> {
        let needs_group = printer.group_rating().is_none();
        if needs_group {
            let role = Role::Group(self.appended[0].rating);
            printer.markup(Markup::Open { role, name: String::new(), attributes: Vec::new() })?;
        }
        for (number, puzzle) in (self.puzzles + 1..).zip(self.appended) {
            printer.puzzle(number, &puzzle.grid, puzzle.rating.or(printer.group_rating().flatten()), "")?;
        }
        if needs_group { printer.markup(Markup::Close) } else { Ok(()) }
    }
}
