//! How the cost of each verb of `scores` grows with a table.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use parlour::scores::{ImportOptions, Score, Settings, Table};

use crate::{Report, Target, Usage, best_of, release_command, run};

const SIZES: [usize; 2] = [10_000, 100_000];
const ADD: &str = "add work.json --player Ann --value 96.3";

pub fn measure(report: &mut Report) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let folder = folder.path();
    let save =
        |name: &str, table: Table| fs::write(folder.join(name), table.to_bytes()).expect("writing a table");
    report.title("scores, and its verbs on 100,000 entries against 10,000");

    save("plain.json", table(100, 0));
    save("recorded.json", recorded(100));
    for (label, name) in [("", "plain.json"), (" with records", "recorded.json")] {
        let [add] = best_of(20, [&mut || scores(folder, name, ADD)]);
        report.figure(
            &format!("add to 100 entries{label}: CPU"),
            add.cpu * 1000.0,
            "ms",
            Target::AtMost(10.0),
        );
    }

    let first_entries = SIZES.map(|size| table(size, 0).entries()[0].id().to_string());
    for size in SIZES {
        save(&format!("{size}.json"), table(size, 0));
        // Half of its entries are in the other table too.
        let mut other = table(size / 2, 0);
        other.merge(table(size / 2, 1)).expect("tables of one game");
        save(&format!("{size}-other.json"), other);
    }
    for line in [
        ADD,
        "show work.json",
        "show work.json --all",
        "merge work.json SIZE-other.json --force -o work.json",
        "remove work.json ENTRY",
        "verify work.json",
        "repair work.json -o repaired.json",
        "export work.json --to html",
        "export work.json --all --force -o SIZE.csv",
        "import work.json SIZE.csv",
    ] {
        let at = |which: usize| {
            let size = SIZES[which];
            let line = line.replace("SIZE", &size.to_string()).replace("ENTRY", &first_entries[which]);
            scores(folder, &format!("{size}.json"), &line)
        };
        report.growth(line, best_of(5, [&mut || at(0), &mut || at(1)]));
    }
}

/// Runs a command line on `work.json`, a fresh copy of the table `name`.
fn scores(folder: &Path, name: &str, line: &str) -> Usage {
    fs::copy(folder.join(name), folder.join("work.json")).expect("copying a table");
    // Not even `--force` replaces a table that has results.
    let _ = fs::remove_file(folder.join("repaired.json"));
    run(release_command("scores").args(line.split(' ')).current_dir(folder))
}

fn empty() -> Table {
    Table::new(Settings::preset("4digits").expect("a preset")).expect("valid settings")
}

/// Random results of 500 players. A larger table of the same seed begins with a smaller one's.
fn table(size: usize, seed: u64) -> Table {
    let (mut random, mut file, mut table) = (fastrand::Rng::with_seed(seed), String::new(), empty());
    for _ in 0..size {
        let (seconds, date) = (random.u32(5..3000), random.u32(1_600_000_000..1_900_000_000));
        writeln!(file, "{seconds} {date} Player {}", random.u32(..500)).expect("text in memory");
    }
    table.import(file.as_bytes(), &ImportOptions::default()).expect("a GNOME file");
    table
}

fn recorded(size: usize) -> Table {
    let mut table = empty();
    // The same moves count once, so each game has a secret of its own.
    let secrets = (5..=9).flat_map(|a| {
        (5..=9).flat_map(move |b| (5..=9).flat_map(move |c| (5..=9).map(move |d| [a, b, c, d])))
    });
    let secrets = secrets.filter(|digits| (1..4).all(|at| !digits[..at].contains(&digits[at])));
    for (game, digits) in secrets.take(size).enumerate() {
        let secret = digits.map(|digit| digit.to_string()).concat();
        let record = serde_json::json!({
            "format": "parlour-record", "version": 1, "game": "4digits", "secret": secret, "milliseconds": 20_000 + game,
            "guesses": [{"guess": "1234", "reply": "0A0B"}, {"guess": "1230", "reply": "0A0B"}, {"guess": secret, "reply": "4A0B"}],
        });
        let score =
            Score::from_record("Ann", record.to_string().as_bytes(), "2031-03-04".parse().expect("a date"));
        table.add(score.expect("a won game")).expect("a new game");
    }
    table
}
