//! Packs, and puzzle files of every other format.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use parlour::diagnostic::Diagnostic;
use parlour::formats::{self, Entry, Format};
use parlour::publish::{self, Checked, Converter};
use parlour::spp::{self, Changes, CheckOptions, Overview, Pack, Property, Puzzle, Rule, Validator};
use parlour::sudoku::{Grid, Rating};

use crate::host;
use crate::json::{Json, Result};
use crate::request::Request;

pub fn run(verb: &str, request: &Request) -> Result<Json> {
    let source = || request.file("source");
    let mut out = Vec::new();
    Ok(match verb {
        "check" => check(request)?,
        "validate" => Json::of(&spp::validate(&source()?.bytes()?)),
        "rules" => Json::list(Rule::all().map(Json::of)),
        "rule" => Json::of(Rule::named(&request.get::<String>("code")?)?),
        "read" => Json::of(&Pack::read(boxed(source()?))?),
        "overview" => Json::of(&Overview::read(boxed(source()?))?),
        "decode" => Json::of(&spp::decode(&source()?.bytes()?)),
        "rewrite" => {
            let mended = spp::rewrite(source()?, &mut out, &changes(&request.get("changes")?)?)?;
            Json::object().with("mended", &mended).with_json("bytes", Json::file(&out))
        }
        "plain" => {
            spp::to_plain(source()?, &mut out)?;
            Json::file(&out)
        }
        "formats" => Json::list(Format::all().map(|format| {
            let json = Json::object().with("name", &format);
            json.with("description", format.description()).with("writable", &format.is_writable())
        })),
        "read-any" => read_any(request)?,
        "write" => {
            let pack: Pack = request.get("pack")?;
            let mut writer = formats::Writer::new(out, request.get("format")?)?;
            pack.puzzles.iter().try_for_each(|puzzle| writer.push(puzzle))?;
            Json::file(&writer.finish(&pack.credits)?)
        }
        "convert" => convert(request)?,
        "booklet" => {
            let printed = parlour::print::booklet(&request.get("pack")?, &request.get("options")?, &mut out)?;
            Json::of(&printed).with_json("bytes", Json::file(&out))
        }
        _ => return request.unknown_job(),
    })
}

/// The one type of reader for which the parser is compiled anyway.
fn boxed(file: host::File) -> Box<dyn Read> {
    Box::new(file)
}

/// Tells the caller's listener of a problem in the file called `name`.
pub fn report(name: &str, diagnostic: &Diagnostic) -> parlour::Result<()> {
    Ok(host::send_event(&Json::of(diagnostic).with("file", name))?)
}

fn check(request: &Request) -> Result<Json> {
    let mut options = CheckOptions::default();
    options.strict = request.get_or_default("strict")?;
    options.deep = request.get_or_default("deep")?;
    options.allow = request.get_or_default("allow")?;
    let limit = request.optional("limit")?.unwrap_or(usize::MAX);
    let mut validator = Validator::new(options)?;

    let (mut reports, mut path, mut diagnostics) = (Vec::new(), PathBuf::new(), Vec::new());
    for (name, file) in request.named_files()? {
        publish::check(&mut validator, Some(Path::new(&name)), file, |checked| {
            match checked {
                Checked::Started(started) => path = started,
                Checked::Found(diagnostic) if diagnostics.len() < limit => diagnostics.push(diagnostic),
                Checked::Finished(summary) => {
                    let report = Json::of(&summary).with("path", &*path.to_string_lossy());
                    reports.push(report.with("diagnostics", &std::mem::take(&mut diagnostics)));
                }
                _ => {}
            }
            Ok(())
        })?;
    }
    Ok(Json::list(reports))
}

fn changes(asked: &Request) -> Result<Changes> {
    type Edits = BTreeMap<Property, Vec<String>>;

    let mut changes = Changes::default();
    changes.rate(asked.get_or_default::<Vec<Option<Rating>>>("ratings")?);
    for (number, grid) in asked.get_or_default::<BTreeMap<u64, Grid>>("grids")? {
        changes.replace(number, grid);
    }
    for puzzle in asked.get_or_default::<Vec<Puzzle>>("append")? {
        changes.append(puzzle);
    }
    let of_puzzles = asked.get_or_default::<BTreeMap<u64, Edits>>("puzzle_credits")?;
    let of_puzzles = of_puzzles.into_iter().map(|(number, edits)| (Some(number), edits));
    for (puzzle, edits) in of_puzzles.chain([(None, asked.get_or_default("credits")?)]) {
        for (property, values) in edits {
            changes.credit(puzzle, property, values);
        }
    }
    Ok(changes)
}

fn read_any(request: &Request) -> Result<Json> {
    let mut reader = formats::Reader::with_format(request.file("source")?, request.optional("format")?)?;
    let (mut puzzles, mut diagnostics) = (Vec::new(), Vec::new());
    for entry in &mut reader {
        match entry? {
            Entry::Puzzle(found) => puzzles.push(found),
            Entry::Rejected(diagnostic) | Entry::Warning(diagnostic) => diagnostics.push(diagnostic),
            _ => {}
        }
    }
    Ok(Json::object()
        .with("format", &reader.format())
        .with("puzzles", &puzzles)
        .with("credits", reader.credits())
        .with("diagnostics", &diagnostics))
}

fn convert(request: &Request) -> Result<Json> {
    let mut converter = Converter::new(Vec::new(), &request.get("options")?)?;
    let mut formats = Vec::new();
    for (name, file) in request.named_files()? {
        formats.push(converter.add(&name, file, |diagnostic| report(&name, &diagnostic))?);
    }
    let (bytes, conversion) = converter.finish()?;
    Ok(Json::of(&conversion).with("formats", &formats).with_json("bytes", Json::file(&bytes)))
}
