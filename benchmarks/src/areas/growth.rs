//! What ten times the puzzles costs each verb of `spp`, also when all are faulty or the pack is one line.

use std::fs;
use std::path::Path;

use parlour::sudoku::{Cell, Grid};
use tempfile::TempDir;

use crate::{
    Report, Usage, best_of, distinct_puzzles, puzzle_set, release_command, run_expecting, unrelated_puzzles,
    write_pack,
};

const PACK: &str = "Work-Easy.spp";
const DEEP: &str = "validate PACK --deep --threads 1";

/// A command line, and its exit code when every puzzle is faulty. `LAST` stands for the number of puzzles.
type Verb = (&'static str, i32);

const QUICK: [Verb; 11] = [
    ("validate PACK --threads 1", 1),
    ("validate PACK --json --threads 1", 1),
    ("fmt PACK", 0),
    ("info PACK", 0),
    ("show PACK LAST", 0),
    ("meta PACK --title Tea", 0),
    ("add Out-Easy.spp PACK --threads 1", 1),
    ("convert PACK --to lines --threads 1", 0),
    ("convert PACK -o Out-Easy.spp --threads 1", 1),
    ("package PACK -o out.cab --threads 1", 1),
    ("rate PACK --threads 1", 1),
];
const SLOW: [Verb; 3] = [
    ("rate PACK --write --threads 1", 1),
    ("build PACK --publisher Acme -o out --threads 1", 1),
    ("print PACK -o out.pdf", 1),
];

pub fn measure(report: &mut Report) {
    let scratch = TempDir::new().unwrap();
    let folder = scratch.path();
    let easy = puzzle_set("easy-10000.txt");

    for (kind, is_faulty, line_end) in [("valid", false, "\n"), ("faulty, on one line", true, "")] {
        for (verbs, count) in [(&QUICK[..], 200_000), (&SLOW[..], 30_000)] {
            report.title(&format!("spp on {count} puzzles against a tenth: {kind}"));
            let mut puzzles = unrelated_puzzles(&easy, count);
            puzzles.iter_mut().filter(|_| is_faulty).for_each(spoil);
            write_packs(folder, puzzles, line_end);
            for &(line, exit_code) in verbs {
                compare(report, folder, count, line, if is_faulty { exit_code } else { 0 });
            }
        }
    }

    report.title("spp on 1000000 puzzles against a tenth");
    write_packs(folder, unrelated_puzzles(&easy, 1_000_000), "\n");
    compare(report, folder, 1_000_000, DEEP, 0);
    report.title("the same, when nearly all are disguises of others");
    write_packs(folder, distinct_puzzles(&easy, 1_000_000), "\n");
    compare(report, folder, 1_000_000, DEEP, 0);
    for count in ["100000", "1000000"] {
        spp(folder, &format!("package {count}.spp --name Tea -o {count}.cab"), 0);
    }
    compare(report, folder, 1_000_000, "unpack LAST.cab -o out", 0);

    report.title("spp generate, 20000 puzzles against a tenth");
    write_packs(folder, easy.repeat(2), "\n");
    compare(report, folder, 20_000, "generate --count LAST --seed 1 -o Out-Easy.spp --threads 1", 0);
}

/// The first two rows could change places, so the puzzle has several solutions.
fn spoil(puzzle: &mut Grid) {
    Cell::all().take(18).for_each(|cell| puzzle.set(cell, None));
}

/// Writes a pack of `puzzles` and one of a tenth, each named for its count.
fn write_packs(folder: &Path, puzzles: Vec<Grid>, line_end: &str) {
    for count in [puzzles.len() / 10, puzzles.len()] {
        let pack = folder.join(format!("{count}.spp"));
        write_pack(&pack, 1, &puzzles[..count]);
        fs::write(&pack, fs::read_to_string(&pack).unwrap().replace('\n', line_end)).unwrap();
    }
}

fn compare(report: &mut Report, folder: &Path, count: usize, line: &str, exit_code: i32) {
    let on = |count: usize| {
        for output in ["Out-Easy.spp", "out.cab", "out.pdf"] {
            let _ = fs::remove_file(folder.join(output));
        }
        let _ = fs::remove_dir_all(folder.join("out"));
        fs::copy(folder.join(format!("{count}.spp")), folder.join(PACK)).unwrap();
        spp(folder, &line.replace("PACK", PACK).replace("LAST", &count.to_string()), exit_code)
    };
    report.growth(
        line.trim_end_matches(" --threads 1"),
        best_of(2, [&mut || on(count / 10), &mut || on(count)]),
    );
}

fn spp(folder: &Path, line: &str, exit_code: i32) -> Usage {
    run_expecting(exit_code, release_command("spp").current_dir(folder).args(line.split(' ')))
}
