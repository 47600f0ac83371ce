//! `deck cancel`.

use std::path::PathBuf;

use serde_json::json;

use super::advice::Adviser;
use super::apply::Apply;
use super::session::{OfferArgument, Session, stored};
use super::wording;
use crate::common::console::{Console, Status};
use parlour::Result;
use parlour::deck::{Kind, Mail};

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
        let (offer, changed, settled) = stored(&self.deck)?.update(|deck| {
            let (offer, mut settled) = (named.find(deck, &self.deck, Mail::offer)?, deck.debts().to_vec());
            let changed = deck
                .cancel(offer, session.user(), session.now)
                .map_err(|refusal| Adviser::new(session, &self.deck).explain(refusal))?;
            settled.retain(|debt| !deck.debts().contains(debt));
            Ok((offer, changed, settled))
        })?;
        match changed {
            true => {
                console.line(format_args!("Cancelled offer {}; its cards are free again.", offer.short()))?
            }
            false => console.line(format_args!("Offer {} was cancelled already.", offer.short()))?,
        }
        settled
            .iter()
            .try_for_each(|&debt| console.line(format_args!("Settled {}.", wording::settled(debt))))?;
        console.warn(
            "your partner may already have accepted it. If their answer comes, `deck apply --late` completes the \
             swap, and `deck apply --return` gives them their card back",
        );
        console.json(true, json!({ "offer": offer, "repeated": !changed, "settled": settled }))?;
        Ok(Status::Done)
    }
}
