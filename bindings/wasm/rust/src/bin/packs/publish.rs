//! Making packs and booklets from puzzle files of any format.

use js_sys::Array;
use parlour::publish::{self, Rated};
use parlour_wasm::{Job, Result, With, arg, file, json, object, ts};
use wasm_bindgen::prelude::*;

/// Checks and rates the puzzles of files, and writes them as one file, as `spp convert` does.
#[wasm_bindgen(unchecked_return_type = "own.Written<packs.Conversion>")]
pub fn convert(files: ts::NamedFiles, options: Option<ts::ConvertOptions>) -> Result {
    Job::run(arg!(options), |job| {
        let (inputs, options) = (job.inputs(&arg!(files))?, job.options.options()?);
        job.write(|out| Ok(publish::convert(&inputs, &options, out, job.sink())?))
    })
}

/// Adds the puzzles of files to a pack, without repeats, as `spp add` does.
#[wasm_bindgen(unchecked_return_type = "own.Written<packs.Added>")]
pub fn add(pack: ts::NamedFile, files: ts::NamedFiles, options: Option<ts::AddOptions>) -> Result {
    Job::run(arg!(options), |job| {
        let (pack, inputs) = (job.input(&arg!(pack))?, job.inputs(&arg!(files))?);
        job.write(|out| Ok(publish::add(Some(&pack), &inputs, &job.options.options()?, out, job.sink())?))
    })
}

/// Sorts a collection into packs by level, as `spp build` does. `output` has the packs, and then the report in CSV.
#[wasm_bindgen(unchecked_return_type = "own.Reported<packs.Built> & { output: own.OutputFile[] }")]
pub fn build(files: ts::NamedFiles, options: ts::BuildOptions) -> Result {
    Job::run(arg!(options), |job| {
        let excluded = job.inputs(&job.options.field("exclude").or(|| Array::new().into()))?;
        let (inputs, options) = (job.inputs(&arg!(files))?, job.options.without(&["exclude"]).options()?);
        let collection = publish::build(&inputs, &excluded, &options, job.sink())?;
        let (report, output) = (collection.report(), Array::new());
        let save = |name: &str, write: &dyn Fn(&mut Vec<u8>) -> parlour::Result<()>| {
            let mut out = Vec::new();
            write(&mut out).map(|()| output.push(&object().with("name", name).with("bytes", file(&out))))
        };
        for volume in collection.volumes() {
            save(&volume.name, &|out| collection.write_pack(volume, out))?;
        }
        save(&report.report, &|out| collection.write_report(out))?;
        Ok(job.finish(&report).with("output", output))
    })
}

/// Rates each puzzle of files, as `spp rate` does.
#[wasm_bindgen(js_name = rateFiles, unchecked_return_type = "own.Rated")]
pub fn rate(files: ts::NamedFiles, options: Option<ts::RateOptions>) -> Result {
    Job::run(arg!(options), |job| {
        let puzzles = Array::new();
        let report =
            publish::rate(&job.inputs(&arg!(files))?, &job.options.options()?, collect(job, &puzzles))?;
        Ok(job.finish(&report).with("puzzles", puzzles))
    })
}

/// Gives each puzzle of a pack our rating, as `spp rate --write` does. `bytes` is `null` unless all could be rated.
#[wasm_bindgen(js_name = ratePack, unchecked_return_type = "own.Rated & { bytes: Bytes | null }")]
pub fn rate_pack(pack: ts::NamedFile, options: Option<ts::RateOptions>) -> Result {
    Job::run(arg!(options), |job| {
        let (pack, puzzles, mut out) = (job.input(&arg!(pack))?, Array::new(), Vec::new());
        let report = publish::rate_pack(&pack, &job.options.options()?, &mut out, collect(job, &puzzles))?;
        let bytes = if report.outcome.ok { file(&out) } else { JsValue::NULL };
        Ok(job.finish(&report).with("puzzles", puzzles).with("bytes", bytes))
    })
}

fn collect(job: &Job, puzzles: &Array) -> impl Fn(Rated) -> parlour::Result<()> {
    |rated| {
        match rated {
            Rated::Puzzle(puzzle) => _ = puzzles.push(&json(&puzzle)),
            Rated::Problem(problem) => job.sink()(problem)?,
        }
        Ok(())
    }
}

/// Checks the puzzles of files, rates those without a rating, and lays them out as a PDF, as `spp print` does.
#[wasm_bindgen(unchecked_return_type = "own.Written<packs.Printed>")]
pub fn print(files: ts::NamedFiles, options: Option<ts::PrintOptions>) -> Result {
    Job::run(arg!(options), |job| {
        let (inputs, options) = (job.inputs(&arg!(files))?, job.options.options()?);
        job.write(|out| Ok(publish::print(&inputs, &options, out, job.sink())?))
    })
}

/// Lays a pack out as a PDF, as it is.
#[wasm_bindgen(unchecked_return_type = "packs.Printed & { bytes: Bytes }")]
pub fn booklet(pack: ts::NewPack, options: Option<ts::BookletOptions>) -> Result {
    let mut out = Vec::new();
    let report = parlour::print::booklet(&arg!(pack).get()?, &arg!(options).options()?, &mut out)?;
    Ok(json(&report).with("bytes", file(&out)))
}
