//! CSV for spreadsheets, with all that an import needs to rebuild the entries.

use crate::diagnostic::Code;
use crate::scores::file::Object;
use crate::scores::{Entry, MAX_OWN_CSV_BYTES, Standings};
use crate::support::spreadsheet::guarded;
use crate::{Error, Result};

pub(in crate::scores) const HEADINGS: [&str; 11] =
    ["rank", "player", "value", "date", "verified", "game", "category", "unit", "order", "top", "details"];

pub(super) fn write(standings: &Standings<'_>) -> Result<String> {
    const IN_MEMORY: &str = "memory takes any row of text";
    let settings = standings.settings;
    let (unit, order, top) =
        (settings.unit.to_string(), settings.order.to_string(), settings.top.to_string());
    let constant =
        [&settings.game, settings.category.as_deref().unwrap_or_default(), &unit, &order, &top].map(guarded);
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(HEADINGS).expect(IN_MEMORY);
    for row in &standings.rows {
        let cells = [
            row.rank.to_string(),
            guarded(row.entry.player().unwrap_or_default()).into_owned(),
            settings.unit.number(row.entry.value),
            row.entry.date.map(|date| date.to_string()).unwrap_or_default(),
            row.verified.to_string(),
        ];
        let details = String::from_utf8(details(row.entry)).expect(IN_MEMORY);
        let details = guarded(&details);
        let cells = cells.iter().map(String::as_bytes).chain(constant.iter().map(|cell| cell.as_bytes()));
        writer.write_record(cells.chain([details.as_bytes()])).expect(IN_MEMORY);
        writer.flush()?;
        // Each row repeats the game's name, which has no limit of its own.
        if writer.get_ref().len() as u64 > MAX_OWN_CSV_BYTES {
            let message =
                format!("the CSV file would be larger than the limit of {} MiB", MAX_OWN_CSV_BYTES >> 20);
            return Err(Error::new(Code::LimitExceeded, message));
        }
    }
    Ok(String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect(IN_MEMORY))
}

fn details(entry: &Entry) -> Vec<u8> {
    let mut json = Vec::new();
    let mut object = Object::begin(&mut json, "", ", ");
    object.details(entry);
    // An import trims the cell.
    if let Some(name) = entry.player().filter(|name| name.trim() != *name) {
        object.field("player", &name);
    }
    json.push(b'}');
    json
}
