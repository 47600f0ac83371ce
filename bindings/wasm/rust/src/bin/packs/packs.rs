//! Packs, and puzzle files of every other format.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::slice;

use parlour::formats::{self, Entry, Format, ReadOptions};
use parlour::publish::{self, Checked, ConvertOptions, Converter};
use parlour::spp::{self, Changes, CheckOptions, Overview, Pack, Property, Puzzle, Rule, Validator};
use parlour::sudoku::{Grid, Rating};
use parlour_wasm::{Arg, File, Result, With, arg, file, json, list, listen, object, ts};
use wasm_bindgen::prelude::*;

/// Checks files of any kind, as `spp validate` does, and finds repeats between them. There is a report for each
/// pack, so a cabinet or zip may give several. A file in another format gives one error that says what it is.
#[wasm_bindgen(unchecked_return_type = "packs.Report[]")]
pub fn check(files: ts::NamedFiles, options: Option<ts::CheckOptions>) -> Result {
    let asked = arg!(options);
    let mut options = CheckOptions::default();
    options.strict = asked.field("strict").get_or_default()?;
    options.deep = asked.field("deep").get_or_default()?;
    options.allow = asked.field("allow").get_or_default()?;
    options.encoding = asked.encoding(&[])?;
    let limit = asked.field("limit").get::<Option<usize>>()?.unwrap_or(usize::MAX);
    let mut validator = Validator::new(options)?;

    listen(&asked, |listeners| {
        let (mut reports, mut path, mut diagnostics) = (Vec::new(), PathBuf::new(), Vec::new());
        for (name, file) in listeners.open_all(&arg!(files))? {
            publish::check(&mut validator, Some(Path::new(&name)), file, |checked| {
                match checked {
                    Checked::Started(started) => path = started,
                    Checked::Found(diagnostic) if diagnostics.len() < limit => diagnostics.push(diagnostic),
                    Checked::Finished(summary) => {
                        let report = json(&summary).with("path", &*path.to_string_lossy());
                        reports.push(report.with("diagnostics", json(&std::mem::take(&mut diagnostics))));
                    }
                    _ => {}
                }
                Ok(())
            })?;
        }
        Ok(list(reports))
    })
}

/// Everything that is wrong with one pack, in the order of the file.
#[wasm_bindgen(unchecked_return_type = "Diagnostic[]")]
pub fn validate(source: ts::Source) -> Result {
    Ok(json(&spp::validate(&arg!(source).bytes()?)))
}

/// Every rule, errors first.
#[wasm_bindgen(unchecked_return_type = "packs.Rule[]")]
pub fn rules() -> JsValue {
    list(Rule::all().map(json))
}

/// The rule with this code.
#[wasm_bindgen(unchecked_return_type = "packs.Rule")]
pub fn rule(code: ts::Text) -> Result {
    Ok(json(Rule::named(&arg!(code).text()?)?))
}

/// Reads a pack. It checks the puzzles' shape, and does not solve them.
#[wasm_bindgen(unchecked_return_type = "packs.Pack")]
pub fn read(source: ts::Source) -> Result {
    Ok(json(&Pack::read(boxed(source)?)?))
}

/// Counts what a pack holds, without keeping its puzzles.
#[wasm_bindgen(unchecked_return_type = "packs.Overview")]
pub fn overview(source: ts::Source) -> Result {
    Ok(json(&Overview::read(boxed(source)?)?))
}

/// The one type of reader for which the parser is compiled anyway.
fn boxed(source: ts::Source) -> Result<Box<dyn Read>> {
    Ok(Box::new(File::open(&arg!(source))?))
}

/// Writes a pack in the standard layout, with `changes`. Comments and unknown elements stay.
#[wasm_bindgen(unchecked_return_type = "packs.Rewritten")]
pub fn rewrite(source: ts::Source, changes: ts::Changes) -> Result {
    rewrite_with(source, &read_changes(&arg!(changes))?)
}

/// Writes a pack in the standard layout.
#[wasm_bindgen(unchecked_return_type = "packs.Rewritten")]
pub fn format(source: ts::Source) -> Result {
    rewrite_with(source, &Changes::default())
}

fn rewrite_with(source: ts::Source, changes: &Changes) -> Result {
    let mut out = Vec::new();
    let fixed = spp::rewrite(File::open(&arg!(source))?, &mut out, changes)?;
    Ok(object().with("mended", json(&fixed)).with("bytes", file(&out)))
}

