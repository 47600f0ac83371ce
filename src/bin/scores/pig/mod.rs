//! `scores pig`: the score of a game at a real table.

mod add;
mod hand;
mod new;
mod rules;
mod sheet;
mod show;
mod undo;

use crate::common::console::{Console, Status};
use parlour::Result;

/// The help that `hand` and `add` share.
const CARDS_HELP: &str = "\
Cards:
  A card is its rank and suit, in either case: QS, jd, TC or 10c.
  Put commas or spaces between cards. 5H-9H is a run.
  pig, sheep, transformer, hearts (all 13), all and none work too.";

#[derive(clap::Subcommand)]
pub enum Verb {
    Hand(hand::Hand),
    New(new::New),
    Add(add::Add),
    Show(show::Show),
    Undo(undo::Undo),
}

impl Verb {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self {
            Self::Hand(verb) => verb.run(console),
            Self::New(verb) => verb.run(console),
            Self::Add(verb) => verb.run(console),
            Self::Show(verb) => verb.run(console),
            Self::Undo(verb) => verb.run(console),
        }?;
        Ok(Status::Done)
    }
}
