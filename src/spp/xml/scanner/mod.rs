//! Turns a stream into tokens whose starts and ends always pair up, and reports what is not well-formed.

mod outside;
mod tags;

use std::io::{self, Read};
use std::ops::Range;

use super::cursor::SyntaxError;
use super::encoding::Chosen;
use super::markup::{self, Tag};
use super::nesting::{DEEPEST, Nesting};
use super::split::Shape;
use super::window::{Anchor, LOOKAROUND, Window};
use super::{causes, conflicts, doctype, slips, text};
use crate::Encoding;
use crate::diagnostic::{Action, Code, DeferredFix, Diagnostic, Edit, Excerpt, Fix, Mark, Place, Safety};
use crate::spp::chunk::ParseDiagnostic;
use crate::spp::rules;
use crate::words::{character, quoted};

/// A syntax fault this close behind another on its line is most likely an echo of it.
const ECHO_COLUMNS: u64 = 60;
/// More text than this before the first element means that the file is not XML at all.
const LONGEST_PREAMBLE: usize = 2048;

pub(in crate::spp) struct Token {
    pub kind: Kind,
    pub start: Anchor,
    pub end: usize,
}

pub(in crate::spp) enum Kind {
    Start(Tag),
    /// With the fault, not yet reported, if the element ends here only because an outer one does.
    End(Option<Box<Diagnostic>>),
    Text,
    CData,
    /// A comment, an instruction or the DOCTYPE.
    Remark,
}

impl Token {
    pub fn text<'a, R>(&self, window: &'a Window<R>) -> &'a str {
        &window.text[self.start.offset..self.end]
    }

    /// `range` counts from the token's start.
    pub fn excerpt<R>(&self, window: &Window<R>, range: Range<usize>, label: &str) -> Excerpt {
        let offset = self.start.offset;
        self.start.excerpt(&window.text, vec![Mark::new(offset + range.start..offset + range.end, label)])
    }

    /// The same for an edit.
    pub fn edit<R>(&self, window: &Window<R>, range: Range<usize>, text: &str) -> Edit {
        let offset = self.start.offset;
        self.start.edit(&window.text, offset + range.start..offset + range.end, text)
    }
}

pub(in crate::spp) struct Scanner<R> {
    pub window: Window<R>,
    /// Found since the caller last took them.
    pub problems: Vec<ParseDiagnostic>,
    /// A byte of the last token that did not decode. It matters to a reader only in text that is kept.
    pub stray_byte: Option<Diagnostic>,
    /// Whether a lost or mismatched tag makes the structure a guess from here on.
    pub structure_is_lost: bool,
    /// Whether reading has ended before the document did.
    pub gave_up: bool,
    /// Whether line numbers or a browser's marks were pasted in front of the lines.
    pub has_margin: bool,
    /// Whether a merge conflict has come, whose two sides need not fit together.
    pub has_conflict: bool,
    /// Whether a fault without a fix has come, after which nobody can tell where an end tag belongs.
    pub is_guessing: bool,
    is_in_conflict: bool,
    encoding: Option<Chosen>,
    /// Whether that is what the file is saved in, which an editor's text does not show.
    knows_encoding: bool,
    nesting: Nesting,
    owes_end: bool,
    is_closing_puzzles: bool,
    has_markup: bool,
    has_doctype: bool,
    has_odd_space: bool,
    last_fault: Option<Place>,
}

impl<R: Read> Scanner<R> {
    pub fn new(source: R, encoding: Encoding) -> Self {
        Self {
            window: Window::new(source, encoding),
            problems: Vec::new(),
            stray_byte: None,
            structure_is_lost: false,
            gave_up: false,
            has_margin: false,
            has_conflict: false,
            is_guessing: false,
            is_in_conflict: false,
            encoding: None,
            knows_encoding: true,
            nesting: Nesting::default(),
            owes_end: false,
            is_closing_puzzles: false,
            has_markup: false,
            has_doctype: false,
            has_odd_space: false,
            last_fault: None,
        }
    }

    /// For text that is decoded already, whatever it declares. Its file is `saved_as`, if that is known.
    pub fn decoded(source: R, saved_as: Option<&'static encoding_rs::Encoding>) -> Self {
        let mut chosen = Chosen::new(&[], Encoding::default());
        chosen.encoding = saved_as.unwrap_or(chosen.encoding);
        let scanner = Self::new(source, Encoding::default());
        Self { encoding: Some(chosen), knows_encoding: saved_as.is_some(), ..scanner }
    }

    /// Whether a caller may read whole elements straight from the window.
    pub fn is_between_children(&self) -> bool {
        !self.owes_end && !self.gave_up && self.nesting.open.len() < DEEPEST
    }

