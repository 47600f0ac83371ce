//! `deck resend`.

use std::path::PathBuf;

use parlour::Result;
use parlour::deck::AnyFile;

use super::advice::Adviser;
use super::output::OutputFile;
use super::session::{OfferArgument, Session, read_deck};
use crate::common::console::{Console, Status};

/// Write a live offer's swap deck or a return again, or an accepted offer's swapped deck with a fresh date
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  deck resend bob.deck 5f3a -o answer.swapped")]
pub struct Resend {
    /// Your own deck
    deck: PathBuf,
    /// The start of the id that `deck offers` shows, or the file
    offer: PathBuf,
    #[command(flatten)]
    output: OutputFile,
}

impl Resend {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let deck = read_deck(&self.deck, console)?;
        let id = OfferArgument::read(&self.offer)?.find(&deck, &self.deck, |mail| deck.resend_id(mail))?;
        let made = deck
            .resend(id, session.user(), session.now)
            .map_err(|refusal| Adviser::new(session, &self.deck).explain(refusal))?;
        self.output.write(
            &AnyFile::Mail(made.mail.clone()),
            &session.inputs([&self.deck, &self.offer]),
            console,
        )?;
        self.output.announce(&made, &self.deck, session, console)
    }
}
