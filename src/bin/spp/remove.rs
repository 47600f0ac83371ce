//! `spp remove`.

use std::path::PathBuf;

use parlour::publish::Removal;
use parlour::spp::PuzzleList;
use parlour::words::{count, number, shell_word};
use parlour::{Result, store};

use crate::common::console::{Console, Status};
use crate::common::files;
use crate::flags::Text;

/// Remove puzzles from a pack, with their credits
///
/// The rest of the file stays as it is. The puzzles may be faulty. Later puzzles get lower numbers, and players
/// resume by number; `spp replace` moves none.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp remove Acme-Easy.spp 7\n  spp remove Acme-Easy.spp 2,4-9")]
pub struct Remove {
    /// The pack
    pack: PathBuf,
    /// Their numbers, from 1, such as 2,4-9; 20- runs to the last
    #[arg(required = true, value_name = "LIST")]
    puzzles: Vec<String>,
    #[command(flatten)]
    text: Text,
}

impl Remove {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let puzzles: PuzzleList = self.puzzles.join(" ").parse()?;
        let removal = store::remove_puzzles(&self.pack, &puzzles, self.text.encoding)?;
        console.json(true, files::with_path(&self.pack, removal))?;
        let Removal { removed, puzzles: left, moved, moved_from, .. } = removal;
        let (removed, pack) = (count(removed, "puzzle"), shell_word(&self.pack));
        console.line(format!(
            "Removed {removed} ({}) from {pack}, which holds {}.",
            puzzles.to_string().replace(',', ", "),
            number(left)
        ))?;
        if let Some(first) = moved_from {
            let (later, verb) = (count(moved, "later puzzle"), if moved == 1 { "has" } else { "have" });
            console.line(format!(
                "{later} {verb} moved up. Players resume by position, so from position {first} on they will find \
                 another puzzle."
            ))?;
        }
        Ok(Status::Done)
    }
}
