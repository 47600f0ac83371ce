//! Fixing a pack, changing its puzzles, and comparing two versions.

use js_sys::Array;
use parlour::diagnostic::{self, DeferredFix, Edit};
use parlour::publish::{self, Compared, Input};
use parlour::spp::{self, Fixer, Fixes};
use parlour_wasm::{Job, Result, With, arg, file, json, object, ts};
use wasm_bindgen::prelude::*;

/// Gives a pack with its problems fixed, as `spp validate --fix` would write it. What has no fix stays as it is.
#[wasm_bindgen(unchecked_return_type = "packs.Fixes & { bytes: Bytes }")]
pub fn fix(pack: ts::NamedFile, options: Option<ts::FixOptions>) -> Result {
    let (pack, mut fixer) = (arg!(pack), Fixer::new(arg!(options).options()?)?);
    let before = pack.field("bytes").bytes()?;
    let fixed = publish::fix(&Input::bytes(pack.field("name").text()?, &before), &mut fixer)?;
    let (fixes, after) = fixed.map_or((Fixes::default(), before), |fixed| (fixed.fixes, fixed.after));
    Ok(json(&fixes).with("bytes", file(&after)))
}

/// The same for the text of a pack in an editor.
#[wasm_bindgen(js_name = fixText, unchecked_return_type = "packs.Fixes & { text: string }")]
pub fn fix_text(text: ts::Text, options: Option<ts::FixOptions>) -> Result {
    let (text, fixes) = Fixer::new(arg!(options).options()?)?.fix_text(&arg!(text).text()?);
    Ok(json(&fixes).with("text", text))
}

/// What to call a diagnostic's `deferred_fix` before it is worked out, and whether it will be safe.
#[wasm_bindgen(js_name = describeFix, unchecked_return_type = "Omit<diagnostic.Fix, 'edits'>")]
pub fn describe_fix(deferred: ts::DeferredFix) -> Result {
    let deferred: DeferredFix = arg!(deferred).get()?;
    Ok(object().with("safety", json(&deferred.safety())).with("title", deferred.title()))
}

/// Works out a diagnostic's `deferred_fix`, for the text that was checked. There may prove to be none.
#[wasm_bindgen(js_name = findFix, unchecked_return_type = "diagnostic.Fix | null")]
pub fn find_fix(text: ts::Text, deferred: ts::DeferredFix) -> Result {
    Ok(json(&spp::find_fix(&arg!(text).text()?, arg!(deferred).get()?)))
}

/// The text that was checked, with the `edits` of a fix. Their columns count characters, and so are no string indexes.
#[wasm_bindgen(js_name = applyEdits)]
pub fn apply_edits(text: ts::Text, edits: ts::Edits) -> Result<String> {
    Ok(diagnostic::apply(&arg!(text).text()?, &arg!(edits).get::<Vec<Edit>>()?)?)
}

/// Gives a pack without some puzzles, such as `"2,4-9"`, as `spp remove` would write it.
#[wasm_bindgen(unchecked_return_type = "packs.Removal & { bytes: Bytes }")]
pub fn remove(pack: ts::NamedFile, puzzles: ts::PuzzleList, options: Option<ts::TextOptions>) -> Result {
    Job::run(arg!(options), |job| {
        let (pack, mut out) = (job.input(&arg!(pack))?, Vec::new());
        let removal =
            publish::remove(&pack, &arg!(puzzles).parse()?, job.options.only_encoding()?, &mut out)?;
        Ok(json(&removal).with("bytes", file(&out)))
    })
}

/// Gives a pack with the one puzzle of `replacement` in place of puzzle `number`, as `spp replace` would write it.
#[wasm_bindgen(unchecked_return_type = "own.Written<packs.Replaced>")]
pub fn replace(
    pack: ts::NamedFile,
    number: ts::Number,
    replacement: ts::NamedFile,
    options: Option<ts::ReplaceOptions>,
) -> Result {
    Job::run(arg!(options), |job| {
        let (pack, new) = (job.input(&arg!(pack))?, job.input(&arg!(replacement))?);
        let (number, options) = (arg!(number).get()?, job.options.options()?);
        job.write(|out| Ok(publish::replace(&pack, number, &new, &options, out, job.sink())?))
    })
}

/// Compares the puzzles, ratings and credits of two files, as `spp diff` does.
#[wasm_bindgen(
    unchecked_return_type = "own.Reported<packs.Comparison> & { differences: packs.Difference[] }"
)]
pub fn diff(older: ts::NamedFile, newer: ts::NamedFile, options: Option<ts::ReadOptions>) -> Result {
    Job::run(arg!(options), |job| {
        let (old, new, differences) = (job.input(&arg!(older))?, job.input(&arg!(newer))?, Array::new());
        let comparison = publish::diff(&old, &new, &job.options.options()?, |compared| {
            match compared {
                Compared::Problem(problem) => job.sink()(problem)?,
                Compared::Difference(difference) => _ = differences.push(&json(&difference)),
            }
            Ok(())
        })?;
        Ok(job.finish(&comparison).with("differences", differences))
    })
}
