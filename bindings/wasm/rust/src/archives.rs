//! Cabinets and zips.

use std::io::Cursor;

use parlour::package::{Archive, Format};
use parlour::publish;

use crate::json::{Json, Result};
use crate::packs;
use crate::request::Request;

pub fn run(verb: &str, request: &Request) -> Result<Json> {
    match verb {
        "detect" => Ok(Json::of(&Format::detect(&request.bytes("source")?))),
        "create" => create(request),
        "unpack" => unpack(request),
        _ => request.unknown_job(),
    }
}

fn create(request: &Request) -> Result<Json> {
    let (names, files): (Vec<_>, Vec<_>) = request.named_files()?.into_iter().unzip();
    let mut out = Cursor::new(Vec::new());
    let report = |index: usize, diagnostic| packs::report(&names[index], &diagnostic);
    let made =
        publish::package(&names, |index| Ok(files[index]), &request.get("options")?, &mut out, report)?;
    Ok(Json::of(&made).with_json("bytes", Json::file(out.get_ref())))
}

fn unpack(request: &Request) -> Result<Json> {
    let mut members = Vec::new();
    Archive::open(request.file("source")?)?.for_each(|member, content| {
        let mut bytes = Vec::new();
        content.read_to_end(&mut bytes)?;
        let json = Json::object().with("name", &member.name).with("is_pack", &member.is_pack());
        members.push(json.with_json("bytes", Json::file(&bytes)));
        Ok(())
    })?;
    Ok(Json::list(members))
}
