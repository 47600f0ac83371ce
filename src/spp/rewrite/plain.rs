//! The plainest form of a pack, for a reader that knows only three elements.

use std::io::{Read, Write};

use super::walk;
use crate::spp::chunk::{Item, Markup, Note, Role, Start, Subject};
use crate::spp::credits::comments;
use crate::spp::layout::Layout;
use crate::spp::level_note;
use crate::{Encoding, Result};

/// Writes the pack with only `puzzlePack`, `puzzles`, `puzzle` and `rating`, as [`format`](fn@super::format) would.
///
/// Credits, comments and unknown elements become comments after the root element. Other attributes are dropped.
pub fn to_plain(source: impl Read, out: impl Write) -> Result<()> {
    to_plain_with(source, out, Encoding::default())
}

/// Like [`to_plain`], for a pack in `encoding` that does not state it.
pub fn to_plain_with(mut source: impl Read, mut out: impl Write, encoding: Encoding) -> Result<()> {
    write_plain(&mut source, &mut out, encoding)
}

fn write_plain(source: &mut dyn Read, out: &mut dyn Write, encoding: Encoding) -> Result<()> {
    let mut layout = Layout::begin(out)?;
    let mut open = Vec::new();
    let mut credits = Vec::new();
    let mut remarks: Vec<String> = Vec::new();
    let mut has_puzzles = false;
    let (parser, _) = walk(source, encoding, false, &mut |item| {
        has_puzzles |= matches!(item, Item::Puzzle(..));
        match item {
            Item::Puzzle(_, grid, _) => layout.puzzle(grid, "")?,
            Item::Note(Note::Credit { about, property, value }) => credits.push((about, property, value)),
            Item::Note(Note::Markup(Markup::Open { role, name, attributes })) => {
                match role {
                    // It describes something other than the pack and its puzzles.
                    Role::Subject { about: None, .. } => remarks.push(format!(
                        "<{name}{}>",
                        String::from_iter(attributes.into_iter().map(|(_, text)| text))
                    )),
                    Role::Pack => layout.open(&name, "")?,
                    Role::Group(rating) => layout.open_group(rating, "")?,
                    Role::Credits { .. } | Role::Subject { .. } => {}
                }
                open.push(matches!(role, Role::Pack | Role::Group(_)).then_some(name));
            }
            Item::Note(Note::Markup(Markup::Close)) => {
                open.pop().flatten().map_or(Ok(()), |name| layout.close(&name))?
            }
            Item::Note(Note::Markup(Markup::Verbatim { text, start, credit: None })) => {
                match remarks.last_mut() {
                    _ if !has_puzzles && level_note::read(&text).is_some() => {
                        layout.line(&comments::remark(&text))?
                    }
                    Some(last) if start == Start::Joined && last.len() + text.len() < LONGEST_REMARK => {
                        last.push_str(&text)
                    }
                    _ => remarks.push(text),
                }
            }
            Item::Note(_) => {}
        }
        Ok(())
    })?;
    for (about, property, value) in credits {
        let line = match (parser.number_of(&about), about) {
            (None, Subject::Id(id)) => comments::remark(&format!("{id}, {property}: {value}")),
            (puzzle, _) => comments::write(puzzle, property, &value)?,
        };
        layout.line(&line)?;
    }
    for remark in remarks {
        layout.line(&comments::remark(&remark))?;
    }
    Ok(layout.finish().map(drop)?)
}

/// Pieces are joined up to here, so that a long element stays within the limit for a comment.
const LONGEST_REMARK: usize = 1 << 16;
