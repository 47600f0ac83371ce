//! Cabinets and zips.

use std::io::{Cursor, Read};

use parlour::package::Format;
use parlour::publish::{self, Input, UnpackOptions};
use parlour_wasm::{Arg, Job, Result, With, arg, file, json, list, object, ts};
use wasm_bindgen::prelude::*;

/// The kind of archive that a file is, if it is one.
#[wasm_bindgen(unchecked_return_type = "archives.ArchiveFormat | null")]
pub fn detect(source: ts::Source) -> Result {
    Job::run(Arg::none(), |job| {
        let mut start = Vec::new();
        job.open(&arg!(source))?.take(8).read_to_end(&mut start)?;
        Ok(json(&Format::detect(&start)))
    })
}

/// Checks packs, and if all are valid makes an installer or a zip of them, as `spp package` does.
#[wasm_bindgen(unchecked_return_type = "own.Written<archives.Packaged>")]
pub fn create(packs: ts::NamedFiles, options: Option<ts::ArchiveOptions>) -> Result {
    Job::run(arg!(options), |job| {
        let (inputs, options) = (job.inputs(&arg!(packs))?, job.options.options()?);
        job.write(|out| Ok(publish::package(&inputs, &options, Cursor::new(out), job.sink())?))
    })
}

/// The files in a cabinet or zip, as `spp unpack --all` gives them. `encoding` is that of their names.
#[wasm_bindgen(unchecked_return_type = "(own.OutputFile & { is_pack: boolean })[]")]
pub fn unpack(source: ts::Source, options: Option<ts::TextOptions>) -> Result {
    Job::run(arg!(options), |job| {
        let (mut options, mut members) = (job.options.options::<UnpackOptions>()?, Vec::new());
        options.all = true;
        publish::unpack(&Input::new("", job.open(&arg!(source))?), &options, |member, content| {
            let mut bytes = Vec::new();
            content.read_to_end(&mut bytes)?;
            let found = object().with("name", &member.name).with("is_pack", member.is_pack());
            members.push(found.with("bytes", file(&bytes)));
            Ok(())
        })?;
        Ok(list(members))
    })
}
