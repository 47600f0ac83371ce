//! How a report names an entry.

use std::fmt;

use serde::Serialize;

use super::unit::STORED_TIME;
use super::{Date, Entry, EntryId, Unit};
use crate::words::printable;

/// An entry in a report. It displays as `96.3s by Ann on 4 Mar 2031`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct EntrySummary {
    /// Its name in every copy of the table.
    pub id: EntryId,
    /// Who played, if that is known.
    pub player: Option<String>,
    #[serde(flatten)]
    pub(super) amount: Amount,
    /// The result for display.
    pub text: String,
    /// When it was played, if that is known.
    pub date: Option<Date>,
}

impl EntrySummary {
    pub(super) fn of(entry: &Entry, unit: &Unit) -> Self {
        Self {
            id: entry.id,
            player: entry.player.clone(),
            amount: Amount::new(entry.value, unit),
            text: unit.format_value(entry.value),
            date: entry.date,
        }
    }
}

impl fmt::Display for EntrySummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let player = printable(self.player.as_deref().unwrap_or("an unknown player"));
        write!(f, "{} by {player}", self.text)?;
        self.date.map_or(Ok(()), |date| write!(f, " on {}", date.day_text()))
    }
}

/// A value with a unit that is true of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Amount {
    /// A count, or a time.
    value: serde_json::Number,
    /// What the value counts, such as `points`. A time is in `milliseconds`, or in Python in `seconds`.
    unit: String,
}

impl Amount {
    pub fn new(value: i64, unit: &Unit) -> Self {
        Self { value: value.into(), unit: unit.stored_name().into() }
    }

    pub fn convert_to_seconds(&mut self) {
        let milliseconds = self.value.as_f64().filter(|_| self.unit == STORED_TIME);
        if let Some(value) = milliseconds.and_then(|time| serde_json::Number::from_f64(time / 1000.0)) {
            *self = Self { value, unit: Unit::time().to_string() };
        }
    }
}
