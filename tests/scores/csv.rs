//! CSV as spreadsheets save it and people type it.

use parlour::diagnostic::Action;
use parlour::scores::{DateOrder, DecimalMark, ImportOptions, Order, PartialSettings, Table};

use crate::{dates, import, import_error, points, results, skipped_lines, times};

fn refusal(mut table: Table, file: &str) -> &'static str {
    let code = import_error(&mut table, file).code();
    assert!(table.entries().is_empty());
    code
}

#[test]
fn every_ordinary_saving_gives_the_same_table() {
    let clean = "player,time,date\n\"Lee, Zoë\",96.3,2031-03-14\nBo,1203.5,2031-03-04\n";
    let mut expected = times(&[]);
    import(&mut expected, clean);
    assert_eq!(results(&expected), [("Lee, Zoë", 96_300), ("Bo", 1_203_500)]);
    let savings: [Vec<u8>; 10] = [
        format!("\u{FEFF}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', "\r").into(),
        format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "sep=;\nName;Zeit;Datum\nLee, Zoë;96,3;14.03.2031\nBo;1.203,5;04.03.2031".into(),
        "Player scores,,\n\n Date , PLAYER NAME , Time (s) \n3/14/2031, \"Lee, Zoë\", 96.3 s\n,,\n3/4/2031, Bo, \"1,203.5\"\n".into(),
        "playerName\tTime\tWhen\nLee, Zoë\t1:36.3\t14 Mar 2031\nBo\t20:03.5\t4 Mar 2031\n".into(),
        "name|time_ms|date|\nLee, Zoë|96300|47921|\nBo|1203500|47911|\n".into(),
        "Lee, Zoë;96,3;2031-03-14\nBo;1203,5;2031-03-04\n".into(),
        format!("{clean}Total,1299.8,\n").into(),
        format!("# exported\n{clean}").into(),
    ];
    for saving in savings {
        let mut table = times(&[]);
        import(&mut table, &saving);
        assert_eq!(table, expected, "{}", String::from_utf8_lossy(&saving));
    }
}

#[test]
fn a_doubt_is_settled_by_the_column_or_by_the_user() {
    let mut table = times(&[]);
    import(&mut table, "name;time\na;1,234\nb;5,5\n");
    import(&mut table, "name;time\nc;1.234\nd;7,5\n");
    import(&mut table, "name;time\ne;8.125\nf;9.250\n");
    assert_eq!(
        results(&table),
        [("a", 1234), ("b", 5500), ("d", 7500), ("e", 8125), ("f", 9250), ("c", 1_234_000)]
    );

    assert_eq!(refusal(times(&[]), "name;time\na;1,234\n"), "ambiguous-value");
    assert_eq!(refusal(times(&[]), "name;time\na;1.234\nb;96\n"), "ambiguous-value");
    assert_eq!(refusal(points(&[]), "name;score\na;1.234\n"), "ambiguous-value");
    assert_eq!(refusal(points(&[]), "name,score,date\na,1,03/04/2031\n"), "ambiguous-date");
    assert_eq!(
        refusal(points(&[]), "name,score,date\na,1,03/04/2031\nb,1,13/04/2031\nc,1,04/13/2031"),
        "ambiguous-date"
    );
    assert_eq!(refusal(times(&[]), "name,score,time\na,1,2\n"), "which-column");
    assert_eq!(refusal(points(&[]), "name,time\na,2\n"), "which-column");

    let (mut options, mut table) = (ImportOptions::default(), points(&[]));
    options.decimal_mark = Some(DecimalMark::Comma);
    options.date_order = Some(DateOrder::MonthFirst);
    options.player_column = Some("Gracz".into());
    options.value_column = Some("wynik".into());
    table.import(b"Gracz;Wynik;Date\na;1.234;03/04/2031\n", &options).unwrap();
    assert_eq!((results(&table), dates(&table)), (vec![("a", 1234)], vec!["2031-03-04".into()]));
}

#[test]
fn a_question_about_a_column_suggests_the_action_that_settles_it() {
    for (file, action) in [
        ("user,nickname,score\na,b,1\n", Action::ChoosePlayerColumn),
        ("name,score,result\na,1,2\n", Action::ChooseValueColumn),
        ("name,score,when,played\na,1,,\n", Action::ChooseDateColumn),
    ] {
        let error = import_error(&mut points(&[]), file);
        assert_eq!(error.diagnostic().action, Some(action), "{file}");
    }
}

#[test]
fn a_bad_row_is_reported_with_its_line() {
    let mut table = points(&[]);
    let file = "name,score,date,club\n\"two\nlines\",9,,North\nBo,12,7,2031-03-04,x\nCy,,,\nDee,5,soon,\nTotal,3,2031-03-04,\n";
    assert_eq!(skipped_lines(&import(&mut table, file)), [4, 5, 6]);
    assert_eq!(results(&table), [("two\nlines", 9), ("Total", 3)]);
    assert_eq!(table.entries()[0].field("fields"), Some(r#"{"club":"North"}"#));
}

#[test]
fn a_row_of_results_is_never_taken_for_the_headings() {
    let mut table = points(&[]);
    import(&mut table, "Ann,9\nPlayer 2,5 points\n");
    import(&mut table, "name;score;remark\nBo;3;new name,low score,a,b,c\n");
    assert_eq!(results(&table), [("Ann", 9), ("Player 2", 5), ("Bo", 3)]);
}

#[test]
fn categories_and_games_are_not_mixed_unasked() {
    let file = "name,score,category\nAnn,9,junior\nBo,5,senior\n";
    assert_eq!(refusal(points(&[]), file), "which-group");
    for (group, added) in [("Senior", 1), ("*", 2)] {
        let mut options = ImportOptions::default();
        options.group = Some(group.into());
        assert_eq!(points(&[]).import(file.as_bytes(), &options).unwrap().added, added);
    }
    let joined = "player,value,game,order,details\nAnn,9,Comet,highest,\nBo,5,Meteor,highest,\n";
    assert_eq!(skipped_lines(&import(&mut points(&[]), joined)), [3]);
}

#[test]
fn a_new_table_takes_its_unit_from_the_column() {
    let mut chosen = PartialSettings::default();
    (chosen.game, chosen.order) = (Some("Comet".into()), Some(Order::Lowest));
    for (file, unit) in [
        ("name,time\na,5", "seconds"),
        ("name,score\na,1:05", "seconds"),
        ("name,moves\na,5", "moves"),
        ("name,score\na,5", "points"),
    ] {
        let table = Table::for_import(file.as_bytes(), &chosen, &ImportOptions::default()).unwrap();
        assert_eq!(table.settings().unit.to_string(), unit, "{file}");
    }
}

#[test]
fn what_would_be_misread_stops_the_import() {
    for (file, code) in [
        ("Name,Minutes,Seconds\nAnn,1,30\n", "which-column"),
        ("Name,Time\nAnn,0.001114583\n", "ambiguous-value"),
        ("Name,Time\nAnn,30\n\"Bo,20\nCy,10\n", "csv-syntax"),
        (r#"[{"name":"Ann","time":30}]"#, "unknown-format"),
    ] {
        assert_eq!(refusal(times(&[]), file), code, "{file}");
    }
    let mut table = times(&[]);
    import(&mut table, "Name,Seconds\nAnn,0.051114583\n");
    assert_eq!(results(&table), [("Ann", 51)]);
}

#[test]
fn a_sheet_of_several_games_gives_the_rows_of_the_tables_game() {
    let mut table = points(&[]);
    let imported = import(&mut table, "Name,Game,Score\nAnn,comet,30\nBo,Pinball,20\n");
    assert_eq!((results(&table), skipped_lines(&imported)), (vec![("Ann", 30)], vec![3]));
    assert_eq!(import(&mut table, "Name,Game,Score\nCy,1,30\nCy,2,20\n").added, 2);
}
