//! Checking, reading and changing packs, and puzzle files of every other format.

use std::io::Read;

use parlour::formats::{self, Contents, Format};
use parlour::print::Language;
use parlour::publish::{self, Input};
use parlour::spp::{self, Pack, Rule};
use parlour_wasm::{Arg, Job, Result, With, arg, file, json, list, object, ts};
use wasm_bindgen::prelude::*;

/// Checks files of any kind, as `spp validate` does, and finds repeats between them. There is a report for each
/// pack, so a cabinet or zip may give several. A file in another format is an error, unless `any_format` is set.
#[wasm_bindgen(unchecked_return_type = "packs.PackReport[]")]
pub fn check(files: ts::NamedFiles, options: Option<ts::ValidateOptions>) -> Result {
    Job::run(arg!(options), |job| {
        let validation =
            publish::validate(
                &job.inputs(&arg!(files))?,
                &job.options.options()?,
                |checked| match checked {
                    // Here only a listener or a lack of memory stops reading, and no file may go unreported.
                    publish::Checked::Unreadable(problem) => Err(problem.clone().into()),
                    _ => Ok(()),
                },
            )?;
        Ok(json(&validation.files))
    })
}

/// Everything that is wrong with one pack, in the order of the file.
#[wasm_bindgen(unchecked_return_type = "Diagnostic[]")]
pub fn validate(source: ts::Source) -> Result {
    Ok(json(&spp::validate(&arg!(source).bytes()?)))
}

/// All that an editor shows of a text in any format, from one parse: its problems, and each puzzle's place.
#[wasm_bindgen(js_name = inspectText, unchecked_return_type = "packs.Inspection")]
pub fn inspect(file: ts::NamedText, options: Option<ts::InspectOptions>) -> Result {
    let file = arg!(file);
    // Through bytes, since JSON would copy a long text twice more.
    let text = String::from_utf8(file.field("text").bytes()?)
        .map_err(|_| file.bad("expected a string as `text`"))?;
    Job::run(arg!(options), |job| {
        let progress = |done| job.progress(&[(done as f64).into(), text.len().into()]);
        Ok(json(&publish::inspect(
            file.field("name").text()?,
            &text,
            job.options.field("limit").get()?,
            progress,
        )?))
    })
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

/// The formats of puzzle files.
#[wasm_bindgen(unchecked_return_type = "packs.FormatInfo[]")]
pub fn formats() -> JsValue {
    list(Format::all().map(|format| json(&format.info())))
}

/// The languages that books and booklets have built in.
#[wasm_bindgen(unchecked_return_type = "own.LanguageInfo[]")]
pub fn languages() -> JsValue {
    list(Language::all().iter().map(|language| {
        let named = object().with("tag", language.tag()).with("name", language.name());
        named.with("model_made", language.is_model_made())
    }))
}

/// Reads a pack. It checks the puzzles' shape, and does not solve them.
#[wasm_bindgen(unchecked_return_type = "packs.Pack")]
pub fn read(source: ts::Source) -> Result {
    // The parser is compiled for this type of reader anyway.
    Job::run(Arg::none(), |job| Ok(json(&Pack::read(Box::new(job.open(&arg!(source))?) as Box<dyn Read>)?)))
}

/// Reads a puzzle file of any format, and goes on past faulty puzzles.
#[wasm_bindgen(js_name = readAny, unchecked_return_type = "packs.Contents")]
pub fn read_any(source: ts::Source, options: Option<ts::ReadOptions>) -> Result {
    Job::run(arg!(options), |job| {
        Ok(json(&Contents::read(job.open(&arg!(source))?, &job.options.options()?)?))
    })
}

/// Reads a pack, or each pack of a cabinet or zip, for a game.
#[wasm_bindgen(unchecked_return_type = "packs.NamedPack[]")]
pub fn open(file: ts::NamedFile) -> Result {
    let file = arg!(file);
    Job::run(Arg::none(), |job| {
        Ok(json(&publish::open_packs(file.field("name").text()?, job.open(&file.field("bytes"))?)?))
    })
}

/// The text to edit: a file's own, that of each pack in an archive, or a workbook's as CSV.
#[wasm_bindgen(js_name = openTexts, unchecked_return_type = "packs.NamedText[]")]
pub fn open_texts(file: ts::NamedFile, options: Option<ts::TextOptions>) -> Result {
    Job::run(arg!(options), |job| {
        Ok(json(&publish::open_texts(&job.input(&arg!(file))?, job.options.only_encoding()?)?))
    })
}

/// A puzzle file's text, as the lines and columns of diagnostics count it.
#[wasm_bindgen(js_name = decodePuzzleText)]
pub fn decode_text(source: ts::Source, options: Option<ts::TextOptions>) -> Result<String> {
    let source = arg!(source);
    Ok(spp::decode_with(&source.bytes()?, arg!(options).encoding_of(&source)?))
}

/// Counts what a puzzle file holds, as `spp info` does.
#[wasm_bindgen(unchecked_return_type = "own.Reported<packs.Overview>")]
pub fn overview(source: ts::Source, options: Option<ts::ReadOptions>) -> Result {
    Job::run(arg!(options), |job| {
        let inputs = [Input::new("", job.open(&arg!(source))?)];
        Ok(job.finish(&publish::info(&inputs, &job.options.options()?, job.sink())?))
    })
}

/// Writes puzzles as they are, with as much of their ratings and credits as `format` holds. By default it is `spp`.
#[wasm_bindgen(unchecked_return_type = "Bytes")]
pub fn write(pack: ts::NewPack, format: Option<ts::Format>) -> Result {
    let pack: Pack = arg!(pack).get()?;
    Ok(file(&formats::to_bytes(&pack, arg!(format).or(|| "spp".into()).get()?)?))
}

/// Writes a pack in the standard layout, as `spp fmt` does.
#[wasm_bindgen(unchecked_return_type = "packs.Formatted & { bytes: Bytes }")]
pub fn format(source: ts::Source, options: Option<ts::TextOptions>) -> Result {
    Job::run(arg!(options), |job| {
        let (pack, mut out) = (Input::new("", job.open(&arg!(source))?), Vec::new());
        Ok(json(&publish::format(&pack, job.options.only_encoding()?, &mut out)?).with("bytes", file(&out)))
    })
}

/// Writes a pack in the standard layout, with `changes`. Comments and unknown elements stay.
#[wasm_bindgen(unchecked_return_type = "Pick<packs.Formatted, 'mended'> & { bytes: Bytes }")]
pub fn rewrite(source: ts::Source, changes: ts::Changes) -> Result {
    Job::run(arg!(changes), |job| {
        let mut out = Vec::new();
        let fixed = spp::rewrite(job.open(&arg!(source))?, &mut out, &job.options.options()?)?;
        Ok(object().with("mended", json(&fixed)).with("bytes", file(&out)))
    })
}

/// Writes a pack for the oldest readers, with its credits in a comment.
#[wasm_bindgen(js_name = toPlain, unchecked_return_type = "Bytes")]
pub fn to_plain(source: ts::Source, options: Option<ts::TextOptions>) -> Result {
    Job::run(arg!(options), |job| {
        let mut out = Vec::new();
        spp::to_plain_with(job.open(&arg!(source))?, &mut out, job.options.only_encoding()?)?;
        Ok(file(&out))
    })
}
