//! `spp build`.

use std::path::{Path, PathBuf};

use parlour::publish::{BuildOptions, Built, PackageOptions, Wanted};
use parlour::spp::{Credits, Property};
use parlour::store::{BuildFolder, Inputs, Overwrite};
use parlour::words::{count, list, number, printable, shell_word};
use parlour::{Result, package};

use crate::common::choice::one_of;
use crate::common::console::{Console, Status};
use crate::common::style::{FAINT, paint};
use crate::common::table::{self, Align};
use crate::flags::{LevelsFile, Text, Threads, source_date};
use crate::reporter::{self, Reporter, show_progress};

/// Skipped files that the terminal names.
const NAMED_FILES: usize = 10;

/// Turn a collection of puzzle files into graded, named and credited packs
///
/// It reads every file in any known format, checks each puzzle, drops repeats and puzzles that are earlier ones in
/// disguise, rates the rest, and writes packs of one rating each. report.csv gives every puzzle's source and fate.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spp build inbox --publisher Acme -o spring --per-pack 100 --exclude winter --package cab\n  \
                  spp build inbox --publisher Acme -o series --levels levels.toml --per-level 30 --edition January"
)]
pub struct Build {
    /// Files, folders, zips and cabinets; - is standard input
    #[arg(required_unless_present = "edition", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Who publishes the packs; their names start with it
    #[arg(long, value_name = "NAME")]
    publisher: String,
    /// The folder to write, which is made if it is missing
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The most puzzles in one pack
    #[arg(long, value_name = "N", default_value_t = BuildOptions::default().per_pack)]
    per_pack: usize,
    #[command(flatten)]
    levels: LevelsFile,
    /// Ship at most this many puzzles of each level, and save the rest [default: each level's count, or all]
    #[arg(long, value_name = "N")]
    per_level: Option<usize>,
    /// Name this edition. It goes beside the folder's other editions, repeats none, and takes their saved rest first
    #[arg(long, value_name = "NAME")]
    edition: Option<String>,
    /// Hold back the puzzles found here, such as an earlier edition's; may be repeated
    #[arg(long, value_name = "PATH")]
    exclude: Vec<PathBuf>,
    /// Also put the packs into one installer or zip
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of::<package::Format>(&["cab", "zip"]))]
    package: Option<package::Format>,
    /// The series' name, which each pack's title starts with [default: the publisher]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The author of the puzzles that name none; may be repeated
    #[arg(long, value_name = "NAME", visible_alias = "author")]
    creator: Vec<String>,
    /// The copyright or licence of the puzzles that name none
    #[arg(long, value_name = "TEXT")]
    rights: Option<String>,
    /// The packs' date: YYYY, YYYY-MM or YYYY-MM-DD
    #[arg(long)]
    date: Option<String>,
    /// Write the credits as comments, for the oldest readers
    #[arg(long)]
    plain: bool,
    /// Write nothing if any puzzle is faulty
    #[arg(long)]
    strict: bool,
    /// Replace an earlier build in the folder, and remove what is left of it
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    text: Text,
    #[command(flatten)]
    threads: Threads,
}

