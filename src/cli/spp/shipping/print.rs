//! `spp print`.

use std::path::PathBuf;

use super::report::Report;
use crate::Result;
use crate::cli::console::{Console, Status};
use crate::cli::files::{self, Output};
use crate::cli::progress::Progress;
use crate::cli::render;
use crate::cli::spp::Threads;
use crate::cli::style::{GOOD, paint};
use crate::print::{self, Options, Paper, PerPage, Printed};
use crate::publish::{ConvertOptions, Intake};
use crate::spp::{Pack, Property};
use crate::support::words::count;

/// Make a PDF booklet, with a cover and the solutions
///
/// Every puzzle is checked, and one that has no rating is rated.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  spp print Acme-Easy.spp -o Acme-Easy.pdf\n  \
    spp print puzzles.txt -o large.pdf --title 'Sunday Sudoku' --paper letter --per-page 1")]
pub(in crate::cli::spp) struct Arguments {
    /// Packs, files in any format that `convert` reads, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// How many puzzles share a page: 1, 2, 4 or 6
    #[arg(long, value_name = "N", default_value = "4")]
    per_page: PerPage,
    /// The booklet's title [default: from the credits or the file's name]
    #[arg(long)]
    title: Option<String>,
    /// Leave out the cover, contents and credits
    #[arg(long)]
    no_cover: bool,
    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,
    /// Leave out faulty puzzles, and print the rest
    #[arg(long)]
    skip_invalid: bool,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let progress = console.progress("printing", None);
        let mut report = Report::new(console, &self.output)?;
        let outcome = self.print(&progress, &mut report);
        progress.finish();
        report.finish(outcome, |console, printed| {
            printed.warnings.iter().for_each(|warning| console.notice(render::diagnostic(None, warning)));
            let (puzzles, pages) = (count(printed.puzzles, "puzzle"), count(printed.pages, "page"));
            let destination = super::destination(&self.output);
            console.notice(format_args!("{} {puzzles} on {pages} to {destination}", paint(GOOD, "Wrote")));
        })
    }

    fn print(&self, progress: &Progress, report: &mut Report) -> Result<Printed> {
        let mut output = Output::create(&self.output, self.force)?;
        let mut pack = self.read(progress, report)?;
        if let Some(title) = self.title.clone().or_else(|| self.title_from_name(&pack)) {
            pack.credits.remove(Property::Title);
            pack.credits.add(Property::Title, &title);
        }
        let (cover, solutions) = (!self.no_cover, !self.no_solutions);
        let options = Options { paper: self.paper, per_page: self.per_page, cover, solutions };
        let printed = print::booklet(&pack, &options, &mut output)?;
        output.commit().map(|()| printed)
    }

    fn read(&self, progress: &Progress, report: &mut Report) -> Result<Pack> {
        let (skip_invalid, threads) = (self.skip_invalid, self.threads.get());
        let mut intake = Intake::new(&ConvertOptions { skip_invalid, threads, ..ConvertOptions::default() });
        let mut puzzles = Vec::new();
        for path in &self.files {
            let name = files::name(path);
            let mut source = progress.counting(files::open(path)?);
            intake.read(name, &mut source, &mut |found| report.add(name, &found), |puzzle| {
                puzzles.push(puzzle);
                Ok(())
            })?;
        }
        Ok(Pack { puzzles, credits: intake.finish()?.credits })
    }

    /// `Acme Easy`, for one file called `Acme-Easy.spp` that gives no title.
    fn title_from_name(&self, pack: &Pack) -> Option<String> {
        let [path] = &self.files[..] else { return None };
        let is_wanted = pack.credits.first(Property::Title).is_none() && path.is_file();
        let words = path.file_stem().filter(|_| is_wanted)?.to_string_lossy().replace(['-', '_'], " ");
        let mut letters = words.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect())
    }
}
