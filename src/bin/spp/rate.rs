//! `spp rate`.

use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::path::PathBuf;

use parlour::Result;
use parlour::publish::{self, RateOptions, Rated, RatedPuzzle, Ratings, Wanted};
use parlour::store::{self, Inputs};
use parlour::sudoku::{Grade, Step, Technique};
use parlour::words::count;
use serde_json::Value;
use tempfile::SpooledTempFile;

use crate::common::console::{Console, Status};
use crate::common::diagnostics::DiagnosticLimit;
use crate::common::style::{FAINT, STRONG, paint};
use crate::flags::{Source, Threads};
use crate::json_list::JsonList;
use crate::reporter::{path_of, status};
use crate::tables::bars;

const HEADER: &str = "     #  rating  ladder   effort  hardest step                 puzzle";

/// Rate puzzles from 1 to 10, by the steps that a person needs
///
/// The ladder is the hardest step, on Sudoku Explainer's scale, and the effort an estimate of the time to
/// solve. The ratings 1 to 5 need no pencil marks and go by effort; 6 to 10 go by the ladder.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp rate puzzles.txt\n  spp rate --write Acme-Hard.spp\n  \
                        spp rate --steps --puzzle 12 Acme-Hard.spp")]
pub struct Rate {
    /// Files of any known format, folders, zips and cabinets; - is standard input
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
        let inputs =
            Inputs::find(&self.paths, if self.write { Wanted::Packs } else { Wanted::Puzzles }, None);
        let print = if console.wants_json() { Self::print_json } else { Self::print_text };
        Ok(status(&print(&self, &inputs, console)?.outcome))
    }

    fn rate(
        &self,
        inputs: &Inputs,
        console: &mut Console,
        mut print: impl FnMut(&mut Console, Rated) -> Result<()>,
    ) -> Result<Ratings> {
        let Self { steps, puzzle: only, source: Source { from, text }, threads, .. } = *self;
        let options =
            options!(RateOptions { steps, only, from, encoding: text.encoding, threads: threads.get() });
        let (progress, mut seen) = (console.progress("rating", None), 0_u64);
        let listen = |rated| {
            seen += 1;
            if seen.is_multiple_of(64) {
                progress.say(&count(seen, "puzzle"));
                progress.advance(1);
            }
            print(console, rated)?;
            // A pack is still rewritten when nobody reads the output any more.
            match console.is_unread() && !self.write {
                true => Err(io::Error::from(io::ErrorKind::BrokenPipe).into()),
                false => Ok(()),
            }
        };
        let report = match self.write {
            true => store::write_ratings(inputs, &options, listen),
            false => publish::rate(inputs, &options, listen),
        };
        progress.finish();
        report
    }

    fn print_json(&self, inputs: &Inputs, console: &mut Console) -> Result<Ratings> {
        // The problems follow the puzzles, so they wait, one a line, and on disk if they are many.
        let (mut list, mut problems) =
            (JsonList::new("puzzles"), BufWriter::new(SpooledTempFile::new(1 << 20)));
        let report = self.rate(inputs, console, |console, rated| match rated {
            Rated::Puzzle(_) if self.summary => Ok(()),
            Rated::Puzzle(rated) => list.push(console, &rated),
            Rated::Problem(problem) => Ok(writeln!(problems, "{}", serde_json::json!(problem))?),
        })?;
        list.continue_with(console, "diagnostics")?;
        problems.rewind()?;
        for line in BufReader::new(problems.get_mut()).lines() {
            list.push(console, &serde_json::from_str::<Value>(&line?).map_err(io::Error::from)?)?;
        }
        list.finish(console, &report).map(|()| report)
    }

    fn print_text(&self, inputs: &Inputs, console: &mut Console) -> Result<Ratings> {
        let lists_puzzles = !self.summary && (!self.write || self.steps);
        let (mut limit, mut last_path) = (DiagnosticLimit::default(), None);
        let report = self.rate(inputs, console, |console, rated| match rated {
            Rated::Puzzle(rated) if lists_puzzles => {
                let names_file = inputs.paths().len() > 1 || inputs[0].path().as_os_str() != &*rated.path;
                list(&rated, last_path.as_deref(), names_file, console)?;
                last_path = Some(rated.path);
                Ok(())
            }
            Rated::Puzzle(_) => Ok(()),
            Rated::Problem(problem) => {
                limit.show(console, path_of(&problem), &problem.diagnostic);
                Ok(())
            }
        })?;
        for pack in &report.written {
            let verdict = match (pack.ok, pack.changed) {
                (false, _) => "left as it is, since not every puzzle could be rated".to_owned(),
                (true, 0) => "its ratings are right already".to_owned(),
                (true, changed) => format!("{} changed", count(changed, "rating")),
            };
            console.line(format!("{}: {verdict}", paint(STRONG, &pack.path)))?;
        }
        if report.histogram.total() > u64::from(lists_puzzles) {
            let gap = if lists_puzzles { "\n" } else { "" };
            let title = paint(STRONG, format_args!("{} rated", count(report.histogram.total(), "puzzle")));
            console.line(format_args!("{gap}{title}\n{}", bars(&report.histogram)))?;
        }
        limit.unshown().for_each(|note| console.notice(note));
        Ok(report)
    }
}

fn list(rated: &RatedPuzzle, last_path: Option<&str>, names_file: bool, console: &mut Console) -> Result<()> {
    let starts_file = last_path != Some(&rated.path);
    if last_path.is_some() && (starts_file || rated.steps.is_some()) {
        console.line("")?;
    }
    if starts_file && names_file {
        console.line(paint(STRONG, &rated.path))?;
    }
    if let Some(steps) = &rated.steps {
        return explain(rated, steps, console);
    }
    if starts_file {
        console.line(paint(FAINT, HEADER))?;
    }
    let RatedPuzzle { number, puzzle, grade: grade @ Grade { rating, ladder, .. }, .. } = rated;
    let (effort, hardest) = (duration(grade.effort), hardest(grade));
    console
        .line(format_args!("{number:>6}  {rating:>6}  {ladder:>6.1}  {effort:>7}  {hardest:<27}  {puzzle}"))
}

fn explain(
    RatedPuzzle { number, puzzle, grade, .. }: &RatedPuzzle,
    steps: &[Step],
    console: &mut Console,
) -> Result<()> {
    let title = paint(STRONG, format_args!("Puzzle {number}: rating {}", grade.rating));
    let (ladder, hardest, effort) = (grade.ladder, hardest(grade), duration(grade.effort));
    console.line(format_args!("{title}, ladder {ladder:.1} ({hardest}), effort {effort}\n\n{puzzle:#}\n"))?;
    (1..).zip(steps).try_for_each(|(number, step)| {
        let name = format!("{:>4.1} {}:", step.ladder, step.technique);
        let name = paint(if step.ladder >= ladder && ladder > 1.5 { STRONG } else { FAINT }, name);
        console.line(format_args!("{number:>3}. {name} {step}"))
    })
}

fn hardest(grade: &Grade) -> String {
    if grade.hardest == Technique::Trial { "beyond the ladder".to_owned() } else { grade.hardest.to_string() }
}

/// `4m37s`.
fn duration(seconds: f64) -> String {
    let seconds = seconds.round() as u64;
    format!("{}m{:02}s", seconds / 60, seconds % 60)
}
