//! `scores add`.

use std::path::PathBuf;

use chrono::{Local, SubsecRound};

use super::flags::SettingsFlags;
use super::show::draw;
use super::signers::Signers;
use super::table_file::{no_table, update_table};
use crate::common::console::{Console, Status};
use crate::common::{files, system};
use parlour::Result;
use parlour::games::MAX_RECORD_BYTES;
use parlour::scores::{Added, PartialSettings, Score, Table, View};
use parlour::store::Updated;
use parlour::words::number;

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
        let chosen = PartialSettings::from(self.settings);
        let date = self.date.as_deref().map(str::parse).transpose()?;
        let (user, trust) = self.signers.load()?;
        // Standard input may take its time, so it is read before other writers are kept waiting.
        let record = self.record.as_deref().map(|path| files::read(path, MAX_RECORD_BYTES)).transpose()?;
        let salt = u64::from_le_bytes(system::random_bytes()?);

        let new_table = || match chosen.game {
            Some(_) => Table::new(chosen.clone().complete()?),
            None => Err(no_table(&self.table)),
        };
        let Updated { table, outcome: added, .. } = update_table(&self.table, new_table, |table| {
            chosen.agree_with(table.settings(), "the flags").map_err(|error| error.in_file(&self.table))?;
            let date = date.unwrap_or_else(|| Local::now().trunc_subsecs(0).into());
            let score = match self.record.as_deref().zip(record) {
                Some((path, record)) => Score::from_record(self.player, &record, date)
                    .map_err(|error| error.in_file(files::name(path)))?,
                None => {
                    let value = table.settings().unit.parse_value(&self.value.unwrap_or_default())?;
                    Score::new(self.player, value, date)
                }
            };
            let added = table.add(score.with_salt(salt))?;
            user.iter().try_for_each(|user| table.sign(added.id, user))?;
            Ok(added)
        })?;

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
