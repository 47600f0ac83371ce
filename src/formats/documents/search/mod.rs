//! The search for puzzles in JSON or XML of no known shape.
//!
//! Names decide what a grid is. One that is not taken as a puzzle must turn out to belong to one, or it is an error.

mod credits;
mod grids;
mod names;
mod node;
mod record;
mod state;
mod unmatched;

use self::names::Role;
pub(super) use self::node::Node;
use self::node::Shape;
use self::state::{Content, Ratings, Search, Single};
use super::apps;
use super::value::Object;
use crate::Result;
use crate::diagnostic::{Code, Diagnostic, Place};
use crate::formats::cells::FEWEST_CLUES;
use crate::formats::entries::{Entries, Entry, Found};
use crate::formats::source::Source;
use crate::formats::text::lines::{self, Piece};
use crate::formats::{Format, cells, messages};
use crate::spp::Puzzle;
use crate::sudoku::Grid;
use crate::words::quoted;

/// How many lists and records may lie inside each other.
const DEEPEST: usize = 64;
const HOW_TO_LABEL: &str = "give it an object of its own, under the key `puzzle`";

/// Searches a document, or each of several. If `format` is a program's own, they are taken to be in it.
pub(super) fn read<'a>(
    roots: Vec<Node<'a>>,
    format: Format,
    source: Source<'a>,
    entries: &mut Entries,
) -> Result<()> {
    let mut search = Search {
        source,
        entries,
        format,
        depth: 0,
        ratings: Ratings::default(),
        unmatched: Vec::new(),
        puzzle_key: None,
    };
    match roots[..] {
        [] => {}
        [only] => search.visit(only, Role::Other)?,
        [first, ..] => {
            let content = search.content_of_list(first, roots);
            search.follow(first, content, Role::Other)?;
        }
    }
    search.check_ratings();
    search.match_the_rest();
    Ok(())
}

