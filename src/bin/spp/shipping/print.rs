//! `spp print`.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::common::choice::one_of;
use crate::common::console::{Console, Status};
use crate::common::files::{self, Output};
use crate::common::render;
use crate::flags::{Source, Threads};
use crate::pack_file::packs_at;
use crate::problems::{Problems, suggest_skipping};
use parlour::Result;
use parlour::print::{Options, Paper, PerPage, Printed};
use parlour::publish::{self, Booklet, BookletOptions, OutputKind};
use parlour::store::Overwrite;
use parlour::words::count;

/// Make a PDF booklet, with a cover and the solutions
///
/// Every puzzle is checked, and one that has no rating is rated. The packs of a build run from easy to hard,
/// under the title of their series.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp print Acme-Easy.spp -o Acme-Easy.pdf\n  \
    spp print puzzles.txt -o large.pdf --title 'Sunday Sudoku' --paper letter --per-page 1")]
pub struct Print {
    /// Packs, folders of packs, files in any format that `convert` reads, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = one_of::<Paper>(&["a4", "letter"]))]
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
    #[command(flatten)]
    source: Source,
    /// Leave out faulty puzzles, and list them
    #[arg(long)]
    skip_invalid: bool,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Print {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        console.admit(&self.output)?;
        let mut problems = Problems::new(console, self.skip_invalid);
        let outcome = self.print(&mut problems).map_err(suggest_skipping);
        problems.conclude(outcome)
    }

    fn print(&self, problems: &mut Problems) -> Result<Value> {
        let mut paths = Vec::new();
        for path in &self.files {
            let mut packs: Vec<PathBuf> = packs_at(path).into_iter().collect::<Result<_>>()?;
            publish::sort_series(&mut packs);
            paths.append(&mut packs);
        }
        let mut output = Output::create(&self.output, &Overwrite::new(self.force, &paths))?;
        if matches!(output, Output::File(_)) {
            OutputKind::Booklet.check_name(&self.output)?;
        }
        let progress = problems.console.progress("printing", None);
        let mut booklet = Booklet::new(&self.options());
        for path in &paths {
            let name = files::name(path);
            booklet.add(name, progress.counting(files::open(path)?), |found| problems.report(name, found))?;
        }
        let printed = booklet.write(&mut output)?;
        output.commit()?;
        progress.finish();
        problems.sum_up();
        self.describe(problems.console, &printed)
    }

    fn describe(&self, console: &mut Console, printed: &Printed) -> Result<Value> {
        if !console.wants_json() {
            printed.warnings.iter().for_each(|warning| console.notice(render::diagnostic(None, warning)));
        }
        let (puzzles, pages) = (count(printed.puzzles, "puzzle"), count(printed.pages, "page"));
        let output = &self.output;
        console
            .tell(output, format_args!("Wrote {puzzles} on {pages} to {}.", files::destination(output)))?;
        let mut fields = json!(printed);
        fields["path"] = json!(output.to_string_lossy());
        Ok(fields)
    }

    fn options(&self) -> BookletOptions {
        let Self { paper, per_page, source: Source { from, text }, skip_invalid, .. } = *self;
        let layout =
            options!(Options { paper, per_page, cover: !self.no_cover, solutions: !self.no_solutions });
        let (title, threads) = (self.title.clone(), self.threads.get());
        options!(BookletOptions { layout, title, from, encoding: text.encoding, skip_invalid, threads })
    }
}
