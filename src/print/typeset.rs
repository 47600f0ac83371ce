//! Users' text, reduced to what the font has and broken into lines.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::font::Font;
use crate::diagnostic::{Code, Diagnostic};
use crate::words::{count, list, quoted};

/// From one baseline to the next, in ems.
pub(super) const LEADING: f32 = 1.22;

/// The room for a text, and the font sizes that it may take there.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub width: f32,
    pub height: f32,
    pub largest: f32,
    pub smallest: f32,
}

/// Lines that fit their room.
pub(super) struct Block {
    pub size: f32,
    pub lines: Vec<String>,
}

impl Block {
    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.size * LEADING
    }
}

/// What could not be printed as it was given.
#[derive(Default)]
pub(super) struct Losses {
    characters: BTreeSet<char>,
    first_shortened: Option<String>,
    shortened: usize,
}

impl Losses {
    /// `text` on one line, in characters that `font` has.
    pub fn printable(&mut self, font: &Font, text: &str) -> String {
        let mut printable = String::new();
        for character in text.nfc() {
            match character {
                _ if character.is_whitespace() => printable.push(' '),
                _ if font.has(character) => printable.push(character),
                '‐' | '‑' => printable.push('-'),
                '‒' | '−' => printable.push('–'),
                'ʼ' | '′' => printable.push('’'),
                // Soft hyphens, joiners, direction marks and variation selectors have no shape to lose.
                '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' => {}
                _ => {
                    let parts: String = [character].into_iter().nfkd().collect();
                    if !parts.chars().all(|part| font.has(part)) {
                        self.characters.insert(character);
                    }
                    let letters = parts.chars().filter(|&part| !is_combining_mark(part));
                    match letters.clone().all(|letter| font.has(letter)) {
                        true => printable.extend(letters),
                        false => printable.push('?'),
                    }
                }
            }
        }
        printable.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Wraps `text` at the largest size at which it fits, and cuts it short if it fits at none.
    pub fn fit(&mut self, font: &Font, text: &str, room: Room) -> Block {
        let printable = self.printable(font, text);
        let mut size = room.largest;
        loop {
            let (width, most) = (room.width / size, ((room.height / (size * LEADING)) as usize).max(1));
            let lines: Vec<&str> = wrap(font, &printable, width).take(most + 1).collect();
            let is_smallest = size <= room.smallest;
            let splits_no_word = || printable.split(' ').all(|word| font.width(word) <= width);
            if lines.len() <= most && (is_smallest || splits_no_word()) {
                return Block { size, lines: balanced(font, &printable, width, lines.len()) };
            }
            if is_smallest {
                self.shortened += 1;
                self.first_shortened.get_or_insert_with(|| quoted(text));
                let mut lines: Vec<String> = lines[..most].iter().map(|&line| line.to_owned()).collect();
                let last = wrap(font, &lines[most - 1], width - font.width("…")).next().unwrap_or_default();
                lines[most - 1] = format!("{last}…");
                return Block { size, lines };
            }
            size = (size * 0.95).max(room.smallest);
        }
    }

    pub fn warnings(&self) -> Vec<Diagnostic> {
        const MOST_NAMED: usize = 8;
        let mut warnings = Vec::new();
        if !self.characters.is_empty() {
            let name = |&character: &char| {
                format!("{} (U+{:04X})", quoted(&character.to_string()), u32::from(character))
            };
            let mut names: Vec<String> = self.characters.iter().take(MOST_NAMED).map(name).collect();
            if self.characters.len() > MOST_NAMED {
                names.push(count(self.characters.len() - MOST_NAMED, "other character"));
            }
            let message = format!("the booklet's font lacks {}", list(names, "and"));
            let help = "such a character is printed as `?`, or without its accent; the font has Latin, Greek and Cyrillic";
            warnings.push(Diagnostic::warning(Code::UnprintableCharacter, message).with_help(help));
        }
        if let Some(first) = &self.first_shortened {
            let message = format!("{first} is too long for its place, and is cut short there");
            let mut warning = Diagnostic::warning(Code::TextShortened, message);
            warning.help =
                (self.shortened > 1).then(|| format!("this happens in {}", count(self.shortened, "place")));
            warnings.push(warning);
        }
        warnings
    }
}

/// Breaks `text` into lines of at most `width` ems, after a space or else within a word.
pub(super) fn wrap<'a>(font: &Font, mut text: &'a str, width: f32) -> impl Iterator<Item = &'a str> {
    std::iter::from_fn(move || {
        let mut used = 0.0;
        let overflow = text.char_indices().zip(font.shape(text)).find(|((at, _), (kerning, glyph))| {
            used += kerning + glyph.advance;
            used > width && *at > 0
        });
        let end = match overflow {
            None => text.len(),
            Some(((at, ' '), _)) => at,
            Some(((at, _), _)) => text[..at].rfind(' ').unwrap_or(at),
        };
        let (line, rest) = text.split_at(end);
        text = rest.trim_start();
        Some(line).filter(|line| !line.is_empty())
    })
}

/// The same number of lines, as even in length as they can be.
fn balanced(font: &Font, text: &str, mut width: f32, lines: usize) -> Vec<String> {
    let longest_word = text.split(' ').map(|word| font.width(word)).fold(0.0, f32::max);
    while lines > 1 && width * 0.97 > longest_word && wrap(font, text, width * 0.97).count() == lines {
        width *= 0.97;
    }
    wrap(font, text, width).map(str::to_owned).collect()
}
