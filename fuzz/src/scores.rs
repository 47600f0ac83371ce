//! Score tables, their repair, and other programs' score files.

use parlour::deck::Trust;
use parlour::scores::{
    ExportFormat, ImportFormat, ImportOptions, Order, PartialSettings, Settings, Table, Unit, View,
};

use crate::support::{accepted, assert_presentable};

pub fn table(bytes: &[u8]) {
    let parsed = accepted(Table::from_bytes(bytes));
    let fallback = Settings::new("Comet", Order::Highest, Unit::points()).into();
    let repaired = accepted(Table::repair(bytes, &fallback));
    if let Some(table) = &parsed {
        // Damage before a table costs none of the entries that name a player.
        if bytes.starts_with(b"{") {
            let named = |table: &Table| {
                table.entries().iter().chain(table.removed()).filter_map(|entry| entry.player()).count()
            };
            let salvaged = accepted(Table::repair(&[b"x", bytes].concat(), &fallback));
            assert!(salvaged.as_ref().map_or(0, |saved| named(&saved.table)) >= named(table), "{salvaged:?}");
        }
        assert!(
            repaired.as_ref().is_some_and(|repaired| repaired.table == *table && repaired.lost.is_empty())
        );
    }
    if let Some(repaired) = repaired {
        repaired.lost.iter().for_each(assert_presentable);
        check(&repaired.table);
    }
}

pub fn import(bytes: &[u8], format: ImportFormat) {
    let mut options = ImportOptions::default();
    let stated = |order, unit| (Settings::new("Comet", order, unit).into(), Some(format));
    let chosen;
    (chosen, options.format) = match bytes.len() % 3 {
        0 => stated(Order::Highest, Unit::points()),
        1 => stated(Order::Lowest, Unit::time()),
        _ => (PartialSettings::default(), None),
    };
    let Some(mut table) = accepted(Table::for_import(bytes, &chosen, &options)) else { return };
    let Some(imported) = accepted(table.import(bytes, &options)) else {
        return assert_eq!(table.entries(), []);
    };
    imported.diagnostics.iter().for_each(assert_presentable);
    assert_eq!(table.entries().len(), imported.added);
    assert_eq!(table.import(bytes, &options).unwrap().added, 0);
    check(&table);
}

/// A table comes back from its file and from its CSV, and merging it with itself changes nothing.
fn check(table: &Table) {
    let written = table.to_bytes();
    let mut again = Table::from_bytes(&written).unwrap();
    assert_eq!(String::from_utf8_lossy(&again.to_bytes()), String::from_utf8_lossy(&written));
    again.merge(table.clone()).unwrap();
    assert_eq!(again.entries(), table.entries());
    table.verify(&Trust::default());
    if let Some(entry) = table.entries().first() {
        let mut changed = table.clone();
        assert_eq!(changed.remove(entry.id()).unwrap().entries, table.entries().len() - 1);
        changed.restore(entry.id()).unwrap();
        assert_eq!(Table::from_bytes(&changed.to_bytes()).unwrap().entries(), table.entries());
    }

    let export = |format| accepted(table.export(format, &View::all()));
    let _ = [ExportFormat::FourDigits, ExportFormat::Markdown].map(export);
    assert!(!export(ExportFormat::Html).unwrap().contains("<script"));
    let csv = export(ExportFormat::Csv).unwrap();
    let mut options = ImportOptions::default();
    options.format = Some(ImportFormat::Csv);
    if let Some(imported) = accepted(again.import(csv.as_bytes(), &options)) {
        assert_eq!(imported.added, 0, "{csv}");
    }
}
