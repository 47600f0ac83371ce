//! What f-puzzles and SudokuPad store around a grid: credits, drawings, and rules in prose.

use super::{Game, Reading, Rejection, constraint, variant_named};
use crate::formats::documents::value::{self, Object};
use crate::formats::labels::{self, Label};
use crate::spp::{Credits, Property};
use crate::sudoku::{Grid, Solver};
use crate::words::quoted;

/// The words in which people state the classic rules.
const CLASSIC_WORDS: &str = "a all and appear appears apply applies are be block blocks box boxes can cannot cell cells \
    classic column columns contain contains digit digits do each empty every exactly fill from grid in into is may must \
    no normal not number numbers of once one only or per place regular region regions repeat repeats row rows rule rules \
    so standard such sudoku that the through to usual with x";
/// Words that only another rule needs. A final `s` is ignored.
const VARIANT_WORDS: &str = "adjacent along anti antiking antiknight arrow bishop bulb cage chess circle consecutive \
    diagonal diagonally difference disjoint dot fog gray grey irregular jigsaw killer king knight kropki magic \
    nonconsecutive odd orthogonal orthogonally palindrome parity ratio renban sandwich shade shaded skyscraper sum \
    thermo thermometer whisper windoku xv";

#[derive(Default)]
pub(super) struct Metadata<'a> {
    credits: Credits,
    solution: Option<&'a str>,
    /// Each text of rules, and the value that holds it.
    rules: Vec<(String, &'a str)>,
    /// The key and value of something that is drawn on the grid.
    pub drawing: Option<(&'static str, &'a str)>,
}

impl<'a> Metadata<'a> {
    /// Reads the members of a game and of its `metadata`.
    pub fn of(game: &Object<'a>) -> Reading<'a, Self> {
        let mut metadata = Self::default();
        let groups = ["metadata", "metaData"].into_iter().filter_map(|key| Object::of(game.get(key)?));
        for (key, value) in game.members.iter().cloned().chain(groups.flat_map(|object| object.members)) {
            if key == "solution" {
                metadata.solution = Some(value);
            } else if !value::is_empty(value) {
                let texts = value::items(value).unwrap_or_else(|| vec![value]);
                for text in texts.into_iter().filter(|text| !text.starts_with(['[', '{'])) {
                    metadata.add(&key, &value::text_of(text), text)?;
                }
            }
        }
        Ok(metadata)
    }

    /// Reads a cage that only carries `key: text`, and tells whether it was one.
    pub fn read_cage(&mut self, cage: &Object<'a>) -> Reading<'a, bool> {
        let value = cage.get("value").unwrap_or_default();
        match value::text_of(value).split_once(':').filter(|(key, _)| !key.contains(' ')) {
            Some((key, text)) => self.add(key, text.trim(), value).map(|()| true),
            None => Ok(cage.filled("cells").is_none()),
        }
    }

    fn add(&mut self, key: &str, text: &str, at: &'a str) -> Reading<'a, ()> {
        match (key, Label::of(key)) {
            ("rules" | "ruleset", _) => self.rules.push((text.to_owned(), at)),
            ("solution", _) => self.solution = Some(at),
            ("norowcol", _) => return Err(constraint(key, at)),
            // A converter signs `source` with its own name.
            (_, Label::Credit(Property::Source)) => {}
            (_, Label::Credit(property)) => labels::credit(&mut self.credits, property, text),
            _ if text != "false" && variant_named(key).is_some() => return Err(constraint(key, at)),
            _ => {}
        }
        Ok(())
    }

    /// The game, unless its prose or its drawings make it a variant.
    ///
    /// Prose that we cannot judge may be a greeting, and a drawing an ornament. They are, if the classic rules alone
    /// lead to one solution, and it is the stored one.
    pub fn finish(self, grid: Grid, at: &'a str) -> Reading<'a> {
        let sentences = self.rules.iter().flat_map(|(text, at)| {
            text.split_inclusive(['.', '!', '\n']).map(move |sentence| (sentence.trim(), *at))
        });
        let in_prose = |(sentence, at)| {
            Rejection::variant(at, format_args!("a puzzle with rules of its own: {}", quoted(sentence)))
        };
        let is_in = |list: &str, word: &str| list.split(' ').any(|known| known.eq_ignore_ascii_case(word));
        let names_a_variant = |word: &str| is_in(VARIANT_WORDS, word.strip_suffix('s').unwrap_or(word));
        if let Some(rule) = sentences.clone().find(|(sentence, _)| words(sentence).any(names_a_variant)) {
            return Err(in_prose(rule));
        }
        let unknown = sentences.clone().find(|(text, _)| words(text).any(|word| !is_in(CLASSIC_WORDS, word)));
        let drawn =
            |(key, at)| Rejection::variant(at, format_args!("a puzzle that needs its drawings (`{key}`)"));
        match unknown.map(in_prose).or(self.drawing.map(drawn)) {
            Some(fault) if !self.is_classic(&grid) => Err(fault),
            _ => Game::new(grid, at, self.credits, self.solution),
        }
    }

    fn is_classic(&self, grid: &Grid) -> bool {
        let [only] = &Solver::new().solutions(grid)[..] else { return false };
        let stored = self.solution.unwrap_or_default().replace(|sign| !matches!(sign, '1'..='9'), "");
        stored.len() != 81 || stored == only.to_string()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty())
}
