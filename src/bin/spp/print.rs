//! `spp print`.

use std::path::PathBuf;

use parlour::Result;
use parlour::print::{Options, Paper, PerPage};
use parlour::publish::{self, OutputKind, PrintOptions, Wanted};
use parlour::store::{Inputs, Overwrite};
use parlour::words::count;

use crate::common::choice::one_of;
use crate::common::console::{Console, Status};
use crate::common::{files, render};
use crate::flags::{Source, Threads, create_output};
use crate::reporter::{Reporter, show_progress};

/// Make a PDF booklet, with a cover and the solutions
///
/// Every puzzle is checked, and one that has no rating is rated. The packs of a build run from easy to hard,
/// under the title of their series.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp print Acme-Easy.spp -o Acme-Easy.pdf\n  \
    spp print puzzles.txt -o large.pdf --title 'Sunday Sudoku' --paper letter --per-page 1")]
pub struct Print {
    /// Files of any known format, folders, zips and cabinets; - is standard input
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
        Reporter::run(console, self.skip_invalid, |reporter| {
            let inputs = Inputs::find(&self.files, Wanted::Puzzles, Some(&self.output));
            let overwrite = Overwrite::new(self.force, inputs.paths());
            let mut output = create_output(&self.output, OutputKind::Booklet, &overwrite)?;
            show_progress(reporter.console, "printing", &[&inputs], 1);
            let printed =
                publish::print(&inputs, &self.options(), &mut output, |found| reporter.report(found))?;
            output.commit()?;
            reporter.finish(files::with_path(&self.output, &printed))?;
            let console = &mut *reporter.console;
            if !console.wants_json() {
                printed.warnings.iter().for_each(|warning| console.notice(render::diagnostic(None, warning)));
            }
            let (puzzles, pages) = (count(printed.puzzles, "puzzle"), count(printed.pages, "page"));
            let text = format!("Wrote {puzzles} on {pages} to {}.", files::destination(&self.output));
            console.tell(&self.output, text).map(|()| Status::Done)
        })
    }

    fn options(&self) -> PrintOptions {
        let Self { paper, per_page, source: Source { from, text }, skip_invalid, .. } = *self;
        let layout =
            options!(Options { paper, per_page, cover: !self.no_cover, solutions: !self.no_solutions });
        let (title, threads) = (self.title.clone(), self.threads.get());
        options!(PrintOptions { layout, title, from, encoding: text.encoding, skip_invalid, threads })
    }
}
