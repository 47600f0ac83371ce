//! `scores pig hand`.

use super::rules::Rules;
use super::{CARDS_HELP, sheet};
use crate::common::console::Console;
use crate::common::style::{STRONG, paint};
use crate::common::table::{self, Align};
use parlour::Result;

/// Work out one player's score for a hand, and explain it
#[derive(clap::Args)]
#[command(after_help = format!("{CARDS_HELP}\n\nExamples:\n  scores pig hand --taken QS,10C,5H --shown QS"))]
pub struct Hand {
    /// The cards that the player took
    #[arg(long, value_name = "LIST", required = true, num_args = 1..)]
    taken: Vec<String>,
    /// The cards that anyone showed
    #[arg(long, value_name = "LIST", num_args = 1..)]
    shown: Vec<String>,
    #[command(flatten)]
    rules: Rules,
}

impl Hand {
    pub fn run(self, console: &mut Console) -> Result<()> {
        let options = self.rules.options()?;
        let (taken, shown) =
            (options.read_taken(&self.taken.join(" "))?, options.read_shown(&self.shown.join(" "))?);
        let hand = options.score(&taken, &shown)?;
        let mut rows = sheet::step_rows(&hand);
        let slam = if hand.slam { ", a slam" } else { "" };
        rows.push(vec![
            paint(STRONG, sheet::signed(hand.score)),
            paint(STRONG, format_args!("in all{slam}")),
        ]);
        table::lines(&[Align::Right], &rows).iter().try_for_each(|line| console.line(line))?;
        console.json(true, hand)
    }
}
