//! `spp print`.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::Result;
use crate::cli::choice::one_of;
use crate::cli::console::{Console, Status};
use crate::cli::files::{self, Output};
use crate::cli::progress::Progress;
use crate::cli::render;
use crate::cli::spp::flags::{Source, Threads};
use crate::cli::spp::pack_file::packs_at;
use crate::cli::spp::problems::{Problems, suggest_skipping};
use crate::print::{self, Options, Paper, PerPage, Printed};
use crate::publish::{ConvertOptions, Intake};
use crate::spp::{Pack, Property};
use crate::store::Overwrite;
use crate::support::words::count;

/// Make a PDF booklet, with a cover and the solutions
///
/// Every puzzle is checked, and one that has no rating is rated.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp print Acme-Easy.spp -o Acme-Easy.pdf\n  \
    spp print puzzles.txt -o large.pdf --title 'Sunday Sudoku' --paper letter --per-page 1")]
pub(in crate::cli::spp) struct Print {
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
        let mut output = Output::create(&self.output, &Overwrite::new(self.force, &self.files))?;
        let progress = problems.console.progress("printing", None);
        let mut pack = self.read(&progress, problems)?;
        if let Some(title) = self.title.clone().or_else(|| self.title_from_name(&pack)) {
            pack.credits.remove(Property::Title);
            pack.credits.add(Property::Title, &title);
        }
        let (cover, solutions) = (!self.no_cover, !self.no_solutions);
        let options = Options { paper: self.paper, per_page: self.per_page, cover, solutions };
        let printed = print::booklet(&pack, &options, &mut output)?;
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

    fn read(&self, progress: &Progress, problems: &mut Problems) -> Result<Pack> {
        let (from, skip_invalid, threads) = (self.source.from, self.skip_invalid, self.threads.get());
        let mut intake =
            Intake::new(&ConvertOptions { from, skip_invalid, threads, ..ConvertOptions::default() });
        let mut puzzles = Vec::new();
        for path in self.files.iter().flat_map(|path| packs_at(path)) {
            let path = &path?;
            let name = files::name(path);
            let mut source = progress.counting(files::open(path)?);
            intake.read(name, &mut source, &mut |found| problems.report(name, found), |puzzle| {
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
