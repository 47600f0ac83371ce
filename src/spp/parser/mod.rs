//! Reads a pack's structure from XML tokens. Reading, checking and rewriting all stand on this.

mod attributes;
mod cell_fixes;
mod cells;
mod credits;
mod groups;
pub(super) mod outline;
mod plain;
mod structure;

use std::collections::HashMap;
use std::io::{self, Read};

pub(crate) use self::cells::read_cells;
use super::chunk::{Chunk, Markup, Note, ParseDiagnostic, Subject};
use super::xml::{Kind, Namespaces, Scanner};
use super::{Property, rules};
use crate::Encoding;
use crate::diagnostic::{Action, Code, DeferredFix, Diagnostic, Excerpt};
use crate::sudoku::Rating;

/// Enough puzzles for the solver's lanes to stay full, and few enough to share a small pack between threads.
pub(super) const USUAL_CHUNK: usize = 512;
/// A chunk ends at this much source text or this many notes, however few puzzles it has.
const MOST_SOURCE: usize = 1 << 18;
const MOST_NOTES: usize = 512;

/// What an open element is to the pack.
enum Frame {
    Pack,
    Group(groups::Group),
    /// The cells so far are in [`Parser::cells`].
    Puzzle,
    /// A puzzle in which another one has begun, with the place where its end tag belongs.
    Overrun(Box<Diagnostic>),
    Unknown,
    Credits(credits::Frame),
}

pub(super) struct Parser<R> {
    xml: Scanner<R>,
    namespaces: Namespaces,
    frames: Vec<Frame>,
    chunk: Chunk,
    chunk_size: usize,
    keeps_markup: bool,
    /// Whether a byte that does not decode is an error only in a puzzle or a credit.
    skips_stray_bytes: bool,
    /// The last one skipped, in case a credit holds it.
    stray_byte: Option<Diagnostic>,
    has_odd_space: bool,
    /// Whether a puzzle has begun in another, after which the groups seem to nest differently.
    has_overrun: bool,
    cells: cells::Cells,
    first_rating: Option<(Rating, u64)>,
    ratings_are_mixed: bool,
    root_tag: Option<Excerpt>,
    /// Whether the root has quite another name, so that only puzzles are worth a remark.
    is_foreign: bool,
    /// Whether only spaces have come since a puzzle's end tag.
    is_beside_puzzle: bool,
    /// The subjects that no puzzle had as its id when they were described.
    unmatched_subjects: Vec<(String, Diagnostic)>,
    /// The subject being described, unless it is neither the pack nor a puzzle; and the property being read.
    subject: Option<String>,
    open_credit: Option<Property>,
    has_credit_block: bool,
    has_credit_comments: bool,
    /// The faults of puzzles that lack their end tags, innermost first.
    unclosed: Vec<Diagnostic>,
    misspelled: Vec<structure::Misspelled>,
    finished: bool,
    /// Whether a credit must decode.
    pub keeps_credits: bool,
    /// The puzzles so far, readable or not.
    pub puzzles: u64,
    /// The number of the puzzle that has each id.
    pub ids: HashMap<String, u64>,
}

impl<'a> Parser<Box<dyn Read + 'a>> {
    /// For text that is decoded already, whatever it declares. Its file is `saved_as`, if that is known.
    pub fn of_text(
        text: &'a str,
        saved_as: Option<&'static encoding_rs::Encoding>,
        chunk_size: usize,
    ) -> Self {
        Self::decoded(Box::new(text.as_bytes()), saved_as, chunk_size)
    }

    /// The same for a `source` that gives such text.
    pub fn decoded(
        source: Box<dyn Read + 'a>,
        saved_as: Option<&'static encoding_rs::Encoding>,
        chunk_size: usize,
    ) -> Self {
        Self::over(Scanner::decoded(source, saved_as), chunk_size)
    }
}

impl<R: Read> Parser<R> {
    pub fn new(source: R, chunk_size: usize) -> Self {
        Self::over(Scanner::new(source, Encoding::default()), chunk_size)
    }

    /// For a caller that wants only the puzzles and credits.
    pub fn reading(source: R, encoding: Encoding) -> Self {
        Self { skips_stray_bytes: true, ..Self::over(Scanner::new(source, encoding), USUAL_CHUNK) }
    }

    fn over(xml: Scanner<R>, chunk_size: usize) -> Self {
        Self {
            xml,
            namespaces: Namespaces::default(),
            frames: Vec::new(),
            chunk: Chunk::default(),
            chunk_size,
            keeps_markup: false,
            skips_stray_bytes: false,
            stray_byte: None,
            has_odd_space: false,
            has_overrun: false,
            cells: cells::Cells::default(),
            first_rating: None,
            ratings_are_mixed: false,
            root_tag: None,
            is_foreign: false,
            is_beside_puzzle: false,
            unmatched_subjects: Vec::new(),
            subject: None,
            open_credit: None,
            has_credit_block: false,
            has_credit_comments: false,
            unclosed: Vec::new(),
            misspelled: Vec::new(),
            finished: false,
            keeps_credits: true,
            puzzles: 0,
            ids: HashMap::new(),
        }
    }

