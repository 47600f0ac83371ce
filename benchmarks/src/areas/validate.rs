//! All of `spp validate`, from starting the process to its exit.

use std::path::{Path, PathBuf};
use std::process::Command;

use parlour::sudoku::Grid;
use tempfile::TempDir;

use crate::{
    Report, Target, best_of, distinct_puzzles, peer_checks, puzzle_set, release_command, run, write_pack,
};

const ROUNDS: usize = 7;

pub fn measure(report: &mut Report) {
    let folder = TempDir::new().unwrap();
    report.title("spp validate, on one thread unless said");
    against_the_crate(folder.path(), report);
    on_a_million(folder.path(), report);
    on_two_cores(folder.path(), report);
    on_two_puzzles(folder.path(), report);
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

fn on_a_million(folder: &Path, report: &mut Report) {
    let pack = folder.join("Million-Easy.spp");
    run(release_command("spp").args("generate -n 1000000 --rating 1 --seed 1 -o".split(' ')).arg(&pack));
    let [plain, deep, two_cores, peer] = best_of(
        ROUNDS,
        [
            &mut || run(&mut validate(&pack, 1)),
            &mut || run(validate(&pack, 1).arg("--deep")),
            &mut || run(&mut validate(&pack, 2)),
            &mut || run(Command::new("xmllint").args(["--stream", "--noout"]).arg(&pack)),
        ],
    );
    for (name, ours, most_time, most_memory) in [("", plain, 0.4, 64.0), (", deep", deep, 6.0, 128.0)] {
        let label = format!("1,000,000 easy{name}, in {:.2} s: CPU time against xmllint --stream", ours.cpu);
        report.figure(&label, ours.cpu / peer.cpu, "×", Target::AtMost(most_time));
        let label = format!("1,000,000 easy{name}: peak memory");
        report.figure(&label, ours.peak_mib, "MiB", Target::AtMost(most_memory));
    }
    let label = "1,000,000 easy: time on two cores against one";
    report.figure(label, two_cores.wall / plain.wall, "×", Target::AtMost(0.6));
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
