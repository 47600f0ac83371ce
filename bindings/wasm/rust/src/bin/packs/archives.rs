//! Cabinets and zips.

use std::io::{Cursor, Read};

use parlour::package::{Archive, Format};
use parlour::publish;
use parlour_wasm::{File, Result, With, arg, file, json, list, listen, object, ts};
use wasm_bindgen::prelude::*;

/// The kind of archive that a file is, if it is one.
#[wasm_bindgen(unchecked_return_type = "archives.Format | null")]
pub fn detect(source: ts::Source) -> Result {
    let mut start = Vec::new();
    File::open(&arg!(source))?.take(8).read_to_end(&mut start)?;
    Ok(json(&Format::detect(&start)))
}

/// Checks packs, and if all are valid makes an installer or a zip of them.
#[wasm_bindgen(unchecked_return_type = "archives.Packaged")]
pub fn create(packs: ts::NamedFiles, options: Option<ts::ArchiveOptions>) -> Result {
    let options = arg!(options);
    listen(&options, |listeners| {
        let (names, files): (Vec<_>, Vec<_>) = listeners.open_all(&arg!(packs))?.into_iter().unzip();
        let open = |index: usize| Ok(files[index].clone());
        let report = |index: usize, diagnostic| listeners.diagnostic(&names[index], &diagnostic);
        let mut out = Cursor::new(Vec::new());
        let made = publish::package(&names, open, &options.options()?, &mut out, report)?;
        Ok(json(&made).with("bytes", file(out.get_ref())))
    })
}

/// The files in a cabinet or zip, without an installer's own. `encoding` is that of their names.
#[wasm_bindgen(unchecked_return_type = "archives.Member[]")]
pub fn unpack(source: ts::Source, options: Option<ts::TextOptions>) -> Result {
    let mut members = Vec::new();
    Archive::open_with(File::open(&arg!(source))?, arg!(options).encoding(&[])?)?.for_each(
        |member, content| {
            let mut bytes = Vec::new();
            content.read_to_end(&mut bytes)?;
            let found = object().with("name", &member.name).with("is_pack", member.is_pack());
            members.push(found.with("bytes", file(&bytes)));
            Ok(())
        },
    )?;
    Ok(list(members))
}
