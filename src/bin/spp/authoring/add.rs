//! `spp add`.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::prompt;
use crate::common::console::{Console, Status};
use crate::common::files::{self, Output};
use crate::flags::{Source, Threads, rating_parser};
use crate::pack_file::require_pack_name;
use crate::problems::{Problems, suggest_skipping};
use parlour::publish::{AddOptions, Added, Addition};
use parlour::spp::{Credits, Property};
use parlour::store::file::Lock;
use parlour::sudoku::Rating;
use parlour::words::{count, number, shell_word};
use parlour::{Error, Result};

/// Append checked puzzles to a pack, making it if it is missing
///
/// With no FILE it reads standard input. On a terminal, type or paste one puzzle after another, each as one line or
/// as nine rows: it is checked, shown and saved at once. A puzzle that the pack has already, even in disguise, is
/// not added again. New puzzles do not come under the pack's author or licence.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp add Acme-Easy.spp\n  spp add Acme-Easy.spp today.sdk more.csv")]
pub struct Add {
    /// The pack
    pub pack: PathBuf,
    /// Files of any known format; - is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Their rating, from 1 to 10 [default: the pack's; in a new pack, as `spp rate` gives it]
    #[arg(long, value_name = "N", value_parser = rating_parser())]
    rating: Option<Rating>,
    /// The author of those that name none; may be repeated
    #[arg(long, value_name = "NAME", visible_alias = "author")]
    creator: Vec<String>,
    /// The copyright or licence of those that name none
    #[arg(long, value_name = "TEXT")]
    rights: Option<String>,
    #[command(flatten)]
    pub source: Source,
    /// Leave out faulty puzzles, and list them
    #[arg(long)]
    skip_invalid: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Add {
    pub fn run(mut self, console: &mut Console) -> Result<Status> {
        if files::is_standard(&self.pack) {
            return Err(Error::usage(
                "puzzles can be added only to a file; `spp convert` writes to standard output",
            ));
        }
        require_pack_name(&self.pack).map_err(|error| match self.pack.exists() {
            true => error.with_help("the pack comes first: spp add PACK FILE…"),
            false => error,
        })?;
        if self.files.is_empty() {
            if io::stdin().is_terminal() && !console.wants_json() {
                return prompt::run(&self, console);
            }
            self.files.push("-".into());
        }
        let mut problems = Problems::new(console, self.skip_invalid);
        let outcome = self.add_files(&mut problems).map_err(suggest_skipping);
        problems.conclude(outcome)
    }

    fn add_files(&self, problems: &mut Problems) -> Result<Value> {
        // A mistyped name should leave no lock file behind.
        self.files.iter().filter(|path| !path.exists()).try_for_each(|path| files::open(path).map(drop))?;
        let progress = problems.console.progress("adding", files::total_size(&self.files));
        let addition = self.update(|addition| {
            self.files.iter().try_for_each(|path| {
                let name = files::name(path);
                addition.add(name, progress.counting(files::open(path)?), |problem| {
                    problems.report(name, problem)
                })
            })
        })?;
        progress.finish();
        problems.sum_up();
        let report = addition.report();
        problems.warn(&self.pack, report.warnings())?;
        let (Added { added, repeated, rejected, puzzles: total, .. }, pack) =
            (report.clone(), shell_word(&self.pack));
        let mut text = format!("Added {} to {pack}, which holds {}.", count(added, "puzzle"), number(total));
        if repeated > 0 {
            text += &format!(" Already there: {}.", number(repeated));
        }
        if rejected > 0 {
            text += &format!(" Faulty: {}.", number(rejected));
        }
        problems.console.line(text)?;
        let mut fields = json!(report);
        fields["path"] = json!(self.pack.to_string_lossy());
        Ok(fields)
    }

    /// What the pack holds now.
    pub fn begin(&self) -> Result<Addition> {
        let Self { source: Source { from, text }, rating, skip_invalid, .. } = *self;
        let mut credits = Credits::default();
        self.creator.iter().for_each(|name| credits.add(Property::Creator, name));
        credits.add(Property::Rights, self.rights.as_deref().unwrap_or_default());
        let (encoding, threads) = (text.encoding, self.threads.get());
        let mut addition =
            Addition::new(&options!(AddOptions { from, encoding, rating, credits, skip_invalid, threads }));
        if let Some(pack) = self.open()? {
            addition.read_pack(&self.pack, pack)?;
        }
        Ok(addition)
    }

    /// Lets `fill` add puzzles, and saves them, all under the pack's lock.
    pub fn update(&self, fill: impl FnOnce(&mut Addition) -> Result<()>) -> Result<Addition> {
        let _lock = Lock::acquire(&self.pack)?;
        let mut addition = self.begin()?;
        fill(&mut addition)?;
        let mut output = Output::in_place(&self.pack)?;
        let written = match self.open()? {
            Some(pack) => addition.append(pack, &mut output),
            None => addition.create(&mut output),
        };
        written.map_err(|error| {
            if error.diagnostic().place.is_some() { error.in_file(&self.pack) } else { error }
        })?;
        if !addition.puzzles().is_empty() {
            output.commit()?;
        }
        Ok(addition)
    }

    /// `None` if the pack is missing, or is an empty file.
    fn open(&self) -> Result<Option<File>> {
        match File::open(&self.pack) {
            Ok(file) => Ok(Some(file).filter(|file| file.metadata().map_or(true, |facts| facts.len() > 0))),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(cause) => Err(Error::io("read", &self.pack, cause)),
        }
    }
}
