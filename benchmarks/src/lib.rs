//! What the benchmarks share. Each file in `src/bin` times one area, and prints each figure beside its target:
//!
//! ```sh
//! cargo build --release
//! CARGO_TARGET_DIR=$PWD/target cargo run --release --manifest-path benchmarks/Cargo.toml --bin solver
//! ```
//!
//! They run on Linux, and panic if a file or a tool is missing.
//!
//! ```no_run
//! use benchmarks::{Report, Target, best_of, release_command, run};
//!
//! let [ours, peer] = best_of(5, [
//!     &mut || run(release_command("spp").args(["validate", "Big-Easy.spp"])),
//!     &mut || run(std::process::Command::new("xmllint").args(["--noout", "Big-Easy.spp"])),
//! ]);
//! let mut report = Report::new("spp validate");
//! report.figure("CPU time against xmllint", ours.cpu / peer.cpu, "×", Target::AtMost(1.0));
//! report.figure("peak memory", ours.peak_mib, "MiB", Target::AtMost(64.0));
//! let exit_code = report.finish();
//! ```

mod measure;
mod places;
mod puzzles;
mod report;

pub use measure::{Usage, best_of, run, run_expecting, time};
pub use places::{release_command, shared_file};
pub use puzzles::{distinct_puzzles, peer_checks, puzzle_set, shuffled, write_pack};
pub use report::{Report, Target};
