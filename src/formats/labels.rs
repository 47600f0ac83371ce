//! What the names of columns, keys and elements mean.

use chrono::{DateTime, Datelike, NaiveDate};

use super::{cells, messages, variants};
use crate::diagnostic::{Code, Diagnostic};
use crate::spp::{Credits, Property};
use crate::sudoku::Rating;
use crate::words::quoted;

/// Names for a puzzle, the surest first: `grid` may be a game's state, and `clues` their number.
const PUZZLE: [&str; 22] = [
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "problem",
    "mission",
    "unsolved",
    "puzzlestring",
    "sudoku",
    "initial",
    "initialboard",
    "initialgrid",
    "original",
    "start",
    "givens",
    "clues",
    "grid",
    "board",
    "cells",
    "data",
    "value",
];
/// So many of those names are never used for anything else.
const SURE_NAMES: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    /// With its rank: of two in one record, the lower is the puzzle.
    Puzzle(usize),
    Solution,
    /// A grid with the player's digits in it.
    Position,
    Rating,
    Credit(Property),
    /// The group of credits that we write.
    Credits,
    /// A part of a puzzle that has other rules, with a name for such a puzzle.
    Variant(&'static str),
    /// What may name the puzzle's rules.
    Kind,
    Other,
}

impl Label {
    /// Ignores case, spaces, punctuation, and a remark in brackets at the end.
    pub fn of(name: &str) -> Self {
        let remark = name.trim_end().strip_suffix(')').and_then(|name| name.split_once('('));
        let is_stage = |remark: &str| is_position(remark) || remark.to_lowercase().contains("sol");
        let name = simplified(remark.filter(|(_, remark)| !is_stage(remark)).map_or(name, |(name, _)| name));
        let dublin_core = name.strip_prefix("dc").and_then(|name| Property::all().find(|p| p.name() == name));
        if let Some(property) = dublin_core {
            return Self::Credit(property);
        }
        let is_unsolved = |what| name.strip_prefix("unsolved") == Some(what);
        let name = if ["puzzle", "sudoku", "grid", "board"].into_iter().any(is_unsolved) {
            "unsolved"
        } else {
            &name
        };
        if let Some(rank) = PUZZLE.iter().position(|&known| known == name) {
            return Self::Puzzle(rank);
        }
        match name {
            "rating" => Self::Rating,
            "credits" => Self::Credits,
            "type" | "variant" | "variants" | "kind" | "rules" | "ruleset" | "constraints" | "puzzletype"
            | "sudokutype" | "gametype" => Self::Kind,
            "title" | "name" | "puzzletitle" | "puzzlename" | "titel" | "titre" => {
                Self::Credit(Property::Title)
            }
            "author" | "authors" | "creator" | "setter" | "constructor" | "composer" | "authorname"
            | "by" | "createdby" | "madeby" | "setby" | "autor" | "auteur" | "autore" => {
                Self::Credit(Property::Creator)
            }
            "contributor" | "contributors" => Self::Credit(Property::Contributor),
            "language" => Self::Credit(Property::Language),
            "subject" => Self::Credit(Property::Subject),
            "identifier" => Self::Credit(Property::Identifier),
            "relation" => Self::Credit(Property::Relation),
            "coverage" => Self::Credit(Property::Coverage),
            "publisher" => Self::Credit(Property::Publisher),
            "date" | "created" | "published" => Self::Credit(Property::Date),
            "license" | "licence" | "copyright" | "rights" | "lizenz" | "spdxlicenseidentifier" => {
                Self::Credit(Property::Rights)
            }
            "description" => Self::Credit(Property::Description),
            "source" | "sourceurl" | "url" => Self::Credit(Property::Source),
            _ if name.contains("unsolved") => Self::Other,
            _ if ["solution", "solved", "answer"].iter().any(|word| name.contains(word)) => Self::Solution,
            _ if names_a_position(name) => Self::Position,
            _ => variants::of_key(name).map_or(Self::Other, Self::Variant),
        }
    }

    /// What a puzzle is called, if `value` under this name shows that it has other rules.
    pub fn variant(self, value: &str) -> Option<&'static str> {
        let is_set = || {
            let word = simplified(value);
            !["", "null", "false", "no", "none", "n", "na"].contains(&word.trim_matches('0'))
        };
        match self {
            Self::Variant(what) => is_set().then_some(what),
            Self::Kind => variants::named_in(value),
            _ => None,
        }
    }

    pub fn is_surely_a_puzzle(self) -> bool {
        matches!(self, Self::Puzzle(rank) if rank < SURE_NAMES)
    }
}

pub(super) fn simplified(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether `name` is what programs call a grid with the player's digits in it.
pub(super) fn is_position(name: &str) -> bool {
    names_a_position(&simplified(name))
}

fn names_a_position(name: &str) -> bool {
    const WORDS: [&str; 9] =
        ["current", "state", "progress", "inprogress", "saved", "played", "player", "user", "position"];
    const ENDINGS: [&str; 8] = ["", "grid", "board", "state", "position", "game", "values", "puzzle"];
    WORDS.iter().filter_map(|word| name.strip_prefix(word)).any(|ending| ENDINGS.contains(&ending))
}

/// What stands under the name `rating`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stated {
    Ours(Rating),
    /// A value on another scale, beside which even a 3 is not our 3.
    Foreign,
    Missing,
}

