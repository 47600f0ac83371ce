//! The flags that several verbs share.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use parlour::Encoding;
use parlour::formats::{Format, ReadOptions};
use parlour::sudoku::Rating;

/// The flag of every verb that solves.
#[derive(Clone, Copy, clap::Args)]
pub struct Threads {
    /// How many threads to work on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
}

impl Threads {
    /// The count as the library takes it: 0 for all cores.
    pub fn get(self) -> usize {
        self.threads.map_or(0, usize::from)
    }
}

/// The flag of every verb that is given files of puzzles by name.
#[derive(Clone, Copy, clap::Args)]
pub struct Source {
    /// The format to read, if the content misleads: xml, or one that `spp convert --help` lists
    #[arg(long, value_name = "FORMAT", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = format_parser(|_| true))]
    pub from: Option<Format>,
    #[command(flatten)]
    pub text: Text,
}

impl Source {
    pub fn get(self) -> ReadOptions {
        ReadOptions { format: self.from, encoding: self.text.encoding }
    }
}

/// The flag of every verb that reads text or archives.
#[derive(Clone, Copy, clap::Args)]
pub struct Text {
    /// The encoding of files, and of names in archives, that do not state their own, such as windows-1250
    #[arg(long, value_name = "LABEL", default_value = "utf-8")]
    pub encoding: Encoding,
}

/// Takes the names of the formats that are `wanted`.
pub fn format_parser(wanted: fn(Format) -> bool) -> impl TypedValueParser<Value = Format> {
    let values = Format::all().filter(|&format| wanted(format));
    let values = values.map(|format| PossibleValue::new(format.name()).help(format.description()));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Format>())
}

pub fn rating_parser() -> impl TypedValueParser<Value = Rating> {
    clap::value_parser!(u8).range(1..=10).try_map(Rating::try_from)
}
