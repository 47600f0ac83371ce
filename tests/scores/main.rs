//! Score tables, through the library and the `scores` command.

#[path = "../common/mod.rs"]
mod common;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[path = "../common/kill.rs"]
mod kill;

mod commands;
mod copies;
mod csv;
mod exports;
mod faults;
mod format;
mod import_whole;
mod imports;
mod league;
mod merging;
mod records;
mod removal;
mod typing;

use parlour::scores::{
    Date, ExportFormat, ImportOptions, Imported, Order, Score, Settings, Table, Unit, View,
};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn score(player: &str, value: i64) -> Score {
    Score::new(player, value, date("2031-03-04T09:05:07Z"))
}

fn comet() -> Settings {
    Settings::new("Comet", Order::Highest, Unit::points())
}

fn points(results: &[(&str, i64)]) -> Table {
    filled(comet(), results)
}

fn times(results: &[(&str, i64)]) -> Table {
    filled(Settings::preset("4digits").unwrap(), results)
}

fn filled(settings: Settings, results: &[(&str, i64)]) -> Table {
    let mut table = Table::new(settings).unwrap();
    for &(player, value) in results {
        table.add(score(player, value)).unwrap();
    }
    table
}

/// Each entry's player, or `?`, and its value.
fn results(table: &Table) -> Vec<(&str, i64)> {
    table.entries().iter().map(|entry| (entry.player().unwrap_or("?"), entry.value())).collect()
}

fn dates(table: &Table) -> Vec<String> {
    table.entries().iter().map(|entry| entry.date().map_or("?".into(), |date| date.to_string())).collect()
}

fn import(table: &mut Table, file: impl AsRef<[u8]>) -> Imported {
    table.import(file.as_ref(), &ImportOptions::default()).unwrap()
}

#[track_caller]
fn import_error(table: &mut Table, file: impl AsRef<[u8]>) -> parlour::Error {
    table.import(file.as_ref(), &ImportOptions::default()).unwrap_err()
}

fn export(table: &Table, format: ExportFormat) -> String {
    table.export(format, &View::all()).unwrap()
}

/// The table as it comes back from its file.
fn reread(table: &Table) -> Table {
    Table::from_bytes(&table.to_bytes()).unwrap()
}

fn record_of(game: &str) -> String {
    std::fs::read_to_string(common::project_file(&format!("fixtures/record/v1/{game}.json"))).unwrap()
}

fn skipped_lines(imported: &Imported) -> Vec<u64> {
    let skips = imported.diagnostics.iter().filter(|warning| warning.code == "line-skipped");
    skips.map(|warning| warning.place.unwrap().line).collect()
}

fn text_of(table: &Table) -> String {
    String::from_utf8(table.to_bytes()).unwrap()
}

/// The table after someone has changed its file in an editor.
fn edited(table: &Table, from: &str, to: &str) -> Table {
    let text = text_of(table);
    assert!(text.contains(from), "{from} is not in {text}");
    Table::from_bytes(text.replacen(from, to, 1).as_bytes()).unwrap()
}
