//! The date of an entry, which may lack a zone or a time of day.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chrono::{
    DateTime, Datelike, FixedOffset, NaiveDate, NaiveDateTime, NaiveTime, Offset, TimeDelta, TimeZone,
    Timelike,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::typed::{is_digits, plain};
use crate::support::words::quoted;
use crate::{Error, Result};

pub(super) const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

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
                    return Err(Error::new("ambiguous-date", message).with_help("write it as YEAR-MONTH-DAY"));
                }
                (one, other) => one.or(other),
            },
        };
        date.ok_or_else(|| {
            Error::new("bad-date", format!("{shown} is not a date"))
                .with_help("write it like 2031-03-04 or 2031-03-04T09:05:07Z")
        })
    }

    /// The spelling that we write.
    fn iso(text: &str) -> Option<Self> {
        let date = match DateTime::parse_from_rfc3339(text) {
            Ok(zoned) => zoned.into(),
            Err(_) if text.len() == 10 => text.parse::<NaiveDate>().ok()?.into(),
            Err(_) => text.parse::<NaiveDateTime>().ok()?.into(),
        };
        let starts_with_year = text.get(..4).is_some_and(is_digits);
        Some(date).filter(|date: &Self| starts_with_year && date.is_storable())
    }
}

/// A lower-case date in any usual spelling.
fn spelled(text: &str, order: DateOrder) -> Option<Date> {
    let Some(colon) = text.find(':') else { return day(text, order).map(Date::from) };
    let (before, rest) =
        text.split_at(text[..colon].trim_end_matches(|sign: char| sign.is_ascii_digit()).len());
    let before = match before.strip_suffix('t') {
        Some(day) if day.ends_with(|sign: char| sign.is_ascii_digit()) => day,
        _ => before,
    };
    let after = rest.trim_start_matches(|sign: char| sign.is_ascii_digit() || ":.,".contains(sign));
    let mut time: NaiveTime =
        format!("{:0>5}", rest[..rest.len() - after.len()].replace(',', ".")).parse().ok()?;
    let mut after = after.trim();
    if let Some((half, zone)) = after.split_at_checked(2).filter(|(half, _)| matches!(*half, "am" | "pm")) {
        let hour = Some(time.hour()).filter(|hour| (1..=12).contains(hour))?;
        time = time.with_hour(hour % 12 + if half == "pm" { 12 } else { 0 })?;
        after = zone.trim();
    }
    // C's `ctime` puts the year last.
    if after.len() == 4 && is_digits(after) {
        return Some(day(&format!("{before} {after}"), order)?.and_time(time).into());
    }
    let local = day(before, order)?.and_time(time);
    if after.is_empty() {
        return Some(local.into());
    }
    Some(local.and_local_timezone(zone(after)?).single()?.into())
}

fn zone(text: &str) -> Option<FixedOffset> {
    let offset = ["z", "utc", "gmt"].iter().find_map(|name| text.strip_prefix(name)).unwrap_or(text);
    if offset.is_empty() {
        return FixedOffset::east_opt(0);
    }
    let (sign, size) =
        offset.strip_prefix('+').map(|size| (1, size)).or(offset.strip_prefix('-').map(|size| (-1, size)))?;
    let size = Some(size.replace(':', "")).filter(|size| is_digits(size) && size.len() <= 4)?;
    let number: i32 = size.parse().ok()?;
    let (hours, minutes) = if size.len() <= 2 { (number, 0) } else { (number / 100, number % 100) };
    FixedOffset::east_opt(sign * (hours * 60 + minutes) * 60).filter(|_| minutes < 60)
}

fn day(text: &str, order: DateOrder) -> Option<NaiveDate> {
    let position = |names: &[&str], word: &str| {
        let starts =
            |name: &&str| name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
        names.iter().position(starts).filter(|_| word.len() >= 3)
    };
    let (mut numbers, mut named_month) = (Vec::new(), None);
    for word in text.split([' ', ',', '.', '-', '/', '年', '月', '日']).filter(|word| !word.is_empty()) {
        let number = ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end)).unwrap_or(word);
        match position(&MONTHS, word) {
            _ if is_digits(number) => numbers.push(number),
            Some(index) if named_month.is_none() => named_month = Some(index as u32 + 1),
            _ if word == "at" || position(&WEEKDAYS, word).is_some() => {}
            _ => return None,
        }
    }
    let number = |digits: &str| digits.parse::<u32>().ok();
    let (year, month, day) = match (named_month, &numbers[..]) {
        (Some(month), &[year, day]) if year.len() == 4 => (year, month, day),
        (Some(month), &[day, year]) => (year, month, day),
        (None, &[all]) if all.len() == 8 => (&all[..4], number(&all[4..6])?, &all[6..]),
        (None, &[year, month, day]) if year.len() == 4 => (year, number(month)?, day),
        // With dashes and a short year, even the year's place is in doubt.
        (None, &[_, _, year]) if year.len() == 2 && text.contains('-') => return None,
        // Those who write dates with points put the day first.
        (None, &[day, month, year]) if order == DateOrder::DayFirst || text.contains('.') => {
            (year, number(month)?, day)
        }
        (None, &[month, day, year]) => (year, number(month)?, day),
        _ => return None,
    };
    let year = match (year.len(), year.parse::<i32>().ok()?) {
        (4, year) => year,
        (2, year @ ..70) => 2000 + year,
        (2, year) => 1900 + year,
        _ => return None,
    };
    NaiveDate::from_ymd_opt(year, month, number(day)?)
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
