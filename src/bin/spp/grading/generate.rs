//! `spp generate`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::value_parser;
use serde_json::json;

use super::histogram::Histogram;
use crate::Threads;
use crate::common::console::{Console, Status};
use crate::common::files::{self, Output};
use crate::common::{launch, render, system};
use crate::pack_file::require_pack_name;
use parlour::diagnostic::Code;
use parlour::publish::{self, GenerateOptions};
use parlour::spp::{Pack, Writer};
use parlour::store::Overwrite;
use parlour::sudoku::{Rating, Recipe, Symmetry};
use parlour::words::{count, number};
use parlour::{Error, Result};

/// The pack is sorted in memory, at about 130 bytes a puzzle.
const MOST_PUZZLES: i64 = 10_000_000;

/// Make a pack of new puzzles, each with one solution
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp generate --count 100 --rating 5-6 --seed 2026 -o Acme-Hard.spp")]
pub struct Generate {
    /// How many puzzles to make
    #[arg(long, short = 'n', value_name = "N", value_parser = value_parser!(u32).range(1..=MOST_PUZZLES))]
    count: u32,
    /// A rating from 1 to 10, a range such as 4-6, or easy, medium, hard, expert or extreme [default: any]
    #[arg(long, value_name = "R", value_parser = ratings)]
    rating: Option<RangeInclusive<Rating>>,
    /// A whole number; the same one gives the same pack [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The pattern of the clues
    #[arg(long, value_name = "KIND", default_value = "half-turn", ignore_case = true)]
    symmetry: Pattern,
    /// Give up after this many puzzles in a row of other ratings
    #[arg(long, value_name = "N", default_value_t = Recipe::default().patience)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    patience: u64,
    /// The pack to write, or - for standard output
    #[arg(long, short, value_name = "PACK")]
    output: PathBuf,
    /// Replace the pack if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Pattern {
    /// No pattern, and the fewest clues
    None,
    /// The same when turned by 180 degrees
    #[value(aliases = ["rotate180", "180", "rotational", "central"])]
    HalfTurn,
    /// The same when turned by 90 degrees
    #[value(aliases = ["rotate90", "90"])]
    QuarterTurn,
    /// Left mirrors right
    Mirror,
    /// Top mirrors bottom
    Flip,
    /// Rows mirror columns
    Diagonal,
    /// All of these
    #[value(alias = "dihedral")]
    Full,
}

impl From<Pattern> for Symmetry {
    fn from(pattern: Pattern) -> Self {
        match pattern {
            Pattern::None => Self::None,
            Pattern::HalfTurn => Self::HalfTurn,
            Pattern::QuarterTurn => Self::QuarterTurn,
            Pattern::Mirror => Self::Mirror,
            Pattern::Flip => Self::Flip,
            Pattern::Diagonal => Self::Diagonal,
            Pattern::Full => Self::Full,
        }
    }
}

fn ratings(text: &str) -> Result<RangeInclusive<Rating>, String> {
    let mut named =
        (1..=10).filter_map(Rating::new).filter(|rating| rating.name().eq_ignore_ascii_case(text));
    if let (Some(low), Some(high)) = (named.next(), named.next_back()) {
        return Ok(low..=high);
    }
    let ends = ["..=", "..", "-", "–"].iter().find_map(|dash| text.split_once(dash)).unwrap_or((text, text));
    match (ends.0.parse(), ends.1.parse()) {
        (Ok(low), Ok(high)) if low <= high => Ok(low..=high),
        (Ok(high), Ok(low)) => Err(format!("the lower rating comes first, as in {low}-{high}")),
        _ => Err("give a rating from 1 to 10, a range such as 4-6, or a level such as hard".to_owned()),
    }
}

impl Generate {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        console.admit(&self.output)?;
        let output = Output::create(&self.output, &Overwrite::forced(self.force))?;
        if matches!(output, Output::File(_)) {
            require_pack_name(&self.output)?;
        }
        // JavaScript reads a number of 53 bits exactly, so the seed that we report can be used again.
        let seed =
            self.seed.map_or_else(|| system::random_bytes().map(|b| u64::from_le_bytes(b) >> 11), Ok)?;
        let (pack, attempts) = self.search(seed, console);
        let mut histogram = Histogram::default();
        pack.puzzles.iter().filter_map(|puzzle| puzzle.rating).for_each(|rating| histogram.add(rating));

        let found = pack.puzzles.len();
        if found > 0 {
            let mut writer = Writer::new(output)?;
            pack.puzzles.iter().try_for_each(|puzzle| writer.push(puzzle))?;
            writer.finish(&pack.credits)?.commit()?;
            self.announce(&histogram, seed, console)?;
        }
        let shortfall = (found < self.count as usize).then(|| self.shortfall(found, attempts));
        let path = (found > 0).then(|| self.output.to_string_lossy());
        let mut fields = json!({ "path": path, "puzzles": found, "seed": seed, "attempts": attempts, "histogram": histogram });
        match &shortfall {
            Some(error) if console.wants_json() => fields["error"] = launch::error_json(error),
            Some(error) => console.complain(render::diagnostic(None, error.diagnostic())),
            None => {}
        }
        console.json(shortfall.is_none(), fields)?;
        Ok(if shortfall.is_none() { Status::Done } else { Status::Invalid })
    }

    /// The pack, and the attempts that it took.
    fn search(&self, seed: u64, console: &mut Console) -> (Pack, u64) {
        let (ratings, symmetry) = (self.rating.clone(), self.symmetry.into());
        let recipe = options!(Recipe { seed, ratings, symmetry, patience: self.patience });
        let progress = console.progress("generating", Some(self.count.into()));
        let (mut shown, mut attempts) = (0, 0);
        let options = options!(GenerateOptions { recipe, threads: self.threads.get() });
        let pack = publish::generate(self.count as usize, &options, |tally| {
            progress.say(&format!(
                "{} found in {}",
                number(tally.found as u64),
                count(tally.attempts, "attempt")
            ));
            progress.advance((tally.found - shown) as u64);
            (shown, attempts) = (tally.found, tally.attempts);
        });
        progress.finish();
        (pack, attempts)
    }

    fn announce(&self, histogram: &Histogram, seed: u64, console: &mut Console) -> Result<()> {
        let (puzzles, output) = (count(histogram.total(), "puzzle"), files::destination(&self.output));
        let text = match histogram.ratings()[..] {
            [rating] => format!("Wrote {puzzles}, rated {rating}, to {output}, from seed {seed}."),
            _ => format!("Wrote {puzzles} to {output}, from seed {seed}.\n{histogram}"),
        };
        console.tell(&self.output, text)
    }

    fn shortfall(&self, found: usize, attempts: u64) -> Error {
        let (wanted, attempts) = (count(self.count, "puzzle"), count(attempts, "attempt"));
        let (found, fate) = match found {
            0 => ("none".to_owned(), "nothing was written"),
            _ => (number(found as u64), "the pack holds what was found"),
        };
        let message = format!("the rating is too rare: found {found} of {wanted} in {attempts}; {fate}");
        let freer = if matches!(self.symmetry, Pattern::None) { "" } else { ", use --symmetry none" };
        let patience = number(self.patience);
        Error::new(Code::RatingTooRare, message).with_help(format!(
            "widen --rating{freer}, or allow more than {patience} misses in a row with --patience"
        ))
    }
}
