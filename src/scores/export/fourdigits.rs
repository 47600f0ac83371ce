//! The original 4digits splits lines at spaces, and fails to save a file of more than ten.

use crate::diagnostic;
use crate::scores::{Entry, Order, Table, View};
use crate::words::is_unprintable;
use crate::{Error, Result};

const PLACES: usize = 10;
/// Five words, like a date.
pub(in crate::scores) const NO_DATE: &str = "??? ??? ?? ??:??:?? ????";

pub(super) fn write(table: &Table, view: &View) -> Result<String> {
    if !table.settings.unit.is_time() || table.settings.order != Order::Lowest {
        let message =
            format!("4digits keeps times, fastest first, and this table ranks {}", table.settings.ranking());
        return Err(Error::new(diagnostic::Code::TableMismatch, message));
    }
    Ok(table.places(view).iter().take(PLACES).map(|(_, entry)| line(entry) + "\n").collect())
}

pub(in crate::scores) fn line(entry: &Entry) -> String {
    // `None` is what the original writes when it knows no name.
    let name = entry
        .player()
        .unwrap_or("None")
        .replace(|sign: char| sign.is_whitespace() || is_unprintable(sign), "_");
    let tenths = entry.value.saturating_add(50) / 100;
    let date = entry.date.map_or(NO_DATE.into(), |date| date.local().format("%a %b %d %T %Y").to_string());
    format!("{name} {}.{}s {date}", tenths / 10, tenths % 10)
}
