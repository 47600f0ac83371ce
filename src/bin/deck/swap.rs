//! `deck swap`.

use std::path::PathBuf;

use parlour::deck::{Addressee, AnyFile, Mail};
use parlour::{Error, Result};

use super::advice::Adviser;
use super::lists::Lists;
use super::output::OutputFile;
use super::session::{Session, read};
use crate::common::console::{Console, Status};
use crate::common::system::random_bytes;

/// Write a swap deck: a binding offer of one swap
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  deck swap ann.deck --discard 07-3 --obtain 21-5 --to bob.propose -o ann.swap\n  \
                        deck swap bob.deck --reply-to ann.propose -o reply.swap"
)]
pub struct Swap {
    /// Your own deck
    deck: PathBuf,
    #[command(flatten)]
    lists: Lists,
    /// Address the offer to the deck that mailed this file, or to the player of this certificate [default: anyone]
    #[arg(long, value_name = "FILE")]
    to: Option<PathBuf>,
    /// With --to, let any deck of that player accept
    #[arg(long, requires = "to", conflicts_with = "reply_to")]
    any_deck: bool,
    /// Answer this propose deck; without lists, with all the cards that match it
    #[arg(long, value_name = "FILE")]
    reply_to: Option<PathBuf>,
    #[command(flatten)]
    output: OutputFile,
}

impl Swap {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let addressee = |path: &PathBuf| {
            read(path, AnyFile::from_bytes)?.addressee(self.any_deck).map_err(|error| error.in_file(path))
        };
        let to = self.to.as_ref().map_or(Ok(Addressee::Anyone), addressee)?;
        let (terms, random) = (self.lists.terms(), random_bytes()?);
        let (user, now, adviser) = (session.user(), session.now, Adviser::new(session, &self.deck));
        let inputs: Vec<_> = self.to.iter().chain(&self.reply_to).collect();
        let Some(path) = &self.reply_to else {
            let terms =
                terms.ok_or_else(|| Error::usage("an offer needs --discard and --obtain, or --reply-to"))?;
            return self.output.offer(&self.deck, &inputs, session, console, |deck| {
                deck.offer(&terms, to, user, now, random).map_err(|refusal| adviser.explain(refusal))
            });
        };
        let proposal = read(path, Mail::from_bytes)?;
        if self.to.is_some() && to != Addressee::Deck(proposal.deck()) {
            return Err(Error::usage("a reply goes to the deck that proposed, and --to names another"));
        }
        self.output.offer(&self.deck, &inputs, session, console, |deck| {
            let reply = deck.reply(&proposal, terms.as_ref(), user, now, random);
            reply.map_err(|refusal| adviser.about(path).explain(refusal))
        })
    }
}
