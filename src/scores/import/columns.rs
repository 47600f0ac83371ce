//! What the columns of a CSV file mean, by their headings.

use std::collections::{HashMap, HashSet};

use super::ImportOptions;
use super::clock::ClockFormat;
use crate::diagnostic::{Action, Code};
use crate::scores::parse_value::{milliseconds_in, plain};
use crate::scores::{EntryId, Unit};
use crate::words::{list, quoted};
use crate::{Error, Result};

const PLAYER: &[&str] = &[
    "player", "name", "nickname", "nick", "username", "user", "who", "member", "spieler", "joueur",
    "jugador", "nom", "nombre",
];
const DATE: &[&str] = &["date", "datetime", "timestamp", "when", "played", "day", "datum", "fecha"];
const TIME: &[&str] = &[
    "time",
    "duration",
    "seconds",
    "secs",
    "sec",
    "milliseconds",
    "ms",
    "minutes",
    "zeit",
    "temps",
    "tiempo",
];
const FRACTION: &[&str] = &["fraction", "frac", "decimals", "100th", "100ths"];
const COUNT: &[&str] = &["points", "pts", "shots", "turns", "moves", "punkte", "puntos"];
const ANY_VALUE: &[&str] = &["value", "score", "highscore", "result", "ergebnis"];

/// The characters of a heading that each entry repeats.
const LONGEST_KEY: usize = 200;

/// A column's heading, and its words in lower case.
pub(super) struct Heading {
    pub text: String,
    /// What entries keep the column's cells under. No other column has the same.
    pub key: String,
    /// For a heading too long to repeat, the table's field that keeps it whole.
    pub table_field: Option<String>,
    pub clock: Option<ClockFormat>,
    words: Vec<String>,
}

impl Heading {
    /// The headings of one row. The second `note` is kept as `note (2)`, and an empty heading as `column 3`.
    pub fn all<'t>(texts: impl Iterator<Item = &'t str>) -> Vec<Self> {
        let mut headings: Vec<_> = texts.map(Self::new).collect();
        let written: HashSet<_> = headings.iter().map(|heading| heading.key.clone()).collect();
        let mut uses = HashMap::<_, usize>::new();
        for (heading, column) in headings.iter_mut().zip(1_usize..) {
            let is_empty = heading.key.is_empty();
            let stem = if is_empty { format!("column {column}") } else { heading.key.clone() };
            let used = uses.entry(stem.clone()).or_default();
            loop {
                *used += 1;
                heading.key = if *used == 1 { stem.clone() } else { format!("{stem} ({used})") };
                if (*used == 1 && !is_empty) || !written.contains(&heading.key) {
                    break;
                }
            }
        }
        headings
    }

    fn new(whole: &str) -> Self {
        let whole = whole.trim();
        let text = whole.char_indices().nth(LONGEST_KEY).map_or(whole, |(end, _)| &whole[..end]);
        let table_field =
            (text != whole).then(|| format!("heading {}", EntryId::digest(&[whole.as_bytes()])));
        let key = table_field.as_ref().map_or(text.into(), |field| format!("{text}… ({field})"));
        let text = plain(text);
        let clock = ClockFormat::find(&text);
        // `playerName` has two words, like `Player name` and `player_name`.
        let mut spaced = String::new();
        for sign in clock.map_or(text.clone(), |(_, format)| text.replace(format, " ")).chars() {
            if sign.is_uppercase() && spaced.ends_with(char::is_lowercase) {
                spaced.push(' ');
            }
            spaced.push(if sign.is_alphanumeric() { sign } else { ' ' });
        }
        let mut words: Vec<_> = spaced.split_whitespace().map(str::to_lowercase).collect();
        if clock.is_some() && words.is_empty() {
            words.push("time".into());
        }
        Self { text: whole.into(), key, table_field, clock: clock.map(|(format, _)| format), words }
    }

    pub fn is(&self, name: &str) -> bool {
        self.words == [name]
    }

    /// A long text is a title or a remark, and `5 points` is a value, whatever words they have.
    fn has(&self, names: &[&str]) -> bool {
        let is_heading = self.words.len() <= 4 && !self.text.starts_with(|sign: char| sign.is_ascii_digit());
        is_heading && self.words.iter().any(|word| names.contains(&word.as_str()))
    }

    fn is_named(&self, name: &str) -> bool {
        let other = Self::new(name);
        self.key == other.key || (!self.words.is_empty() && self.words == other.words)
    }

    /// The unit of time that it names, as in `Time (ms)`.
    pub fn time_unit(&self) -> Option<&str> {
        self.words.iter().map(String::as_str).rfind(|word| milliseconds_in(word).is_some())
    }

    /// The unit of a column of values, where the heading tells it.
    pub fn unit(&self) -> Option<Unit> {
        if self.clock.is_some() || self.has(TIME) || self.has(&["s", "sec"]) {
            return Some(Unit::time());
        }
        ["shots", "turns", "moves"].into_iter().find(|unit| self.has(&[unit]))?.parse().ok()
    }

    fn may_be_player(&self) -> bool {
        self.has(PLAYER) && !self.has(&["id", "number", "no"]) && !self.may_be_value(None)
    }

    fn may_be_date(&self) -> bool {
        self.has(DATE) && (self.has(&["date"]) || !self.has(TIME) && !self.has(&["games"]))
    }

    fn may_be_value(&self, unit: Option<&Unit>) -> bool {
        let names_unit = unit.is_some_and(|unit| self.is_named(&unit.to_string()));
        names_unit || ([ANY_VALUE, TIME, COUNT].iter().any(|names| self.has(names)) && !self.has(&["date"]))
    }
}