fn read_changes(asked: &Arg) -> Result<Changes> {
    type Edits = BTreeMap<Property, Vec<String>>;

    let mut changes = Changes::default();
    changes.rate(asked.field("ratings").get_or_default::<Vec<Option<Rating>>>()?);
    for (number, grid) in asked.field("grids").get_or_default::<BTreeMap<u64, Grid>>()? {
        changes.replace(number, grid);
    }
    for puzzle in asked.field("append").get_or_default::<Vec<Puzzle>>()? {
        changes.append(puzzle);
    }
    let of_puzzles = asked.field("puzzle_credits").get_or_default::<BTreeMap<u64, Edits>>()?;
    let of_puzzles = of_puzzles.into_iter().map(|(number, edits)| (Some(number), edits));
    for (puzzle, edits) in of_puzzles.chain([(None, asked.field("credits").get_or_default()?)]) {
        for (property, values) in edits {
            changes.credit(puzzle, property, values);
        }
    }
    Ok(changes)
}

/// Writes a pack for the oldest readers, with its credits in a comment.
#[wasm_bindgen(js_name = toPlain, unchecked_return_type = "Bytes")]
pub fn to_plain(source: ts::Source) -> Result {
    let mut out = Vec::new();
    spp::to_plain(File::open(&arg!(source))?, &mut out)?;
    Ok(file(&out))
}

/// The formats of puzzle files.
#[wasm_bindgen(unchecked_return_type = "packs.FormatInfo[]")]
pub fn formats() -> JsValue {
    list(Format::all().map(|format| {
        let info = object().with("name", json(&format));
        info.with("description", format.description()).with("writable", format.is_writable())
    }))
}

/// A puzzle file's text, as the lines and columns of diagnostics count it.
#[wasm_bindgen(js_name = decodePuzzleText)]
pub fn decode_text(source: ts::Source, options: Option<ts::TextOptions>) -> Result<String> {
    let source = arg!(source);
    Ok(spp::decode_with(&source.bytes()?, arg!(options).encoding(&[source])?))
}

/// Reads a puzzle file of any format, and goes on past faulty puzzles.
#[wasm_bindgen(js_name = readAny, unchecked_return_type = "packs.Contents")]
pub fn read_any(source: ts::Source, options: Option<ts::ReadOptions>) -> Result {
    let (source, asked) = (arg!(source), arg!(options));
    let mut options = ReadOptions::default();
    options.format = asked.field("format").get()?;
    options.encoding = asked.encoding(slice::from_ref(&source))?;
    listen(&asked, |listeners| {
        let mut reader = formats::Reader::with_options(listeners.open(&source)?, &options)?;
        let (mut puzzles, mut diagnostics) = (Vec::new(), Vec::new());
        for entry in &mut reader {
            match entry? {
                Entry::Puzzle(found) => puzzles.push(found),
                Entry::Rejected(diagnostic) | Entry::Warning(diagnostic) => diagnostics.push(diagnostic),
                _ => {}
            }
        }
        let contents = object().with("format", json(&reader.format())).with("puzzles", json(&puzzles));
        Ok(contents.with("credits", json(reader.credits())).with("diagnostics", json(&diagnostics)))
    })
}

/// Writes puzzles as they are, with as much of their ratings and credits as `format` holds. By default it is `spp`.
#[wasm_bindgen(unchecked_return_type = "Bytes")]
pub fn write(pack: ts::NewPack, format: Option<ts::Format>) -> Result {
    let pack: Pack = arg!(pack).get()?;
    let mut writer = formats::Writer::new(Vec::new(), arg!(format).or(|| "spp".into()).get()?)?;
    pack.puzzles.iter().try_for_each(|puzzle| writer.push(puzzle))?;
    Ok(file(&writer.finish(&pack.credits)?))
}

/// Checks and rates the puzzles of files in any format, and writes them as one file, as `spp convert` does.
#[wasm_bindgen(unchecked_return_type = "packs.Conversion")]
pub fn convert(files: ts::NamedFiles, options: Option<ts::ConvertOptions>) -> Result {
    let (files, asked) = (arg!(files), arg!(options));
    asked.encoding(&files.items()?.iter().map(|file| file.field("bytes")).collect::<Vec<_>>())?;
    let options: ConvertOptions = asked.options()?;
    listen(&asked, |listeners| {
        let mut converter = Converter::new(Vec::new(), &options)?;
        let mut formats = Vec::new();
        for (name, file) in listeners.open_all(&files)? {
            formats.push(converter.add(&name, file, |diagnostic| listeners.diagnostic(&name, &diagnostic))?);
        }
        let (bytes, conversion) = converter.finish()?;
        let report = json(&conversion).with("warnings", json(&conversion.dropped.warnings(options.to)));
        Ok(report.with("formats", json(&formats)).with("bytes", file(&bytes)))
    })
}

/// Lays a pack out as a PDF.
#[wasm_bindgen(unchecked_return_type = "packs.Booklet")]
pub fn booklet(pack: ts::NewPack, options: Option<ts::BookletOptions>) -> Result {
    let mut out = Vec::new();
    let printed = parlour::print::booklet(&arg!(pack).get()?, &arg!(options).options()?, &mut out)?;
    Ok(json(&printed).with("bytes", file(&out)))
}
