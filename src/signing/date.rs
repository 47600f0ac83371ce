//! The one spelling of a signed date, `2030-01-02T03:04:05Z`, which is how chrono writes a whole second in UTC.

use chrono::{DateTime, SecondsFormat, Utc};
use serde::{Deserialize, Deserializer, de};

/// The last second of the year 9998, so that a deadline which follows from a date still has a four-digit year.
const LATEST: i64 = 253_370_764_799;

/// The nearest date that can be signed: a whole second of the years 1970 to 9998.
pub(crate) fn signable(date: DateTime<Utc>) -> DateTime<Utc> {
    DateTime::from_timestamp(date.timestamp().clamp(0, LATEST), 0).unwrap_or_default()
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<DateTime<Utc>, D::Error> {
    let written = String::deserialize(deserializer)?;
    let date = DateTime::parse_from_rfc3339(&written).ok().map(|date| signable(date.to_utc()));
    date.filter(|&date| date.to_rfc3339_opts(SecondsFormat::Secs, true) == written)
        .ok_or_else(|| de::Error::custom("expected a date like 2030-01-02T03:04:05Z, from 1970 to 9998"))
}
