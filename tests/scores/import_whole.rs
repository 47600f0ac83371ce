//! An import keeps every result and every column, and garbles no name.

use parlour::scores::{
    EqualRows, ExportFormat, ImportFormat, ImportOptions, MAX_IMPORT_BYTES, Order, PartialSettings, Settings,
    Table, Unit, import_limit,
};
use serde_json::{Value, json};

use crate::common::{Run, Sandbox, shared_file};
use crate::{
    comet, dates, edited, export, filled, import, import_error, points, reread, results, text_of, times,
};

fn named(name: &str) -> ImportOptions {
    let mut options = ImportOptions::default();
    options.file_name = Some(name.into());
    options
}

/// How many results are added, and the codes of the warnings.
fn import_as(table: &mut Table, options: &ImportOptions, rows: &str) -> (usize, Vec<&'static str>) {
    let imported = table.import(format!("player,score\n{rows}").as_bytes(), options).unwrap();
    (imported.added, imported.diagnostics.iter().map(|warning| warning.code).collect())
}

#[test]
fn equal_undated_rows_in_two_files_are_two_results() {
    let files = [
        ("week1.csv", "Ann,10\nBo,7\n"),
        ("week2.csv", "Ann,10\nBo,9\n"),
        ("week2.csv", "Ann,10\nBo,9\nCy,1\n"),
    ];
    let mut table = points(&[]);
    for round in [[2, 2, 1], [0, 0, 0]] {
        let added = files.map(|(name, rows)| import_as(&mut table, &named(name), rows).0);
        assert_eq!(added, round);
        table = reread(&table);
    }
    assert_eq!(import_as(&mut table, &named("week1.csv"), files[0].1), (0, vec![]));

    let [mut one, mut other, mut same] = [points(&[]), points(&[]), points(&[])];
    import_as(&mut one, &named("results.csv"), files[0].1);
    import_as(&mut other, &named("results.csv"), files[1].1);
    import_as(&mut same, &named("download.csv"), "Bo,7\r\nAnn,10\r\n");
    assert_eq!((one.merge(same).unwrap().entries, one.merge(other).unwrap().entries), (2, 4));
}

