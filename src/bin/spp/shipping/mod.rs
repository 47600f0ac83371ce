//! The verbs for shipping packs.

mod input;
mod package;
mod print;
mod unpack;

use chrono::{DateTime, Utc};

use crate::common::console::{Console, Status};
use parlour::words::quoted;
use parlour::{Error, Result};

#[derive(clap::Subcommand)]
pub enum Verb {
    Package(package::Package),
    Unpack(unpack::Unpack),
    Print(print::Print),
}

impl Verb {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self {
            Self::Package(verb) => verb.run(console),
            Self::Print(verb) => verb.run(console),
            Self::Unpack(verb) => verb.run(console),
        }
    }
}

/// The date that a reproducible build asks for.
pub fn source_date() -> Result<Option<DateTime<Utc>>> {
    let value = std::env::var_os("SOURCE_DATE_EPOCH").unwrap_or_default();
    let text = value.to_string_lossy();
    if text.trim().is_empty() {
        return Ok(None);
    }
    let date = text.trim().parse().ok().and_then(|seconds| DateTime::from_timestamp(seconds, 0));
    let message =
        || format!("SOURCE_DATE_EPOCH is {}, which is not a number of seconds since 1970", quoted(&text));
    date.map(Some).ok_or_else(|| Error::usage(message()))
}
