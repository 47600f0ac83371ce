//! `deck cancel`.

use std::path::PathBuf;

use parlour::Result;
use parlour::deck::{Kind, Mail};

use super::advice::Adviser;
use super::apply::Apply;
use super::phrases;
use super::session::{OfferArgument, Session, stored};
use crate::common::console::{Console, Status};

/// Take an offer back, and free the cards that it reserves
///
/// An acceptance is taken back only with your partner's return; given that file, this does what `apply` does.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  deck cancel ann.deck 5f3a")]
pub struct Cancel {
    /// Your own deck
    deck: PathBuf,
    /// The start of the offer's id, or its file
    offer: PathBuf,
}

impl Cancel {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let named = match OfferArgument::read(&self.offer)? {
            OfferArgument::File(path, mail) if mail.kind() == Kind::Return => {
                return Apply::one(self.deck, path.into(), mail, session, console);
            }
            other => other,
        };
        let cancelled = stored(&self.deck)?.update(|deck| {
            deck.cancel(named.find(deck, &self.deck, Mail::offer)?, session.user(), session.now)
                .map_err(|refusal| Adviser::new(session, &self.deck).explain(refusal))
        })?;
        let id = cancelled.offer.short();
        console.line(match cancelled.repeated {
            true => format!("Offer {id} was cancelled already."),
            false => format!("Cancelled offer {id}; its cards are free again."),
        })?;
        for &debt in &cancelled.settled {
            console.line(format_args!("Settled {}.", phrases::settled(debt)))?;
        }
        console.warn(
            "your partner may already have accepted it. If their answer comes, `deck apply --late` completes the \
             swap, and `deck apply --return` gives them their card back",
        );
        console.json(true, cancelled)?;
        Ok(Status::Done)
    }
}
