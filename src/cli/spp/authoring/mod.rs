//! The verbs for authoring packs.

mod add;
mod build;
mod convert;
mod problems;
mod prompt;

use std::path::Path;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::cli::console::{Console, Status};
use crate::formats::Format;
use crate::spp::rules;
use crate::sudoku::Rating;
use crate::support::words::shell_word;
use crate::{Error, Result};

#[derive(clap::Subcommand)]
pub(super) enum Verb {
    Add(add::Add),
    Convert(convert::Convert),
    Build(Box<build::Build>),
}

impl Verb {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self {
            Self::Add(verb) => verb.run(console),
            Self::Convert(verb) => verb.run(console),
            Self::Build(verb) => verb.run(console),
        }
    }
}

/// Takes the names of the formats that are `wanted`.
fn format_parser(wanted: fn(Format) -> bool) -> impl TypedValueParser<Value = Format> {
    let values = Format::all().filter(|&format| wanted(format));
    let values = values.map(|format| PossibleValue::new(format.name()).help(format.description()));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Format>())
}

fn rating_parser() -> impl TypedValueParser<Value = Rating> {
    clap::value_parser!(u8).range(1..=10).try_map(Rating::try_from)
}

/// Refuses to make a pack under a name that `validate` would reject.
fn require_pack_name(path: &Path) -> Result<()> {
    if Format::for_file_name(path) == Some(Format::Spp) {
        return Ok(());
    }
    let help = format!("name it {}", shell_word(path.with_extension("spp")));
    Err(Error::from(rules::WRONG_EXTENSION.report("a pack's name must end in `.spp`").with_help(help))
        .in_file(path))
}
