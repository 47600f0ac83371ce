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

/// Does a job of `packs.wasm`.
pub fn run_packs() {
    serve(|kind, verb, request| match kind {
        "archives" => archives::run(verb, request),
        "packs" => packs::run(verb, request),
        "sudoku" => sudoku::run(verb, request),
        _ => request.unknown_job(),
    });
}

/// Does a job of `games.wasm`, which holds all the objects.
pub fn run_games() {
    serve(|kind, verb, request| match kind {
        "deck" => decks::run_on_deck(verb, request),
        "decks" => decks::run(verb, request),
        "game" => games::run_on_game(verb, request),
        "games" => games::run(verb, request),
        "progress" => games::run_on_progress(verb, request),
        "table" => scores::run(verb, request),
        "free" => {
            objects::free(request.get("handle")?);
            Ok(Json::null())
        }
        _ => request.unknown_job(),
    });
}

/// Does the job that the host's file 0 asks for, and replies with `{"ok": …}` or `{"error": …}`.
fn serve(dispatch: fn(&str, &str, &Request) -> Result<Json>) {
    let done = Request::receive().and_then(|request| {
        let job: String = request.get("job")?;
        let (kind, verb) = job.split_once('.').unwrap_or((&job, ""));
        dispatch(kind, verb, &request)
    });
    let reply = match done {
        Ok(value) => Json::object().with_json("ok", value),
        Err(failure) => Json::object().with_json("error", failure.into_json()),
    };
    host::send_reply(reply.text());
}
