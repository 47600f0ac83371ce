//! `spp convert` against `spp validate`.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use parlour::sudoku::Grid;
use tempfile::TempDir;

use crate::{Report, Target, Usage, best_of, distinct_puzzles, puzzle_set, release_command, run, time};

const ROUNDS: usize = 5;

pub fn measure(report: &mut Report) {
    let folder = TempDir::new().unwrap();
    let puzzles = distinct_puzzles(&puzzle_set("easy-10000.txt"), 1_000_000);
    let lines = write(folder.path(), "million.txt", "", &puzzles, "");
    let table = write(folder.path(), "million.csv", "puzzle,clues\n", &puzzles, ",30");
    drop(puzzles);

    let pack = folder.path().join("Million-Easy.spp");
    let convert = |source: &Path, threads: &str| -> Usage {
        let _ = fs::remove_file(&pack);
        let mut command = release_command("spp");
        run(command.args(["convert", "--rating", "1", "--threads", threads]).arg(source).arg("-o").arg(&pack))
    };
    let validate = |threads| run(release_command("spp").args(["validate", "--threads", threads]).arg(&pack));

    report.title("spp convert --rating 1, of 1,000,000 easy puzzles to a pack");
    for threads in ["1", "2"] {
        let [ours, check] = best_of(ROUNDS, [&mut || convert(&lines, threads), &mut || validate(threads)]);
        let label = format!("--threads {threads}, {:.2} s: CPU time against validate", ours.cpu);
        report.figure(&label, ours.cpu / check.cpu, "×", Target::AtMost(1.5));
        let label = format!("--threads {threads}, {:.2} s: time by the clock against validate", ours.wall);
        report.figure(&label, ours.wall / check.wall, "×", Target::AtMost(1.5));
        report.figure("peak memory", ours.peak_mib, "MiB", Target::AtMost(100.0));
    }
    let [plain, csv] = best_of(ROUNDS, [&mut || convert(&lines, "1"), &mut || convert(&table, "1")]);
    report.figure("from CSV: CPU time against lines", csv.cpu / plain.cpu, "×", Target::None);
    let size = fs::metadata(&pack).unwrap().len();
    let [disk] = best_of(ROUNDS, [&mut || time(|| write_and_sync(&folder.path().join("bare"), size))]);
    report.figure("only writing as many bytes: CPU time", disk.cpu, "s", Target::None);
    report.figure("only writing as many bytes: time by the clock", disk.wall, "s", Target::None);
}

fn write(folder: &Path, name: &str, header: &str, puzzles: &[Grid], after: &str) -> PathBuf {
    let path = folder.join(name);
    let mut file = BufWriter::new(File::create(&path).unwrap());
    file.write_all(header.as_bytes()).unwrap();
    puzzles
        .iter()
        .try_for_each(|puzzle| writeln!(file, "{puzzle}{after}"))
        .and_then(|()| file.flush())
        .unwrap();
    path
}

/// What any program pays to store `size` bytes safely, and `validate` does not.
fn write_and_sync(path: &Path, size: u64) {
    let _ = fs::remove_file(path);
    let (mut file, block) = (File::create(path).unwrap(), [b'.'; 1 << 16]);
    (0..size / block.len() as u64).try_for_each(|_| file.write_all(&block)).unwrap();
    file.sync_all().unwrap();
}
