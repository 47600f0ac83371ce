//! The main jobs of `spp` against another build of it, which `BASELINE_SPP` names. One thread.

use std::process::Command;
use std::{env, fs};

use crate::{Report, Target, best_of, release_command, run, shared_file};

const ROUNDS: usize = 5;
/// What noise alone makes of two equal builds.
const NO_SLOWER: Target = Target::AtMost(1.1);

const INPUTS: [&str; 3] = [
    "generate -n 1000000 --rating 1 --seed 1 -o Million-Easy.spp",
    "generate -n 50000 --seed 1 -o Mixed-Hard.spp",
    "convert Million-Easy.spp --to lines -o million.txt",
];
const JOBS: [&str; 8] = [
    "validate Million-Easy.spp",
    "validate Million-Easy.spp --deep",
    "convert million.txt --rating 1 -o out/Million-Easy.spp",
    "rate minimal-10000.txt",
    "generate -n 20000 --seed 1 -o -",
    "generate -n 2000 --rating 10 --seed 1 -o -",
    "build Mixed-Hard.spp --publisher Acme -o out",
    "package Mixed-Hard.spp -o out/mixed.cab",
];

pub fn measure(report: &mut Report) {
    let Some(baseline) = env::var_os("BASELINE_SPP") else {
        return report.title("To compare two builds, set BASELINE_SPP to the path of the other one");
    };
    let baseline = fs::canonicalize(baseline).expect("the path in BASELINE_SPP");
    let scratch = tempfile::tempdir().unwrap();
    let (folder, out) = (scratch.path(), scratch.path().join("out"));
    fs::copy(shared_file("data/puzzles/minimal-10000.txt"), folder.join("minimal-10000.txt")).unwrap();
    for line in INPUTS {
        run(release_command("spp").current_dir(folder).args(line.split(' ')));
    }

    report.title("spp: CPU time against the baseline");
    for line in JOBS {
        let job = |mut spp: Command| {
            let _ = fs::remove_dir_all(&out);
            fs::create_dir(&out).unwrap();
            run(spp.current_dir(folder).args(line.split(' ')).args(["--threads", "1"]))
        };
        let [ours, other] =
            best_of(ROUNDS, [&mut || job(release_command("spp")), &mut || job(Command::new(&baseline))]);
        report.figure(&format!("{line}: {:.2} s", ours.cpu), ours.cpu / other.cpu, "×", NO_SLOWER);
    }
}
