//! `spp replace`.

use std::path::PathBuf;

use parlour::Result;
use parlour::publish::{ReplaceOptions, Replaced, Wanted};
use parlour::store::{self, Inputs};
use parlour::sudoku::Rating;
use parlour::words::shell_word;

use crate::add::NewCredits;
use crate::common::console::{Console, Status};
use crate::common::files;
use crate::flags::{Source, rating_parser};
use crate::reporter::Reporter;

/// Put another puzzle in the place of one in a pack
///
/// The new puzzle is checked, and no position moves. It does not come under the old one's or the pack's author or
/// licence, unless it is the old puzzle with a few clues corrected. The rest of the file stays as it is.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp replace Acme-Easy.spp 7 today.sdk --creator 'A. Setter'\n  \
                        spp generate -n 1 --rating 2 -o - | spp replace Acme-Easy.spp 7 -")]
pub struct Replace {
    /// The pack
    pack: PathBuf,
    /// The number of the puzzle to replace, from 1
    #[arg(value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    number: u64,
    /// A file of any known format that holds one puzzle; - is standard input
    file: PathBuf,
    /// Its rating, from 1 to 10 [default: its file's, or else the old puzzle's unless ours is 3 or more away]
    #[arg(long, value_name = "N", value_parser = rating_parser())]
    rating: Option<Rating>,
    #[command(flatten)]
    credits: NewCredits,
    #[command(flatten)]
    source: Source,
}

impl Replace {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let Self { number, rating, source: Source { from, text }, .. } = self;
        let options =
            options!(ReplaceOptions { from, encoding: text.encoding, rating, credits: self.credits.get() });
        Reporter::run(console, false, |reporter| {
            let new = Inputs::find(&[&self.file], Wanted::Puzzles, Some(&self.pack));
            let replaced =
                store::replace_puzzle(&self.pack, number, &new[0], &options, |found| reporter.report(found))?;
            reporter.finish(files::with_path(&self.pack, &replaced))?;
            let text =
                format!("Replaced puzzle {number} of {}. No position has moved.", shell_word(&self.pack));
            reporter.console.line(text + &remarks(&replaced, &options)).map(|()| Status::Done)
        })
    }
}

fn remarks(replaced: &Replaced, options: &ReplaceOptions) -> String {
    let credits = match replaced {
        Replaced { is_correction: true, .. } if !options.credits.is_empty() => {
            "\nIt is a correction of the old puzzle, whose other credits hold for it."
        }
        Replaced { is_correction: true, .. } => {
            "\nIt is a correction of the old puzzle, whose credits hold for it."
        }
        Replaced { credits_removed: true, .. } => "\nThe old puzzle's credits went with it.",
        _ => "",
    };
    match replaced.rating.filter(|_| replaced.rating != replaced.old_rating && options.rating.is_none()) {
        Some(rating) => {
            let old = replaced.old_rating.map_or("none".to_owned(), |old| old.to_string());
            format!("{credits}\nIts rating is {rating}, and the old one had {old}; --rating N sets another.")
        }
        None => credits.to_owned(),
    }
}
