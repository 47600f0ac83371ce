//! `scores pig new`.

use std::io::Write;
use std::path::PathBuf;

use super::rules::{Rules, as_usage};
use super::sheet;
use crate::common::console::Console;
use crate::common::files::{self, Output};
use crate::table_file::on_disk;
use parlour::games::pig::{Setup, Sheet};
use parlour::store::Overwrite;
use parlour::words::count;
use parlour::{Error, Result};

/// Start the sheet of a game
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  scores pig new friday.json Ann Bo Cy Di --rule limit=500")]
pub struct New {
    /// The file to keep the sheet in
    sheet: PathBuf,
    /// The four players, in the order of play [default: player1 to player4]
    #[arg(value_name = "NAME", value_delimiter = ',')]
    players: Vec<String>,
    /// Play in pairs: the first and third against the second and fourth
    #[arg(long, alias = "pair")]
    pairs: bool,
    #[command(flatten)]
    rules: Rules,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl New {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let path = on_disk(&self.sheet)?;
        let mut options = self.rules.options()?;
        options.pairs |= self.pairs;
        let players = match <[String; 4]>::try_from(self.players) {
            Ok(players) => players,
            Err(names) if names.is_empty() => Setup::new(0).players,
            Err(names) => {
                let message = format!(
                    "Pig is for four players, but the sheet's file is followed by {}",
                    count(names.len(), "name")
                );
                return Err(
                    Error::usage(message).with_help("for example: scores pig new friday.json Ann Bo Cy Di")
                );
            }
        };
        let sheet = Sheet::new(players, options).map_err(as_usage)?;
        let mut output = Output::create(path, &Overwrite::forced(self.force))?;
        output.write_all(sheet.record().as_bytes())?;
        output.commit()?;
        sheet::print(console, &sheet, 0)?;
        let [first, second, third] = [0, 1, 2].map(|seat| files::shell_word(&sheet.players()[seat]));
        let file = files::shell_word(path);
        console.notice(format_args!("\nAfter each hand, say who took what:\n  scores pig add {file} {first}=QS,5H {second}=JD {third}=rest"));
        console.json(true, sheet::json(&sheet))
    }
}