impl Stated {
    pub fn of(text: &str) -> Self {
        let text = text.trim();
        if ["", "-", "?", "null", "none", "nan", "na", "n/a", "#n/a"]
            .iter()
            .any(|word| word.eq_ignore_ascii_case(text))
        {
            return Self::Missing;
        }
        let (digits, tail) = text.split_at(text.find(|c: char| !c.is_numeric()).unwrap_or(text.len()));
        let number =
            digits.chars().try_fold(0u8, |sum, digit| sum.checked_mul(10)?.checked_add(cells::value(digit)?));
        number
            .filter(|_| cells::changes_no_number(tail))
            .and_then(Rating::new)
            .map_or(Self::Foreign, Self::Ours)
    }

    pub fn ours(self) -> Option<Rating> {
        if let Self::Ours(rating) = self { Some(rating) } else { None }
    }
}

/// Counts the values under the name `rating`, to tell ours with a mistake among them from another scale.
#[derive(Clone, Copy, Default)]
pub(super) struct Scale {
    ours: u64,
    foreign: u64,
    has_fractions: bool,
}

impl Scale {
    pub fn count(&mut self, text: &str) -> Stated {
        let stated = Stated::of(text);
        match stated {
            Stated::Ours(_) => self.ours += 1,
            Stated::Foreign => {
                self.foreign += 1;
                self.has_fractions |= text.contains(['.', ',']);
            }
            Stated::Missing => {}
        }
        stated
    }

    pub fn is_empty(self) -> bool {
        self.ours + self.foreign == 0
    }

    /// A scale with fractions has whole numbers too, so there it takes more of them.
    pub fn is_ours(self) -> bool {
        match (self.foreign, self.has_fractions) {
            (0 | 1, false) => self.ours > 0,
            (1, true) => self.ours > 1,
            (foreign, false) => self.ours > foreign,
            (foreign, true) => self.ours >= foreign * 9,
        }
    }
}

/// Adds a value from a foreign file, as one that a pack can hold. [`loss`] tells if that is less than all of it.
pub(super) fn credit(credits: &mut Credits, property: Property, value: &str) {
    let Some(value) = storable(property, value) else { return };
    if !credits.get(property).iter().rev().take(16).any(|known| known == value.trim()) {
        credits.add(property, &value);
    }
}

fn storable(property: Property, value: &str) -> Option<String> {
    let is_kept = |c: &char| {
        matches!(c, '\t' | '\n' | '\r') || !(c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'))
    };
    let value: String = value.trim().chars().filter(is_kept).collect();
    if property == Property::Date { iso_date(&value) } else { Some(value) }
}

/// The warning for a value that [`credit`] does not keep whole.
pub(super) fn loss(property: Property, value: &str) -> Option<Diagnostic> {
    let value = value.trim();
    let form = property.wanted_form(value).filter(|_| !value.is_empty())?;
    match storable(property, value) {
        None => Some(messages::lost_credit(property, format_args!("is {}, not {form}", quoted(value)))),
        Some(year) if year.len() == 4 => {
            let message =
                format!("{} may have the day or the month first, so only {year} is kept", quoted(value));
            Some(Diagnostic::warning(Code::CreditsDropped, message).with_help("write dates as YYYY-MM-DD"))
        }
        Some(_) => None,
    }
}

/// What a message calls `property`.
pub(super) fn noun(property: Property) -> &'static str {
    match property {
        Property::Creator => "author",
        Property::Rights => "licence",
        _ => property.name(),
    }
}

/// `2009-08-27` for that, `27/08/2009` or `27 Aug 2009`. Where the day cannot be told from the month, only the year.
fn iso_date(text: &str) -> Option<String> {
    let spelled = ["%d %B %Y", "%B %d, %Y", "%B %d %Y", "%d-%B-%Y"];
    let spelled = spelled.iter().find_map(|form| NaiveDate::parse_from_str(text, form).ok());
    let spelled = spelled.or_else(|| Some(DateTime::parse_from_rfc2822(text).ok()?.date_naive()));
    if let Some(day) = spelled.filter(|day| (1000..=9999).contains(&day.year())) {
        return Some(day.to_string());
    }
    let date = text.split([' ', 'T']).next()?;
    let parts: Vec<u32> = date.split(['-', '/', '.']).map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let (year, month, day) = match parts[..] {
        [year @ 1000..=9999] => return Some(year.to_string()),
        [year @ 1000..=9999, month @ 1..=12] => return Some(format!("{year}-{month:02}")),
        [year @ 1000..=9999, month, day] => (year, month, day),
        [first, second, year @ 1000..=9999] if first <= 12 && second <= 12 && first != second => {
            return Some(year.to_string());
        }
        [first, second, year @ 1000..=9999] => (year, first.min(second), first.max(second)),
        _ => return None,
    };
    Some(NaiveDate::from_ymd_opt(year as i32, month, day)?.to_string())
}
