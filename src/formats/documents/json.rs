//! JSON has no standard shape for puzzles, so the whole tree is searched for strings and lists of 81 cells.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::json_cells;
use crate::diagnostic::Diagnostic;
use crate::formats::entries::{Entries, Entry};
use crate::formats::labels::{self, Label, Stated};
use crate::formats::source::Source;
use crate::formats::text::lines::{self, Piece};
use crate::formats::{cells, faults};
use crate::spp::{Credits, Property};
use crate::sudoku::{Grid, Rating};
use crate::support::json::Document;
use crate::support::words::quoted;
use crate::{Error, Result};

/// How many lists and objects may lie inside each other.
const DEEPEST: usize = 64;
/// Each puzzle gets a copy of them.
const LONGEST_SHARED_CREDITS: usize = 16 << 10;

pub(crate) fn read(text: &str, entries: &mut Entries) -> Result<()> {
    let text = &*without_comments(text);
    let mut walk = Walk { source: Source::new(text, 1), depth: 0, has_foreign_rating: false };
    let mut values: Vec<&str> = Vec::new();
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let read = values.last().map_or(0, |last| walk.source.range_of(last).end);
        values.push(value.map_err(|_| syntax_error(text, read))?.get());
    }
    match values[..] {
        [only] => walk.value(only, entries)?,
        _ => {
            walk.depth = 1;
            walk.list(text.trim(), &values, entries)?;
        }
    }
    if walk.has_foreign_rating {
        // A 3 among ratings such as 2.5 or 1200 is not our 3.
        entries.since(0).for_each(|puzzle| puzzle.rating = None);
    }
    Ok(())
}

/// `text` with nothing on the lines of its comments and Markdown fences. No string can span a line.
pub(crate) fn without_comments(text: &str) -> Cow<'_, str> {
    let is_comment = |line: &str| ["//", "#", "```"].iter().any(|sign| line.trim_start().starts_with(sign));
    let lines = || text.split_inclusive(['\n', '\r']);
    if !lines().any(is_comment) {
        return text.into();
    }
    lines()
        .map(|line| if is_comment(line) { &line[line.trim_end_matches(['\n', '\r']).len()..] } else { line })
        .collect()
}

/// The fault in the value that follows the first `read` bytes.
fn syntax_error(text: &str, read: usize) -> Error {
    let mut rest: String =
        text[..read].chars().map(|c| if c == '\n' || c == '\r' { c } else { ' ' }).collect();
    rest.push_str(&text[read..]);
    Document::parse(rest.as_bytes(), u64::MAX)
        .err()
        .unwrap_or_else(|| Error::new("bad-json", "this is not valid JSON"))
}

/// Each value is a slice of the source, which is how it knows its place.
struct Walk<'a> {
    source: Source<'a>,
    depth: usize,
    has_foreign_rating: bool,
}

impl<'a> Walk<'a> {
    fn value(&mut self, value: &'a str, entries: &mut Entries) -> Result<()> {
        if !value.starts_with(['[', '{']) {
            self.scalar(value, entries);
            return Ok(());
        }
        if self.depth == DEEPEST {
            let message = format!("lists and objects are nested more than {DEEPEST} deep");
            return Err(self.mark(value, Diagnostic::error("limit-exceeded", message)).into());
        }
        self.depth += 1;
        match json_cells::items(value) {
            Some(items) => self.list(value, &items, entries)?,
            None => self.object(value, entries)?,
        }
        self.depth -= 1;
        Ok(())
    }

    /// A string, or a number: 81 digits need no quotes to be JSON.
    fn scalar(&mut self, value: &'a str, entries: &mut Entries) {
        let is_fraction = !value.starts_with('"') && value.contains('.') && !value.contains(['e', 'E']);
        if !is_fraction && (value.len() > 30 || value.contains("e+")) {
            let range = self.source.range_of(value.trim_matches('"'));
            lines::read(&Piece { text: &text_of(value), range }, &mut self.source, entries);
        }
    }

