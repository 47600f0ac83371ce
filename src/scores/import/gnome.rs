//! libgnome-games-support: `SCORE[#NOTE] TIME NAME` on each line, and one file for each category.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use chrono::DateTime;

use super::reading::{Reading, lines, whole_number};
use crate::diagnostic::Code;
use crate::scores::Date;
use crate::scores::entry::Draft;
use crate::scores::raw_json::RawJson;
use crate::words::quoted;
use crate::{Error, Result};

pub(super) fn fits(line: &str) -> bool {
    let Fields { score, time, .. } = Fields::of(line);
    whole_number(score).and(time.and_then(whole_number)).is_some()
}

pub(super) fn read(text: &str, reading: &mut Reading<'_>) -> Result<()> {
    let is_key = |name: &String| name.chars().all(|sign| sign.is_ascii_alphanumeric() || "-_".contains(sign));
    let key = reading.options.file_name.clone().filter(is_key);
    if let Some((key, category)) = key.as_ref().zip(reading.wanted.category.as_ref())
        && !key.eq_ignore_ascii_case(category)
        && reading.options.group.is_none()
    {
        return Err(reading.other_category(key));
    }
    reading.suggested.category = key;
    for line in lines(text) {
        let row = row(line.text, reading);
        reading.take(line, row)?;
    }
    Ok(())
}

struct Fields<'t> {
    score: &'t str,
    note: Option<&'t str>,
    time: Option<&'t str>,
    name: Option<&'t str>,
}

impl<'t> Fields<'t> {
    fn of(line: &'t str) -> Self {
        let mut fields = line.splitn(3, ' ');
        let mut first = fields.next().unwrap_or_default().splitn(2, '#');
        Self {
            score: first.next().unwrap_or_default(),
            note: first.next(),
            time: fields.next(),
            name: fields.next(),
        }
    }
}

fn row(line: &str, reading: &Reading<'_>) -> Result<Draft> {
    let Fields { score, note, time, name } = Fields::of(line);
    let value = reading.whole_score(score)?;
    let time = time.ok_or_else(|| Error::new(Code::BadDate, "the score has no time after it"))?;
    let seconds = whole_number(time).ok_or_else(|| {
        Error::new(Code::BadDate, format!("the time {} is not a number of seconds", quoted(time)))
    })?;
    let date = DateTime::from_timestamp(seconds, 0)
        .map(Date::from)
        .filter(|date| seconds != 0 && date.is_storable());
    let mut row = Draft::new(name, value, date);
    if let Some(note) = note.and_then(|note| STANDARD.decode(note).ok()).filter(|note| !note.is_empty()) {
        row.other.insert("note".into(), RawJson::of(&reading.options.encoding.decode(&note).0));
    }
    Ok(row)
}
