//! Solo, of Simon Tatham's puzzles: game ids such as `3x3:a7c6f7_5…`, and saved games.

use std::ops::Range;

use super::matches::Match;
use crate::diagnostic::{Code, Diagnostic, Place};
use crate::formats::entries::Entries;
use crate::formats::source::Source;
use crate::formats::{Format, cells, messages};
use crate::sudoku::Grid;
use crate::words::quoted;

const SAVE_HEADER: &str = "SAVEFILE:41:";

/// What stands before the colon of an id.
#[derive(Clone, Copy)]
struct Parameters {
    side: usize,
    variant: Option<&'static str>,
}

impl Parameters {
    fn parse(text: &str) -> Option<Self> {
        /// Neither symmetries nor levels change the rules.
        const NEUTRAL: [&str; 14] =
            ["md2", "md4", "m2", "m4", "m8", "r2", "r4", "dt", "db", "di", "da", "de", "du", "a"];
        let (columns, rest) = leading_number(text)?;
        let shape = rest.strip_prefix('x').and_then(leading_number);
        let (rows, mut rest) = shape.unwrap_or((if rest.contains('j') { 1 } else { columns }, rest));
        let mut variant = (rows == 1).then_some("a jigsaw puzzle");
        while let Some(letter) = rest.chars().next() {
            variant = variant.or(match letter {
                'j' => Some("a jigsaw puzzle"),
                'k' => Some("a killer puzzle"),
                'x' => Some("a diagonal puzzle"),
                _ => None,
            });
            rest = rest
                .strip_prefix(['j', 'k', 'x'])
                .or_else(|| NEUTRAL.iter().find_map(|option| rest.strip_prefix(option)))?;
        }
        let side = usize::from(columns) * usize::from(rows);
        (4..=36).contains(&side).then_some(Self { side, variant })
    }

    /// The puzzle that has these parameters and the cells `values`.
    fn grid(self, values: &[u8]) -> Result<Grid, Box<Diagnostic>> {
        let too_high = values.iter().position(|&value| value > 9);
        Err(Box::new(match (self.variant, too_high) {
            _ if self.side != 9 => messages::other_size(self.side),
            (Some(variant), _) => messages::variant(variant),
            (None, Some(index)) => messages::stray(index, &values[index].to_string())
                .with_help("a Solo id has `_` between two clues"),
            (None, None) => return cells::grid(values).ok_or_else(|| messages::length(values.len()).into()),
        }))
    }
}

fn leading_number(text: &str) -> Option<(u8, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

/// The cells of a description, where a letter is a run of 1 to 26 blanks and a number is a clue.
fn decode(mut description: &str) -> Option<Vec<u8>> {
    /// Longer than the description of Solo's largest grid.
    const LONGEST: usize = 4096;
    let mut values = Vec::new();
    while let Some(first) = description.bytes().next().filter(|_| values.len() < LONGEST) {
        description = match first {
            b'_' => &description[1..],
            b'a'..=b'z' => {
                values.resize(values.len() + usize::from(first - b'a') + 1, 0);
                &description[1..]
            }
            b'1'..=b'9' => {
                let length = description.bytes().take_while(u8::is_ascii_digit).count();
                values.push(description[..length].parse().unwrap_or(u8::MAX));
                &description[length..]
            }
            _ => return None,
        };
    }
    Some(values)
}

/// The game ids in `text`, whether bare or at the end of a link to Solo's web version.
pub(super) fn ids_in(text: &str) -> Vec<Match> {
    let mut ids: Vec<Match> = Vec::new();
    for at in memchr::memchr3_iter(b':', b'#', b'%', text.as_bytes()) {
        let escape = ["%3A", "%3a", "%23"].iter().any(|escape| text[at..].starts_with(escape));
        if (escape || text.as_bytes()[at] != b'%') && ids.last().is_none_or(|last| last.range.end < at) {
            ids.extend(id_around(text, at..at + if escape { 3 } else { 1 }));
        }
    }
    ids
}

fn id_around(text: &str, sign: Range<usize>) -> Option<Match> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let start = sign.start - text[..sign.start].bytes().rev().take_while(is_in_word).count();
    let name = &text[start..sign.start];
    let parameters = Parameters::parse(name)?;
    let mut end = sign.end + text[sign.end..].bytes().take_while(is_in_word).count();
    let description = &text[sign.end..end];
    // `3:easy` and `4x4:intro` are no ids, so the less that the name says, the better the cells must fit.
    let is_surely_solo = name.starts_with("3x3") || name.starts_with("9j");
    if matches!(&text[sign], "#" | "%23") {
        let is_seed = is_surely_solo && (1..70).contains(&description.len());
        let fault =
            Diagnostic::error(Code::PuzzleLink, "this is a seed for Solo's generator, and holds no grid")
                .with_help("open it in Solo, and copy the game id that has a colon");
        return is_seed.then(|| Match::invalid(start..end, fault));
    }
    if let Some(variant) = parameters.variant.filter(|_| is_surely_solo && description.len() == 81) {
        return Some(Match::invalid(start..end, messages::variant(variant)));
    }
    let values = decode(description).filter(|_| description.contains(|c: char| !c.is_ascii_digit()))?;
    let has_clues = description.contains(|c: char| c.is_ascii_digit());
    let fits = values.len() == parameters.side.pow(2) && (has_clues || parameters.variant.is_some());
    // 81 cells with `_` or `x` for a blank are a labelled line.
    let is_plain = description.len() == 81 && description.chars().all(|c| cells::value(c).is_some());
    if is_plain || !(fits || is_surely_solo && has_clues) {
        return None;
    }
    if parameters.variant.is_some() {
        // The regions and cages follow.
        end += text[end..].bytes().take_while(|byte| is_in_word(byte) || *byte == b',').count();
    }
    Some(Match::new(start..end, parameters.grid(&values)))
}

