//! `spp print`.

use std::io::Write;
use std::path::{Path, PathBuf};

use parlour::print::{Binding, BookOptions, Font, Language, Length, Options, Paper, PerPage, Service, Stock};
use parlour::publish::{self, OutputKind, PrintOptions, Wanted};
use parlour::store::{Inputs, Overwrite};
use parlour::words::count;
use parlour::{Error, Result};

use crate::common::choice::one_of;
use crate::common::console::{Console, Status};
use crate::common::{files, render};
use crate::flags::{LevelsFile, Source, Threads, create_output};
use crate::reporter::{Reporter, show_progress};

/// Make a PDF booklet, or a paperback for a print-on-demand service
///
/// Every puzzle is checked, and one that has no rating is rated. The packs of a build run from easy to hard,
/// under the title of their series.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp print Acme-Easy.spp -o Acme-Easy.pdf\n  \
    spp print puzzles.txt -o large.pdf --title 'Sunday Sudoku' --paper letter --large-print\n  \
    spp print spring --book --paper 6x9 --cover cover.pdf -o inside.pdf")]
pub struct Print {
    /// Files of any known format, folders, zips and cabinets; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The size of the pages: a4, a5, letter, inches such as 6x9 or 8.5x11, or 170x240mm
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    paper: Paper,
    /// How many puzzles share a page: 1, 2, 4 or 6 [default: 4, or fewer on small pages and in large print]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,
    /// The title [default: from the credits or the file's name]
    #[arg(long)]
    title: Option<String>,
    /// Leave out a booklet's cover, contents and credits
    #[arg(long, conflicts_with = "book")]
    no_cover: bool,
    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,
    /// Set everything in bold type of at least 18 points
    #[arg(long)]
    large_print: bool,
    /// The language of headings and rules: en, de, fr, es, it, nl, pt, or a .toml file [default: from the credits]
    #[arg(long, value_name = "LANGUAGE")]
    language: Option<PathBuf>,
    /// A .ttf, .otf or .ttc font to use before the built-in ones; may be repeated; FILE#1 is a collection's second
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    #[command(flatten)]
    levels: LevelsFile,
    #[command(flatten)]
    source: Source,
    /// Leave out faulty puzzles, and list them
    #[arg(long)]
    skip_invalid: bool,
    /// Replace the outputs if they exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: Threads,
    /// Make the interior of a paperback, with its puzzles sorted by level
    #[arg(long, help_heading = "Book")]
    book: bool,
    /// Also write its cover, with back, spine and front, to this PDF
    #[arg(long, value_name = "FILE", requires = "book", help_heading = "Book")]
    cover: Option<PathBuf>,
    /// Whose rules it must meet [default: kdp]
    #[arg(long, requires = "book", help_heading = "Book", ignore_case = true)]
    #[arg(value_parser = one_of::<Service>(&["kdp", "lulu", "ingram", "other"]))]
    service: Option<Service>,
    /// The kind of paper, which decides the spine [default: white]
    #[arg(long, requires = "book", help_heading = "Book", ignore_case = true)]
    #[arg(value_parser = one_of::<Stock>(&["white", "cream", "standard-colour", "premium-colour"]))]
    stock: Option<Stock>,
    /// The width of the spine, such as 0.45in or 11.4mm; ingram and other need it for a cover
    #[arg(long, value_name = "WIDTH", requires = "book", help_heading = "Book")]
    spine: Option<Length>,
}

