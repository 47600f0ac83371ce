//! The envelope that every game's record has.

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Error, Result};

/// A record of `game`: the envelope, then the fields of `body`.
pub(crate) fn write(game: &str, body: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Document<'a, T> {
        format: &'a str,
        version: u32,
        game: &'a str,
        #[serde(flatten)]
        body: T,
    }
    serde_json::to_string(&Document { format: "parlour-record", version: 1, game, body })
        .expect("a record has only text keys")
}

/// The body of a record of `game`. `T` must let unknown fields pass, since the envelope's are among them.
pub(crate) fn read<T: DeserializeOwned>(_game: &str, bytes: &[u8]) -> Result<T> {
    serde_json::from_slice(bytes).map_err(|error| Error::new("bad-json", error.to_string()))
}

/// The error for a record's first bad move. `which` names it, such as `guess 3`.
pub(crate) fn bad_move(which: impl Display, why: impl Display) -> Error {
    Error::new("illegal-move", format!("{which}: {why}"))
}