/// Whether a row names a column of players and one of values.
pub(super) fn is_header(headings: &[Heading], unit: Option<&Unit>, options: &ImportOptions) -> bool {
    let any = |chosen: &Option<String>, fits: &dyn Fn(&Heading) -> bool| {
        headings
            .iter()
            .any(|heading| fits(heading) || chosen.as_deref().is_some_and(|name| heading.is_named(name)))
    };
    any(&options.player_column, &Heading::may_be_player)
        && any(&options.value_column, &|it| it.may_be_value(unit))
}

/// A part of a result: what messages call its cells, and how the user names its column.
#[derive(Clone, Copy, PartialEq)]
struct Part {
    plural: &'static str,
    action: Action,
}

const PLAYER_COLUMN: Part = Part { plural: "players", action: Action::ChoosePlayerColumn };
const VALUE_COLUMN: Part = Part { plural: "values", action: Action::ChooseValueColumn };
const DATE_COLUMN: Part = Part { plural: "dates", action: Action::ChooseDateColumn };

/// Where the parts of a result stand.
pub(super) struct Columns {
    pub player: usize,
    pub value: usize,
    pub date: Option<usize>,
}

impl Columns {
    pub fn find(headings: &[Heading], unit: Option<&Unit>, options: &ImportOptions) -> Result<Self> {
        let is_other_kind = |heading: &Heading| match unit {
            Some(unit) if unit.is_time() => heading.has(COUNT),
            Some(_) => heading.has(TIME),
            None => false,
        };
        let names_unit = |heading: &Heading| unit.is_some_and(|unit| heading.is_named(&unit.to_string()));
        let values: [&dyn Fn(&Heading) -> bool; 3] =
            [&|it| it.is("value"), &names_unit, &|it| it.may_be_value(unit) && !is_other_kind(it)];
        let players: [&dyn Fn(&Heading) -> bool; 3] =
            [&|it| it.is("player"), &|it| it.is("name"), &Heading::may_be_player];
        let dates: [&dyn Fn(&Heading) -> bool; 2] = [&|it| it.is("date"), &Heading::may_be_date];
        let needed = |found: Option<usize>, part: Part| {
            let kind = unit.filter(|_| part == VALUE_COLUMN).map_or(part.plural.into(), Unit::to_string);
            found.ok_or_else(|| question(format!("no column holds {kind}"), part, headings))
        };
        let player = needed(
            pick(headings, PLAYER_COLUMN, options.player_column.as_deref(), &players)?,
            PLAYER_COLUMN,
        )?;
        let value =
            needed(pick(headings, VALUE_COLUMN, options.value_column.as_deref(), &values)?, VALUE_COLUMN)?;
        if options.value_column.is_none() {
            refuse_split_time(headings, &headings[value], unit)?;
        }
        Ok(Self { player, value, date: pick(headings, DATE_COLUMN, options.date_column.as_deref(), &dates)? })
    }
}

/// Under `Minutes` and `Seconds` a time stands in two cells, and neither is the result.
fn refuse_split_time(headings: &[Heading], value: &Heading, unit: Option<&Unit>) -> Result<()> {
    let step = |heading: &Heading| heading.time_unit().and_then(milliseconds_in);
    let is_time = value.unit().is_some_and(|unit| unit.is_time()) || unit.is_some_and(Unit::is_time);
    let is_other_part = |other: &&Heading| match (step(other), step(value)) {
        (None, _) => is_time && (other.has(FRACTION) || other.text.starts_with("1/10")),
        // `Time (hundredths)` is a part too, but `Penalty (min)` is not.
        (Some(part), Some(whole)) => part != whole && (other.words.len() == 1 || matches!(part, 10 | 100)),
        (Some(part), None) => is_time && part < 1000 && other.words.len() == 1,
    };
    let others: Vec<_> =
        headings.iter().filter(|other| other.key != value.key).filter(is_other_part).take(20).collect();
    if others.is_empty() {
        return Ok(());
    }
    let names = [value].into_iter().chain(others).map(|heading| quoted(&heading.text));
    let message = format!("a time seems to be split between {}", list(names, "and"));
    Err(Error::new(Code::WhichColumn, message).suggesting(
        Action::ChooseValueColumn,
        "join them in one column, as in 1:36.3, or choose that of the whole time",
    ))
}

/// The column that the user has `chosen`, or else the one that passes the first test which any column passes.
fn pick(
    headings: &[Heading],
    part: Part,
    chosen: Option<&str>,
    tests: &[&dyn Fn(&Heading) -> bool],
) -> Result<Option<usize>> {
    if let Some(name) = chosen {
        let found = headings.iter().position(|heading| heading.key == name);
        let found = found.or_else(|| headings.iter().position(|heading| heading.is_named(name)));
        return found
            .map(Some)
            .ok_or_else(|| question(format!("there is no column {}", quoted(name)), part, headings));
    }
    for test in tests {
        let fitting: Vec<_> = (0..headings.len()).filter(|&index| test(&headings[index])).collect();
        match fitting[..] {
            [] => {}
            [only] => return Ok(Some(only)),
            [one, other, ..] => {
                let [one, other] = [one, other].map(|index| quoted(&headings[index].key));
                return Err(question(
                    format!("the {} could be in column {one} or in {other}", part.plural),
                    part,
                    headings,
                ));
            }
        }
    }
    Ok(None)
}

fn question(message: String, part: Part, headings: &[Heading]) -> Error {
    let names = headings.iter().filter(|heading| !heading.text.is_empty()).take(20).map(|it| quoted(&it.key));
    Error::new(Code::WhichColumn, message).suggesting(part.action, format!("choose {}", list(names, "or")))
}