    /// The next token, whose text stays in the window until [`Window::release`].
    pub fn next(&mut self) -> io::Result<Option<Token>> {
        if self.encoding.is_none() {
            self.choose_encoding()?;
        }
        if std::mem::take(&mut self.owes_end) {
            self.nesting.open.pop();
            return Ok(Some(Token {
                kind: Kind::End(None),
                start: self.window.here,
                end: self.window.here.offset,
            }));
        }
        while !self.gave_up {
            let Some((shape, length)) = self.split()? else { break };
            let start = self.window.here;
            let slashless = if shape == Shape::Tag { self.slashless_end_tag(length)? } else { None };
            let kind = slashless.or_else(|| self.check_piece(shape, length));
            if self.gave_up {
                break;
            }
            // The end tag of an outer element is read again for each element that it ends.
            if !matches!(kind, Some(Kind::End(Some(_)))) {
                self.check_characters(length);
                self.window.here = start.moved_to(&self.window.text, start.offset + length);
            }
            if let Some(kind) = kind {
                return Ok(Some(Token { kind, start, end: self.window.here.offset }));
            }
            self.problems.extend(self.stray_byte.take().map(ParseDiagnostic::from));
            if self.nesting.open.is_empty() {
                self.window.release();
            }
            if self.problems.len() > 256 {
                self.give_up(SyntaxError::new(
                    0..0,
                    "too much of this is not XML to read on",
                    "fix the faults above first",
                ));
            }
        }
        Ok(None)
    }

    fn choose_encoding(&mut self) -> io::Result<()> {
        let chosen = self.window.decoder.choose()?;
        if chosen.is_utf32 {
            let problem = rules::ENCODING.report("the file is saved as UTF-32").with_help("save it as UTF-8");
            self.problems.push(problem.at(self.window.here.place).into());
            self.gave_up = true;
        }
        self.encoding = Some(chosen);
        Ok(())
    }

    /// The next whole piece, or `None` after reporting why there is none.
    fn split(&mut self) -> io::Result<Option<(Shape, usize)>> {
        let mut wanted = LOOKAROUND;
        loop {
            self.window.fill(wanted)?;
            let (rest, complete) = (self.window.rest(), self.window.complete);
            if rest.is_empty() {
                self.check_ending();
                return Ok(None);
            }
            let starts_line = self.window.here.place.column == 1;
            let (shape, length) = Shape::next(rest, self.is_in_conflict, starts_line);
            let may_end_file = matches!(shape, Shape::Text | Shape::Marker);
            let length = length.or((complete && may_end_file).then_some(rest.len()));
            let known = length.unwrap_or(rest.len());
            wanted = length.map_or(2 * rest.len(), |length| length + LOOKAROUND);
            let is_preamble = shape == Shape::Text && !self.nesting.has_root && known > LONGEST_PREAMBLE;
            if is_preamble && !rest.as_bytes()[..LONGEST_PREAMBLE].trim_ascii().is_empty() {
                // Only its start is judged, since how much more has been read is chance.
                let start = (LONGEST_PREAMBLE..known).find(|&at| rest.is_char_boundary(at)).unwrap_or(known);
                self.window.fill(start + LOOKAROUND)?;
                self.stray_text(start);
                self.gave_up = true;
            } else if let Err(error) = shape.check_length(known) {
                self.give_up(error);
            } else if length.is_none() && complete {
                self.give_up(causes::unclosed_piece(shape, rest));
            } else if !complete && wanted > rest.len() {
                continue;
            }
            return Ok(length.filter(|_| !self.gave_up).map(|length| (shape, length)));
        }
    }

    /// Checks a piece, and says what it is to the caller, if anything.
    fn check_piece(&mut self, shape: Shape, length: usize) -> Option<Kind> {
        let text = &self.window.rest()[..length];
        let is_inside = !self.nesting.open.is_empty();
        let is_first_markup = shape != Shape::Text && !std::mem::replace(&mut self.has_markup, true);
        let (kind, checked) = match shape {
            Shape::Tag => return self.tag(length),
            Shape::Marker => {
                self.conflict_marker(length);
                return None;
            }
            Shape::Text if is_inside => (Kind::Text, text::check_text(text)),
            Shape::CData if is_inside => (Kind::CData, Ok(())),
            Shape::Text | Shape::CData => {
                self.stray_text(length);
                return None;
            }
            Shape::Instruction if markup::is_declaration(text) => {
                self.declaration(length, is_first_markup);
                return None;
            }
            Shape::Instruction => (Kind::Remark, markup::instruction(text)),
            Shape::Comment => (Kind::Remark, markup::comment(text)),
            Shape::Doctype => {
                let is_late = std::mem::replace(&mut self.has_doctype, true) || self.nesting.has_root;
                let late = || {
                    SyntaxError::new(
                        0..length,
                        "a DOCTYPE may only stand once, before the root element",
                        "remove it",
                    )
                };
                match doctype::check(self.window.rest()).1 {
                    Some(error) => self.give_up(error),
                    None if is_late => self.report(late()),
                    None => {}
                }
                return Some(Kind::Remark);
            }
            Shape::Unknown => {
                let help = "write a comment as `<!-- … -->`";
                (
                    Kind::Remark,
                    Err(SyntaxError::new(
                        0..2,
                        "`<!` starts neither a comment nor a CDATA section here",
                        help,
                    )),
                )
            }
        };
        if let Err(error) = checked {
            let fix = match shape {
                Shape::Text => slips::with_corrected_references(text, error.range.start).map(|escaped| Fix {
                    title: "Spell the text as XML does".into(),
                    ..self.respelling(length, &escaped)
                }),
                Shape::Instruction if is_first_markup => {
                    slips::corrected_declaration(text).map(|corrected| self.respelling(length, &corrected))
                }
                _ => None,
            };
            self.report_with(error, fix);
        }
        Some(kind)
    }

