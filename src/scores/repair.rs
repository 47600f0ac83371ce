//! Saving what can still be read from a damaged table.

use std::ops::Range;

use super::entry::Draft;
use super::file::{FORMAT, Head, fits_in_table};
use super::import::Warnings;
use super::marks::StoredMark;
use super::{MAX_TABLE_BYTES, PartialSettings, Table};
use crate::diagnostic::{Action, Code, Diagnostic, Excerpt, Mark, Place};
use crate::support::json::Document;
use crate::{Encoding, Error, Result};

/// Bounds how often a byte is looked at, since each brace in it may begin an entry.
const DEEPEST: usize = 64;

/// What was saved from a damaged table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Repaired {
    /// The entries that could be read.
    pub table: Table,
    /// A warning for each piece of text that could not, up to 10,000.
    pub lost: Vec<Diagnostic>,
}

impl Table {
    /// Reads every whole entry in a file that [`Table::from_bytes`] refuses. `fallback` stands in for settings that
    /// the damage took.
    ///
    /// # Errors
    /// `later-version`, `wrong-format` if there is no trace of a table, or `settings-lost`.
    pub fn repair(bytes: &[u8], fallback: &PartialSettings) -> Result<Repaired> {
        match Self::from_bytes(bytes) {
            Ok(table) => return Ok(Repaired { table, lost: Vec::new() }),
            Err(error) if error.code() == Code::LaterVersion || bytes.len() as u64 > MAX_TABLE_BYTES => {
                return Err(error);
            }
            Err(_) => {}
        }
        let (text, is_lossy) = Encoding::default().decode(bytes);
        let mut scanner = Scanner::default();
        scanner.scan(&text)?;
        let Scanner { mut head, mut entries, mut lost, is_table, .. } = scanner;
        if !is_table && entries.is_empty() {
            return Err(Error::new(Code::WrongFormat, "nothing in this file looks like a score table"));
        }
        let is_garbled = |text: &str| is_lossy && text.contains(char::REPLACEMENT_CHARACTER);
        head.settings.game.take_if(|game| game.trim().is_empty() || is_garbled(game));
        head.settings.category.take_if(|category| is_garbled(category));
        let stated = head.settings.or(fallback.clone());
        let is_preset = stated.game.as_deref().and_then(super::Settings::preset).is_some();
        // Guessing the unit could turn milliseconds into points.
        let settings = Some(stated).filter(|stated| is_preset || stated.unit.is_some());
        let settings = settings.and_then(|stated| stated.complete().ok()).ok_or_else(|| {
            Error::new(Code::SettingsLost, "the damage took the table's game, order or unit")
                .suggesting(Action::ChooseSettings, "give them")
        })?;
        entries.retain(|(range, draft)| {
            let is_whole = settings.unit.check(draft.value).is_ok() && !is_garbled(&text[range.clone()]);
            lost.extend((!is_whole).then(|| range.clone()));
            is_whole
        });
        lost.sort_by_key(|range| range.start);
        let entries = entries.into_iter().map(|(_, draft)| draft).collect();
        Ok(Repaired {
            table: Self::assemble(settings, head.marks, head.other, entries),
            lost: warnings(&text, lost),
        })
    }
}

#[derive(Default)]
struct Scanner {
    head: Head,
    entries: Vec<(Range<usize>, Draft)>,
    lost: Vec<Range<usize>>,
    is_table: bool,
    part: Part,
    /// Where the list of entries was last named.
    list_start: usize,
}

/// The part of the file that the scan is in.
#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Head,
    Removed,
    Entries,
}

impl Scanner {
    fn scan(&mut self, text: &str) -> Result<()> {
        let mut at = 0;
        while let Some(sign) = text[at..].chars().next() {
            let rest = &text[at..];
            let length = match sign {
                '{' => self.mark(rest).or_else(|| self.entry(text, at)),
                '"' if self.part != Part::Entries => {
                    self.mark(rest).map_or_else(|| self.field(rest, at), |n| Ok(Some(n)))?
                }
                ']' if self.ends_list() => {
                    self.part = Part::Head;
                    Some(1)
                }
                _ => None,
            };
            let length = length.unwrap_or_else(|| {
                if !sign.is_whitespace() && !"{}[],".contains(sign) {
                    self.lose(text, at..at + sign.len_utf8());
                }
                sign.len_utf8()
            });
            at += length;
        }
        Ok(())
    }

    /// A bracket within a damaged entry does not end the list of entries.
    fn ends_list(&self) -> bool {
        let last_lost = self.lost.last().map_or(0, |range| range.end);
        let last_read = self.entries.last().map_or(0, |(range, _)| range.end);
        self.part == Part::Removed || last_lost <= last_read.max(self.list_start)
    }

    /// Takes the entry that starts at `at`, if one does, and gives its length.
    fn entry(&mut self, text: &str, at: usize) -> Option<usize> {
        let json = value_at(&text[at..])?;
        let draft: Draft = serde_json::from_str(json).ok()?;
        if (draft.nonce.is_none() && draft.player.is_none()) || !fits_in_table(json) {
            return None;
        }
        self.part = Part::Entries;
        self.entries.push((at..at + json.len(), draft));
        Some(json.len())
    }

