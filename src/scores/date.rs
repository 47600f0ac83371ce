//! The date of an entry, which may lack a zone or a time of day.

use std::borrow::Cow;
use std::fmt;

use chrono::{
    DateTime, Datelike, FixedOffset, NaiveDate, NaiveDateTime, Offset, TimeDelta, TimeZone, Timelike,
};
use serde::{Deserialize, Deserializer, de};
use serde_with::SerializeDisplay;

use super::parse_value::is_digits;
use crate::support::schema::describe;
use crate::words::quoted;

/// When a game was played: a day, a time on some local clock, or a moment with its zone.
///
/// It comes from chrono's dates, or from text as people write it, and prints as ISO 8601. Dates are ordered by
/// time, with a missing zone taken as UTC.
///
/// ```
/// use parlour::scores::Date;
///
/// assert_eq!("4 March 2031, 9:05 pm".parse::<Date>()?.to_string(), "2031-03-04T21:05:00");
/// assert_eq!("03/04/2031".parse::<Date>().unwrap_err().code(), "ambiguous-date");
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay)]
pub struct Date {
    moment: NaiveDateTime,
    precision: Precision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Precision {
    Day,
    Local,
    Zoned { minutes_east: i32 },
}

describe!(Date, {
    "description": "ISO 8601: a day, a local time, or a time with its zone.",
    "type": "string", "pattern": r"^\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)?)?$",
});

impl Date {
    /// What the player's calendar and clock showed. A day alone gives midnight.
    pub fn local(self) -> NaiveDateTime {
        let shifted = |offset: FixedOffset| self.moment.checked_add_offset(offset);
        self.offset().and_then(shifted).unwrap_or(self.moment)
    }

    /// The player's zone, if it is known.
    pub fn offset(self) -> Option<FixedOffset> {
        match self.precision {
            Precision::Zoned { minutes_east } => FixedOffset::east_opt(minutes_east * 60),
            _ => None,
        }
    }

    pub(super) fn moment(self) -> NaiveDateTime {
        self.moment
    }

    /// Whether its year has four digits, as the file's dates must.
    pub(super) fn is_storable(self) -> bool {
        (0..=9999).contains(&self.local().year())
    }

    /// `4 Mar 2031`.
    pub(crate) fn day_text(self) -> String {
        self.local().format("%-d %b %Y").to_string()
    }

    /// The spelling that we write.
    fn iso(text: &str) -> Option<Self> {
        let date = match DateTime::parse_from_rfc3339(text) {
            Ok(zoned) => zoned.into(),
            Err(_) if text.len() == 10 => text.parse::<NaiveDate>().ok()?.into(),
            Err(_) => text.replacen(' ', "T", 1).parse::<NaiveDateTime>().ok()?.into(),
        };
        let starts_with_year = text.get(..4).is_some_and(is_digits);
        Some(date).filter(|date: &Self| starts_with_year && date.is_storable())
    }
}

impl From<NaiveDate> for Date {
    fn from(day: NaiveDate) -> Self {
        Self { moment: day.into(), precision: Precision::Day }
    }
}

impl From<NaiveDateTime> for Date {
    /// Keeps whole milliseconds, and no leap second.
    fn from(clock: NaiveDateTime) -> Self {
        let milliseconds = (clock.nanosecond() / 1_000_000).min(999);
        let moment = clock.with_nanosecond(0).unwrap_or(clock) + TimeDelta::milliseconds(milliseconds.into());
        Self { moment, precision: Precision::Local }
    }
}

impl<Zone: TimeZone> From<DateTime<Zone>> for Date {
    fn from(moment: DateTime<Zone>) -> Self {
        let minutes_east = moment.offset().fix().local_minus_utc() / 60;
        Self { precision: Precision::Zoned { minutes_east }, ..moment.naive_utc().into() }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let local = self.local();
        match (self.precision, self.offset()) {
            (Precision::Day, _) => write!(f, "{}", local.date()),
            (_, None) => write!(f, "{local:?}"),
            (Precision::Zoned { minutes_east: 0 }, _) => write!(f, "{local:?}Z"),
            (_, Some(offset)) => write!(f, "{local:?}{offset}"),
        }
    }
}

impl<'de> Deserialize<'de> for Date {
    /// Takes ISO 8601 alone.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = Cow::<str>::deserialize(deserializer)?;
        Self::iso(&text).ok_or_else(|| {
            de::Error::custom(format_args!("{} is not a date such as 2031-03-04T09:05:07Z", quoted(&text)))
        })
    }
}
