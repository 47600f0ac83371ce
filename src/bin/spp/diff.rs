//! `spp diff`.

use std::path::PathBuf;

use parlour::publish::{self, Compared, Comparison, Difference, Wanted};
use parlour::store::Inputs;
use parlour::sudoku::{Cell, Grid, Rating};
use parlour::words::{count, list, number, printable};
use parlour::{Error, Result};

use crate::common::console::{Console, Status};
use crate::common::diagnostics::DiagnosticLimit;
use crate::common::files;
use crate::common::style::{BAD, CAUTION, GOOD, paint};
use crate::flags::Source;
use crate::json_list::JsonList;
use crate::reporter::{path_of, show_progress};

/// List the puzzles, ratings and credits in which two packs differ
///
/// A puzzle is added, removed, moved, changed in a few clues, or re-rated. One that only shifts with its neighbours
/// has not moved. Layout and comments do not count. The exit code is 1 if anything differs.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp diff old/Acme-Easy.spp Acme-Easy.spp\n  \
                        git show HEAD:Acme-Easy.spp | spp diff - Acme-Easy.spp")]
pub struct Diff {
    /// The earlier edition: a pack, another puzzle file, a folder, a zip or a cabinet; - is standard input
    old: PathBuf,
    /// The later edition
    new: PathBuf,
    #[command(flatten)]
    source: Source,
}

impl Diff {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        if files::is_standard(&self.old) && files::is_standard(&self.new) {
            return Err(Error::usage("only one of the two can come from standard input"));
        }
        let inputs = Inputs::find(&[self.old, self.new], Wanted::Puzzles, None);
        inputs.require()?;
        show_progress(console, "comparing", &[&inputs], 1);
        let (mut differences, mut limit) = (JsonList::new("differences"), DiagnosticLimit::default());
        let comparison = publish::diff(&inputs[0], &inputs[1], &self.source.get(), |event| match event {
            Compared::Difference(difference) if console.wants_json() => {
                differences.push(console, &difference)
            }
            Compared::Difference(difference) => console.line(describe(&difference)),
            Compared::Problem(problem) => {
                limit.show(console, path_of(&problem), &problem.diagnostic);
                Ok(())
            }
        })?;
        limit.unshown().for_each(|line| console.notice(line));
        match console.wants_json() {
            true => differences.finish(console, &comparison)?,
            false => console.line(summary(&comparison))?,
        }
        Ok(if comparison.ok { Status::Done } else { Status::Invalid })
    }
}

fn describe(difference: &Difference) -> String {
    let cells = |grid: &Option<Grid>| grid.map_or("unreadable".to_owned(), |grid| grid.to_string());
    let puzzle = |old: &u64, new: &u64| {
        if old == new { format!("puzzle {new}") } else { format!("puzzle {new} (was {old})") }
    };
    let (style, label, text) = match difference {
        Difference::Removed { old, puzzle } => (BAD, "removed ", format!("puzzle {old}: {}", cells(puzzle))),
        Difference::Added { new, puzzle } => (GOOD, "added   ", format!("puzzle {new}: {}", cells(puzzle))),
        Difference::Moved { old, new } => (CAUTION, "moved   ", format!("puzzle {old} to position {new}")),
        Difference::Changed { old, new, from: Some(from), to: Some(to), cells } => {
            let digit =
                |grid: &Grid, cell| grid.get(cell).map_or("empty".to_owned(), |digit| digit.to_string());
            let change = |&cell: &Cell| format!("{cell} {} → {}", digit(from, cell), digit(to, cell));
            let changes = cells.iter().map(change).collect::<Vec<_>>().join(", ");
            (CAUTION, "changed ", format!("{}: {changes}", puzzle(old, new)))
        }
        Difference::Changed { old, new, from, to, .. } => {
            (CAUTION, "changed ", format!("{}: {} → {}", puzzle(old, new), cells(from), cells(to)))
        }
        Difference::Rerated { old, new, from, to } => {
            let rating =
                |rating: &Option<Rating>| rating.map_or("none".to_owned(), |rating| rating.to_string());
            (CAUTION, "re-rated", format!("{}: {} → {}", puzzle(old, new), rating(from), rating(to)))
        }
        Difference::Credits { old, new, property, from, to } => {
            let subject = old.zip(*new).map_or("the pack".to_owned(), |(old, new)| puzzle(&old, &new));
            let values = |values: &[String]| match values {
                [] => "none".to_owned(),
                _ => list(values.iter().map(|value| format!("`{}`", printable(value))), "and"),
            };
            (CAUTION, "credits ", format!("{subject}, {property}: {} → {}", values(from), values(to)))
        }
        other => (CAUTION, "other   ", format!("{other:?}")),
    };
    format!("{} {text}", paint(style, label))
}

fn summary(comparison: &Comparison) -> String {
    let Comparison { added, removed, moved, changed, rerated, credits, renumbered, .. } = *comparison;
    if comparison.ok {
        return format!("No differences in {}.", count(comparison.new_puzzles, "puzzle"));
    }
    let kinds = [
        (added, "added"),
        (removed, "removed"),
        (moved, "moved"),
        (changed, "changed"),
        (rerated, "re-rated"),
    ];
    let kinds = kinds
        .into_iter()
        .filter(|(puzzles, _)| *puzzles > 0)
        .map(|(puzzles, kind)| format!("{} {kind}", number(puzzles)));
    let counts =
        list(kinds.chain((credits > 0).then(|| format!("{} changed", count(credits, "credit")))), "and");
    match renumbered {
        0 => format!("\n{counts}."),
        _ => format!(
            "\n{counts}. The position has changed for {}, and players resume by position.",
            count(renumbered, "puzzle")
        ),
    }
}
