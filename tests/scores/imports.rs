//! The score files of 4digits, GNOME and KDE.

use std::fs;

use parlour::scores::{ExportFormat, ImportFormat, ImportOptions, MAX_IMPORT_BYTES, Score};
use serde_json::{Value, json};

use crate::common::{Run, Sandbox, project_file, shared_file};
use crate::{
    comet, date, dates, export, filled, import, import_error, points, reread, results, skipped_lines, times,
};

#[test]
fn fourdigits_lines_are_read_or_reported() {
    let file = b"Eve Ray 12.5s Sat Mar 01 10:00:00 2031\r\n\r\n7s old Sun Mar 02 10:00:00 2031\nno time here\n\
        Jo 30s Sa M\xE4r 01 10:00:00 2031\n9s\na 1s Sat Mar 01 10:00:00 2031b 2s Sat Mar 01 11:00:00 2031\n5s 40s Mon Feb 31 10:00:00 2031";
    let mut table = times(&[]);
    let imported = import(&mut table, file);
    assert_eq!((imported.format, skipped_lines(&imported)), (ImportFormat::FourDigits, vec![4, 6, 7]));
    assert_eq!(results(&table), [("old", 7000), ("Eve Ray", 12_500), ("Jo", 30_000), ("5s", 40_000)]);
    assert_eq!(dates(&table), ["2031-03-02T10:00:00", "2031-03-01T10:00:00", "?", "?"]);
    assert_eq!(import_error(&mut points(&[]), file).code(), "table-mismatch");
}

#[test]
fn gnome_lines_are_read_or_reported() {
    let mut table = points(&[]);
    let imported = import(
        &mut table,
        "9#aGk= 1900000000 Eve, Ray\n8#!! 0 Bo\n7 1900000001\n+6 1 Cy\n5\n4 x Cy\n3 99999999999999 Far\n",
    );
    assert_eq!((imported.format, skipped_lines(&imported)), (ImportFormat::Gnome, vec![4, 5, 6]));
    assert_eq!(results(&table), [("Eve, Ray", 9), ("Bo", 8), ("?", 7), ("Far", 3)]);
    assert_eq!(dates(&table), ["2030-03-17T17:46:40Z", "?", "2030-03-17T17:46:41Z", "?"]);
    assert_eq!([0, 1].map(|index| table.entries()[index].field("note")), [Some("\"hi\""), None]);
}

