//! The original 4digits: `NAME TIMEs WEEKDAY MONTH DD HH:MM:SS YYYY` on each line.

use chrono::NaiveDateTime;

use super::reading::{Reading, lines};
use crate::diagnostic;
use crate::scores::entry::Draft;
use crate::scores::export::FOURDIGITS_NO_DATE;
use crate::scores::parse_value::is_digits;
use crate::scores::{Date, Settings, Unit};
use crate::{Error, Result};

pub(super) fn fits(line: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().collect();
    // Without a date after it, the time might as well be a cell of a CSV row.
    words
        .iter()
        .position(|word| is_time(word))
        .is_some_and(|at| words.len() - at > 5 || !line.contains([',', ';', '\t']))
}

pub(super) fn read(text: &str, reading: &mut Reading<'_>) -> Result<()> {
    reading.is_our_export = text.contains(FOURDIGITS_NO_DATE);
    reading.suggested = Settings::preset("4digits").map(Into::into).unwrap_or_default();
    // A user may have another name for the game, but it is none of our other games.
    let is_ours = reading.wanted.game.as_deref().and_then(Settings::preset).is_some();
    if lines(text).next().is_some() {
        reading.stated.unit = Some(Unit::time());
        reading.stated.game = reading.suggested.game.clone().filter(|_| is_ours);
    }
    lines(text).try_for_each(|line| reading.take(line, row(line.text)))
}

fn row(line: &str) -> Result<Draft> {
    let bad = |message| Error::new(diagnostic::Code::BadLine, message);
    let words: Vec<_> = line.trim().split(' ').collect();
    let at = words
        .iter()
        .rposition(|word| is_time(word))
        .ok_or_else(|| bad("the line has no time such as `96.3s`"))?;
    if words[1..].iter().filter(|word| is_clock(word)).count() > 1 {
        return Err(bad("two results are glued together on this line"));
    }
    let (name, date) = match &words[at + 1..] {
        // Release 0.8 put the time first.
        [name, date @ ..] if at == 0 => (name.to_string(), date),
        date => (words[..at].join(" "), date),
    };
    if name.is_empty() {
        return Err(bad("the line has no name"));
    }
    Ok(Draft::new(Some(name.trim_end()), Unit::time().parse_value(words[at])?, english_date(date)))
}

fn is_time(word: &str) -> bool {
    word.strip_suffix('s').is_some_and(|number| number.splitn(2, '.').all(is_digits))
}

fn is_clock(word: &str) -> bool {
    word.len() == 8 && word.split(':').all(|part| part.len() == 2 && is_digits(part))
}

/// The names of months follow the player's language, and only the English ones are certain.
fn english_date(words: &[&str]) -> Option<Date> {
    let words: Vec<_> = words.iter().filter(|word| !word.is_empty()).collect();
    let [_weekday, month, day, clock, year] = words[..] else { return None };
    let date = NaiveDateTime::parse_from_str(&format!("{month} {day} {clock} {year}"), "%b %d %T %Y").ok()?;
    // In lower case, `mar` is also the Finnish November.
    let is_english = date.format("%b").to_string() == **month;
    (is_english && year.len() == 4 && is_digits(year) && is_clock(clock)).then(|| date.into())
}
