//! `spp info`.

use std::path::PathBuf;

use crate::common::console::{Console, Status};
use crate::common::style::{STRONG, paint};
use crate::common::{files, table};
use crate::pack_file::{credit_rows, failure, row};
use parlour::Result;
use parlour::spp::Overview;
use parlour::words::{count, number};

/// Sum up a pack: its puzzles, ratings and credits
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp info Acme-Easy.spp")]
pub struct Info {
    /// The pack, or - for standard input
    pack: PathBuf,
}

impl Info {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let overview =
            Overview::read(files::open(&self.pack)?).map_err(|error| failure(error, &self.pack))?;
        let mut rows = vec![row("puzzles", number(overview.puzzles))];
        let rated = overview
            .ratings
            .iter()
            .map(|(rating, &puzzles)| (format!("{rating} ({})", rating.name()), puzzles));
        for (rating, puzzles) in
            rated.chain((overview.unrated > 0).then(|| ("none".to_owned(), overview.unrated)))
        {
            let share = if puzzles == overview.puzzles {
                String::new()
            } else {
                format!(": {}", count(puzzles, "puzzle"))
            };
            rows.push(row(if rows.len() == 1 { "rating" } else { "" }, rating + &share));
        }
        rows.push(match (overview.fewest_clues, overview.most_clues) {
            (fewest, most) if fewest == most => row("clues", most),
            (fewest, most) => {
                row("clues", format!("{fewest} to {most}, {:.1} on average", overview.mean_clues))
            }
        });
        rows.extend(credit_rows(&overview.credits));
        if overview.credited_puzzles > 0 {
            rows.push(row(
                "credited",
                format!(
                    "{} apart; `spp show` gives each one's credits",
                    count(overview.credited_puzzles, "puzzle")
                ),
            ));
        }
        console.line(paint(STRONG, files::name(&self.pack).display()))?;
        table::lines(&[], &rows).iter().try_for_each(|line| console.line(format!("  {line}")))?;
        console.json(true, &overview)?;
        Ok(Status::Done)
    }
}