/// A saved game that is being read. Its lines are records, `KEY:LENGTH:VALUE`.
pub(super) struct Save {
    start: Place,
    parameters: Option<Parameters>,
    /// Whether it has given its puzzle or its fault.
    is_reported: bool,
}

impl Save {
    pub fn opened_by(line: &str, number: u64) -> Option<Self> {
        let start = Place { line: number, column: 1 };
        line.starts_with(SAVE_HEADER).then_some(Self { start, parameters: None, is_reported: false })
    }

    /// Reads `line`, a slice of `source`, and tells whether it is a record of this game.
    pub fn read(&mut self, line: &str, source: &mut Source, entries: &mut Entries) -> bool {
        let Some((key, length, value)) = record(line).filter(|_| !line.starts_with(SAVE_HEADER)) else {
            return line.is_empty();
        };
        let outcome = match key {
            _ if self.is_reported => return true,
            "GAME" if value != "Solo" => {
                Err(messages::variant(format_args!("a saved game of {}, not of Solo", quoted(value))).into())
            }
            // `PARAMS` is for the player's next game.
            "CPARAMS" => {
                self.parameters = Parameters::parse(value);
                return true;
            }
            "DESC" if value.len() < length => Err(damaged("is cut off in its givens").into()),
            "DESC" => match (self.parameters, value.split(',').next().and_then(decode)) {
                (Some(parameters), Some(values)) => parameters.grid(&values),
                (None, _) => Err(damaged("has no valid `CPARAMS` line above its givens").into()),
                (_, None) => Err(damaged("has givens that Solo would not write").into()),
            },
            _ => return true,
        };
        self.is_reported = true;
        entries.format.get_or_insert(Format::Solo);
        Match::new(source.range_of(value), outcome).report(source, entries);
        true
    }

    pub fn finish(self, entries: &mut Entries) {
        if !self.is_reported {
            entries.format.get_or_insert(Format::Solo);
            entries.reject(damaged("ends before its givens, the `DESC` line").at(self.start));
        }
    }
}

fn record(line: &str) -> Option<(&str, usize, &str)> {
    let (key, rest) = line.split_once(':')?;
    let (length, value) = rest.split_once(':')?;
    let key = key.trim_end();
    let is_key = (1..=8).contains(&key.len()) && key.bytes().all(|byte| byte.is_ascii_uppercase());
    Some((key, length.parse().ok().filter(|_| is_key)?, value))
}

fn damaged(how: &str) -> Diagnostic {
    Diagnostic::error(Code::PuzzleLength, format!("this saved Solo game {how}"))
        .with_help("save the game again")
}
