//! Start and end tags: how they pair up, and how those that do not are fixed.

use std::io::{self, Read};

use super::{Kind, Scanner};
use crate::diagnostic::{Code, Edit, Fix, Safety};
use crate::spp::rules;
use crate::spp::xml::cursor::SyntaxError;
use crate::spp::xml::markup::{self, Tag};
use crate::spp::xml::nesting::{Closing, DEEPEST, Open};
use crate::spp::xml::{causes, slips};
use crate::words::quoted;

/// The bytes after a tag that tell whether it lacks its slash.
const LOOKAHEAD: usize = 1024;

impl<R: Read> Scanner<R> {
    pub(super) fn tag(&mut self, length: usize) -> Option<Kind> {
        let text = &self.window.rest()[..length];
        let (mut is_end, is_whole) = (text.starts_with("</"), text.ends_with('>'));
        let (mut tag, mut error) = markup::tag(text);
        let mut fix = None;
        // Other tags are kept as they stand, so a rewrite would not fix them.
        if error.is_some()
            && matches!(&text[tag.name.clone()], "puzzlePack" | "puzzles" | "puzzle")
            && let Some((space, plain)) = causes::with_plain_spaces(text)
            && let (plain_tag, None) = markup::tag(&plain)
        {
            (tag, error) = (plain_tag, None);
            self.report_odd_space(space, causes::NO_BREAK_SPACE);
        } else if let Some(corrected) = error.as_ref().and_then(|_| slips::corrected_tag(text)) {
            // Reading goes on with the tag that was meant, so that no later fix fixes the same slip again.
            let name = &corrected[markup::tag(corrected.trim_end()).0.name];
            tag.name = text.find(name).map_or(tag.name, |start| start..start + name.len());
            is_end = corrected.starts_with("</");
            fix = Some(self.respelling(length, &corrected));
        }
        self.structure_is_lost |= tag.name.is_empty() || !is_whole;
        match error {
            Some(error) if error.rule.code == Code::LimitExceeded => self.give_up(error),
            Some(error) => self.report_with(error, fix),
            None => {}
        }
        if tag.name.is_empty() || self.gave_up {
            return None;
        }
        if is_end { self.end_tag(&tag, length) } else { self.start_tag(tag) }
    }

    /// Takes the next tag for the innermost element's end tag, if it is that without its slash.
    pub(super) fn slashless_end_tag(&mut self, length: usize) -> io::Result<Option<Kind>> {
        let typed = self.window.rest()[1..length].strip_suffix('>').unwrap_or_default().trim_end_matches('/');
        let open = self.nesting.open.last().filter(|open| open.name.eq_ignore_ascii_case(typed));
        let Some(name) = open.and_then(|open| slips::known_name(&open.name)) else { return Ok(None) };
        self.window.fill(length + LOOKAHEAD)?;
        let (tag, following) = self.window.rest().split_at(length);
        let end = (LOOKAHEAD..following.len()).find(|&at| following.is_char_boundary(at));
        if self.before().ends_with(tag)
            || !slips::lacks_its_slash(&name, &following[..end.unwrap_or(following.len())])
        {
            return Ok(None);
        }
        let (wanted, found) = (format!("</{name}>"), quoted(tag));
        let Some(open) = self.nesting.open.pop() else { return Ok(None) };
        let message = format!("{found} does not close {}", open.describe());
        let error =
            SyntaxError::new(0..length, message, format!("an end tag starts with a slash: `{wanted}`"));
        self.report_with(error, Some(self.respelling(length, &wanted)));
        Ok(Some(Kind::End(None)))
    }

    /// The text just before the next piece. Start tags that follow each other are nested, and no slip.
    fn before(&self) -> &str {
        self.window.here.recent(&self.window.text).trim_end()
    }

    fn start_tag(&mut self, tag: Tag) -> Option<Kind> {
        if self.nesting.open.len() == DEEPEST || self.is_closing_puzzles {
            // A long run of puzzles without end tags is a slip. All of them end here, and each gets its fix.
            let is_puzzle = |name: &str| name.eq_ignore_ascii_case("puzzle");
            let starts_puzzle =
                is_puzzle(&self.window.rest()[tag.name.clone()]) && !self.before().ends_with('>');
            let open = self.nesting.open.pop_if(|open| starts_puzzle && is_puzzle(&open.name));
            self.is_closing_puzzles = open.is_some();
            if let Some(open) = open {
                return Some(self.unclosed(&open, 0..tag.name.end, "`<puzzle>`"));
            }
        }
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
        let text = self.window.rest();
        let place = self.window.here.place.after(&text.as_bytes()[..tag.name.start]);
        self.nesting.push(&text[tag.name.clone()], place);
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
        if closing == Closing::Outer {
            return Some(self.unclosed(&open, 0..length, &found));
        }
        let message = format!("{found} does not match {}", open.describe());
        let (help, fix) = self.matching(&open, tag);
        self.report_with(SyntaxError::new(0..length, message, help), fix);
        Some(Kind::End(None))
    }

    fn unclosed(&self, open: &Open, range: std::ops::Range<usize>, found: &str) -> Kind {
        let help = format!("add {} before this {found}", open.end_tag());
        let error = SyntaxError::new(range, format!("{} is not closed", open.describe()), help);
        Kind::End(Some(Box::new(self.diagnose(error))))
    }

    /// How to make the next end tag match the element `open`, which it misspells.
    fn matching(&self, open: &Open, tag: &Tag) -> (String, Option<Fix>) {
        let here = self.window.here;
        let name = &self.window.rest()[tag.name.clone()];
        let meant = match (slips::known_name(&open.name), slips::known_name(name)) {
            // An end tag of another element may as well lack its start tag.
            (Some(opened), Some(closed)) if opened != closed && opened != "puzzle" => None,
            (Some(known), _) | (None, Some(known)) => Some(known),
            (None, None) => name.eq_ignore_ascii_case(&open.name).then(|| open.name.clone()),
        };
        let Some(meant) = meant.filter(|_| open.is_like(name)) else {
            return (format!("write {}", open.end_tag()), None);
        };
        let (help, edit) = if name == meant {
            let (start, end) = (open.place, open.place.after(open.name.as_bytes()));
            (format!("write `<{meant}>` on line {}", start.line), Edit { start, end, text: meant })
        } else {
            let range = here.offset + tag.name.start..here.offset + tag.name.end;
            (format!("write {}", quoted(&format!("</{meant}>"))), here.edit(&self.window.text, range, meant))
        };
        (help, Some(Fix::new(Safety::Safe, "Make the two tags match", vec![edit])))
    }

    /// The end tags for a pack that stops between two puzzles. It may have been cut off, so they are a guess.
    pub(super) fn last_end_tags(&self) -> Option<Fix> {
        let names: Vec<&str> = self.nesting.open.iter().map(|open| open.name.as_str()).collect();
        let tags: &[&str] = match names[..] {
            _ if self.is_guessing => return None,
            ["puzzlePack"] => &["</puzzlePack>"],
            ["puzzlePack", "puzzles"] => &["   </puzzles>", "</puzzlePack>"],
            _ => return None,
        };
        let here = self.window.here;
        let line_end = here.last_line_end(&self.window.text);
        let first = if here.place.column > 1 { line_end } else { "" };
        let text = format!("{first}{}{line_end}", tags.join(line_end));
        let edit = Edit { start: here.place, end: here.place, text };
        Some(Fix::new(Safety::Unsafe, "End the pack here", vec![edit]))
    }
}
