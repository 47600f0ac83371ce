//! `spp build`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::{Value, json};

use super::sources::{files_at, visit};
use crate::cli::choice::one_of;
use crate::cli::console::{Console, Status};
use crate::cli::files::{self, Output};
use crate::cli::spp::problems::Problems;
use crate::cli::spp::{Threads, shipping};
use crate::cli::style::{FAINT, paint};
use crate::cli::table::{self, Align};
use crate::package;
use crate::publish::{BuildOptions, Builder, Collection, Fate, PackageOptions};
use crate::spp::{Credits, Property, rules};
use crate::store::Overwrite;
use crate::store::file::{Draft, Readers};
use crate::support::words::{count, number, printable, shell_word};
use crate::{Error, Result};

const REPORT: &str = "report.csv";
/// Files passed over that the terminal names.
const NAMED_FILES: usize = 10;

/// Turn a collection of puzzle files into graded, named and credited packs
///
/// It reads every file in any known format, checks each puzzle, drops repeats and puzzles that are earlier ones in
/// disguise, rates the rest, and writes packs of one rating each. report.csv gives every puzzle's source and fate.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spp build inbox --publisher Acme -o spring --per-pack 100 --exclude winter --package cab"
)]
pub(in crate::cli::spp) struct Build {
    /// Files, folders, zips and cabinets; - is standard input
    #[arg(required = true, value_name = "PATH")]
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
    /// Hold back the puzzles found here, such as an earlier edition's; may be repeated
    #[arg(long, value_name = "PATH")]
    exclude: Vec<PathBuf>,
    /// Also put the packs into one installer or zip
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of::<package::Format>(&["cab", "zip"]))]
    package: Option<package::Format>,
    /// The series' name, which each pack's title starts with [default: the publisher]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// An author to credit in every pack; may be repeated
    #[arg(long, value_name = "NAME", visible_alias = "author")]
    creator: Vec<String>,
    /// The packs' copyright or licence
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
    /// Replace files that exist in the folder
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Build {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let mut problems = Problems::new(console, false);
        let outcome = self.build(&mut problems);
        problems.conclude(outcome)
    }

    fn build(&self, problems: &mut Problems) -> Result<Value> {
        let mut builder = Builder::new(self.options())?;
        let report_path = self.output.join(REPORT);
        // Reading may take minutes, so an earlier build in the way is refused first.
        self.refuse_existing([&report_path])?;
        self.read(&mut builder, problems)?;
        problems.sum_up();
        let collection = builder.finish();
        let totals = collection.totals();
        if self.strict && totals.rejected > 0 {
            let message = format!("the files hold {}", count(totals.rejected, "faulty puzzle"));
            return Err(
                Error::new("invalid-puzzles", message).with_help("nothing was saved, because of --strict")
            );
        }
        if totals.read == 0 {
            return Err(rules::NO_PUZZLES.report("no puzzle was found in these files").into());
        }

        let packs: Vec<PathBuf> =
            collection.volumes().iter().map(|volume| self.output.join(&volume.name)).collect();
        let kind = self.package.filter(|_| !packs.is_empty());
        let archive =
            kind.map(|kind| self.output.join(format!("{}.{}", collection.file_stem(), kind.extension())));
        self.refuse_existing(packs.iter().chain(&archive))?;
        fs::create_dir_all(&self.output).map_err(|cause| Error::io("make", &self.output, cause))?;
        // The archive may be refused for its names or its size, so it goes first.
        if let Some((kind, path)) = kind.zip(archive.as_ref()) {
            self.write_archive(&collection, kind, path, problems.console)?;
        }
        let progress = problems.console.progress("writing", Some(packs.len() as u64));
        for (volume, path) in collection.volumes().iter().zip(&packs) {
            self.write(path, |out| collection.write_pack(volume, out))?;
            progress.advance(1);
        }
        self.write(&report_path, |out| collection.write_report(out))?;
        progress.finish();

        self.warn_of_strangers(&packs, problems.console);
        let passed_over: Vec<&str> = collection
            .records()
            .filter(|record| record.fate == Fate::PassedOver)
            .map(|record| record.file)
            .collect();
        self.announce(&collection, &passed_over, archive.as_deref(), problems.console)?;
        let mut fields = json!(totals);
        fields["packs"] = packs.iter().map(|path| path.to_string_lossy()).collect();
        fields["package"] = json!(archive.as_ref().map(|path| path.to_string_lossy()));
        fields["report"] = json!(report_path.to_string_lossy());
        fields["passed_over"] = json!(passed_over);
        if packs.is_empty() {
            let error = Error::from(rules::NO_PUZZLES.report("no puzzle is left to ship"));
            return Err(problems
                .with_fields(fields, error.with_help(format!("{} says why", shell_word(&report_path)))));
        }
        Ok(fields)
    }

    fn options(&self) -> BuildOptions {
        let mut credits = Credits::default();
        self.creator.iter().for_each(|name| credits.add(Property::Creator, name));
        for (property, value) in
            [(Property::Title, &self.title), (Property::Rights, &self.rights), (Property::Date, &self.date)]
        {
            credits.add(property, value.as_deref().unwrap_or_default());
        }
        let Self { per_pack, plain, .. } = *self;
        BuildOptions {
            publisher: self.publisher.clone(),
            per_pack,
            credits,
            plain,
            threads: self.threads.get(),
        }
    }

    fn read(&self, builder: &mut Builder, problems: &mut Problems) -> Result<()> {
        let exclusions: Vec<Vec<PathBuf>> =
            self.exclude.iter().map(|path| files_at(path, None)).collect::<Result<_>>()?;
        let sources: Vec<Vec<PathBuf>> =
            self.paths.iter().map(|path| files_at(path, Some(&self.output))).collect::<Result<_>>()?;
        let progress = problems
            .console
            .progress("reading", files::total_size(exclusions.iter().chain(&sources).flatten()));
        for (given, paths) in self.exclude.iter().zip(&exclusions) {
            let mut excluded = 0;
            for path in paths {
                visit(path, &progress, &mut |name, source| {
                    builder.exclude(name, source).map(|more| excluded += more)
                })?;
            }
            if excluded == 0 {
                problems.console.warn(format!("{} holds no puzzle to exclude", shell_word(given)));
            }
        }
        for path in sources.iter().flatten() {
            visit(path, &progress, &mut |name, source| {
                builder.add(name, source, |problem| problems.report(name, problem))
            })?;
        }
        progress.finish();
        Ok(())
    }

    fn refuse_existing<'a>(&self, paths: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
        let Some(path) = paths.into_iter().find(|path| !self.force && path.exists()) else { return Ok(()) };
        let error = Error::from(io::Error::new(io::ErrorKind::AlreadyExists, "the file exists already"));
        Err(error.in_file(path).with_help("choose another folder, or replace its files with --force"))
    }

    fn write(&self, path: &Path, fill: impl FnOnce(&mut Output) -> Result<()>) -> Result<()> {
        let mut output =
            Output::create(path, &Overwrite::new(self.force, self.paths.iter().chain(&self.exclude)))?;
        fill(&mut output)?;
        output.commit()
    }

    fn write_archive(
        &self,
        collection: &Collection,
        format: package::Format,
        path: &Path,
        console: &mut Console,
    ) -> Result<()> {
        let (date, threads) = (shipping::source_date()?, self.threads.get());
        let options = PackageOptions { format, date, threads, ..PackageOptions::default() };
        let mut draft = Draft::create(
            path,
            files::may_replace(path, &Overwrite::new(self.force, self.paths.iter().chain(&self.exclude)))?,
            Readers::Usual,
        )?;
        let replacements =
            collection.write_package(&options, &mut draft).map_err(|error| match error.code() {
                "limit-exceeded" => error.with_help("make fewer packs with a larger --per-pack"),
                _ => error,
            })?;
        replacements.iter().for_each(|replacement| console.warn(replacement));
        if !self.plain {
            console.warn(
                "the packs have credits, which the game may not expect; --plain writes them as comments",
            );
        }
        draft.commit()
    }

    /// Packs of an earlier, larger build would be shipped by mistake along with these.
    fn warn_of_strangers(&self, packs: &[PathBuf], console: &mut Console) {
        let paths = fs::read_dir(&self.output).into_iter().flatten().flatten().map(|entry| entry.path());
        let present =
            paths.filter(|path| path.extension().is_some_and(|extension| extension == "spp")).count();
        if present > packs.len() {
            let others = count(present - packs.len(), "pack");
            console.warn(format!(
                "{} also holds {others} that this build did not write",
                shell_word(&self.output)
            ));
        }
    }

    fn announce(
        &self,
        collection: &Collection,
        passed_over: &[&str],
        archive: Option<&Path>,
        console: &mut Console,
    ) -> Result<()> {
        for file in passed_over.iter().take(NAMED_FILES) {
            console.line(format!("Passed over {}, which holds no puzzle.", printable(file)))?;
        }
        if passed_over.len() > NAMED_FILES {
            console
                .line(format!("Passed over {} more.", number((passed_over.len() - NAMED_FILES) as u64)))?;
        }
        let mut rows = vec![["rating", "puzzles", "packs"].map(|heading| paint(FAINT, heading)).to_vec()];
        for level in collection.volumes().chunk_by(|one, next| one.rating == next.rating) {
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
        let totals = collection.totals();
        let [shipped, rejected, repeated, held_back] =
            [totals.shipped, totals.rejected, totals.repeated, totals.held_back].map(number);
        console.line(format!(
            "Read {}: {shipped} shipped, {rejected} rejected, {repeated} repeated, {held_back} held back.",
            count(totals.read, "puzzle"),
        ))?;
        let archive = archive
            .and_then(Path::file_name)
            .map(|name| format!(", {}", shell_word(name)))
            .unwrap_or_default();
        let packs = count(collection.volumes().len(), "pack");
        console.line(format!("Wrote {packs}{archive} and {REPORT} to {}.", shell_word(&self.output)))
    }
}