impl<'a> Search<'a, '_> {
    fn visit(&mut self, node: Node<'a>, role: Role) -> Result<()> {
        let content = self.content_of(node);
        self.follow(node, content, role)
    }

    fn content_of(&mut self, node: Node<'a>) -> Content<'a> {
        match node.shape() {
            Shape::Scalar(text) => self.content_of_text(node, &text),
            Shape::List(items) => self.content_of_list(node, items),
            record => Content::Inside(record),
        }
    }

    fn content_of_list(&mut self, node: Node<'a>, items: Vec<Node<'a>>) -> Content<'a> {
        match grids::read(&items) {
            Some(Ok(grid)) => self.single(node, Ok(Puzzle::new(grid, None))),
            Some(Err((item, fault))) => {
                let fault = self.mark(item.unwrap_or(node), *fault);
                self.single(node, Err(fault))
            }
            None => Content::Inside(Shape::List(items)),
        }
    }

    /// A string, or a number: 81 digits need no quotes to be JSON.
    fn content_of_text(&mut self, node: Node<'a>, text: &str) -> Content<'a> {
        let is_number = matches!(node, Node::Json(raw) if !raw.starts_with('"'));
        let is_fraction = is_number && text.contains('.') && !text.contains(['e', 'E']);
        if is_fraction || text.len() <= 28 && !text.contains("e+") && !text.contains('/') {
            return Content::Nothing;
        }
        if let Some(grid) = cells::plain(text.as_bytes()) {
            return self.single(node, Ok(Puzzle::new(grid, None)));
        }
        let mut aside = Entries::default();
        lines::read(&Piece { text, range: node.range(&self.source) }, &mut self.source, &mut aside);
        if aside.count != 1 {
            return if aside.count == 0 { Content::Nothing } else { Content::Several(aside.queue.into()) };
        }
        let (mut found, mut warnings) = (None, Vec::new());
        for entry in aside.queue {
            match entry {
                Entry::Puzzle(Found { puzzle, place, .. }) => found = Some((Ok(puzzle), place)),
                Entry::Rejected(fault) => found = Some((Err(fault), Place::START)),
                Entry::Warning(warning) if warning.code != Code::SolvedGrid => warnings.push(warning),
                Entry::Warning(_) => {}
            }
        }
        found.map_or(Content::Nothing, |(puzzle, place)| {
            Content::Single(Box::new(Single { puzzle, place, warnings }))
        })
    }

    fn single(&mut self, node: Node<'a>, puzzle: Result<Puzzle, Diagnostic>) -> Content<'a> {
        let place = self.source.place(node.range(&self.source).start);
        Content::Single(Box::new(Single { puzzle, place, warnings: Vec::new() }))
    }

    /// Takes what a value holds, as its `role` allows.
    fn follow(&mut self, node: Node<'a>, content: Content<'a>, role: Role) -> Result<()> {
        match content {
            Content::Nothing | Content::Inside(Shape::Scalar(_)) => {}
            Content::Single(single) => match &single.puzzle {
                Ok(puzzle)
                    if role >= Role::Position || role > Role::Puzzle && cells::is_full(&puzzle.grid) =>
                {
                    self.defer(node, puzzle.grid, role);
                }
                Err(_) if role >= Role::Position => {}
                _ => self.take(*single, role),
            },
            Content::Several(found) => {
                for entry in found {
                    match entry {
                        Entry::Puzzle(found) if role >= Role::Position => {
                            self.defer(node, found.puzzle.grid, role)
                        }
                        Entry::Puzzle(found) => self.entries.puzzle(found.puzzle, found.place),
                        Entry::Rejected(fault) => self.entries.reject(fault),
                        Entry::Warning(warning) => self.entries.warn(warning),
                    }
                }
            }
            Content::Inside(_) if self.depth == DEEPEST => {
                let message = format!("lists and objects are nested more than {DEEPEST} deep");
                return Err(self.mark(node, Diagnostic::error(Code::LimitExceeded, message)).into());
            }
            Content::Inside(Shape::List(items)) => {
                self.depth += 1;
                self.list(&items, role)?;
                self.depth -= 1;
            }
            Content::Inside(Shape::Record(members)) => {
                self.depth += 1;
                if !self.read_known(node, &members) {
                    self.record(node, members, role)?;
                }
                self.depth -= 1;
            }
        }
        Ok(())
    }

    fn take(&mut self, single: Single, role: Role) {
        match single.puzzle {
            Ok(puzzle) => self.entries.compare_with_previous(role <= Role::Puzzle, HOW_TO_LABEL, |entries| {
                entries.puzzle(puzzle, single.place)
            }),
            Err(fault) => self.entries.reject(fault),
        }
        single.warnings.into_iter().for_each(|warning| self.entries.warn(warning));
    }

    fn list(&mut self, items: &[Node<'a>], role: Role) -> Result<()> {
        let is_of_puzzles = role == Role::Puzzle
            && items.iter().any(|item| item.scalar().is_some_and(|text| text.len() >= 81));
        let inner = if role < Role::Position { Role::Other } else { role };
        let (mut before, mut key, mut without_puzzle) = (None, None, Vec::new());
        let (first, mut uncovered) = (self.entries.count, Vec::new());
        for &item in items {
            let content = self.content_of(item);
            let grid =
                content.grid().copied().filter(|grid| inner == Role::Other && !cells::is_nearly_full(grid));
            let goes_on = |(grid, before): (Grid, Grid)| {
                grid != before && cells::extends(&grid, &before) && before.clues() >= FEWEST_CLUES
            };
            if grid.zip(std::mem::replace(&mut before, grid)).is_some_and(goes_on) {
                self.reject(item, messages::position_or_puzzle(HOW_TO_LABEL));
                continue;
            }
            // Among puzzles, even a short run of cells is a damaged one.
            let is_damaged = |text: &str| {
                text.len() <= 30
                    && text.contains("..")
                    && self.entries.count > 0
                    && !text.contains(char::is_alphabetic)
                    || is_of_puzzles && matches!(text.trim(), "" | "null")
            };
            if matches!(content, Content::Nothing)
                && inner == Role::Other
                && item.scalar().is_some_and(|text| is_damaged(&text))
            {
                self.reject_as_no_grid(item);
            }
            let (count, is_record) =
                (self.entries.count, matches!(content, Content::Inside(Shape::Record(_))));
            self.follow(item, content, inner)?;
            if self.entries.count > count {
                key = self.puzzle_key.take().or(key);
            } else if is_record && inner == Role::Other {
                without_puzzle.push(item);
                uncovered.push(item);
            }
            if let Some(key) = &key {
                without_puzzle.drain(..).for_each(|record| self.reject_missing(record, key));
            }
        }
        if self.entries.count > first {
            uncovered.into_iter().for_each(|record| self.report_unused_credits(record));
        }
        Ok(())
    }

    /// Rejects a record that has something short under the `key` where its neighbours have their puzzles.
    fn reject_missing(&mut self, record: Node<'a>, key: &str) {
        let Shape::Record(members) = record.shape() else { return };
        let is_short = |node: &Node| node.scalar().is_some_and(|text| text.len() < 81);
        if let Some((_, node)) = members.iter().find(|(name, node)| name == key && is_short(node)) {
            self.reject_as_no_grid(*node);
        }
    }

    /// Reads a record that a known program wrote, and tells whether it was one.
    fn read_known(&mut self, node: Node<'a>, members: &node::Members<'a>) -> bool {
        let Node::Json(text) = node else { return false };
        let json = members.iter().filter_map(|(key, value)| match value {
            Node::Json(value) => Some((key.clone(), *value)),
            _ => None,
        });
        let object = Object { text, members: json.collect() };
        let format = apps::recognise(&object).filter(|_| self.format == Format::Json).unwrap_or(self.format);
        let Some(games) = apps::read(&object, format) else { return false };
        self.entries.format.get_or_insert(format);
        for game in games {
            match game {
                Ok(game) => {
                    let (grid, place) =
                        (game.puzzle.grid, self.source.place(self.source.range_of(game.at).start));
                    self.entries.puzzle(game.puzzle, place);
                    if let Some((at, warning)) = game.loss {
                        let warning = self.mark(Node::Json(at), *warning);
                        self.entries.warn(warning);
                    }
                    if let Some(solution) = game.solution.map(Node::Json) {
                        let content = self.content_of(solution);
                        self.check_solution(&grid, solution, &content);
                    }
                }
                Err(fault) => self.reject(Node::Json(fault.at), *fault.diagnostic),
            }
        }
        true
    }

    fn reject_as_no_grid(&mut self, node: Node<'a>) {
        let text = node.scalar().filter(|text| !text.trim().is_empty());
        let message =
            format!("the puzzle is {}, not 81 cells", text.map_or("empty".into(), |text| quoted(&text)));
        self.reject(node, Diagnostic::error(Code::PuzzleLength, message));
    }

    fn reject(&mut self, node: Node<'a>, fault: Diagnostic) {
        let fault = self.mark(node, fault);
        self.entries.reject(fault);
    }

    fn mark(&mut self, node: Node<'a>, diagnostic: Diagnostic) -> Diagnostic {
        self.source.mark(node.range(&self.source), diagnostic)
    }
}
