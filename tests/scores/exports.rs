//! Names stay text in every export.

use parlour::scores::{ExportFormat, ImportOptions, PartialSettings, Settings, Table, View};

use crate::{export, filled, import, import_error, points, results, times};

const NAMES: [&str; 16] = [
    "=1+1",
    "+1",
    "-2",
    "@SUM(A1)",
    "\t=1",
    " =1",
    "'=1",
    "'Tis",
    "<b>&amp;",
    "a,\"b\";c",
    "a|b\\|*c*_[d](e)`",
    "two\r\nlines",
    " Dee ",
    "Zoë 李 سارة",
    "\u{202E}\x1b[31m",
    "12:00:00",
];

fn awkward() -> Table {
    let settings = Settings::new("=<i>|", parlour::scores::Order::Lowest, parlour::scores::Unit::time());
    filled(settings.in_category("@</title>"), &NAMES.iter().map(|&name| (name, 1234)).collect::<Vec<_>>())
}

#[test]
fn csv_has_no_formula_and_imports_back_whole() {
    for table in [awkward(), points(&[("Total", i64::MAX), ("Ann", 0), ("Bo", i64::MIN)])] {
        let text = export(&table, ExportFormat::Csv);
        for row in ::csv::Reader::from_reader(text.as_bytes()).records() {
            for cell in
                row.unwrap().iter().filter(|cell| cell.parse::<i64>().is_err() || NAMES.contains(cell))
            {
                assert!(!cell.trim_start().starts_with(['=', '+', '-', '@']), "{cell}");
            }
        }
        let mut copy =
            Table::for_import(text.as_bytes(), &PartialSettings::default(), &ImportOptions::default())
                .unwrap();
        import(&mut copy, &text);
        assert_eq!(copy, table);
        assert_eq!(import(&mut copy, &text).added, 0);
    }
    let other_game = export(&points(&[("Ann", 1)]), ExportFormat::Csv);
    assert_eq!(import_error(&mut times(&[]), other_game).code(), "table-mismatch");
}

#[test]
fn no_formula_starts_where_a_spreadsheet_splits_at_semicolons_or_tabs() {
    let names = ["x;=1+1;", "x\t@a", "x; \"-1", "x;'=1", "x\n+1", ";;=", "x;y'"];
    let mut table = points(&names.map(|name| (name, 1)));
    import(&mut table, "name,score,note\nBo,2,x;=2+2;\n");
    let text = export(&table, ExportFormat::Csv);
    for cell in text.split([';', '\t', '\n']) {
        assert!(!cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']), "{cell}");
    }
    let mut copy = points(&[]);
    import(&mut copy, &text);
    assert_eq!(copy, table);
}

#[test]
fn html_shows_each_name_as_text_and_needs_nothing_else() {
    let page = export(&awkward(), ExportFormat::Html);
    let body = &page[page.find("<main>").unwrap()..page.find("</body>").unwrap()];
    let body = roxmltree::Document::parse(body).unwrap();
    let shown: Vec<_> = body.descendants().filter(|node| node.attribute("scope") == Some("row")).collect();
    assert_eq!(shown.len(), NAMES.len());
    for (cell, name) in shown.iter().zip(NAMES).filter(|(_, name)| !name.contains(char::is_control)) {
        assert_eq!(cell.first_child().unwrap().text(), Some(name));
    }
    for unwanted in ["<b>", "<i>", "@</title>", "<script", "url(", "href", "src=", "\x1b", "\u{202E}"] {
        assert!(!page.contains(unwanted), "{unwanted}");
    }
}

#[test]
fn markdown_keeps_its_columns_and_has_no_markup() {
    let text = export(&awkward(), ExportFormat::Markdown);
    assert!(text.starts_with("# =&lt;i&gt;\\|: \\@&lt;/title&gt;\n"), "{text}");
    assert!(text.contains("| 9 | &lt;b&gt;&amp;amp; | 1.234s | 2031-03-04 |\n"), "{text}");
    assert!(text.contains(r"| a\|b\\\|\*c\*\_\[d\](e)\` |"), "{text}");
    let rows: Vec<_> = text.lines().skip(6).collect();
    assert_eq!(rows.len(), NAMES.len());
    assert!(rows.iter().all(|row| row.replace(r"\\", "").replace(r"\|", "").matches('|').count() == 5));
}

#[test]
fn fourdigits_gets_what_the_original_can_read_and_save() {
    let mut table = times(&NAMES.iter().rev().map(|&name| (name, 30_000)).collect::<Vec<_>>());
    import(&mut table, "zed 9.96s xx\n");
    let text = export(&table, ExportFormat::FourDigits);
    assert!(
        text.starts_with("zed 10.0s ??? ??? ?? ??:??:?? ????\n12:00:00 30.0s Tue Mar 04 09:05:07 2031\n"),
        "{text}"
    );
    assert!(text.ends_with('\n') && text.lines().all(|line| line.split(' ').count() == 7));
    let mut copy = times(&[]);
    assert_eq!(import(&mut copy, &text).added, 10);
    assert_eq!(results(&copy)[3], ("Zoë_李_سارة", 30_000));
    assert_eq!(
        points(&[]).export(ExportFormat::FourDigits, &View::all()).unwrap_err().code(),
        "table-mismatch"
    );
}