    fn list(&mut self, list: &'a str, items: &[&'a str], entries: &mut Entries) -> Result<()> {
        match json_cells::grid(items) {
            Some(Ok(grid)) => entries.grid(grid, self.source.place(self.source.range_of(list).start)),
            Some(Err((item, fault))) => entries.reject(self.mark(item.unwrap_or(list), *fault)),
            None => {
                for item in items {
                    let count = entries.count;
                    self.value(item, entries)?;
                    // Among puzzles, even a short run of cells is a damaged one.
                    if entries.count == count && count > 0 && item.len() <= 30 && text_of(item).contains("..")
                    {
                        self.reject_as_no_grid(item, entries);
                    }
                }
            }
        }
        Ok(())
    }

    fn object(&mut self, object: &'a str, entries: &mut Entries) -> Result<()> {
        let Members(members) = serde_json::from_str(object)
            .map_err(|_| self.mark(object, Diagnostic::error("bad-json", "a key is not valid Unicode")))?;
        if members.iter().any(|(key, _)| cells::plain(key.as_bytes()).is_some()) {
            return members.iter().try_for_each(|(key, value)| self.keyed(key, value.get(), entries));
        }
        let members: Vec<(Label, &str)> =
            members.iter().map(|(key, value)| (Label::of(key), value.get())).collect();
        let own_credits = serde_json::from_str::<OwnCredits>(object).ok().map(|own| own.credits);
        let (start, count) = (entries.queue.len(), entries.count);

        // An object with no grid in it may well be `{"type": "diagonal"}`, as a symmetry is.
        let variant =
            members.iter().find_map(|&(label, value)| label.variant(value)).filter(|_| object.len() > 81);
        if let Some(what) = variant {
            entries.reject(self.mark(object, faults::variant(what)));
            return Ok(());
        }
        let main = self.main_member(&members, entries)?;
        match (main, entries.previous) {
            (None, _) => self.search(&members, entries)?,
            (Some(main), Some(puzzle)) => {
                for &(label, value) in members[..main].iter().chain(&members[main + 1..]) {
                    self.beside(&puzzle, label, value, entries)?;
                }
            }
            (Some(_), None) => {}
        }
        if entries.count > count {
            let credits = credits_in(&members, own_credits.unwrap_or_default());
            let rating = members.iter().find(|(label, _)| *label == Label::Rating);
            let stated = rating.map_or(Stated::Missing, |(_, value)| Stated::of(&text_of(value)));
            self.has_foreign_rating |= stated == Stated::Foreign;
            self.hand_down(credits, stated.ours(), main.is_some(), start, entries)
                .map_err(|fault| self.mark(object, *fault))?;
        }
        Ok(())
    }

    /// A member of a map from puzzles to their solutions or levels.
    fn keyed(&mut self, key: &str, value: &'a str, entries: &mut Entries) -> Result<()> {
        let range = self.source.range_of(value);
        let count = entries.count;
        lines::read(&Piece { text: key, range }, &mut self.source, entries);
        match entries.previous.filter(|_| entries.count > count) {
            Some(puzzle) => self.beside(&puzzle, Label::Other, value, entries),
            None => self.value(value, entries),
        }
    }

    /// Reads every member, and the solutions last, so that they find their puzzles.
    fn search(&mut self, members: &[(Label, &'a str)], entries: &mut Entries) -> Result<()> {
        let (solutions, others): (Vec<_>, Vec<_>) = members
            .iter()
            .filter(|&&(label, value)| !is_credit(label, value))
            .partition(|(label, value)| *label == Label::Solution || is_full_grid(value));
        others.into_iter().try_for_each(|&(_, value)| self.value(value, entries))?;
        let outer = std::mem::replace(&mut entries.expects_solutions, entries.count > 0);
        solutions.into_iter().try_for_each(|&(_, value)| self.value(value, entries))?;
        entries.expects_solutions = outer;
        Ok(())
    }

    /// Reads the member that is this object's one puzzle, if there is such a member, and gives its index.
    fn main_member(&mut self, members: &[(Label, &'a str)], entries: &mut Entries) -> Result<Option<usize>> {
        let ranked = members.iter().enumerate().filter_map(|(index, (label, value))| match label {
            Label::Puzzle(rank) if is_flat(value) && (label.is_surely_a_puzzle() || !is_full_grid(value)) => {
                Some((*rank, index))
            }
            _ => None,
        });
        let mut ranked: Vec<(usize, usize)> = ranked.collect();
        ranked.sort_unstable();
        for &(_, index) in &ranked {
            let count = entries.count;
            self.value(members[index].1, entries)?;
            if entries.count > count {
                return Ok(Some(index));
            }
        }
        let has_solution = members.iter().any(|(label, value)| *label == Label::Solution && value.len() > 81);
        let missing = ranked.first().map(|&(_, index)| index).filter(|&index| {
            let (label, value) = members[index];
            let is_left_empty = label == Label::Puzzle(0) && value == "null";
            label.is_surely_a_puzzle()
                && (has_solution || is_left_empty || value == "\"\"" || text_of(value).contains(".."))
        });
        if let Some(index) = missing {
            self.reject_as_no_grid(members[index].1, entries);
        }
        Ok(missing)
    }

    /// Checks what stands beside a puzzle: its solution, a game's state, or something that we leave out.
    fn beside(&mut self, puzzle: &Grid, label: Label, value: &'a str, entries: &mut Entries) -> Result<()> {
        if is_credit(label, value) {
            return Ok(());
        }
        let mut aside = Entries::default();
        self.value(value, &mut aside)?;
        let warning = aside.queue.iter().find_map(|entry| match (entry, label) {
            (Entry::Puzzle(found), _) if label == Label::Solution || cells::is_full(&found.puzzle.grid) => {
                faults::in_solution(puzzle, &found.puzzle.grid)
            }
            (Entry::Puzzle(found), _) => {
                let grid = &found.puzzle.grid;
                (!cells::extends(grid, puzzle) && grid.clashes().is_empty()).then(faults::extra_grid)
            }
            (Entry::Rejected(_), Label::Solution) => {
                Some(faults::wrong_solution("is not a grid of 81 digits"))
            }
            _ => None,
        });
        if let Some(warning) = warning {
            entries.warn(self.mark(value, warning));
        }
        Ok(())
    }

    /// Gives an object's credits and rating to the puzzles in it, or to the file.
    fn hand_down(
        &self,
        mut credits: Credits,
        rating: Option<Rating>,
        is_puzzle: bool,
        start: usize,
        entries: &mut Entries,
    ) -> Result<(), Box<Diagnostic>> {
        if self.depth == 1 && !is_puzzle {
            entries.credits = std::mem::take(&mut credits);
        }
        if rating.is_none() && credits.is_empty() {
            return Ok(());
        }
        if entries.since(start).nth(1).is_some() {
            credits.remove(Property::Title);
            if credits.iter().map(|(_, value)| value.len()).sum::<usize>() > LONGEST_SHARED_CREDITS {
                let limit = LONGEST_SHARED_CREDITS >> 10;
                let message =
                    format!("the credits that these puzzles share are longer than the limit of {limit} KiB");
                return Err(Box::new(Diagnostic::error("limit-exceeded", message)));
            }
        }
        for puzzle in entries.since(start) {
            puzzle.rating = puzzle.rating.or(rating);
            let own = puzzle.credits.clone();
            for (property, value) in credits.iter().filter(|(property, _)| own.get(*property).is_empty()) {
                puzzle.credits.add(property, value);
            }
        }
        Ok(())
    }

    fn reject_as_no_grid(&mut self, value: &str, entries: &mut Entries) {
        let message = format!("the puzzle is {}, not 81 cells", quoted(value));
        entries.reject(self.mark(value, Diagnostic::error("puzzle-length", message)));
    }

    fn mark(&mut self, value: &str, diagnostic: Diagnostic) -> Diagnostic {
        self.source.mark(self.source.range_of(value), diagnostic)
    }
}

/// A credit may quote a puzzle, which is then none of the file's.
fn is_credit(label: Label, value: &str) -> bool {
    label == Label::Credits || matches!(label, Label::Credit(_)) && value.starts_with('"')
}

fn is_full_grid(value: &str) -> bool {
    value.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).take(82).count() == 81 && is_flat(value)
}

/// Whether a value can be a single grid, rather than a collection of them.
fn is_flat(value: &str) -> bool {
    !value.starts_with(['[', '{'])
        || json_cells::items(value).is_some_and(|items| json_cells::grid(&items).is_some())
}

/// A string's content, or any other value as it is written.
pub(crate) fn text_of(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')) {
        Some(inner) if inner.contains('\\') => {
            serde_json::from_str::<String>(value).map_or(inner.into(), Cow::Owned)
        }
        inner => inner.unwrap_or(value).into(),
    }
}

fn credits_in(members: &[(Label, &str)], own: Credits) -> Credits {
    let mut credits = Credits::default();
    own.iter().for_each(|(property, value)| labels::credit(&mut credits, property, value));
    for &(label, value) in members {
        let Label::Credit(property) = label else { continue };
        for name in json_cells::items(value).unwrap_or_else(|| vec![value]) {
            if name.starts_with('"') {
                labels::credit(&mut credits, property, &text_of(name));
            }
        }
    }
    credits
}

/// The `credits` member that we write.
#[derive(Deserialize)]
struct OwnCredits {
    credits: Credits,
}

/// An object's members in their order, repeats included.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
