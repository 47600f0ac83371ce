//! What values measure, and how they are shown.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::diagnostic::Code;
use crate::{Error, Result};

const TIME: &str = "seconds";
pub(super) const TIME_NAMES: [&str; 6] = ["s", "sec", "secs", "second", TIME, "time"];
/// A file calls a time's unit this, since that is what its values count.
pub(super) const STORED_TIME: &str = "milliseconds";
/// A column of times is written like a clock once one of them is this long.
const CLOCK_FROM: i64 = 600_000;

/// What a table's values measure: a time, or a count of points, turns or anything else.
///
/// Values are whole numbers, so a time is handled in milliseconds, although people type and see seconds.
///
/// ```
/// use parlour::scores::Unit;
///
/// assert_eq!(Unit::time().parse_value("1:36,3")?, 96_300);
/// assert_eq!(Unit::time().format_value(96_300), "96.3s");
/// assert_eq!(Unit::time().parse_value("1,234").unwrap_err().code(), "ambiguous-value");
/// assert_eq!("laps".parse::<Unit>()?.parse_value("12 laps")?, 12);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String")]
pub struct Unit(String);

impl Unit {
    /// A time. Its name is `seconds`, and its values are milliseconds.
    pub fn time() -> Self {
        Self(TIME.into())
    }

    /// Points.
    pub fn points() -> Self {
        Self("points".into())
    }

    /// Whether values are milliseconds.
    pub fn is_time(&self) -> bool {
        self.0 == TIME
    }

    /// `96.3s`, `12:05.5` or `250`.
    pub fn format_value(&self, value: i64) -> String {
        Column::of(self, [value]).format(value)
    }

    /// The value in this unit as a bare number: `96.3`, `41`, `250`.
    pub(super) fn number(&self, value: i64) -> String {
        match self.is_time() {
            true => format!("{}{}", value / 1000, fraction(value, decimals(value))),
            false => value.to_string(),
        }
    }

    /// The heading of a column of values.
    pub fn heading(&self) -> String {
        let mut letters = if self.is_time() { "time" } else { &self.0 }.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    pub(super) fn check(&self, value: i64) -> Result<i64> {
        if self.is_time() && value < 0 {
            return Err(Error::new(Code::BadValue, "a time cannot be negative"));
        }
        Ok(value)
    }

    /// What a whole-number value counts: `milliseconds` for a time, and otherwise the unit's name.
    pub(super) fn stored_name(&self) -> &str {
        if self.is_time() { STORED_TIME } else { &self.0 }
    }

    pub(super) fn from_stored_name(name: &str) -> Option<Self> {
        match name {
            STORED_TIME => Some(Self::time()),
            _ => name.parse().ok().filter(|unit: &Self| !unit.is_time()),
        }
    }
}

impl FromStr for Unit {
    type Err = Error;

    /// `seconds` or `time` is a time. Any other word names what is counted.
    fn from_str(name: &str) -> Result<Self> {
        match name.trim().to_lowercase().as_str() {
            "" => Err(Error::usage("a unit needs a name, such as `seconds` or `points`")),
            name if TIME_NAMES.contains(&name) => Ok(Self::time()),
            STORED_TIME => Ok(Self("ms".into())),
            name => Ok(Self(name.into())),
        }
    }
}

impl TryFrom<String> for Unit {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        name.parse()
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// One way of writing several values, so that their digits line up.
pub(super) enum Column {
    Count,
    Seconds { decimals: usize },
    Clock { decimals: usize },
}

impl Column {
    pub fn of(unit: &Unit, values: impl IntoIterator<Item = i64>) -> Self {
        let (longest, decimals) = values
            .into_iter()
            .fold((0, 0), |(longest, most), value| (value.max(longest), decimals(value).max(most)));
        match unit.is_time() {
            false => Self::Count,
            true if longest < CLOCK_FROM => Self::Seconds { decimals },
            true => Self::Clock { decimals },
        }
    }

    pub fn format(&self, value: i64) -> String {
        let seconds = value / 1000;
        match *self {
            Self::Count => value.to_string(),
            Self::Seconds { decimals } => format!("{seconds}{}s", fraction(value, decimals)),
            Self::Clock { decimals } => {
                let rest = format!("{:02}{}", seconds % 60, fraction(value, decimals));
                match seconds / 3600 {
                    0 => format!("{}:{rest}", seconds / 60),
                    hours => format!("{hours}:{:02}:{rest}", seconds / 60 % 60),
                }
            }
        }
    }
}

/// How many decimals show these milliseconds exactly.
fn decimals(milliseconds: i64) -> usize {
    [1000, 100, 10].iter().take_while(|&step| milliseconds % step != 0).count()
}

fn fraction(milliseconds: i64, decimals: usize) -> String {
    let mut text = format!(".{:03}", milliseconds.unsigned_abs() % 1000);
    text.truncate(if decimals == 0 { 0 } else { decimals + 1 });
    text
}