#[test]
fn where_a_file_may_be_an_earlier_one_the_import_says_so_and_can_be_told() {
    let (mut first, rows) = (points(&[]), "Ann,10\nBo,7\nCy,3\n");
    import_as(&mut first, &named("a.csv"), rows);
    for (name, rows, added, if_known) in [
        ("copy.csv", rows, 0, 0),
        ("a.csv", "Ann,10\nBo,7\nCy,4\n", 1, 1),
        ("a.csv", "Ann,10\nBo,8\nCy,4\n", 3, 2),
        ("b.csv", "Ann,10\nBo,7\nCy,3\nDi,1\n", 4, 1),
    ] {
        let mut options = named(name);
        assert_eq!(import_as(&mut first.clone(), &options, rows), (added, vec!["equal-rows"]), "{rows}");
        for (choice, added) in [(EqualRows::New, rows.lines().count()), (EqualRows::Known, if_known)] {
            let mut table = first.clone();
            options.equal_rows = Some(choice);
            assert_eq!(import_as(&mut table, &options, rows), (added, vec![]), "{rows}");
            assert_eq!(import_as(&mut table, &options, rows).0, 0, "{rows}");
        }
    }
    let mut unsourced = edited(&points(&[]), "[]", r#"[{"player": "Ann", "value": 10}]"#);
    assert_eq!(import_as(&mut unsourced, &named("a.csv"), rows), (2, vec!["equal-rows"]));
    assert_eq!(import_as(&mut unsourced, &named("a.csv"), rows).0, 0);
}

#[test]
fn equal_long_and_empty_headings_lose_nothing() {
    let (long, mut table) = ("h".repeat(300), points(&[]));
    import(
        &mut table,
        format!("rank,player,score,note,note,note (2),,{long}a,{long}b,\n1,Ann,5,a,b,c,d,e,f,g\n"),
    );
    let fields: Value = serde_json::from_str(table.entries()[0].field("fields").unwrap()).unwrap();
    let short = ["rank", "note", "note (3)", "note (2)", "column 7", "column 10"].map(|key| &fields[key]);
    assert_eq!((json!(short), fields.as_object().unwrap().len()), (json!(["1", "a", "b", "c", "d", "g"]), 8));
    assert!(["a", "b"].iter().all(|end| text_of(&table).contains(&format!("{long}{end}"))));
}

#[test]
fn a_known_result_gains_new_columns_and_reports_changed_ones() {
    let mut table = points(&[]);
    import(&mut table, "player,score,date,club\nAnn,5,2031-03-04,North\n");
    let imported = import(&mut table, "player,score,date,club,note\nann ,5,2031-03-04,South,windy\n");
    assert_eq!((imported.added, imported.diagnostics[0].code), (0, "column-differs"));
    assert_eq!(table.entries()[0].field("fields"), Some(r#"{"club":"North","note":"windy"}"#));
}

#[test]
fn a_heading_says_how_to_read_its_times() {
    for (heading, cell, milliseconds) in [
        ("time (MM:SS:ms)", "02:03:40", 123_400),
        ("Best time [mm:ss:fff]", "2:03:045", 123_045),
        ("HH:MM:SS:cs", "1:02:03:04", 3_723_040),
        ("Time (SS:hh)", "59:07", 59_070),
        ("Time (h:mm)", "1:30", 5_400_000),
        ("Time (hh:mm:ss)", "01:23:45", 5_025_000),
        ("Time (mm:ss)", "1:23.5", 83_500),
        ("Time (hundredths)", "2345", 23_450),
    ] {
        let mut table = times(&[]);
        import(&mut table, format!("player,{heading}\nAnn,{cell}\n"));
        assert_eq!(results(&table), [("Ann", milliseconds)], "{heading}");
    }
    for (file, named) in [
        ("Name,Seconds,Hundredths\nAnn,23,45\n", "`Hundredths`"),
        ("Name,Time,1/100\nAnn,23,45\n", "`1/100`"),
        ("Name,Min,Sec,Tenths\nAnn,1,23,4\n", "`Min` and `Tenths`"),
        ("Name,MM:SS:ms\nAnn,1:23:45\nBo,1:23:450\n", ".45 or .045"),
        ("Name,MM:SS\nAnn,12:34:00\n", "as its heading says"),
    ] {
        let error = import_error(&mut times(&[]), file);
        assert!(error.to_string().contains(named), "{error}");
    }
}

#[test]
fn a_category_that_merge_refuses_is_refused() {
    let of = |category: &str| filled(comet().in_category(category), &[("Ann", 5)]);
    for (ours, theirs) in [("", "hard"), ("hard", ""), ("easy", "hard"), ("Hard", "hard")] {
        let csv = export(&of(theirs), ExportFormat::Csv);
        let codes = [
            of(ours).merge(of(theirs)).unwrap_err(),
            of(ours).import(csv.as_bytes(), &named("a.csv")).unwrap_err(),
        ];
        assert_eq!(codes.map(|error| error.code()), ["table-mismatch"; 2], "{ours} {theirs}");
    }
    for file in ["name,score,category\nBo,1,hard\n", "[KHighscore_hard]\n1_Score=1\n", "1 1900000000 Bo\n"] {
        for ours in ["", "easy"] {
            let mut options = named("hard");
            assert_eq!(
                of(ours).import(file.as_bytes(), &options).unwrap_err().code(),
                "table-mismatch",
                "{file}"
            );
            options.group = Some("hard".into());
            assert_eq!(of(ours).import(file.as_bytes(), &options).unwrap().added, 1, "{file}");
        }
    }
}

#[test]
fn our_own_csv_is_not_held_to_the_limits_of_other_files() {
    let lines = format!("[KHighscore]{}", "\\n".repeat(2_000_001));
    let table = edited(&points(&[("Ann", 5)]), "Ann", &format!("a\\n{lines}z"));
    let (csv, mut copy) = (export(&table, ExportFormat::Csv), points(&[]));
    import(&mut copy, &csv);
    assert!(copy == table);
    assert!(import_limit(csv.as_bytes()) > parlour::scores::MAX_TABLE_BYTES);
    assert_eq!(import_limit(b"player,value\n"), MAX_IMPORT_BYTES);
}

#[test]
fn each_board_of_a_gnome_history_is_a_category() {
    let date = "2031-03-04T09:05:07+0100";
    for (game, unit, lines, category, expected) in [
        ("Mines", "seconds", ["8 8 10 73", "16 16 40 200"], "8-8-10", ("?", 73_000)),
        ("Swell Foop", "points", ["6 5 3 120", "15 10 3 900"], "small-3", ("?", 120)),
        ("Tetravex", "seconds", ["3 41.250", "4 90"], "3x3", ("?", 41_250)),
        ("Mahjongg", "seconds", ["bridges 412 Ann Lee", "easy 377"], "bridges", ("Ann Lee", 412_000)),
    ] {
        let file = lines.map(|line| format!("{date} {line}\n")).concat();
        let settings = Settings::new(game, Order::Lowest, unit.parse().unwrap());
        let mut chosen = PartialSettings::from(settings.clone());
        chosen.category = None;
        let error = Table::for_import(file.as_bytes(), &chosen, &named("history")).unwrap_err();
        assert!(error.code() == "which-group" && error.to_string().contains(category), "{error}");
        let mut table = filled(settings.in_category(category), &[]);
        assert_eq!(import(&mut table, &file).format, ImportFormat::GnomeHistory);
        assert_eq!(
            (results(&table), dates(&table)),
            (vec![expected], vec!["2031-03-04T09:05:07+01:00".into()])
        );
    }
    let mut table = filled(Settings::new("Quadrapassel", Order::Highest, Unit::points()), &[]);
    assert_eq!(import(&mut table, format!("{date} 4200\ngarbage\n")).skipped, 1);
    assert_eq!(results(&table), [("?", 4200)]);
}

#[test]
fn a_name_that_does_not_decode_stops_the_import_until_its_encoding_is_named() {
    let files: [&[u8]; 5] = [
        b"bo 9s Tue Mar 04 09:05:07 2031\n\xA3ucja 5s Tue Mar 04 09:05:07 2031\n",
        b"9 1900000000 bo\n5 1900000000 \xA3ucja\n",
        b"\n2031-03-04T09:05:07Z easy 5 \xA3ucja\n",
        b"[KHighscore]\n1_Name=\xA3ucja\n1_Score=5\n[Window]\nTitle=\xFF\n",
        b"name,time\n\xA3ucja,5\n",
    ];
    for file in files {
        let sandbox = Sandbox::new();
        sandbox.write("old.txt", file);
        let line = "scores import t.json old.txt --game Race --order lowest --unit seconds";
        sandbox.run(line).exits(1).reports("old.txt:2").reports("--encoding");
        assert!(!sandbox.path("t.json").exists());
        sandbox.run(&format!("{line} --encoding windows-1250")).exits(0);
        assert!(sandbox.text("t.json").contains("\"Łucja\""));
    }
    let mut table = points(&[]);
    import(&mut table, b"R\xE9sultats\nname,score\nAnn,5\n");
    import(&mut table, "name,score\n\u{FFFD},4\n");
    assert_eq!(results(&table), [("Ann", 5), ("\u{FFFD}", 4)]);
}

#[test]
#[ignore = "needs ../shared"]
fn the_input_cases_give_their_expected_results() {
    let expected = std::fs::read(shared_file("data/input-cases/expected.json")).unwrap();
    let expected: serde_json::Map<_, _> = serde_json::from_slice(&expected).unwrap();
    let cases: Vec<_> = expected.iter().filter(|(_, case)| case["flags"].is_array()).collect();
    assert!(!cases.is_empty());
    for (name, case) in cases {
        let (sandbox, path) = (Sandbox::new(), shared_file("data/input-cases").join(name));
        let mut words = vec!["scores", "import", "t.json", path.to_str().unwrap()];
        words.extend(case["flags"].as_array().unwrap().iter().map(|flag| flag.as_str().unwrap()));
        let run = Run::of(sandbox.command(&words), b"");
        if let Some(error) = case["error"].as_str() {
            run.exits(1).reports(error);
            continue;
        }
        run.exits(0);
        let table = Table::from_bytes(&sandbox.read("t.json")).unwrap();
        let mut found: Vec<_> = table.entries().iter().map(|it| json!([it.player(), it.value()])).collect();
        let mut wanted = case["entries"].as_array().unwrap().clone();
        found.sort_by_key(Value::to_string);
        wanted.sort_by_key(Value::to_string);
        assert_eq!(found, wanted, "{name}");
    }
}

#[test]
fn a_merge_keeps_the_columns_of_both_copies_of_a_result() {
    let [mut one, mut other] = [points(&[]), points(&[])];
    import(&mut one, "name,score,date,venue\nAnn,5,2031-03-04,Leeds\n");
    import(&mut other, "name,score,date,board\nAnn,5,2031-03-04,7\n");
    one.merge(other.clone()).unwrap();
    other.merge(one.clone()).unwrap();
    assert_eq!(one.entries()[0].field("fields"), Some(r#"{"board":"7","venue":"Leeds"}"#));
    assert_eq!(one, other);
}

#[test]
fn a_sheet_with_some_of_our_headings_is_not_taken_for_our_export() {
    let mut table = points(&[]);
    import(&mut table, "name,score,details,game,order\nAnn,12,a close one,Comet,3\n");
    let fields = r#"{"details":"a close one","game":"Comet","order":"3"}"#;
    assert_eq!(table.entries()[0].field("fields"), Some(fields));
}
