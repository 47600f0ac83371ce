//! `spp build`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::folder::{Folder, REPORT};
use super::sources::{files_at, visit};
use crate::common::choice::one_of;
use crate::common::console::{Console, Status};
use crate::common::files;
use crate::common::style::{FAINT, paint};
use crate::common::table::{self, Align};
use crate::flags::Text;
use crate::problems::Problems;
use crate::{Threads, shipping};
use parlour::diagnostic::Code;
use parlour::package;
use parlour::publish::{BuildOptions, Builder, Built, Collection, PackageOptions};
use parlour::spp::{Credits, Property};
use parlour::store::Overwrite;
use parlour::words::{count, number, printable, shell_word};
use parlour::{Error, Result};

/// Skipped files that the terminal names.
const NAMED_FILES: usize = 10;

/// Turn a collection of puzzle files into graded, named and credited packs
///
/// It reads every file in any known format, checks each puzzle, drops repeats and puzzles that are earlier ones in
/// disguise, rates the rest, and writes packs of one rating each. report.csv gives every puzzle's source and fate.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spp build inbox --publisher Acme -o spring --per-pack 100 --exclude winter --package cab"
)]
pub struct Build {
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
        let mut problems = Problems::new(console, false);
        let outcome = self.build(&mut problems);
        problems.conclude(outcome)
    }

    fn build(&self, problems: &mut Problems) -> Result<Value> {
        let mut builder = Builder::new(self.options())?;
        let exclusions: Vec<Vec<PathBuf>> =
            self.exclude.iter().map(|path| files_at(path, None)).collect::<Result<_>>()?;
        let sources: Vec<Vec<PathBuf>> =
            self.paths.iter().map(|path| files_at(path, Some(&self.output))).collect::<Result<_>>()?;
        let overwrite = Overwrite::new(self.force, exclusions.iter().chain(&sources).flatten());
        // Reading may take minutes, so an earlier build in the way is refused first.
        let mut folder = Folder::open(&self.output, &self.publisher, self.force, overwrite)?;
        self.read(&mut builder, &exclusions, &sources, problems)?;
        problems.sum_up();
        let collection = builder.finish();
        let totals = collection.totals();
        if self.strict && totals.rejected > 0 {
            let message = format!("the files hold {}", count(totals.rejected, "faulty puzzle"));
            return Err(
                Error::new(Code::InvalidPuzzles, message).with_help("nothing was saved, because of --strict")
            );
        }
        if totals.read == 0 {
            return Err(Error::new(Code::NoPuzzles, "no puzzle was found in these files"));
        }

        let packs: Vec<PathBuf> =
            collection.volumes().iter().map(|volume| self.output.join(&volume.name)).collect();
        let kind = self.package.filter(|_| !packs.is_empty());
        let archive =
            kind.map(|kind| self.output.join(format!("{}.{}", collection.file_stem(), kind.extension())));
        folder.claim(packs.iter().chain(&archive))?;
        // The archive may be refused for its names or its size, so it goes first.
        if let Some((kind, path)) = kind.zip(archive.as_ref()) {
            self.write_archive(&collection, kind, &folder, path, problems.console)?;
        }
        let progress = problems.console.progress("writing", Some(packs.len() as u64));
        for (volume, path) in collection.volumes().iter().zip(&packs) {
            folder.write(path, |out| collection.write_pack(volume, out))?;
            progress.advance(1);
        }
        // The old report goes last, so that a build that is cut short still knows what to remove.
        let removed = folder.remove_stale()?;
        let report_path = self.output.join(REPORT);
        folder.write(&report_path, |out| collection.write_report(out))?;
        progress.finish();

        let built = collection.report();
        problems.warn(&self.output, built.warnings())?;
        let others = folder.other_packs();
        if others > 0 {
            let (folder, others) = (shell_word(&self.output), count(others, "pack"));
            problems.console.warn(format!("{folder} also holds {others} that this build did not write"));
        }
        self.announce(&built, archive.as_deref(), removed.len(), problems.console)?;
        let mut fields = json!(built);
        fields["packs"] = packs.iter().map(|path| path.to_string_lossy()).collect();
        fields["package"] = json!(archive.as_ref().map(|path| path.to_string_lossy()));
        fields["report"] = json!(report_path.to_string_lossy());
        fields["removed"] = removed.iter().map(|path| path.to_string_lossy()).collect();
        if packs.is_empty() {
            let error = Error::new(Code::NoPuzzles, "no puzzle is left to ship");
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
        options!(BuildOptions {
            publisher: self.publisher.clone(),
            per_pack,
            credits,
            encoding: self.text.encoding,
            plain,
            threads: self.threads.get(),
        })
    }

    fn read(
        &self,
        builder: &mut Builder,
        exclusions: &[Vec<PathBuf>],
        sources: &[Vec<PathBuf>],
        problems: &mut Problems,
    ) -> Result<()> {
        let progress = problems
            .console
            .progress("reading", files::total_size(exclusions.iter().chain(sources).flatten()));
        for (given, paths) in self.exclude.iter().zip(exclusions) {
            let (mut excluded, mut empty) = (0, Vec::new());
            for path in paths {
                visit(path, self.text.encoding, &progress, &mut |name, source| {
                    match builder.exclude(name, source)? {
                        0 if !name.ends_with(REPORT) => empty.push(name.to_owned()),
                        puzzles => excluded += puzzles,
                    }
                    Ok(())
                })?;
            }
            // Before a first edition there is only an empty file or folder to exclude.
            if excluded == 0 && files::total_size(paths) != Some(0) {
                let help =
                    "give the earlier packs, or a list of their puzzles in a format that `spp convert` reads";
                let fault =
                    Error::new(Code::NoPuzzles, "no puzzle to exclude was found in it").with_help(help);
                return Err(fault.in_file(files::name(given)));
            }
            for name in empty {
                problems.console.warn(format!("{} holds no puzzle to exclude", shell_word(name)));
            }
        }
        for path in sources.iter().flatten() {
            visit(path, self.text.encoding, &progress, &mut |name, source| {
                builder.add(name, source, |problem| problems.report(name, problem))
            })?;
        }
        progress.finish();
        Ok(())
    }

    fn write_archive(
        &self,
        collection: &Collection,
        format: package::Format,
        folder: &Folder,
        path: &Path,
        console: &mut Console,
    ) -> Result<()> {
        let (date, threads) = (shipping::source_date()?, self.threads.get());
        let options = options!(PackageOptions { format, date, threads });
        let replacements =
            folder.write(path, |out| collection.write_package(&options, out)).map_err(|error| {
                match error.code() == Code::LimitExceeded {
                    true => error.with_help("make fewer packs with a larger --per-pack"),
                    false => error,
                }
            })?;
        replacements.iter().for_each(|replacement| console.warn(replacement));
        Ok(())
    }

    fn announce(
        &self,
        built: &Built,
        archive: Option<&Path>,
        removed: usize,
        console: &mut Console,
    ) -> Result<()> {
        let Built { totals, volumes, passed_over, .. } = built;
        for file in passed_over.iter().take(NAMED_FILES) {
            console.line(format!("Skipped {}, which holds no puzzle.", printable(file)))?;
        }
        if passed_over.len() > NAMED_FILES {
            console.line(format!("Skipped {} more.", number((passed_over.len() - NAMED_FILES) as u64)))?;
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
        console.line(format!(
            "Read {}: {shipped} shipped, {rejected} rejected, {repeated} repeated, {held_back} held back.",
            count(totals.read, "puzzle"),
        ))?;
        let archive = archive
            .and_then(Path::file_name)
            .map(|name| format!(", {}", shell_word(name)))
            .unwrap_or_default();
        if removed > 0 {
            console.line(format!("Removed {} of the earlier build.", count(removed, "file")))?;
        }
        let packs = count(volumes.len(), "pack");
        console.line(format!("Wrote {packs}{archive} and {REPORT} to {}.", shell_word(&self.output)))
    }
}