impl Print {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let outputs = || self.cover.iter().chain([&self.output]);
        outputs().try_for_each(|path| console.admit(path))?;
        if self.cover.as_ref().is_some_and(|cover| is_one_name(cover, &self.output)) {
            return Err(Error::usage("the cover and the interior are two files, and need two names"));
        }
        Reporter::run(console, self.skip_invalid, |reporter| {
            let options = self.options()?;
            let inputs = Inputs::find(&self.files, Wanted::Puzzles, Some(&self.output));
            let settings = self.font.iter().chain(&self.language).chain(&self.levels.path);
            let overwrite = Overwrite::new(self.force, inputs.paths().iter().chain(settings));
            let create = |path: &PathBuf| create_output(path, OutputKind::Booklet, &overwrite);
            let (mut output, mut cover) =
                (create(&self.output)?, self.cover.as_ref().map(create).transpose()?);
            show_progress(reporter.console, "printing", &[&inputs], 1);
            let report = |found| reporter.report(found);
            let printed = if self.book {
                let (service, stock) = (self.service.unwrap_or_default(), self.stock.unwrap_or_default());
                let book = options!(BookOptions { service, stock, spine: self.spine });
                let cover = cover.as_mut().map(|cover| cover as &mut dyn Write);
                publish::print_book(&inputs, &options, &book, &mut output, cover, report)?
            } else {
                publish::print(&inputs, &options, &mut output, report)?
            };
            match cover {
                Some(cover) => cover.commit_with(output)?,
                None => output.commit()?,
            }

            let mut fields = files::with_path(&self.output, &printed);
            if let Some(cover) = &self.cover {
                fields["cover_path"] = cover.to_string_lossy().into();
            }
            reporter.finish(fields)?;
            let console = &mut *reporter.console;
            if !console.wants_json() {
                printed.warnings.iter().for_each(|warning| console.notice(render::diagnostic(None, warning)));
            }
            let (puzzles, pages) = (count(printed.puzzles, "puzzle"), count(printed.pages, "page"));
            let mut text = format!("Wrote {puzzles} on {pages} to {}.", files::destination(&self.output));
            text.extend(printed.book.map(|book| self.measures(&book)));
            let piped = outputs().find(|path| files::is_standard(path));
            console.tell(piped.unwrap_or(&self.output), text).map(|()| Status::Done)
        })
    }

    /// What the service's form asks for.
    fn measures(&self, book: &Binding) -> String {
        let ([width, height], service) = (book.trim, book.service.name());
        let mut text = format!("\nIt is {width} x {height} inches, without bleed, for {service}.");
        if let Some(((path, [width, height]), spine)) = self.cover.as_ref().zip(book.cover).zip(book.spine) {
            let (path, lettering) =
                (files::destination(path), if book.spine_text { "" } else { ", too thin for text" });
            text += &format!(
                "\nWrote the cover to {path}: {width} x {height} inches, with a spine of {spine}{lettering}."
            );
        }
        text
    }

    fn options(&self) -> Result<PrintOptions> {
        let Self { paper, per_page, large_print, source: Source { from, text }, skip_invalid, .. } = *self;
        let layout = options!(Options {
            paper,
            per_page,
            large_print,
            cover: !self.no_cover,
            solutions: !self.no_solutions,
            language: self.language.as_deref().map(language).transpose()?,
            levels: self.levels.read()?,
            fonts: self.font.iter().map(|path| font(path)).collect::<Result<_>>()?,
        });
        let (title, threads) = (self.title.clone(), self.threads.get());
        Ok(options!(PrintOptions { layout, title, from, encoding: text.encoding, skip_invalid, threads }))
    }
}

/// A built-in language, unless `name` is clearly that of a file.
fn language(name: &Path) -> Result<Language> {
    let is_toml = name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    let is_path = is_toml || name.components().count() > 1 || (name.extension().is_some() && name.is_file());
    match Language::named(&name.to_string_lossy()) {
        named if !is_path && (named.is_ok() || !name.is_file()) => named.cloned(),
        _ => Language::from_bytes(&files::read(name, Language::MAX_BYTES)?)
            .map_err(|error| error.in_file(name)),
    }
}

fn font(name: &Path) -> Result<Font> {
    let member = name.to_str().filter(|_| !name.exists()).and_then(|name| name.rsplit_once('#'));
    let (path, index) =
        member.and_then(|(path, index)| Some((Path::new(path), index.parse().ok()?))).unwrap_or((name, 0));
    Font::from_bytes(files::read(path, Font::MAX_BYTES)?, index)
        .map_err(|error| error.in_file(files::name(path)))
}

/// Neither need exist yet, and many file systems ignore letter case.
fn is_one_name(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| {
        let folder = std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?;
        Some((folder, path.file_name()?.to_string_lossy().to_lowercase()))
    };
    files::is_same_file(one, other) || place(one).is_some_and(|one| Some(one) == place(other))
}
