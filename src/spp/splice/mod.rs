//! Removes and replaces puzzles where they stand. Unlike a rewrite this keeps every other byte, and so a pack's
//! layout, encoding and line ends, and the faults of its other puzzles.

mod editor;
mod replace;

use std::cell::RefCell;
use std::collections::HashSet;
use std::io::{self, Read, Seek, SeekFrom, Write};

use self::editor::{Editor, Splice};
pub(crate) use self::replace::{Substitute, Survey};
use super::PuzzleList;
use super::chunk::Subject;
use super::parser::outline::{Part, Piece};
use super::parser::{Parser, USUAL_CHUNK};
use super::xml::{Anchor, Splicer};
use crate::diagnostic::{Code, Edit};
use crate::support::source::Source;
use crate::{Encoding, Error, Result};

/// Writes the pack without the puzzles of `list` and their credits, and gives the number of puzzles that it had.
pub(crate) fn remove(
    source: &mut dyn Source,
    out: &mut dyn Write,
    list: &PuzzleList,
    encoding: Encoding,
) -> Result<u64> {
    // Credits may come before the puzzle that has their id.
    let mut parser = parser(&mut *source, encoding);
    parser.outline(&mut |_| Ok(()))?;
    let puzzles = parser.puzzles;
    let ids = std::mem::take(&mut parser.ids).into_iter().filter(|(_, number)| list.contains(*number));
    let ids: HashSet<String> = ids.map(|(id, _)| id).collect();
    drop(parser);
    list.check(puzzles)?;
    let removed: Vec<u64> = list.numbers(puzzles).collect();
    if removed.len() as u64 == puzzles {
        return Err(Error::new(Code::NoPuzzles, "that would remove every puzzle, and a pack must hold one")
            .with_help("add another puzzle first, or delete the file"));
    }
    edit(source, out, encoding, |editor, piece| {
        take_out(editor, piece, |number| list.contains(number), &removed, &ids)
    })?;
    Ok(puzzles)
}

/// The same as edits of a pack's `text`, for the puzzles with these rising numbers. There are none if the pack's
/// structure is in doubt, or no readable puzzle would be left.
pub(super) fn removal_edits(text: &str, removed: &[u64]) -> Option<Vec<Edit>> {
    let is_removed = |number: u64| removed.binary_search(&number).is_ok();
    let (mut survey, mut keeps_one) = (Parser::of_text(text, None, USUAL_CHUNK), false);
    let outlined = survey.outline(&mut |piece| {
        keeps_one |= matches!(piece.part, Part::Puzzle { number, grid: Some(_) } if !is_removed(number));
        Ok(())
    });
    outlined.ok().filter(|()| keeps_one && removed.last().is_some_and(|&last| last <= survey.puzzles))?;
    let ids = survey.ids.into_iter().filter(|(_, number)| is_removed(*number)).map(|(id, _)| id).collect();
    let mut editor = Editor::new(Vec::new());
    Parser::of_text(text, None, USUAL_CHUNK)
        .outline(&mut |piece| take_out(&mut editor, piece, is_removed, removed, &ids))
        .ok()?;
    let mut anchor = Anchor::start_of(text);
    let first = anchor.offset;
    let edits = editor.finish().ok()?.into_iter().map(|(range, new)| {
        anchor = anchor.moved_to(text, first + range.start as usize);
        anchor.edit(text, anchor.offset..first + range.end as usize, new)
    });
    Some(edits.collect())
}

/// Cuts `piece` if it is one of the `removed` puzzles or credits one of their `ids`, and renumbers a later credit.
#[inline]
fn take_out(
    editor: &mut Editor<impl Splice>,
    piece: &Piece,
    is_removed: impl Fn(u64) -> bool,
    removed: &[u64],
    ids: &HashSet<String>,
) -> Result<()> {
    match (piece.part, piece.credits) {
        (Part::Puzzle { number, .. }, _) | (Part::Comment, &[(Subject::Number(number), ..)])
            if is_removed(number) =>
        {
            editor.cut(piece)
        }
        (Part::Comment, &[(Subject::Number(number), ..)]) => {
            let new = number - removed.partition_point(|&gone| gone < number) as u64;
            let digits = "<!-- puzzle ".len()..piece.text().find(',').unwrap_or_default();
            if new != number {
                editor.put(piece.offsets(digits), &new.to_string())?;
            }
        }
        (Part::Comment, _) => {}
        _ if piece.about.is_some_and(|id| ids.contains(id)) => editor.cut(piece),
        _ => editor.keep(piece)?,
    }
    Ok(())
}

/// With the type of reader that all jobs share, so that the parser is compiled once.
fn parser<'a>(source: impl Read + 'a, encoding: Encoding) -> Parser<Box<dyn Read + 'a>> {
    Parser::reading(Box::new(source), encoding)
}

type PackEditor<'a> = Editor<Splicer<&'a mut dyn Read, &'a mut dyn Write>>;

/// Copies the pack from its start, while `change` is shown each of its pieces.
fn edit(
    source: &mut dyn Source,
    out: &mut dyn Write,
    encoding: Encoding,
    mut change: impl FnMut(&mut PackEditor, &Piece) -> Result<()>,
) -> Result<()> {
    let source = RefCell::new(source);
    let mut behind = Bookmark { source: &source, position: 0 };
    let splicer = Splicer::new(&mut behind as &mut dyn Read, out as &mut dyn Write, encoding)?;
    let mut editor = Editor::new(splicer);
    parser(Bookmark { source: &source, position: 0 }, encoding)
        .outline(&mut |piece| change(&mut editor, piece))?;
    editor.finish()?.finish()
}

/// One of several readers of a file.
struct Bookmark<'a, R> {
    source: &'a RefCell<R>,
    position: u64,
}

impl<R: Read + Seek> Read for Bookmark<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut source = self.source.borrow_mut();
        source.seek(SeekFrom::Start(self.position))?;
        source.read(buffer).inspect(|&length| self.position += length as u64)
    }
}
