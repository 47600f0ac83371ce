//! KDE's KHighscore: keys `RANK_FIELD` in groups of a game's settings file.

use std::collections::BTreeMap;

use super::reading::{Line, Reading, lines};
use crate::diagnostic::Code;
use crate::scores::entry::Draft;
use crate::scores::parse_value::is_digits;
use crate::scores::raw_json::{COLUMNS, RawJson};
use crate::{Error, Result};

/// One rank's fields, each with the line that last set it.
type Rank<'t> = BTreeMap<&'t str, (Line<'t>, String)>;

pub(super) fn begins_table(line: &str) -> bool {
    table_name(line.trim()).is_some()
}

pub(super) fn read(text: &str, reading: &mut Reading<'_>) -> Result<()> {
    let names: Vec<String> = lines(text).filter_map(|line| table_name(line.text.trim())).collect();
    if names.is_empty() && !text.trim().is_empty() {
        return Err(Error::new(Code::NothingReadable, "this file has no `[KHighscore]` group"));
    }
    let chosen = reading.choose_group(&names.iter().map(String::as_str).collect())?;
    if let Some(line) =
        lines(text).find(|line| table_name(line.text.trim()).is_some_and(|name| name == chosen))
    {
        reading.check_decoded(line, chosen, "the category")?;
    }
    for (number, mut rank) in ranks(text, chosen) {
        let name = rank.remove("Name");
        let Some((line, score)) = rank.remove("Score") else {
            if let Some((line, _)) = name.as_ref().or(rank.values().next()) {
                reading
                    .take(*line, Err(Error::new(Code::BadValue, format!("rank {number} has no score"))))?;
            }
            continue;
        };
        if score == "-" {
            continue;
        }
        for (line, text) in name.iter().chain(rank.values()) {
            reading.check_decoded(*line, text, "this line")?;
        }
        let row = reading.whole_score(&score).map(|value| {
            let mut row = Draft::new(name.as_ref().map(|(_, name)| name.as_str()), value, None);
            let fields: BTreeMap<_, _> = rank.iter().map(|(field, (_, text))| (field, text)).collect();
            if !fields.is_empty() {
                row.other.insert(COLUMNS.into(), RawJson::of(&fields));
            }
            row
        });
        reading.take(line, row)?;
    }
    Ok(())
}

/// The name of the table that a group's heading begins. A subgroup begins none.
fn table_name(line: &str) -> Option<String> {
    let (name, rest) = line.strip_prefix("[KHighscore")?.split_once(']')?;
    let name = if name.is_empty() { name } else { name.strip_prefix('_')? };
    matches!(rest, "" | "[$i]").then(|| unescape(name))
}

fn ranks<'t>(text: &'t str, table: &str) -> BTreeMap<u64, Rank<'t>> {
    let (mut ranks, mut is_inside) = (BTreeMap::<u64, Rank<'t>>::new(), false);
    for line in lines(text) {
        let content = line.text.trim_ascii();
        if content.starts_with('[') {
            is_inside = table_name(content).is_some_and(|name| name == table);
        }
        let (key, value) = content.split_once('=').map_or((content, None), |(key, value)| (key, Some(value)));
        let mut parts = key.trim_end().split('[');
        let Some((number, field)) = parts.next().and_then(|name| name.split_once('_')) else { continue };
        let suffixes: Vec<_> = parts.collect();
        let is_translation = suffixes.iter().any(|suffix| !suffix.starts_with('$'));
        let number = number.parse().ok().filter(|&rank| is_inside && is_digits(number) && rank > 0);
        let Some(number) = number.filter(|_| !is_translation) else { continue };
        let rank = ranks.entry(number).or_default();
        if suffixes.iter().any(|suffix| suffix.contains('d')) {
            rank.remove(field);
        } else if let Some(value) = value {
            rank.insert(field, (line, unescape(value.trim_ascii())));
        }
    }
    ranks
}

fn unescape(text: &str) -> String {
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    let hex = |digit: u8| char::from(digit).to_digit(16).map(|value| value as u8);
    while let Some(&first) = rest.first() {
        let (byte, length) = match *rest {
            [b'\\', b's', ..] => (b' ', 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b'r', ..] => (b'\r', 2),
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', b'x', high, low, ..] => {
                hex(high).zip(hex(low)).map_or((first, 1), |(high, low)| (high << 4 | low, 4))
            }
            _ => (first, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
