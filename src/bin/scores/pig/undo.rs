//! `scores pig undo`.

use std::path::PathBuf;

use super::sheet;
use crate::common::console::Console;
use crate::common::files::shell_word;
use crate::table_file::on_disk;
use parlour::diagnostic::Code;
use parlour::games::pig::{Card, Row, Sheet};
use parlour::store::update_pig_sheet;
use parlour::{Error, Result};

/// Take the last hand off the sheet
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  scores pig undo friday.json")]
pub struct Undo {
    /// The sheet's file
    sheet: PathBuf,
}

impl Undo {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let (sheet, row) = update_pig_sheet(on_disk(&self.sheet)?, |sheet| {
            sheet.undo().ok_or_else(|| Error::new(Code::NothingToUndo, "the sheet has no hand to take back"))
        })?;
        console
            .line(format_args!("Took back hand {}. To enter it again, or fix it:", sheet.rows().len() + 1))?;
        console.line(format_args!(
            "  scores pig add {} {}\n",
            shell_word(&self.sheet),
            arguments(&sheet, &row)
        ))?;
        sheet::print(console, &sheet, sheet::RECENT_HANDS)?;
        console.json(true, sheet::json(&sheet))
    }
}

/// The arguments of `add` for a hand.
fn arguments(sheet: &Sheet, row: &Row) -> String {
    let joined = |cards: &[Card]| cards.iter().map(Card::to_string).collect::<Vec<_>>().join(",");
    let takers = sheet.players().iter().zip(&row.taken).filter(|(_, cards)| !cards.is_empty());
    let mut words: Vec<String> =
        takers.map(|(name, cards)| format!("{}={}", shell_word(name), joined(cards))).collect();
    if !row.shown.is_empty() {
        words.push(format!("--shown {}", joined(&row.shown)));
    }
    words.join(" ")
}
