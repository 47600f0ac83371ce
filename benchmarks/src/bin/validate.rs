//! All of `spp validate`, from starting the process to its exit.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use benchmarks::{
    Report, Target, Usage, best_of, distinct_puzzles, peer_checks, puzzle_set, release_command, run,
    run_expecting, write_pack,
};
use parlour::sudoku::{Cell, Grid};
use tempfile::TempDir;

const ROUNDS: usize = 7;

fn main() -> ExitCode {
    let folder = TempDir::new().unwrap();
    let mut report = Report::new("spp validate, on one thread unless said");
    against_the_crate(folder.path(), &mut report);
    against_xmllint(folder.path(), &mut report);
    on_two_cores(folder.path(), &mut report);
    on_two_puzzles(folder.path(), &mut report);
    on_ten_times_the_input(folder.path(), &mut report);
    report.finish()
}

fn pack(folder: &Path, name: &str, puzzles: &[Grid]) -> PathBuf {
    let path = folder.join(format!("{name}-Easy.spp"));
    write_pack(&path, 1, puzzles);
    path
}

fn validate(pack: &Path, threads: usize) -> Command {
    let mut command = release_command("spp");
    command.args(["validate", "--threads", &threads.to_string()]).arg(pack);
    command
}

fn against_the_crate(folder: &Path, report: &mut Report) {
    for (name, target) in [
        ("easy-10000", Target::None),
        ("17clue-10000", Target::AtLeast(2.0)),
        ("minimal-10000", Target::AtLeast(1.5)),
        ("top1465", Target::AtLeast(1.5)),
        ("hardest-2000", Target::AtLeast(1.5)),
    ] {
        let puzzles = puzzle_set(&format!("{name}.txt"));
        let pack = pack(folder, name, &puzzles);
        let [ours, peer] =
            best_of(ROUNDS, [&mut || run(&mut validate(&pack, 1)), &mut peer_checks(&puzzles)]);
        let label = format!("{name} in {:.1} ms: speed against the sudoku crate", ours.cpu * 1e3);
        report.figure(&label, peer.cpu / ours.cpu, "×", target);
    }
}

fn against_xmllint(folder: &Path, report: &mut Report) {
    let pack = pack(folder, "Million", &distinct_puzzles(&puzzle_set("easy-10000.txt"), 1_000_000));
    let mut xmllint = || run(Command::new("xmllint").args(["--stream", "--noout"]).arg(&pack));
    let [ours, peer] = best_of(ROUNDS, [&mut || run(&mut validate(&pack, 1)), &mut xmllint]);
    let label = format!("1,000,000 easy in {:.2} s: CPU time against xmllint --stream", ours.cpu);
    report.figure(&label, ours.cpu / peer.cpu, "×", Target::AtMost(1.0));
    report.figure("1,000,000 easy: peak memory", ours.peak_mib, "MiB", Target::AtMost(64.0));
}

fn on_two_cores(folder: &Path, report: &mut Report) {
    let pack = pack(folder, "Minimal", &distinct_puzzles(&puzzle_set("minimal-10000.txt"), 500_000));
    let [one, two] =
        best_of(ROUNDS, [&mut || run(&mut validate(&pack, 1)), &mut || run(&mut validate(&pack, 2))]);
    let label = "500,000 minimal: time on two cores against one";
    report.figure(label, two.wall / one.wall, "×", Target::AtMost(0.6));
}

fn on_two_puzzles(folder: &Path, report: &mut Report) {
    let pack = pack(folder, "Two", &puzzle_set("easy-10000.txt")[..2]);
    let [usage] = best_of(ROUNDS, [&mut || run(release_command("spp").arg("validate").arg(&pack))]);
    report.figure("two puzzles, default threads", usage.wall * 1e3, "ms", Target::AtMost(10.0));
}

fn on_ten_times_the_input(folder: &Path, report: &mut Report) {
    let sound = distinct_puzzles(&puzzle_set("easy-10000.txt"), 300_000);
    // The first two rows could change places, so each has several solutions.
    let mut faulty = sound.clone();
    for puzzle in &mut faulty {
        Cell::all().take(18).for_each(|cell| puzzle.set(cell, None));
    }
    for (name, puzzles, exit_code) in [("sound", &sound, 0), ("all faulty", &faulty, 1)] {
        for (layout, line_end) in [("many lines", "\n"), ("one line", "")] {
            let [mut small, mut large] = [puzzles.len() / 10, puzzles.len()].map(|count| {
                let pack = pack(folder, &count.to_string(), &puzzles[..count]);
                fs::write(&pack, fs::read_to_string(&pack).unwrap().replace('\n', line_end)).unwrap();
                move || -> Usage { run_expecting(exit_code, &mut validate(&pack, 1)) }
            });
            let [small, large] = best_of(3, [&mut small, &mut large]);
            let label = format!("300,000 {name} on {layout} in {:.2} s, against 30,000", large.cpu);
            report.figure(&label, large.cpu / small.cpu, "×", Target::AtMost(12.0));
        }
    }
}
