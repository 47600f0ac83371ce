//! Times parlour against its targets and its peers. The arguments name the areas to measure; none means all.
//!
//! It runs on Linux, and panics if a file or a tool is missing.

mod areas;
mod measure;
mod places;
mod puzzles;
mod report;

use std::process::ExitCode;

use measure::{Usage, best_of, run, run_expecting, time};
use places::{release_command, shared_file};
use puzzles::{distinct_puzzles, peer_checks, puzzle_set, shuffled, unrelated_puzzles, write_pack};
use report::{Report, Target};

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let names = areas::ALL.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("there is no area `{unknown}`: choose from {}", names.join(", "));
        return ExitCode::from(2);
    }
    let mut report = Report::default();
    for (name, measure) in areas::ALL {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            measure(&mut report);
        }
    }
    report.finish()
}
