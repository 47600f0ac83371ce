//! `scores league`.

use std::path::PathBuf;

use parlour::Result;
use parlour::scores::{self, Alias, Date, LeagueOptions, Round};
use parlour::store::Overwrite;
use serde::Serialize;

use super::signers::Signers;
use super::table_file::{read_table, write_output};
use crate::common::choice::one_of;
use crate::common::console::{Console, Status};
use crate::common::files::{is_standard, shell_word};
use crate::common::style::{FAINT, PLAIN, STRONG, paint};
use crate::common::table::{self, Align};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  scores league week-*.json --alias Annie=Ann -o season.html\n  \
                        scores league pig.json --round game --points 4,3,2,1\n  \
                        scores league times.json --best 3 --since 2031-01-01")]
pub struct League {
    /// The tables
    #[arg(required = true, value_name = "TABLE")]
    tables: Vec<PathBuf>,
    /// The points for first place, second place and so on [default: 10,8,6,5,4,3,2,1]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    points: Option<Vec<u32>>,
    /// Which results of a table compete for those places
    #[arg(long, default_value = "table", ignore_case = true, value_parser = one_of::<Round>(&["table", "month", "week", "day", "game"]))]
    round: Round,
    /// Rank by the sum of each player's best N results instead
    #[arg(long, value_name = "N", conflicts_with_all = ["points", "round"])]
    best: Option<usize>,
    /// The first day that counts
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    /// The last day that counts
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    /// Count the results of one name for another; may be repeated
    #[arg(long, value_name = "NAME=PLAYER")]
    alias: Vec<String>,
    /// The season's name [default: its games]
    #[arg(long)]
    title: Option<String>,
    /// Write an HTML page
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the page if it exists
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    signers: Signers,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    league: scores::League,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
}

impl League {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let date = |text: Option<String>| text.map(|text| text.parse::<Date>()).transpose();
        let options = options!(LeagueOptions {
            title: self.title,
            points: self.points,
            round: self.round,
            best: self.best,
            since: date(self.since)?,
            until: date(self.until)?,
            aliases: self.alias.iter().map(|text| text.parse::<Alias>()).collect::<Result<_>>()?,
            trust: self.signers.load()?.1,
        });
        let tables = self.tables.iter().map(|path| read_table(path)).collect::<Result<_>>()?;
        let league = scores::League::new(tables, &options)?;
        if !console.wants_json() {
            league.diagnostics.iter().for_each(|warning| console.warn(&warning.message));
        }
        if let Some(path) = &self.output {
            console.admit(path)?;
            let overwrite = Overwrite::new(self.force, self.signers.paths().chain(&self.tables));
            write_output(path, league.page().as_bytes(), &overwrite)?;
            if is_standard(path) {
                return Ok(Status::Done);
            }
        }
        draw(console, &league)?;
        if let Some(path) = &self.output {
            console.line(format_args!("Wrote {}.", shell_word(path)))?;
        }
        let path = self.output.map(|path| path.to_string_lossy().into_owned());
        console.json(true, Report { league: league.in_seconds(), path })?;
        Ok(Status::Done)
    }
}

fn draw(console: &mut Console, league: &scores::League) -> Result<()> {
    console.line(format_args!("{}: {}", paint(STRONG, &league.title), league.summary))?;
    let Some(first) = league.rows.first() else { return Ok(()) };
    let headings = ["Rank", "Player", &league.heading, "Games"].into_iter().chain(first.wins.map(|_| "Wins"));
    let mut rows = vec![headings.map(|heading| paint(FAINT, heading)).collect()];
    for row in &league.rows {
        let cells =
            [row.rank.to_string(), paint(PLAIN, &row.player), row.text.clone(), row.games.to_string()];
        rows.push(cells.into_iter().chain(row.wins.map(|wins| wins.to_string())).collect());
    }
    let lines = table::lines(&[Align::Right, Align::Left, Align::Right, Align::Right, Align::Right], &rows);
    console.line(format_args!("\n{}\n\n{}", lines.join("\n"), paint(PLAIN, &league.scoring)))
}
