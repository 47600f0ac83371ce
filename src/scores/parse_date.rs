//! Dates as people write them.

use std::str::FromStr;

use chrono::{FixedOffset, Month, NaiveDate, NaiveTime, Timelike};
use serde::{Deserialize, Serialize};

use super::Date;
use super::parse_value::{is_digits, plain};
use crate::diagnostic::Code;
use crate::words::quoted;
use crate::{Error, Result};

const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// How to read a date such as `03/04/2031`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum DateOrder {
    /// 3 April.
    DayFirst,
    /// 4 March.
    MonthFirst,
}

impl Date {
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
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text, None)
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
    let (mut numbers, mut named_month) = (Vec::new(), None);
    for word in text.split([' ', ',', '.', '-', '/', '年', '月', '日']).filter(|word| !word.is_empty()) {
        let number = ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end)).unwrap_or(word);
        // chrono knows a month whole and by three letters, but people also write `sept`.
        let short = word.get(..3).unwrap_or_default();
        match short.parse::<Month>().ok().filter(|month| month.name().to_lowercase().starts_with(word)) {
            _ if is_digits(number) => numbers.push(number),
            Some(month) if named_month.is_none() => named_month = Some(month.number_from_month()),
            _ if word == "at" || WEEKDAYS.iter().any(|day| word.len() >= 3 && day.starts_with(word)) => {}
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
