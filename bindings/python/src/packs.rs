//! Checking, reading and changing packs, and puzzle files of every other format.

use parlour::Encoding;
use parlour::formats::{Contents, Format, to_bytes};
use parlour::publish::{self, Checked, Input, Wanted};
use parlour::spp::{self, Pack, Rule};
use pyo3::prelude::*;

use crate::argument::{Json, Keywords, Options, Text, normalised};
use crate::error::Result;
use crate::job::Job;
use crate::reply::{Reply, json, object};
use crate::source::{Source, Sources};

/// The puzzles and credits of any result that has them, such as that of `sudoku.generate`.
pub struct AnyPack(pub Pack);

impl FromPyObject<'_, '_> for AnyPack {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        normalised("pack", &value)?.extract().map(|Json(pack)| Self(pack))
    }
}

/// The encoding of a file that does not state its own.
pub fn or_utf8(encoding: Option<Text<Encoding>>) -> Encoding {
    encoding.map_or_else(Encoding::default, |encoding| encoding.0)
}

/// Checks files or folders as `spp validate` does, and finds repeats between them.
///
/// There is a report for each pack, so a cabinet or zip may give several. A file in another format gives one error that
/// says what it is.
#[pyfunction]
#[pyo3(signature = (files, **options))]
pub fn check(py: Python, files: Sources, options: Option<Keywords>) -> Result {
    Job::run(py, options, |job, options| {
        let validation =
            publish::validate(&job.inputs(files.0, Wanted::Packs)?, &options, |checked| match checked {
                // No file may go unreported.
                Checked::Unreadable(problem) => Err(problem.clone().into()),
                _ => Ok(()),
            })?;
        Ok(json(&validation.files))
    })
}

/// Everything that is wrong with one pack's content, in the order of the file.
#[pyfunction]
pub fn validate(py: Python, source: Source) -> Result {
    py.detach(|| Ok(source.parse(u64::MAX, |bytes| Ok(json(&spp::validate(bytes))))?))
}

/// All that an editor shows of a text in any format: its problems, and each puzzle's place.
///
/// `limit` is how many errors to list, and how many warnings.
#[pyfunction]
#[pyo3(signature = (name, text, *, limit = None))]
pub fn inspect(py: Python, name: &str, text: &str, limit: Option<Json<u64>>) -> Result {
    py.detach(|| Ok(json(&publish::inspect(name, text, limit.map(|limit| limit.0), |_| Ok(()))?)))
}

/// Every rule that a pack can break, errors first.
#[pyfunction]
pub fn rules() -> Reply {
    json(&Rule::all().collect::<Vec<_>>())
}

/// The rule with this code.
#[pyfunction]
pub fn rule(code: &str) -> Result {
    Ok(json(Rule::named(code)?))
}

/// The formats of puzzle files.
#[pyfunction]
pub fn formats() -> Reply {
    json(&Format::all().map(Format::info).collect::<Vec<_>>())
}

/// Reads a pack. It checks the puzzles' shape, and does not solve them.
#[pyfunction]
pub fn read(py: Python, source: Source) -> Result {
    py.detach(|| Ok(json(&source.read(|file| Pack::read(file))?)))
}

/// Reads a puzzle file of any format, and goes on past faulty puzzles.
#[pyfunction]
#[pyo3(signature = (source, **options))]
pub fn read_any(py: Python, source: Source, options: Option<Keywords>) -> Result {
    let options = Options::new(py, options).rest()?;
    py.detach(|| Ok(json(&source.read(|file| Contents::read(file, &options))?)))
}

/// Reads a pack, or each pack of a cabinet or zip, for a game.
#[pyfunction]
pub fn open(py: Python, source: Source) -> Result {
    py.detach(|| Ok(json(&source.read(|file| publish::open_packs(source.name(), file))?)))
}

/// The text to edit: a file's own, that of each pack in an archive, or a workbook's as CSV.
#[pyfunction]
#[pyo3(signature = (source, *, encoding = None))]
pub fn open_texts(py: Python, source: Source, encoding: Option<Text<Encoding>>) -> Result {
    py.detach(|| {
        Ok(json(
            &source.read(|file| publish::open_texts(&Input::new(source.name(), file), or_utf8(encoding)))?,
        ))
    })
}

/// A puzzle file's text, as the lines and columns of diagnostics count it.
#[pyfunction]
#[pyo3(signature = (source, *, encoding = None))]
pub fn decode_text(py: Python, source: Source, encoding: Option<Text<Encoding>>) -> Result<String> {
    Ok(py.detach(|| source.parse(u64::MAX, |bytes| Ok(spp::decode_with(bytes, or_utf8(encoding)))))?)
}

/// Counts what puzzle files hold, as `spp info` does.
#[pyfunction]
#[pyo3(signature = (files, **options))]
pub fn overview(py: Python, files: Sources, options: Option<Keywords>) -> Result {
    Job::run(py, options, |job, options| {
        Ok(job.finish(&publish::info(&job.inputs(files.0, Wanted::Puzzles)?, &options, job.sink())?))
    })
}

/// Writes puzzles as they are, with as much of their ratings and credits as `format` holds. By default it is `spp`.
#[pyfunction]
#[pyo3(signature = (pack, format = None))]
pub fn write(py: Python, pack: AnyPack, format: Option<Json<Format>>) -> Result<Vec<u8>> {
    py.detach(|| Ok(to_bytes(&pack.0, format.map_or(Format::Spp, |format| format.0))?))
}

/// Gives a pack in the standard layout, as `spp fmt` would write it.
#[pyfunction]
#[pyo3(signature = (source, *, encoding = None))]
pub fn format(py: Python, source: Source, encoding: Option<Text<Encoding>>) -> Result {
    py.detach(|| {
        let mut out = Vec::new();
        let report = source
            .read(|file| publish::format(&Input::new(source.name(), file), or_utf8(encoding), &mut out))?;
        Ok(json(&report).with("bytes", Reply::Bytes(out)))
    })
}

/// Gives a pack in the standard layout, with `changes`. Comments and unknown elements stay.
#[pyfunction]
#[pyo3(signature = (source, **changes))]
pub fn rewrite(py: Python, source: Source, changes: Option<Keywords>) -> Result {
    let changes = Options::new(py, changes).rest()?;
    py.detach(|| {
        let mut out = Vec::new();
        let mended = source.read(|file| spp::rewrite(file, &mut out, &changes))?;
        Ok(object().with("mended", json(&mended)).with("bytes", Reply::Bytes(out)))
    })
}

/// Gives a pack for the oldest readers, with its credits in a comment.
#[pyfunction]
#[pyo3(signature = (source, *, encoding = None))]
pub fn to_plain(py: Python, source: Source, encoding: Option<Text<Encoding>>) -> Result<Vec<u8>> {
    let mut out = Vec::new();
    py.detach(|| source.read(|file| spp::to_plain_with(file, &mut out, or_utf8(encoding))))?;
    Ok(out)
}
