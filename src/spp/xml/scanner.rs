//! Turns a stream into tokens whose starts and ends always pair up, and reports what is not well-formed.

use std::io::{self, Read};
use std::ops::Range;

use super::cursor::{SyntaxError, is_space};
use super::encoding::Chosen;
use super::markup::{self, DECLARATION, Tag};
use super::nesting::{Closing, DEEPEST, Nesting};
use super::split::Shape;
use super::window::{Anchor, LOOKAROUND, Window};
use super::{causes, doctype, text};
use crate::Encoding;
use crate::diagnostic::{Action, Code, Diagnostic, Excerpt, Mark, Place};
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
    encoding: Option<Chosen>,
    nesting: Nesting,
    owes_end: bool,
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
            encoding: None,
            nesting: Nesting::default(),
            owes_end: false,
            has_markup: false,
            has_doctype: false,
            has_odd_space: false,
            last_fault: None,
        }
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
            let kind = self.check_piece(shape, length);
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
            let shape = Shape::of(rest);
            let length = shape.length(rest).or((complete && shape == Shape::Text).then_some(rest.len()));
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
            self.report(error);
        }
        Some(kind)
    }

    fn tag(&mut self, length: usize) -> Option<Kind> {
        let text = &self.window.rest()[..length];
        let (is_end, is_whole) = (text.starts_with("</"), text.ends_with('>'));
        let (mut tag, mut error) = markup::tag(text);
        // Other tags are kept as they stand, so a rewrite would not fix them.
        if error.is_some()
            && matches!(&text[tag.name.clone()], "puzzlePack" | "puzzles" | "puzzle")
            && let Some((space, plain)) = causes::with_plain_spaces(text)
            && let (plain_tag, None) = markup::tag(&plain)
        {
            (tag, error) = (plain_tag, None);
            self.report_odd_space(space, causes::NO_BREAK_SPACE);
        }
        self.structure_is_lost |= tag.name.is_empty() || !is_whole;
        match error {
            Some(error) if error.rule.code == Code::LimitExceeded => self.give_up(error),
            Some(error) => self.report(error),
            None => {}
        }
        if tag.name.is_empty() || self.gave_up {
            return None;
        }
        if is_end { self.end_tag(&tag, length) } else { self.start_tag(tag) }
    }

    fn start_tag(&mut self, tag: Tag) -> Option<Kind> {
        if self.nesting.open.len() == DEEPEST {
            let message = format!("elements are nested more than {DEEPEST} deep");
            let error =
                SyntaxError::new(0..tag.name.end, message, "check that each element above has its end tag");
            self.give_up(error.under(&rules::LIMIT_EXCEEDED));
            return None;
        }
        if self.nesting.open.is_empty()
            && self.nesting.has_root
            && !std::mem::replace(&mut self.structure_is_lost, true)
        {
            let help =
                "a file holds one pack: move these puzzles into the first, or into a file of their own";
            self.report(SyntaxError::new(0..tag.name.end, "a second root element follows the first", help));
        }
        self.nesting.push(&self.window.rest()[tag.name.clone()], self.window.here.place.line);
        self.owes_end = tag.closes_itself;
        Some(Kind::Start(tag))
    }

    fn end_tag(&mut self, tag: &Tag, length: usize) -> Option<Kind> {
        let name = &self.window.rest()[tag.name.clone()];
        let closing = self.nesting.closing(name, self.window.here.place.line);
        if closing == Closing::Innermost {
            return self.nesting.open.pop().map(|_| Kind::End(None));
        }
        let found = quoted(&format!("</{name}>"));
        self.structure_is_lost = true;
        let Some(open) = self.nesting.open.pop_if(|_| closing != Closing::Nothing) else {
            let help = match self.nesting.open.last() {
                Some(open) => format!(
                    "add its start tag, or remove it; the next element to close is {}",
                    open.describe()
                ),
                None => "add its start tag, or remove it".to_owned(),
            };
            self.report(SyntaxError::new(0..length, format!("{found} closes no open element"), help));
            return None;
        };
        let (opened, wanted) = (open.describe(), open.end_tag());
        if closing == Closing::Misspelled {
            self.report(SyntaxError::new(
                0..length,
                format!("{found} does not match {opened}"),
                format!("write {wanted}"),
            ));
            return Some(Kind::End(None));
        }
        let error = SyntaxError::new(
            0..length,
            format!("{opened} is not closed"),
            format!("add {wanted} before this {found}"),
        );
        Some(Kind::End(Some(Box::new(self.diagnose(error)))))
    }

    fn declaration(&mut self, length: usize, is_first_markup: bool) {
        let mut text = self.window.rest()[..length].to_owned();
        if let Some((space, plain)) = causes::with_plain_spaces(&text) {
            text = plain;
            self.report_odd_space(space, causes::NO_BREAK_SPACE);
        }
        let objection =
            |label: Range<usize>| Some((self.encoding.as_ref()?.objection(&text[label.clone()])?, label));
        match markup::declaration(&text).map(|label| label.and_then(objection)) {
            Err(error) => return self.report(error),
            Ok(Some(((message, fixable), label))) => {
                let help = format!("save it as UTF-8, with the declaration `{DECLARATION}`");
                self.report_as(SyntaxError::new(label, message, help).under(&rules::ENCODING), fixable);
            }
            Ok(None) => {}
        }
        let follows_reported_text = is_first_markup && self.last_fault.is_some();
        if self.window.here.place != Place::START && !follows_reported_text {
            let help = match is_first_markup {
                true => "remove the spaces and empty lines before it",
                false => "move it to the very start, or remove it",
            };
            self.report_as(
                SyntaxError::new(0..5, "the XML declaration must be the first thing in the file", help),
                is_first_markup,
            );
        }
    }

    /// Reports text outside the root element, unless it is only white space.
    fn stray_text(&mut self, length: usize) {
        let text = &self.window.rest()[..length];
        let is_margin = causes::is_margin(text);
        let is_explained =
            if is_margin { self.has_margin } else { self.structure_is_lost && !self.nesting.has_root };
        if is_explained || text.trim_start_matches(is_space).is_empty() {
            return;
        }
        if let Some((space, found)) = causes::odd_space(text) {
            return self.report_odd_space(space, found);
        }
        if self.nesting.has_root {
            return self.report(causes::text_after_root(text));
        }
        self.has_margin |= is_margin;
        self.gave_up |= causes::is_binary(text);
        self.report(causes::text_before_root(text));
    }

    /// Pasting leaves one on every line, so only the first is reported.
    fn report_odd_space(&mut self, range: Range<usize>, found: char) {
        if !std::mem::replace(&mut self.has_odd_space, true) {
            let message = format!("XML does not take {} for a space", character(found));
            self.report_as(SyntaxError::new(range, message, "put a plain space for each one"), true);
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
        self.give_up(error);
    }

    fn diagnose(&self, error: SyntaxError) -> Diagnostic {
        let error = error.shifted(self.window.here.offset);
        let excerpt = self.window.here.excerpt(&self.window.text, vec![Mark::new(error.range, "")]);
        Diagnostic {
            action: error.action,
            ..error.rule.report(error.message).showing(excerpt).with_help(error.help)
        }
    }

    fn report(&mut self, error: SyntaxError) {
        self.report_as(error, false);
    }

    fn report_as(&mut self, error: SyntaxError, fixable: bool) {
        let diagnostic = self.diagnose(error);
        if let Some(place) = diagnostic.place.filter(|_| !fixable && diagnostic.code == Code::XmlSyntax) {
            let last = self.last_fault.replace(place);
            if last.is_some_and(|last| {
                last.line == place.line && last.column.abs_diff(place.column) < ECHO_COLUMNS
            }) {
                return;
            }
        }
        self.problems.push(ParseDiagnostic::new(diagnostic, fixable));
    }

    fn give_up(&mut self, error: SyntaxError) {
        self.gave_up = true;
        self.problems.push(self.diagnose(error).into());
    }
}
