//! The envelope that every game's record has.

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::diagnostic::Code;
use crate::support::json::{Document, Format};
use crate::words::quoted;
use crate::{Error, Result};

/// The size of the largest record that is read.
pub const MAX_RECORD_BYTES: u64 = 16 << 20;

/// The largest whole number that every JSON reader keeps exactly.
pub(super) const LARGEST_NUMBER: u64 = (1 << 53) - 1;

pub(super) const FORMAT: Format = Format { name: "parlour-record", noun: "a game record", version: 2 };

/// A record of `game`: the envelope, then the fields of `body`.
pub(crate) fn write(game: &str, body: &impl Serialize) -> String {
    write_version(1, game, body)
}

/// A record has the earliest version that can hold it, so that as many programs as possible read it.
pub(crate) fn write_version(version: u64, game: &str, body: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Enveloped<'a, T> {
        format: &'a str,
        version: u64,
        game: &'a str,
        #[serde(flatten)]
        body: T,
    }
    laid_out(&Enveloped { format: FORMAT.name, version, game, body })
}

/// A record whose envelope is valid, and the game that it names.
pub(super) fn open(bytes: &[u8]) -> Result<(Document<'_>, String)> {
    #[derive(Deserialize)]
    struct Envelope {
        game: String,
    }
    let document = Document::parse(bytes, MAX_RECORD_BYTES)?;
    document.expect(&FORMAT)?;
    let Envelope { game } = document.read()?;
    Ok((document, game))
}

/// The body of a record of `game`. `T` must let unknown fields pass, since the envelope's are among them.
pub(crate) fn read<T: DeserializeOwned>(game: &str, bytes: &[u8]) -> Result<T> {
    let (document, found) = open(bytes)?;
    if found != game {
        let message = format!("this is a record of {}, not of `{game}`", quoted(&found));
        return Err(document.error_at("/game", Code::WrongGame, message));
    }
    document.read()
}

/// The error for a record's first bad move. `which` names it, such as `guess 3`.
pub(crate) fn bad_move(which: impl Display, why: impl Display) -> Error {
    Error::new(Code::IllegalMove, format!("{which}: {why}"))
}

/// The error for a move whose recorded reply is not the one that the rules give.
pub(super) fn wrong_reply(which: impl Display, recorded: impl Display, right: impl Display) -> Error {
    Error::new(Code::WrongReply, format!("{which}: the reply is {right}, but the record says {recorded}"))
}

/// `error`, showing the value at a JSON pointer such as `/guesses/2` in the record.
pub(crate) fn locate(error: Error, record: &[u8], pointer: impl Display) -> Error {
    let Ok(document) = Document::parse(record, MAX_RECORD_BYTES) else { return error };
    error.into_diagnostic().showing(document.excerpt(&pointer.to_string())).into()
}

/// JSON with a line for each field at the top and for each object in a list, so that a move is a line.
pub(super) fn laid_out(value: &impl Serialize) -> String {
    let compact = serde_json::to_string(value).expect("a record has only text keys");
    let mut text = String::with_capacity(compact.len() * 3 / 2);
    // For each open bracket, whether its items have lines of their own.
    let mut broken: Vec<bool> = Vec::new();
    let new_line = |text: &mut String, broken: &[bool]| {
        text.push('\n');
        text.extend(broken.iter().filter(|&&broken| broken).map(|_| "  "));
    };
    let (mut in_string, mut escaped) = (false, false);
    for (at, character) in compact.char_indices() {
        if !in_string && matches!(character, ']' | '}') && broken.pop() == Some(true) {
            new_line(&mut text, &broken);
        }
        text.push(character);
        match character {
            _ if escaped => escaped = false,
            '\\' => escaped = true,
            '"' => in_string = !in_string,
            _ if in_string => {}
            '[' | '{' if at == 0 || compact[at..].starts_with("[{") || compact[at..].starts_with("[[") => {
                broken.push(true);
                new_line(&mut text, &broken);
            }
            '[' | '{' => broken.push(false),
            ',' if broken.last() == Some(&true) => new_line(&mut text, &broken),
            ',' | ':' => text.push(' '),
            _ => {}
        }
    }
    text + "\n"
}
