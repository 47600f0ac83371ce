//! `deck renew`.

use std::path::PathBuf;

use parlour::Result;
use parlour::deck::Mail;

use super::advice::Adviser;
use super::output::OutputFile;
use super::session::{OfferArgument, Session};
use crate::common::console::{Console, Status};
use crate::common::system::random_bytes;

/// Cancel an offer and make it again with today's date, for a partner to whom it came too late
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  deck renew ann.deck 5f3a -o fresh.swap")]
pub struct Renew {
    /// Your own deck
    deck: PathBuf,
    /// The start of the offer's id, or its file
    offer: PathBuf,
    #[command(flatten)]
    output: OutputFile,
}

impl Renew {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let named = OfferArgument::read(&self.offer)?;
        self.output.offer(&self.deck, &[&self.offer], session, console, |deck| {
            let offer = named.find(deck, &self.deck, Mail::offer)?;
            deck.renew(offer, session.user(), session.now, random_bytes()?)
                .map_err(|refusal| Adviser::new(session, &self.deck).explain(refusal))
        })
    }
}
