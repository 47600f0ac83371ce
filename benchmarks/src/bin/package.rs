//! Times `spp package` against gcab, and the growth of `spp unpack` and `spp print`.

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

use benchmarks::{
    Report, Target, Usage, best_of, distinct_puzzles, puzzle_set, release_command, run, write_pack,
};

const SMALL: usize = 10_000;
const LARGE: usize = 100_000;

fn main() -> ExitCode {
    let scratch = tempfile::tempdir().expect("a scratch folder");
    let folder = scratch.path();
    let spp =
        |line: &str| run(release_command("spp").current_dir(folder).args(line.split(' ')).arg("--force"));
    let gcab =
        |pack: &str| run(Command::new("gcab").current_dir(folder).args(["-c", "-z", "peer.cab", pack]));
    let mut report = Report::new("spp package, unpack and print");

    for set in ["easy-10000.txt", "minimal-10000.txt", "17clue-10000.txt"] {
        let puzzles = distinct_puzzles(&puzzle_set(set), LARGE);
        write_pack(&folder.join("Small-Easy.spp"), 1, &puzzles[..SMALL]);
        write_pack(&folder.join("Large-Easy.spp"), 1, &puzzles);
        drop(puzzles);
        let [ours, peer] =
            best_of(5, [&mut || spp("package Large-Easy.spp -o large.cab"), &mut || gcab("Large-Easy.spp")]);
        let sizes = size(&folder.join("large.cab")) / size(&folder.join("peer.cab"));
        report.figure(&format!("{set}: size against gcab"), sizes, "×", Target::AtMost(1.0));
        report.figure(
            &format!("{set}: CPU time against gcab"),
            ours.cpu / peer.cpu,
            "×",
            Target::AtMost(1.0),
        );
        report.figure(
            &format!("{set}: wall time against gcab"),
            ours.wall / peer.wall,
            "×",
            Target::AtMost(1.0),
        );
    }

    let jobs = [
        ("package", "package Small-Easy.spp -o small.cab", "package Large-Easy.spp -o large.cab"),
        ("unpack", "unpack small.cab -o out", "unpack large.cab -o out"),
        ("print", "print Small-Easy.spp -o small.pdf", "print Large-Easy.spp -o large.pdf"),
    ];
    for (verb, small, large) in jobs {
        growth(&mut report, verb, best_of(3, [&mut || spp(small), &mut || spp(large)]));
    }
    report.finish()
}

fn size(path: &Path) -> f64 {
    fs::metadata(path).expect("an archive").len() as f64
}

fn growth(report: &mut Report, verb: &str, [small, large]: [Usage; 2]) {
    report.figure(
        &format!("{verb}: ten times the puzzles"),
        large.cpu / small.cpu,
        "×",
        Target::AtMost(12.0),
    );
    report.figure(&format!("{verb}: CPU time for 100,000"), large.cpu, "s", Target::None);
    report.figure(&format!("{verb}: peak memory for 100,000"), large.peak_mib, "MiB", Target::None);
}
