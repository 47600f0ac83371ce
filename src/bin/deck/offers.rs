//! `deck offers`.

use std::path::PathBuf;

use parlour::Result;
use parlour::deck::{OfferState, OfferStatus, ReturnedAnswer, one_of};
use parlour::words::list;

use super::phrases;
use super::session::{Session, read_deck};
use crate::common::console::{Console, Status};
use crate::common::style::{CAUTION, FAINT, GOOD, PLAIN, paint};
use crate::common::table;

/// List the offers that a deck has made and accepted
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  deck offers ann.deck")]
pub struct Offers {
    /// Your own deck
    deck: PathBuf,
}

impl Offers {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let listed = read_deck(&self.deck, console)?.offers(&session.trust, session.now);
        console.line(match listed.offers.is_empty() {
            true => "The deck has made and accepted no offer yet.".to_owned(),
            false => table_of(&listed.offers),
        })?;
        listed.debts.iter().try_for_each(|&debt| console.line(phrases::debt(debt)))?;
        console.json(true, listed)?;
        Ok(Status::Done)
    }
}

pub fn table_of(offers: &[OfferStatus]) -> String {
    let row = |offer: &OfferStatus| {
        let cards = match (offer.swap, offer.state) {
            (Some(swap), _) => format!("gave {} for {}", swap.gave, swap.got),
            (None, OfferState::Live) => {
                format!("reserves {} until {}", list(&offer.reserved, "and"), offer.lapses)
            }
            (None, OfferState::Returned) => "your answer came back".to_owned(),
            (None, _) => format!("offered {}", one_of(&offer.discard)),
        };
        let is_live = offer.state == OfferState::Live;
        vec![
            offer.id.short(),
            paint(if is_live { GOOD } else { PLAIN }, offer.state),
            paint(PLAIN, offer.partner.as_ref().map_or(offer.to.to_string(), ToString::to_string)),
            match is_live && offer.expired {
                true => paint(CAUTION, format_args!("{} (past)", offer.expires)),
                false => offer.expires.to_string(),
            },
            cards,
        ]
    };
    let returned = |answer: &ReturnedAnswer| {
        let (id, partner) = (answer.id.short(), paint(PLAIN, &answer.partner));
        vec![
            id,
            "return".into(),
            partner,
            "none".into(),
            "you returned their answer to the offer above".into(),
        ]
    };
    let rows =
        offers.iter().flat_map(|offer| [row(offer)].into_iter().chain(offer.returns.iter().map(returned)));
    let header = ["offer", "state", "partner", "expiry", "cards"].map(|title| paint(FAINT, title)).to_vec();
    table::lines(&[], &[header].into_iter().chain(rows).collect::<Vec<_>>()).join("\n")
}
