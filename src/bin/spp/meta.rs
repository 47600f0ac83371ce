//! `spp meta`.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use parlour::publish::{self, Wanted};
use parlour::spp::{self, Changes, Property};
use parlour::store::{self, Inputs};
use parlour::words::shell_word;
use parlour::{Error, Result};

use crate::common::console::{Console, Status};
use crate::common::files;
use crate::flags::Text;
use crate::reporter::Reporter;
use crate::tables::print_credits;

/// Show or set the credits of a pack or of one puzzle
///
/// Each flag replaces all values of its property, and may be repeated to give several.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spp meta Acme-Easy.spp --title 'Tea & Toast' --creator 'A. Setter' --date 2024-03-09\n  \
                        spp meta Acme-Easy.spp --puzzle 3 --creator 'B. Guest'"
)]
pub struct Meta {
    /// The pack
    pack: PathBuf,
    /// Work on this puzzle's credits, not the pack's
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    puzzle: Option<u64>,
    #[command(flatten)]
    values: Values,
    /// Remove a property
    #[arg(long, value_name = "PROPERTY", value_delimiter = ',', value_parser = property_parser(), hide_possible_values = true)]
    remove: Vec<Property>,
    /// Move all credits into comments after the root element, for the oldest readers
    #[arg(long, conflicts_with_all = ["puzzle", "remove", "Values"])]
    plain: bool,
    #[command(flatten)]
    text: Text,
}

/// Declares a flag for each of these properties, with the name of its value and its help.
macro_rules! values {
    ($($flag:ident $property:ident $value:literal $help:literal $(or $alias:literal)?,)*) => {
        #[derive(clap::Args)]
        struct Values {
            $(#[arg(long, value_name = $value, help = $help $(, visible_alias = $alias)?)] $flag: Vec<String>,)*
        }

        impl Values {
            fn given(&self) -> impl Iterator<Item = (Property, &[String])> {
                [$((Property::$property, &self.$flag[..])),*].into_iter().filter(|(_, values)| !values.is_empty())
            }
        }
    };
}

values! {
    title Title "TEXT" "Its name",
    creator Creator "NAME" "An author" or "author",
    contributor Contributor "NAME" "Someone else who had a hand in it",
    publisher Publisher "NAME" "Who publishes it",
    date Date "DATE" "YYYY, YYYY-MM or YYYY-MM-DD",
    rights Rights "TEXT" "Its copyright or licence",
    description Description "TEXT" "A few words about it",
    source Source "TEXT" "What it came from",
    language Language "TAG" "A tag such as en or de-CH",
    identifier Identifier "TEXT" "An ISBN, a URN or the like",
    subject Subject "TEXT" "A topic or keyword",
}

fn property_parser() -> impl TypedValueParser<Value = Property> {
    let value = |property: Property| {
        PossibleValue::new(property.name()).aliases((property == Property::Creator).then_some("author"))
    };
    PossibleValuesParser::new(Property::all().map(value)).try_map(move |name| {
        Property::all().find(|&property| value(property).matches(&name, false)).ok_or("no such property")
    })
}

impl Meta {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        Reporter::run(console, false, |reporter| {
            if self.plain || !self.remove.is_empty() || self.values.given().next().is_some() {
                self.change()?;
            }
            let inputs = Inputs::find(&[&self.pack], Wanted::Puzzles, None);
            let (options, report) = (self.text.get(), |found| reporter.report(found));
            let credits = match self.puzzle {
                Some(number) => publish::show(&inputs, number, false, &options, report)?.credits,
                None => publish::info(&inputs, &options, report)?.credits,
            };
            reporter.finish(serde_json::json!({ "credits": credits }))?;
            print_credits(reporter.console, &credits)?;
            if self.plain {
                reporter.console.notice("The pack is plain now. Any credits are comments at its end.");
            } else if credits.is_empty() {
                let puzzle = self.puzzle.map(|number| format!(" --puzzle {number}")).unwrap_or_default();
                let command =
                    format!("spp meta {}{puzzle} --title TEXT --creator NAME", shell_word(&self.pack));
                reporter.console.notice(format!("No credits. Set some: {command}"));
            }
            Ok(Status::Done)
        })
    }

    fn change(&self) -> Result<()> {
        if files::is_standard(&self.pack) {
            return Err(Error::usage("credits can be set only in a file, not on standard input"));
        }
        let mut changes = Changes::default();
        for (property, values) in
            self.remove.iter().map(|&property| (property, &[][..])).chain(self.values.given())
        {
            changes.credit(self.puzzle, property, values);
        }
        store::edit_pack(&self.pack, |pack, out| match self.plain {
            true => spp::to_plain_with(pack, out, self.text.encoding),
            false => spp::rewrite(pack, out, changes.encoding(self.text.encoding)).map(drop),
        })
    }
}
