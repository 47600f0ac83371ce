//! `deck cancel`.

use std::path::PathBuf;

use serde_json::json;

use super::advice::Adviser;
use super::session::{Session, find_offer, stored};
use crate::Result;
use crate::cli::console::{Console, Status};

/// Take an offer back, and free the cards that it reserves
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  deck cancel ann.deck 5f3a")]
pub(super) struct Cancel {
    /// Your own deck
    deck: PathBuf,
    /// The start of the offer's id, or its file
    offer: PathBuf,
}

impl Cancel {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let (offer, changed) = stored(&self.deck)?.update(|deck| {
            let offer = find_offer(deck, &self.deck, &self.offer)?;
            let changed = deck.cancel(offer, session.user(), session.now);
            Ok((offer, changed.map_err(|refusal| Adviser::new(session, &self.deck).explain(refusal))?))
        })?;
        match changed {
            true => {
                console.line(format_args!("Cancelled offer {}; its cards are free again.", offer.short()))?
            }
            false => console.line(format_args!("Offer {} was cancelled already.", offer.short()))?,
        }
        console.warn(
            "your partner may already have accepted it, so tell them. If their answer comes, \
             `deck apply --late` completes the swap while you still have the card",
        );
        console.json(true, json!({ "offer": offer, "repeated": !changed }))?;
        Ok(Status::Done)
    }
}
