//! The attributes of a pack's three elements.

use std::io::Read;

use super::Parser;
use crate::diagnostic::{Action, Diagnostic, Fix, Safety};
use crate::spp::rules;
use crate::spp::xml::{Attribute, Space, Tag, Token, attribute_value, is_name};
use crate::sudoku::Rating;
use crate::words::{is_invisible, nearest, quoted};

/// Placing a diagnostic costs the length of its tag, so one tag cannot have thousands.
pub(super) const MOST_REPORTED: usize = 16;
/// Each credit carries the id of its puzzle.
const LONGEST_ID: usize = 255;

/// An attribute as it is written back, with a space in front.
pub(super) fn spelling(text: &str, attribute: &Attribute) -> String {
    let value = text[attribute.value.clone()].replace("\r\n", " ").replace(['\r', '\n', '\t'], " ");
    let quote = if value.contains('"') { '\'' } else { '"' };
    format!(" {}={quote}{value}{quote}", &text[attribute.name.clone()])
}

impl<R: Read> Parser<R> {
    /// Warns of each attribute but the `known` one, and gives their spellings. `skipped` is neither.
    pub(super) fn other_attributes(
        &mut self,
        token: &Token,
        tag: &Tag,
        known: &str,
        skipped: Option<usize>,
    ) -> String {
        let (mut spellings, mut reported) = (String::new(), 0);
        for (_, attribute) in tag.attributes.iter().enumerate().filter(|(index, _)| Some(*index) != skipped) {
            let text = token.text(&self.xml.window);
            let name = &text[attribute.name.clone()];
            if self.keeps_markup {
                spellings += &spelling(text, attribute);
            }
            if name == known
                || self.namespaces.attribute(name).0 == Space::Builtin
                || reported == MOST_REPORTED
            {
                continue;
            }
            let help = match (name, nearest(name, ["rating"])) {
                ("xmlns", _) => {
                    "remove it: a reader that looks elements up by name finds none in a namespace"
                }
                _ if name.eq_ignore_ascii_case(known) => "letter case matters: write it in small letters",
                (_, Some(_)) if known == "rating" => "did you mean `rating`?",
                (_, Some(_)) => "a rating belongs on the `<puzzles>` group",
                _ => "it is kept, but the game may not expect it; remove it to be safe",
            };
            let message = format!(
                "{} has no attribute {}",
                quoted(&format!("<{}>", &text[tag.name.clone()])),
                quoted(name)
            );
            let excerpt = token.excerpt(&self.xml.window, attribute.name.clone(), "");
            // Of two spellings, nobody can tell which counts.
            let is_known = |other: &&Attribute| text[other.name.clone()].eq_ignore_ascii_case(known);
            let fix =
                (is_known(&attribute) && tag.attributes.iter().filter(is_known).count() == 1).then(|| {
                    let edit = token.edit(&self.xml.window, attribute.name.clone(), known);
                    Fix::new(Safety::Safe, format!("Write `{known}`"), vec![edit])
                });
            self.report(
                rules::UNKNOWN_ATTRIBUTE.report(message).showing(excerpt).with_help(help).with_fix(fix),
            );
            reported += 1;
        }
        spellings
    }

    /// A group's rating, and the spellings of its other attributes.
    pub(super) fn group_attributes(&mut self, token: &Token, tag: &Tag) -> (Option<Rating>, String) {
        let index = find(token.text(&self.xml.window), tag, "rating");
        let others = self.other_attributes(token, tag, "rating", index);
        let Some(attribute) = index.map(|index| &tag.attributes[index]) else {
            if !tag.is_malformed {
                let diagnostic = rules::MISSING_RATING
                    .report("this group has no rating")
                    .showing(token.excerpt(&self.xml.window, 0..tag.name.end, ""))
                    .suggesting(Action::Rate, "add `rating=\"1\"` (easiest) to `rating=\"10\"`");
                self.report(diagnostic);
            }
            return (None, others);
        };
        let value = attribute_value(&token.text(&self.xml.window)[attribute.value.clone()]);
        let marked = |parser: &Self, diagnostic: Diagnostic| {
            diagnostic.showing(token.excerpt(&parser.xml.window, attribute.value.clone(), ""))
        };
        let rating = match value.parse::<Rating>() {
            Ok(rating) => rating,
            Err(error) => {
                let help = "write a whole number from 1 (easiest) to 10";
                let diagnostic = rules::BAD_RATING.report(error.into_diagnostic().message).with_help(help);
                let is_blank = |sign: char| sign.is_whitespace() || is_invisible(sign);
                let fix = value.trim_matches(is_blank).parse::<Rating>().ok().map(|meant| {
                    let edit = token.edit(&self.xml.window, attribute.value.clone(), &meant.to_string());
                    Fix::new(Safety::Safe, "Remove the spaces around the rating", vec![edit])
                });
                self.report(marked(self, diagnostic.with_fix(fix)));
                return (None, others);
            }
        };
        let (first, line) = *self.first_rating.get_or_insert((rating, token.start.place.line));
        if first != rating && !std::mem::replace(&mut self.ratings_are_mixed, true) {
            let diagnostic = rules::MIXED_RATINGS
                .report(format!("this group is rated {rating}, but the one on line {line} is rated {first}"))
                .suggesting(Action::Build, "a pack should hold one level");
            self.report(marked(self, diagnostic));
        }
        (Some(rating), others)
    }

    /// Records the id of the puzzle that has just begun.
    pub(super) fn register_id(&mut self, token: &Token, tag: &Tag) {
        let text = token.text(&self.xml.window);
        let Some(attribute) = find(text, tag, "id").map(|index| &tag.attributes[index]) else { return };
        let id = attribute_value(&text[attribute.value.clone()]);
        if !self.check_id_length(token, attribute, &id) {
            return;
        }
        let shown = || quoted(&id);
        let (message, help) = match self.ids.get(&id) {
            Some(first) => {
                (format!("puzzle {first} has the id {} too", shown()), "give each puzzle an id of its own")
            }
            None if is_name(&id) && id.starts_with(char::is_alphabetic) && !id.contains(':') => {
                self.ids.insert(id, self.puzzles);
                return;
            }
            None => (
                format!("{} cannot be an id", shown()),
                "an id is one word that starts with a letter, such as `p1`",
            ),
        };
        let excerpt = token.excerpt(&self.xml.window, attribute.value.clone(), "");
        self.report(
            rules::BAD_CREDITS.report(message).in_puzzle(self.puzzles).showing(excerpt).with_help(help),
        );
        self.ids.entry(id).or_insert(self.puzzles);
    }

    /// Whether `id`, which `attribute` gives, is within its limit.
    pub(super) fn check_id_length(&mut self, token: &Token, attribute: &Attribute, id: &str) -> bool {
        if id.len() > LONGEST_ID {
            let diagnostic = rules::LIMIT_EXCEEDED
                .report(format!("this id is longer than the limit of {LONGEST_ID} bytes"))
                .showing(token.excerpt(&self.xml.window, attribute.value.clone(), ""));
            self.report(diagnostic.with_help("an id is one word, such as `p1`"));
        }
        id.len() <= LONGEST_ID
    }
}

fn find(text: &str, tag: &Tag, name: &str) -> Option<usize> {
    tag.attributes.iter().position(|attribute| &text[attribute.name.clone()] == name)
}
