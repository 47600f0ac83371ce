//! Booklets, books and pictures.

use std::io::Write;

use chrono::NaiveDate;
use parlour::print::{self as layout, BookOptions, Font};
use parlour::publish::{self, FeedOptions, PrintOptions, Wanted};
use pyo3::prelude::*;

use crate::argument::{Json, Keywords, Options};
use crate::error::Result;
use crate::job::Job;
use crate::packs::AnyPack;
use crate::reply::{Reply, json, named_files};
use crate::source::{Source, Sources};

/// Checks the puzzles of files, rates those without a rating, and lays them out as a PDF, as `spp print` does.
///
/// `fonts` are the files of fonts for characters that the built-in one lacks.
#[pyfunction]
#[pyo3(signature = (files, *, fonts = None, **options))]
pub fn print(py: Python, files: Sources, fonts: Option<Sources>, options: Option<Keywords>) -> Result {
    Job::run(py, options, |job, mut options: PrintOptions| {
        options.layout.fonts = read_fonts(fonts)?;
        let inputs = job.inputs(files.0, Wanted::Puzzles)?;
        job.write(|out| publish::print(&inputs, &options, out, job.sink()))
    })
}

/// As `print`, but gives the inside of a book for a printing service. `with_cover` gives its `cover` too.
#[pyfunction]
#[pyo3(signature = (files, book = None, *, with_cover = false, fonts = None, **options))]
pub fn print_book(
    py: Python,
    files: Sources,
    book: Option<Json<BookOptions>>,
    with_cover: bool,
    fonts: Option<Sources>,
    options: Option<Keywords>,
) -> Result {
    Job::run(py, options, |job, mut options: PrintOptions| {
        options.layout.fonts = read_fonts(fonts)?;
        let (inputs, mut cover) = (job.inputs(files.0, Wanted::Puzzles)?, with_cover.then(Vec::new));
        let to_cover = cover.as_mut().map(|cover| cover as &mut dyn Write);
        let printed = job.write(|out| {
            publish::print_book(&inputs, &options, &Json::or_default(book), out, to_cover, job.sink())
        })?;
        Ok(printed.with("cover", cover.map(Reply::Bytes).into()))
    })
}

/// Lays a pack out as a PDF, as it is.
#[pyfunction]
#[pyo3(signature = (pack, *, fonts = None, **options))]
pub fn booklet(py: Python, pack: AnyPack, fonts: Option<Sources>, options: Option<Keywords>) -> Result {
    let mut options: layout::Options = Options::new(py, options).rest()?;
    py.detach(|| {
        let mut out = Vec::new();
        options.fonts = read_fonts(fonts)?;
        Ok(json(&layout::booklet(&pack.0, &options, &mut out)?).with("bytes", Reply::Bytes(out)))
    })
}

fn read_fonts(fonts: Option<Sources>) -> parlour::Result<Vec<Font>> {
    let read = |file: &Source| file.parse(Font::MAX_BYTES, |bytes| Font::from_bytes(bytes.to_vec(), 0));
    fonts.unwrap_or_default().0.iter().map(read).collect()
}

/// Draws puzzles, their solutions or their steps, as `spp draw` does. `output` has a file for each picture.
#[pyfunction]
#[pyo3(signature = (files, **options))]
pub fn draw(py: Python, files: Sources, options: Option<Keywords>) -> Result {
    Job::run(py, options, |job, options| {
        let drawing = publish::draw(&job.inputs(files.0, Wanted::Puzzles)?, &options, job.sink())?;
        let output = named_files(|take| drawing.each_file(|drawn, bytes| take(&drawn.path, bytes)))?;
        Ok(job.finish(&drawing).with("output", output))
    })
}

/// Gives each day from `start` a puzzle and its pictures, which are in `output`.
///
/// Store the `ledger` as `feed.json`. Given as `earlier`, it keeps the next run from using a puzzle or a day again, and
/// the pictures keep their format and size unless `picture` has others.
#[pyfunction]
#[pyo3(signature = (files, start, *, earlier = None, **options))]
pub fn feed(
    py: Python,
    files: Sources,
    start: Json<NaiveDate>,
    earlier: Option<Source>,
    options: Option<Keywords>,
) -> Result {
    Job::run(py, options, |job, options: FeedOptions| {
        let (inputs, earlier) = (job.inputs(files.0, Wanted::Puzzles)?, job.inputs(earlier, Wanted::All)?);
        let feed = publish::feed(&inputs, start.0, earlier.first(), &options, job.sink())?;
        let output = named_files(|take| feed.each_file(take))?;
        Ok(job.finish(&feed).with("output", output).with("ledger", Reply::Bytes(feed.ledger().to_vec())))
    })
}
