//! XML's names and spaces, a cursor over them, and what a grammar check reports.

use std::ops::Range;

use crate::diagnostic::Action;
use crate::spp::rules::{self, Rule};
use crate::words::character;

/// A fault in one piece of text. Its range counts from the start of that piece.
#[derive(Debug)]
pub(super) struct SyntaxError {
    pub rule: &'static Rule,
    pub range: Range<usize>,
    pub message: String,
    pub help: String,
    pub action: Option<Action>,
}

impl SyntaxError {
    pub fn new(range: Range<usize>, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { rule: &rules::XML_SYNTAX, range, message: message.into(), help: help.into(), action: None }
    }

    pub fn under(self, rule: &'static Rule) -> Self {
        Self { rule, ..self }
    }

    /// `what` starts at `start`, and is longer than `limit`.
    pub fn too_long(start: usize, what: &str, limit: usize) -> Self {
        let message = format!("{what} is longer than the limit of {} MiB", limit >> 20);
        Self::new(start..start + 1, message, "check that it is closed, or shorten it")
            .under(&rules::LIMIT_EXCEEDED)
    }

    pub fn shifted(self, by: usize) -> Self {
        Self { range: self.range.start + by..self.range.end + by, ..self }
    }
}

pub(in crate::spp) fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\n' | '\r')
}

pub(in crate::spp) fn is_name(text: &str) -> bool {
    Cursor::new(text, 0).name() == Some(0..text.len())
}

fn starts_name(character: char) -> bool {
    matches!(character, 'a'..='z' | 'A'..='Z' | ':' | '_' | '\u{C0}'..='\u{D6}' | '\u{D8}'..='\u{F6}'
        | '\u{F8}'..='\u{2FF}' | '\u{370}'..='\u{37D}' | '\u{37F}'..='\u{1FFF}' | '\u{200C}' | '\u{200D}'
        | '\u{2070}'..='\u{218F}' | '\u{2C00}'..='\u{2FEF}' | '\u{3001}'..='\u{D7FF}' | '\u{F900}'..='\u{FDCF}'
        | '\u{FDF0}'..='\u{FFFD}' | '\u{10000}'..='\u{EFFFF}')
}

pub(super) fn continues_name(character: char) -> bool {
    starts_name(character)
        || matches!(character, '0'..='9' | '-' | '.' | '\u{B7}' | '\u{300}'..='\u{36F}' | '\u{203F}' | '\u{2040}')
}

pub(super) struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn eat(&mut self, literal: &str) -> bool {
        let found = self.rest().starts_with(literal);
        self.at += if found { literal.len() } else { 0 };
        found
    }

    pub fn eat_while(&mut self, wanted: impl Fn(char) -> bool) -> Range<usize> {
        let start = self.at;
        self.at += self.rest().find(|character| !wanted(character)).unwrap_or(self.rest().len());
        start..self.at
    }

    /// Whether there was any.
    pub fn spaces(&mut self) -> bool {
        !self.eat_while(is_space).is_empty()
    }

    pub fn name(&mut self) -> Option<Range<usize>> {
        self.rest().starts_with(starts_name).then(|| self.eat_while(continues_name))
    }

    /// The next character, or the empty range at the end.
    pub fn next_range(&self) -> Range<usize> {
        self.at..self.at + self.rest().chars().next().map_or(0, char::len_utf8)
    }

    pub fn expected(&self, wanted: &str, help: impl Into<String>) -> SyntaxError {
        let found = self.rest().chars().next().map(|found| format!(", found {}", character(found)));
        SyntaxError::new(self.next_range(), format!("expected {wanted}{}", found.unwrap_or_default()), help)
    }

    /// The text between a pair of quotes.
    pub fn quoted(&mut self) -> Result<Range<usize>, SyntaxError> {
        let opening = self.next_range();
        let quote = match self.rest().chars().next() {
            Some(quote @ ('"' | '\'')) => quote,
            Some('“' | '”' | '„' | '‘' | '’' | '‚' | '«' | '»' | '″' | '´') => {
                let help = "type straight quotes (\"), in a plain text editor: word processors curl them";
                return Err(SyntaxError::new(opening, "this value is in curly quotes", help));
            }
            _ => {
                return Err(
                    self.expected("a value in quotes", "put the value between straight quotes: \"…\"")
                );
            }
        };
        self.at += 1;
        let value = self.eat_while(|character| character != quote);
        if self.rest().is_empty() {
            let help = match self.text[value].contains(['“', '”', '‘', '’']) {
                true => format!("end it with a straight {quote}: curly quotes do not count"),
                false => format!("end it with {quote}, and write any `<` in it as `&lt;`"),
            };
            return Err(SyntaxError::new(opening, "this quote is never closed", help));
        }
        self.at += 1;
        Ok(value)
    }
}
