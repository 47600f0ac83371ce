//! The date of an entry, which may lack a zone or a time of day.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chrono::{
    DateTime, Datelike, FixedOffset, NaiveDate, NaiveDateTime, Offset, TimeDelta, TimeZone, Timelike,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::date_words::{MONTHS, spelled};
use super::typed::{is_digits, plain};
use crate::diagnostic::Code;
use crate::words::quoted;
use crate::{Error, Result};

/// How to read a date such as `03/04/2031`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DateOrder {
    /// 3 April.
    DayFirst,
    /// 4 March.
    MonthFirst,
}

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
        let day = self.local();
        format!("{} {} {}", day.day(), &MONTHS[day.month0() as usize][..3], day.year())
    }

    /// Like `parse`, with `order` to settle a date that has two meanings.
    pub(super) fn read(typed: &str, order: Option<DateOrder>) -> Result<Self> {
        let text = plain(typed).to_lowercase();
        let read = |order| spelled(&text, order).filter(|date| date.is_storable());
        let shown = quoted(typed.trim());
        let date = match order {
            Some(order) => read(order),
            None => match (read(DateOrder::DayFirst), read(DateOrder::MonthFirst)) {
                (Some(one), Some(other)) if one != other => {
                    let message = format!("{shown} could mean {} or {}", one.day_text(), other.day_text());
                    return Err(
                        Error::new(Code::AmbiguousDate, message).with_help("write it as YEAR-MONTH-DAY")
                    );
                }
                (one, other) => one.or(other),
            },
        };
        date.ok_or_else(|| {
            Error::new(Code::BadDate, format!("{shown} is not a date"))
                .with_help("write it like 2031-03-04 or 2031-03-04T09:05:07Z")
        })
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

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text, None)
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

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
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
