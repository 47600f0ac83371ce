//! `scores pig add`.

use std::path::PathBuf;

use super::{CARDS_HELP, sheet};
use crate::common::console::Console;
use crate::table_file::on_disk;
use parlour::games::pig::{Refusal, Sheet};
use parlour::store::update_pig_sheet;
use parlour::words::{list, quoted};
use parlour::{Error, Result};

/// Score a hand from the cards that each player took, and put it on the sheet
///
/// All 16 scoring cards must be accounted for. Give one player `rest` for those that you don't list, and leave
/// out whoever took none.
#[derive(clap::Args)]
#[command(after_help = format!("{CARDS_HELP}\n\nExamples:\n  scores pig add friday.json Ann=QS,10C Bo=JD,2H-5H Cy=rest --shown QS"))]
pub struct Add {
    /// The sheet's file
    sheet: PathBuf,
    /// A player (a name, its first letters or a seat from 1 to 4) and the cards taken, or `rest`
    #[arg(value_name = "PLAYER=CARDS", required = true)]
    taken: Vec<String>,
    /// The cards that anyone showed
    #[arg(long, value_name = "LIST")]
    shown: Vec<String>,
}

impl Add {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let (sheet, ()) = update_pig_sheet(on_disk(&self.sheet)?, |sheet| {
            let texts = by_seat(&self.taken, sheet)?;
            let taken = sheet.options().read_piles(texts.each_ref().map(String::as_str))?;
            let shown = sheet.options().read_shown(&self.shown.join(" "))?;
            sheet.add(&taken, &shown).map_err(|refusal| {
                let help = match &refusal {
                    Refusal::CardsMissing { .. } => {
                        "add them to whoever took them, or give one player `rest`".to_owned()
                    }
                    Refusal::GameOver => "`scores pig undo` takes the last hand back".to_owned(),
                    Refusal::CardRepeated { card } => {
                        let takers =
                            sheet.players().iter().zip(&taken).filter(|(_, pile)| pile.contains(card));
                        match takers.map(|(name, _)| name).collect::<Vec<_>>() {
                            names if names.len() > 1 => format!("it is given to {}", list(names, "and")),
                            _ => return refusal.into(),
                        }
                    }
                    _ => return refusal.into(),
                };
                Error::from(refusal).with_help(help)
            })
        })?;
        sheet::explain(console, &sheet, sheet.rows().len() - 1)?;
        sheet::print(console, &sheet, sheet::RECENT_HANDS)?;
        console.json(true, sheet::json(&sheet))
    }
}

/// The text of each seat's cards. A word without `=` goes on with the player before it.
fn by_seat(words: &[String], sheet: &Sheet) -> Result<[String; 4]> {
    let mut texts: [String; 4] = Default::default();
    let mut seat = None;
    for word in words {
        let mut cards = word.as_str();
        if let Some((player, rest)) = word.rsplit_once('=') {
            (seat, cards) = (Some(sheet.seat_of(player)?.index()), rest);
        }
        let seat = seat.ok_or_else(|| {
            Error::usage(format!("nothing says who took {}", quoted(word)))
                .with_help(format!("write the player first, as in {}=QS,5H", sheet.players()[0]))
        })?;
        texts[seat].extend([cards, " "]);
    }
    Ok(texts)
}