#[test]
fn kde_groups_are_tables_of_their_own() {
    let file = fs::read(project_file("fixtures/score-files/cometrc")).unwrap();
    let mut table = filled(comet().in_category("easy"), &[]);
    let imported = import(&mut table, &file);
    assert_eq!((imported.format, imported.skipped), (ImportFormat::Kde, 2));
    assert_eq!(results(&table), [(" Zoë\\q", 90), ("Bo", 50), ("Al", 50)]);
    assert_eq!(table.entries()[0].field("fields"), Some(r#"{"Level":"3"}"#));

    for mut other in [points(&[]), filled(comet().in_category("Medium"), &[])] {
        let error = import_error(&mut other, &file);
        assert!(
            error.code() == "which-group" && error.to_string().contains("`Easy` and `Hard [x]`"),
            "{error}"
        );
    }
    let (mut options, mut table) = (ImportOptions::default(), points(&[]));
    options.group = Some("Hard [x]".into());
    table.import(&file, &options).unwrap();
    assert_eq!(results(&table), [("?", -1)]);
}

#[test]
fn importing_again_adds_only_what_is_new_and_equal_lines_are_two_results() {
    let (line, mut table) = ("ann 5s Sat Mar 01 10:00:00 2031\n", times(&[]));
    let mut counts = |file: String| {
        let imported = import(&mut table, file);
        (imported.added, imported.known)
    };
    assert_eq!(counts(line.repeat(2)), (2, 0));
    assert_eq!(counts(line.repeat(2)), (0, 2));
    assert_eq!(counts(line.repeat(3).replace("5s", "5.0s")), (1, 2));

    let mut other = times(&[]);
    import(&mut other, line);
    other.merge(table).unwrap();
    assert_eq!(other.entries().len(), 3, "two members imported the same file");
}

#[test]
fn a_file_exported_for_the_original_comes_back_with_only_its_new_games() {
    let mut table = times(&[]);
    table.add(Score::new("Ann Lee", 12_345, date("2031-03-04T09:05:07+02:00"))).unwrap();
    let file = export(&table, ExportFormat::FourDigits) + "bo 20s Wed Mar 05 10:00:00 2031\n";
    import(&mut table, file);
    assert_eq!(results(&table), [("Ann Lee", 12_345), ("bo", 20_000)]);
}

#[test]
fn what_is_no_score_file_is_refused() {
    let code = |file: &[u8]| import_error(&mut points(&[]), file).code();
    assert_eq!(code(b"Dear diary,\ntoday I won.\n"), "unknown-format");
    assert_eq!(code(&points(&[]).to_bytes()), "unknown-format");
    assert_eq!(code(b"name,score\nAnn,lots\n"), "nothing-readable");
    assert_eq!(code(&vec![0; MAX_IMPORT_BYTES as usize + 1]), "limit-exceeded");
    assert_eq!(code(&vec![b'\n'; 2_000_000 + 1]), "limit-exceeded");
    assert_eq!(import(&mut points(&[]), "\n").added, 0);
}

#[test]
fn warnings_are_capped_and_still_counted() {
    let imported = import(&mut points(&[]), format!("1 1 Ann\n{}", "x\n".repeat(10_000 + 5)));
    assert_eq!((imported.added, imported.skipped, imported.diagnostics.len()), (1, 10_000 + 5, 10_000));
}

#[test]
fn no_mangled_file_panics_or_spoils_the_table() {
    let mut random = fastrand::Rng::with_seed(3);
    for name in ["4digits.scores", "cometrc", "club.csv"] {
        let file = fs::read(project_file("fixtures/score-files").join(name)).unwrap();
        for _ in 0..500 {
            let mut bytes = file.clone();
            for _ in 0..4 {
                bytes[random.usize(..file.len())] = *random.choice(b"\"\n\r ,;:.-9s\\[]\xC3\0").unwrap();
            }
            let mut table = filled(times(&[]).settings().clone().in_category("Easy"), &[]);
            if table.import(&bytes, &ImportOptions::default()).is_ok() {
                assert_eq!(reread(&table), table);
                assert_eq!(import(&mut table, &bytes).added, 0);
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_sample_files_import_to_their_expected_rows() {
    let expected: Value =
        serde_json::from_slice(&fs::read(shared_file("data/scores/expected.json")).unwrap()).unwrap();
    for file in expected["files"].as_array().unwrap() {
        let group = |row: &Value| row["table"].as_str().unwrap_or_default().to_owned();
        let [rows, skipped] = ["rows", "skipped"].map(|key| file[key].as_array().unwrap());
        let mut groups: Vec<_> = rows.iter().map(group).collect();
        groups.dedup();
        groups.resize(groups.len().max(1), String::new());
        for name in groups {
            let (sandbox, path) =
                (Sandbox::new(), shared_file("data/scores").join(file["file"].as_str().unwrap()));
            let mut words = vec!["scores", "import", "t.json", path.to_str().unwrap(), "--json"];
            if let Some(unit) = file["unit"].as_str() {
                let order = if file["better"] == "less" { "lowest" } else { "highest" };
                words.extend(["--game", "Sample", "--unit", unit, "--order", order]);
            }
            if file["format"] == "kde" {
                words.extend(["--category", &name]);
            }
            let report = Run::of(sandbox.command(&words), b"").exits(0).json()["files"][0].take();
            assert_eq!(report["format"], file["format"]);
            let skipped: Vec<_> =
                skipped.iter().filter(|row| row["table"].is_null() || group(row) == name).collect();
            assert_eq!(report["skipped"], skipped.len(), "{path:?}");
            for (index, row) in skipped.iter().enumerate().filter(|(_, row)| row["line"].is_u64()) {
                assert_eq!(report["diagnostics"][index]["line"], row["line"], "{path:?}");
            }

            let table: Value = serde_json::from_slice(&sandbox.read("t.json")).unwrap();
            assert_eq!(table["category"].as_str().unwrap_or_default(), name);
            let rows: Vec<_> = rows.iter().filter(|row| group(row) == name).collect();
            assert_eq!(table["entries"].as_array().unwrap().len(), rows.len(), "{path:?}");
            for row in rows {
                let entry = &table["entries"][row["rank"].as_u64().unwrap() as usize - 1];
                let scale = if file["unit"] == "seconds" { 1000 } else { 1 };
                let value = row["ms"].as_i64().unwrap_or_else(|| row["score"].as_i64().unwrap() * scale);
                let fields = if row["fields"] == json!({}) { &Value::Null } else { &row["fields"] };
                assert_eq!(
                    ["player", "value", "date", "note", "fields"].map(|key| &entry[key]),
                    [&row["name"], &json!(value), &row["date"], &row["note"], fields],
                    "{path:?}"
                );
            }
        }
    }
}
