//! Times `spp package` against gcab.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{Report, Target, best_of, distinct_puzzles, puzzle_set, release_command, run, write_pack};

const PUZZLES: usize = 100_000;

pub fn measure(report: &mut Report) {
    let scratch = tempfile::tempdir().expect("a scratch folder");
    let folder = scratch.path();
    let spp =
        |line: &str| run(release_command("spp").current_dir(folder).args(line.split(' ')).arg("--force"));
    let gcab =
        |pack: &str| run(Command::new("gcab").current_dir(folder).args(["-c", "-z", "peer.cab", pack]));
    report.title("spp package, of 100,000 puzzles");

    for set in ["easy-10000.txt", "minimal-10000.txt", "17clue-10000.txt"] {
        let puzzles = distinct_puzzles(&puzzle_set(set), PUZZLES);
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
}

fn size(path: &Path) -> f64 {
    fs::metadata(path).expect("an archive").len() as f64
}
