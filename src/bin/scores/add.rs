//! `scores add`.

use std::path::PathBuf;

use chrono::{Local, SubsecRound};
use parlour::Result;
use parlour::games::MAX_RECORD_BYTES;
use parlour::scores::{Added, Score, Table, View};
use parlour::store::{self, Updated};
use parlour::words::number;

use super::flags::SettingsFlags;
use super::show::draw;
use super::signers::Signers;
use super::table_file::on_disk;
use crate::common::console::{Console, Status};
use crate::common::files;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  scores add times.json --player Ann --value 1:36.3\n  \
    scores add times.json --player Bo --record game.json")]
#[command(group = clap::ArgGroup::new("result").required(true).args(["value", "record"]))]
pub struct Add {
    /// The table; with --game it is made if it is missing
    table: PathBuf,
    /// Who played
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    player: String,
    /// The result: a count, or a time such as 96.3, 96,3, 96.3s or 1:36.3
    #[arg(long, value_name = "X", allow_hyphen_values = true)]
    value: Option<String>,
    /// The game's record, whose replay gives the value
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// When it was played, such as 2031-03-04 or 2031-03-04T09:05:07Z [default: now]
    #[arg(long)]
    date: Option<String>,
    #[command(flatten)]
    settings: SettingsFlags,
    #[command(flatten)]
    signers: Signers,
}

impl Add {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let (path, (user, trust)) = (on_disk(&self.table)?, self.signers.load()?);
        let date = self.date.map_or_else(|| Ok(Local::now().trunc_subsecs(0).into()), |date| date.parse())?;
        let score = match &self.record {
            Some(record) => Score::from_record(self.player, &files::read(record, MAX_RECORD_BYTES)?, date)
                .map_err(|error| error.in_file(files::name(record)))?,
            None => Score::typed(self.player, self.value.unwrap_or_default(), date),
        };
        let Updated { table, outcome: added, .. } =
            store::add_score_with(path, &self.settings.into(), score.signed_by(user))?;
        if !console.wants_json() {
            draw(console, &table.standings(&options!(View { trust, highlight: Some(added.id) })), false)?;
            console.line(format_args!("\n{}", verdict(added, &table)))?;
        }
        console.json(true, added)?;
        Ok(Status::Done)
    }
}

fn verdict(added: Added, table: &Table) -> String {
    let place = format!("Rank {} of {}", number(added.rank as u64), number(table.entries().len() as u64));
    match added {
        Added { rank: 1, .. } => format!("{place}: the best so far."),
        Added { in_top: false, .. } => format!("{place}, outside the top {}.", table.settings().top),
        Added { personal_best: true, .. } => format!("{place}: a personal best."),
        _ => format!("{place}."),
    }
}