impl Build {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        Reporter::run(console, false, |reporter| {
            let excluded = Inputs::find(&self.exclude, Wanted::All, None);
            let inputs = Inputs::find(&self.paths, Wanted::All, Some(&self.output));
            excluded.require().and(inputs.require())?;
            let options = self.options()?;
            let read = excluded.paths().iter().chain(inputs.paths()).chain(&self.levels.path);
            let mut folder = BuildFolder::open_for(&self.output, &options, Overwrite::new(self.force, read))?;
            let package = self.package.map(|format| self.package_options(format)).transpose()?;

            show_progress(reporter.console, "reading", &[&excluded, &inputs], 1);
            let collection = folder.build(&inputs, &excluded, &options, |found| reporter.report(found))?;
            let built = folder.save(&collection, package.as_ref(), |found| reporter.report(found))?;
            reporter.finish(&built)?;
            self.describe(&built, reporter.console)?;
            reporter::complain(reporter.console, built.outcome.error.as_ref());
            Ok(reporter::status(&built.outcome))
        })
    }

    fn package_options(&self, format: package::Format) -> Result<PackageOptions> {
        Ok(options!(PackageOptions { format, date: source_date()?, threads: self.threads.get() }))
    }

    fn options(&self) -> Result<BuildOptions> {
        let mut credits = Credits::default();
        self.creator.iter().for_each(|name| credits.add(Property::Creator, name));
        for (property, value) in
            [(Property::Title, &self.title), (Property::Rights, &self.rights), (Property::Date, &self.date)]
        {
            credits.add(property, value.as_deref().unwrap_or_default());
        }
        let (levels, edition) = (self.levels.read()?, self.edition.clone());
        let Self { per_pack, per_level, plain, strict, .. } = *self;
        let (publisher, encoding, threads) = (self.publisher.clone(), self.text.encoding, self.threads.get());
        Ok(options!(BuildOptions {
            publisher,
            per_pack,
            levels,
            per_level,
            edition,
            credits,
            encoding,
            plain,
            strict,
            threads
        }))
    }

    fn describe(&self, built: &Built, console: &mut Console) -> Result<()> {
        let Built { totals, volumes, skipped, removed, .. } = built;
        for file in skipped.iter().take(NAMED_FILES) {
            console.line(format!("Skipped {}, in which no puzzle could be read.", printable(file)))?;
        }
        if skipped.len() > NAMED_FILES {
            console.line(format!("Skipped {} more.", number((skipped.len() - NAMED_FILES) as u64)))?;
        }
        let mut rows = vec![["rating", "puzzles", "packs"].map(|heading| paint(FAINT, heading)).to_vec()];
        for level in volumes.chunk_by(|one, next| one.rating == next.rating) {
            let puzzles: usize = level.iter().map(|volume| volume.puzzles).sum();
            let names = match level {
                [first, .., last] => format!("{} to {}", first.name, last.name),
                _ => level[0].name.clone(),
            };
            rows.push(vec![level[0].rating.to_string(), number(puzzles as u64), names]);
        }
        if rows.len() > 1 {
            table::lines(&[Align::Right, Align::Right], &rows)
                .iter()
                .try_for_each(|line| console.line(line))?;
        }
        let [shipped, rejected, repeated, held_back] =
            [totals.shipped, totals.rejected, totals.repeated, totals.held_back].map(number);
        let saved =
            if totals.saved > 0 { format!(" {} saved,", number(totals.saved)) } else { String::new() };
        let carried = match built.carried {
            0 => String::new(),
            carried => format!(", {} of them from earlier builds", number(carried)),
        };
        console.line(format!(
            "Read {}{carried}: {shipped} shipped,{saved} {rejected} rejected, {repeated} repeated, {held_back} held back.",
            count(totals.read, "puzzle"),
        ))?;
        if let Some(rest) = &built.rest {
            let levels = built.levels.iter().map(|level| (level.saved as u64, printable(&level.name)));
            let parts =
                levels.chain([(built.no_level, "of no level".into())]).filter(|(saved, _)| *saved > 0);
            let parts = list(parts.map(|(saved, level)| format!("{} {level}", number(saved))), "and");
            console.line(format!("Saved {parts} for next time, in {}.", shell_word(rest)))?;
        }
        if !removed.is_empty() {
            console.line(format!("Removed {} of the earlier build.", count(removed.len(), "file")))?;
        }
        let others = built.package.iter().chain([&built.report]).flat_map(|path| Path::new(path).file_name());
        let written = list([count(volumes.len(), "pack")].into_iter().chain(others.map(shell_word)), "and");
        console.line(format!("Wrote {written} to {}.", shell_word(&self.output)))
    }
}