    /// Both sides of a conflict are read, as if it had no markers.
    fn conflict_marker(&mut self, length: usize) {
        let line = &self.window.rest()[..length];
        if line.starts_with(conflicts::OPENING) {
            self.problems.push(conflicts::unresolved().showing(self.excerpt(0..length)).into());
        }
        self.is_in_conflict = !line.starts_with(conflicts::CLOSING);
        (self.has_conflict, self.structure_is_lost) = (true, true);
    }

    /// Pasting leaves one on every line, so only the first is reported.
    fn report_odd_space(&mut self, range: Range<usize>, found: char) {
        if !std::mem::replace(&mut self.has_odd_space, true) {
            let message = format!("XML does not take {} for a space", character(found));
            let diagnostic =
                self.diagnose(SyntaxError::new(range, message, "put a plain space for each one"));
            self.problems.push(ParseDiagnostic::tolerated(diagnostic.deferring(DeferredFix::PlainSpaces)));
        }
    }

    /// Reports the first wrongly encoded and the first forbidden character of the next `length` bytes.
    fn check_characters(&mut self, length: usize) {
        let start = self.window.here.offset;
        let wrong = self.window.strays.partition_point(|stray| stray.offset < start + length);
        let first = self.window.strays.drain(..wrong).next();
        if let Some((first, chosen)) = first.zip(self.encoding.as_ref()) {
            let at = first.offset - start;
            let help = match chosen.is_stated {
                true => {
                    "save the file as UTF-8, or declare its real encoding, such as `encoding=\"windows-1252\"`; \
                     a declaration is never overridden"
                }
                false => "save the file as UTF-8, or convert it with its encoding, such as windows-1252",
            };
            let message = format!("the byte 0x{:02X} cannot be read as {}", first.byte, chosen.name);
            let error = SyntaxError::new(at..at + char::REPLACEMENT_CHARACTER.len_utf8(), message, help);
            let action = (!chosen.is_stated).then_some(Action::ChooseEncoding);
            self.stray_byte = Some(Diagnostic { action, ..self.diagnose(error.under(&rules::ENCODING)) });
        }
        if let Err(error) = text::check_characters(&self.window.rest()[..length]) {
            self.report(error);
        }
    }

    fn check_ending(&mut self) {
        let error = match causes::unclosed_elements(&self.nesting.open) {
            Some(error) => error,
            None if self.nesting.has_root => return,
            None if self.last_fault.is_some() => {
                self.gave_up = true;
                return;
            }
            None => {
                let message = if self.has_markup { "the file holds no element" } else { "the file is empty" };
                SyntaxError {
                    action: Some(Action::AddPuzzles),
                    ..SyntaxError::new(0..0, message, "a pack is a `<puzzlePack>` element")
                }
            }
        };
        self.gave_up = true;
        self.problems.push(self.diagnose(error).with_fix(self.last_end_tags()).into());
    }

    /// `range` counts from the start of the next piece.
    fn excerpt(&self, range: Range<usize>) -> Excerpt {
        let here = self.window.here;
        here.excerpt(
            &self.window.text,
            vec![Mark::new(here.offset + range.start..here.offset + range.end, "")],
        )
    }

    /// The safe fix that turns the next `length` bytes into `corrected`.
    fn respelling(&self, length: usize, corrected: &str) -> Fix {
        let edit = self.window.here.respelling(&self.window.rest()[..length], corrected);
        Fix::new(Safety::Safe, format!("Write {}", quoted(corrected.trim_end())), vec![edit])
    }

    fn diagnose(&self, error: SyntaxError) -> Diagnostic {
        let diagnostic = error.rule.report(error.message).showing(self.excerpt(error.range));
        Diagnostic { action: error.action, ..diagnostic.with_help(error.help) }
    }

    fn report(&mut self, error: SyntaxError) {
        self.report_with(error, None);
    }

    fn report_with(&mut self, error: SyntaxError, fix: Option<Fix>) {
        self.add(self.diagnose(error).with_fix(fix));
    }

    fn add(&mut self, diagnostic: Diagnostic) {
        if let Some(place) = diagnostic.place.filter(|_| diagnostic.code == Code::XmlSyntax) {
            let has_fix = diagnostic.fix_safety().is_some();
            self.is_guessing |= !has_fix;
            let is_near =
                |last: Place| last.line == place.line && last.column.abs_diff(place.column) < ECHO_COLUMNS;
            if self.last_fault.replace(place).is_some_and(is_near) && !has_fix {
                return;
            }
        }
        self.problems.push(diagnostic.into());
    }

    fn give_up(&mut self, error: SyntaxError) {
        self.gave_up = true;
        self.problems.push(self.diagnose(error).into());
    }
}
