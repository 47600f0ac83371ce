//! The WebAssembly side of the npm package. Each job reads its arguments, calls the library and writes the
//! result as JSON. The TypeScript in `../src` is its only caller, and documents the jobs.

mod archives;
mod decks;
mod games;
mod host;
mod json;
mod objects;
mod packs;
mod request;
mod scores;
mod sudoku;

use json::{Json, Result};
use request::Request;

/// Does the job that the host's file 0 asks for, and replies with `{"ok": …}` or `{"error": …}`.
#[unsafe(no_mangle)]
pub extern "C" fn run() {
    std::panic::set_hook(Box::new(|panic| host::send_reply(&panic.to_string())));
    let reply = match Request::receive().and_then(|request| dispatch(&request)) {
        Ok(value) => Json::object().with_json("ok", value),
        Err(failure) => Json::object().with_json("error", failure.into_json()),
    };
    host::send_reply(reply.text());
}

fn dispatch(request: &Request) -> Result<Json> {
    let job: String = request.get("job")?;
    match job.split_once('.').unwrap_or((&job, "")) {
        ("archives", verb) => archives::run(verb, request),
        ("deck", verb) => decks::run_on_deck(verb, request),
        ("decks", verb) => decks::run(verb, request),
        ("game", verb) => games::run_on_game(verb, request),
        ("games", verb) => games::run(verb, request),
        ("packs", verb) => packs::run(verb, request),
        ("progress", verb) => games::run_on_progress(verb, request),
        ("sudoku", verb) => sudoku::run(verb, request),
        ("table", verb) => scores::run(verb, request),
        ("free", _) => {
            objects::free(request.get("handle")?);
            Ok(Json::null())
        }
        _ => request.unknown_job(),
    }
}
