//! How a report names an entry.

use std::fmt;

use serde::Serialize;

use super::{Date, Entry, EntryId, Unit};
use crate::words::printable;

/// An entry in a report. It displays as `96.3s by Ann on 4 Mar 2031`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct EntrySummary {
    /// Its name in every copy of the table.
    pub id: EntryId,
    /// Who played, if that is known.
    pub player: Option<String>,
    /// The result. As JSON it is a `value` and its `unit`, with a time in seconds.
    #[serde(flatten)]
    pub result: Amount,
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
            result: Amount { value: entry.value, unit: unit.clone() },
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

/// A value with its unit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Amount {
    /// Milliseconds, or a count.
    pub value: i64,
    /// What it measures.
    pub unit: Unit,
}

impl Serialize for Amount {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let mut fields = serializer.serialize_map(Some(2))?;
        self.unit.serialize_value(self.value, &mut fields)?;
        fields.end()
    }
}
