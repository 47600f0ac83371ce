//! `spp rate`.

use std::io;
use std::path::{Path, PathBuf};

use super::report::Report;
use crate::common::console::{Console, Status};
use crate::common::files::{self, Output};
use crate::common::progress::Progress;
use crate::flags::{Source, Threads};
use crate::pack_file::packs_at;
use parlour::formats::{Format, Reader};
use parlour::publish::{self, RateOptions, Rated};
use parlour::spp::{self, Changes};
use parlour::store::file::Lock;
use parlour::words::{count, shell_word};
use parlour::{Error, Result};

/// Rate puzzles from 1 to 10, by the steps that a person needs
///
/// The ladder is the hardest step, on Sudoku Explainer's scale, and the effort an estimate of the time to
/// solve. The ratings 1 to 5 need no pencil marks and go by effort; 6 to 10 go by the ladder.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp rate puzzles.txt\n  spp rate --write Acme-Hard.spp\n  \
                        spp rate --steps --puzzle 12 Acme-Hard.spp")]
pub struct Rate {
    /// Packs, folders of packs, or files of puzzles in any format that `convert` reads; - is standard input
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// Put the ratings into the packs, keeping the puzzles' order
    #[arg(long, conflicts_with = "from")]
    write: bool,
    /// Explain each step of the solution
    #[arg(long)]
    steps: bool,
    /// Only the puzzle with this number in each file
    #[arg(long, value_name = "N", conflicts_with = "write", value_parser = clap::value_parser!(u64).range(1..))]
    puzzle: Option<u64>,
    /// Only the histogram, without a line for each puzzle
    #[arg(long, conflicts_with_all = ["steps", "puzzle"])]
    summary: bool,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    threads: Threads,
}

impl Rate {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let progress = console.progress("rating", None);
        let lists_puzzles = !self.summary && (!self.write || self.steps || console.wants_json());
        let inputs: Vec<_> = self
            .paths
            .iter()
            .flat_map(|given| packs_at(given).into_iter().map(move |found| (given, found)))
            .collect();
        let mut report = Report::begin(console, lists_puzzles, inputs.len() > 1);
        for (given, found) in inputs {
            let path = &found.as_ref().unwrap_or(given).clone();
            report.start_file(files::name(path));
            match found.and_then(|_| self.rate_file(path, &mut report, &progress)) {
                Err(error) if error.io_kind() == Some(io::ErrorKind::BrokenPipe) => break,
                Err(error) => report.fail(error.in_file(files::name(path))),
                Ok(()) => {}
            }
        }
        progress.finish();
        report.finish()
    }

    fn rate_file(&self, path: &Path, report: &mut Report, progress: &Progress) -> Result<()> {
        let _lock = self.write.then(|| lock_pack(path)).transpose()?;
        let reader = Reader::with_options(files::open(path)?, &self.source.get())?;
        let options =
            options!(RateOptions { steps: self.steps, threads: self.threads.get(), only: self.puzzle });
        let (mut ratings, mut changed, mut is_valid) = (Vec::new(), 0, true);
        publish::rate(reader, options, |rated| {
            match &rated {
                Rated::Puzzle(rated) if self.write => {
                    ratings.push(Some(rated.grade.rating));
                    changed += u64::from(rated.stated != Some(rated.grade.rating));
                }
                Rated::Puzzle(_) => {}
                Rated::Problem(problem) => is_valid &= !problem.is_error(),
            }
            report.add(&rated);
            if report.rated().is_multiple_of(64) {
                progress.say(&count(report.rated(), "puzzle"));
                progress.advance(1);
            }
            // A pack is still rewritten when nobody reads the output any more.
            if report.is_unread() && !self.write {
                Err(io::Error::from(io::ErrorKind::BrokenPipe).into())
            } else {
                Ok(())
            }
        })?;
        if self.write {
            if is_valid && changed > 0 {
                let mut output = Output::in_place(path)?;
                spp::rewrite(files::open_seekable(path)?, &mut output, Changes::default().rate(ratings))?;
                output.commit()?;
            }
            report.wrote(is_valid.then_some(changed));
        }
        Ok(())
    }
}

/// Looks before it locks, so that no lock file is left beside something that `--write` refuses.
fn lock_pack(path: &Path) -> Result<Lock> {
    let source = files::open(path)?;
    if files::is_standard(path) || !path.is_file() {
        return Err(Error::usage("--write changes a pack in place, so it needs a file, not standard input"));
    }
    match Reader::new(source)?.format() {
        Format::Spp => Lock::acquire(path),
        other => Err(Error::usage(format!("--write needs a pack, and this is {}", other.description()))
            .with_help(format!("make a rated pack of it: spp convert {} -o NAME.spp", shell_word(path)))),
    }
}