    /// Takes the mark that `rest` starts with, if it does, and gives its length.
    fn mark(&mut self, rest: &str) -> Option<usize> {
        let json = value_at(rest).filter(|_| self.part == Part::Removed || rest.starts_with('{'))?;
        let StoredMark(mark) = serde_json::from_str(json).ok().filter(|_| fits_in_table(json))?;
        self.head.marks.insert(mark);
        Some(json.len())
    }

    /// Takes the table's field that `rest` starts with, if it does, and gives its length.
    fn field(&mut self, rest: &str, at: usize) -> Result<Option<usize>> {
        let named = value_at(rest).and_then(|key| {
            let name: String = serde_json::from_str(key).ok()?;
            Some((name, rest[key.len()..].trim_start().strip_prefix(':')?.trim_start()))
        });
        let Some((name, after)) = named else { return Ok(None) };
        let before_value = rest.len() - after.len();
        match name.as_str() {
            // A damaged mark's id is not a bare removal, and its fields are not the table's.
            "id" if self.part == Part::Removed => {
                let length = before_value + value_at(after).map_or(0, str::len);
                self.lost.push(at..at + length);
                return Ok(Some(length));
            }
            "round" | "action" | "foreign" | "signature" | "certificate" | "body" | "issuer" | "name"
            | "key" | "date"
                if self.part == Part::Removed =>
            {
                return Ok(None);
            }
            "entries" => (self.part, self.list_start) = (Part::Entries, at),
            "removed" => self.part = Part::Removed,
            // A field of a damaged entry is not the table's.
            "player" | "value" | "nonce" => {
                self.part = Part::Entries;
                return Ok(None);
            }
            _ => {
                // The entries are still entries when the damage is in their list's name.
                let is_field = |json: &&str| {
                    let is_whole = after[json.len()..]
                        .chars()
                        .next()
                        .is_none_or(|next| next.is_whitespace() || ",}".contains(next));
                    is_whole && !json.contains("\"nonce\"") && fits_in_table(json)
                };
                let Some(json) = value_at(after).filter(is_field) else { return Ok(None) };
                self.check_kind(&name, json)?;
                let is_read = self.head.read(&name, &mut serde_json::Deserializer::from_str(json)).is_ok();
                return Ok(is_read.then_some(before_value + json.len()));
            }
        }
        Ok(Some(before_value))
    }

    /// Refuses a later version, whose entries may mean something else.
    fn check_kind(&mut self, name: &str, json: &str) -> Result<()> {
        self.is_table |= name == "format" && json.trim_matches('"') == FORMAT.name;
        if name == "version" && json.parse().is_ok_and(|version: u64| version > FORMAT.version) {
            let head = format!(r#"{{"format": "{}", "version": {json}}}"#, FORMAT.name);
            let refusal = Document::parse(head.as_bytes(), MAX_TABLE_BYTES)?.expect(&FORMAT);
            return refusal
                .map(drop)
                .map_err(|error| error.diagnostic().reworded(&error.diagnostic().message).into());
        }
        Ok(())
    }

    /// Notes unreadable text, as part of the last such piece unless an entry or the start of one lies between.
    fn lose(&mut self, text: &str, range: Range<usize>) {
        let last_read = self.entries.last().map_or(0, |(range, _)| range.end);
        let starts_entry = |gap: &str| gap.contains('\n') && gap.contains('{');
        match self.lost.last_mut() {
            Some(last) if last.end >= last_read && !starts_entry(&text[last.end..range.start]) => {
                last.end = range.end
            }
            _ => self.lost.push(range),
        }
    }
}

/// The string, number, word, list or object that `text` starts with, by its quotes and brackets alone.
fn value_at(text: &str) -> Option<&str> {
    if !text.starts_with(['"', '{', '[']) {
        let end = text.find(|sign: char| !sign.is_ascii_alphanumeric() && !"+-.".contains(sign))?;
        return Some(&text[..end]);
    }
    let (mut depth, mut in_string, mut escaped) = (0, false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' if in_string => return None,
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'\\' => return None,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string && depth == DEEPEST => return None,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth -= 1,
            _ => {}
        }
        if depth == 0 && !in_string {
            return Some(&text[..=at]);
        }
    }
    None
}

fn warnings(text: &str, lost: Vec<Range<usize>>) -> Vec<Diagnostic> {
    let (mut notes, mut place, mut placed) = (Warnings::default(), Place::START, 0);
    for range in lost {
        place = place.after(&text.as_bytes()[placed..range.start]);
        placed = range.start;
        notes.warn(|| {
            let piece = &text[range];
            let first_line = piece.split(['\n', '\r']).next().unwrap_or(piece);
            let warning =
                Diagnostic::warning(Code::UnreadableText, "this text is no whole entry, and is left out");
            let help = piece
                .contains(char::REPLACEMENT_CHARACTER)
                .then(|| "save the file as UTF-8, and repair it again".into());
            Diagnostic { help, ..warning }.showing(Excerpt::cut(
                piece,
                place,
                vec![Mark::new(0..first_line.len(), "")],
            ))
        });
    }
    notes.warnings
}