    pub fn keeping_markup(source: R, encoding: Encoding) -> Self {
        Self { keeps_markup: true, ..Self::over(Scanner::new(source, encoding), USUAL_CHUNK) }
    }

    fn fill_chunk(&mut self) -> io::Result<()> {
        let has_room = |parser: &Self| {
            let Chunk { grids, source, notes, .. } = &parser.chunk;
            grids.len() < parser.chunk_size && source.len() < MOST_SOURCE && notes.len() < MOST_NOTES
        };
        let mut passed = 0;
        while !self.finished && has_room(self) && passed < 4 * MOST_SOURCE {
            // A puzzle's cells point into the window until its end tag.
            if !self.is_in_puzzle() {
                self.xml.window.release();
                if self.read_plain_puzzles()? {
                    continue;
                }
            }
            let token = self.xml.next()?;
            match self.xml.stray_byte.take() {
                Some(stray) if self.skips_stray_bytes && !self.is_in_puzzle() => {
                    self.stray_byte = Some(stray)
                }
                Some(stray) => self.xml.problems.insert(0, stray.into()),
                None => {}
            }
            for problem in std::mem::take(&mut self.xml.problems) {
                self.cells.is_spoiled |= problem.blocks();
                self.report(problem);
            }
            let Some(mut token) = token else {
                self.finish();
                break;
            };
            passed += if self.keeps_markup { token.end - token.start.offset } else { 0 };
            match std::mem::replace(&mut token.kind, Kind::Remark) {
                Kind::Start(tag) => self.start_element(&token, &tag),
                Kind::End(unclosed) => self.end_element(&token, unclosed),
                Kind::Text => self.text(&token, false),
                Kind::CData => self.text(&token, true),
                Kind::Remark => self.remark(&token),
            }
            self.limit_puzzle_element();
        }
        Ok(())
    }

    fn is_in_puzzle(&self) -> bool {
        self.cells.is_open
    }

    /// The number of the puzzle that a credit describes, once the pack has been read.
    pub fn number_of(&self, subject: &Subject) -> Option<u64> {
        match subject {
            Subject::Pack => None,
            Subject::Id(id) => self.ids.get(id).copied(),
            Subject::Number(number) => Some(*number),
        }
    }

    fn finish(&mut self) {
        self.finished = true;
        self.report_overruns();
        if self.xml.gave_up || self.xml.structure_is_lost {
            return;
        }
        for (id, diagnostic) in std::mem::take(&mut self.unmatched_subjects) {
            if !self.ids.contains_key(&id) {
                self.report(diagnostic);
            }
        }
        if self.puzzles == 0 && !self.is_foreign {
            let help = "add a `<puzzle>` inside a `<puzzles>` group";
            let diagnostic =
                rules::NO_PUZZLES.report("the pack holds no puzzle").suggesting(Action::AddPuzzles, help);
            let root_tag = self.root_tag.take();
            self.report(root_tag.into_iter().fold(diagnostic, Diagnostic::showing));
        }
    }

    fn note(&mut self, note: Note) {
        self.chunk.notes.push((self.chunk.grids.len(), note));
    }

    /// A line number could be taken for cells, and a conflict's two sides for one, so those must go first.
    fn trusts_fixes(&self) -> bool {
        !(self.xml.has_margin || self.xml.has_conflict || self.is_foreign)
    }

    fn report(&mut self, problem: impl Into<ParseDiagnostic>) {
        let mut problem = problem.into();
        if self.xml.has_conflict && problem.diagnostic.code == Code::XmlSyntax {
            return;
        }
        if !self.trusts_fixes() && problem.diagnostic.deferred_fix != Some(DeferredFix::RemoveLineNumbers) {
            problem.diagnostic = problem.diagnostic.with_fix(None);
        }
        self.note(Note::Diagnostic(Box::new(problem)));
    }

    fn keep(&mut self, markup: impl FnOnce(&Self) -> Markup) {
        if self.keeps_markup {
            self.note(Note::Markup(markup(self)));
        }
    }
}

impl<R: Read> Iterator for Parser<R> {
    type Item = io::Result<Chunk>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let filled = self.fill_chunk();
        self.finished |= filled.is_err();
        self.chunk.trusts_fixes = self.trusts_fixes();
        self.misspelled.clear();
        let next = if self.finished { Chunk::default() } else { Chunk::with_room_of(&self.chunk) };
        Some(filled.map(|()| std::mem::replace(&mut self.chunk, next)))
    }
}
