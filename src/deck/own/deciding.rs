//! What a mailed file would do to a deck. Nothing here changes the deck.

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::matching::{FreeCards, Lists};
use super::offering::reply_lists;
use super::{ApplyOptions, Deck, Outcome};
use crate::deck::mail::Content;
use crate::deck::statements::{Acceptance, Date, Offer, Proposal};
use crate::deck::{Addressee, Id, Kind, Mail, OfferState, Refusal, Swap, Terms};
use crate::signing::{Signed, date};

/// What a mailed file could do for a deck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Preview {
    /// What applying it would do. A propose deck is not applied.
    pub outcome: Option<Outcome>,
    /// The possible swaps, the best first; or the one that [`Applied::swap`](super::Applied::swap) would give.
    pub swaps: Vec<Swap>,
    /// Whether accepting needs [`ApplyOptions::terms`].
    pub needs_terms: bool,
    /// Whether the deck has dealt with the file already, so that applying it, or replying, changes nothing.
    pub done: bool,
}

/// What applying a file will do.
pub(super) struct Decision {
    pub offer: Id,
    pub outcome: Outcome,
    /// At least one, the best first.
    pub swaps: Vec<Swap>,
    /// Whether it is an offer for which no terms are given or implied.
    pub needs_terms: bool,
}

impl Decision {
    fn new(offer: Id, outcome: Outcome, swap: Swap) -> Self {
        Self { offer, outcome, swaps: vec![swap], needs_terms: false }
    }
}

impl Deck {
    /// The swaps that a mailed file of any kind makes possible, or why there are none. It needs no key.
    pub fn preview(&self, mail: &Mail, now: DateTime<Utc>) -> Result<Preview, Refusal> {
        let now = date::signable(now);
        if let Content::Proposal(proposal) = mail.content() {
            let date = now.max(proposal.date);
            let reply = self.standing_reply(proposal.id(), date);
            let cards = FreeCards::new(self, date, reply.map(Signed::id));
            let swaps = match reply.map(|own| (own, self.ledger.completed_with(own.id()))) {
                Some((_, Some(answer))) => vec![answer.swap().mirrored()],
                Some((own, None)) => cards.ranked(&Lists::of(own)),
                None => {
                    self.check_proposal(mail, now)?;
                    cards.ranked(&reply_lists(&cards, proposal, &Terms::any())?)
                }
            };
            return Ok(Preview { outcome: None, swaps, needs_terms: false, done: reply.is_some() });
        }
        let Decision { outcome, swaps, needs_terms, .. } =
            self.decide(mail, &ApplyOptions::default(), now)?;
        Ok(Preview { outcome: Some(outcome), swaps, needs_terms, done: !outcome.changes_deck() })
    }

    pub(super) fn decide(&self, mail: &Mail, options: &ApplyOptions, now: Date) -> Result<Decision, Refusal> {
        match mail.content() {
            Content::Proposal(_) => Err(Refusal::WrongKind { found: Kind::Propose }),
            Content::Offer(..) if options.return_answer => Err(Refusal::NotAnAnswer),
            Content::Offer(offer, proposal) => {
                if let Some(repeat) = self.repeated(offer.id()) {
                    return Ok(repeat);
                }
                let implied = self.implied_terms(offer, proposal);
                let terms = options.terms.as_ref().or(implied.as_ref());
                let swaps = self.decide_offer(mail, offer, terms.unwrap_or(&Terms::any()), now)?;
                Ok(Decision {
                    offer: offer.id(),
                    outcome: Outcome::Accepted,
                    swaps,
                    needs_terms: terms.is_none(),
                })
            }
            Content::Acceptance(acceptance, offer) if offer.statement.link.deck == self.id() => {
                self.decide_acceptance(mail, acceptance, options, now)
            }
            Content::Acceptance(acceptance, offer) => {
                self.repeated(acceptance.offer).ok_or(Refusal::WrongDeck {
                    kind: Kind::Swapped,
                    wanted: Addressee::Deck(offer.statement.link.deck),
                    deck: self.id(),
                })
            }
            Content::Return(_, acceptance) => self.decide_return(mail, acceptance, now),
        }
    }

    /// Rules 7 and 13: an offer that has taken effect in this deck.
    fn repeated(&self, offer: Id) -> Option<Decision> {
        let (outcome, swap) = match self.ledger.acceptance_of(offer) {
            Some(own) if self.ledger.undone.contains(&offer) => {
                (Outcome::AlreadyUndone, own.swap().mirrored())
            }
            Some(own) => (Outcome::AlreadyAccepted, own.swap()),
            None => (Outcome::AlreadyCompleted, self.ledger.completed_with(offer)?.swap().mirrored()),
        };
        Some(Decision::new(offer, outcome, swap))
    }

    /// Rule 3: the selection that goes without saying.
    fn implied_terms(&self, offer: &Offer, proposal: Option<&Signed<Proposal>>) -> Option<Terms> {
        match proposal.filter(|own| !self.ledger.answered.contains(&own.id())) {
            Some(own) => Some(Terms::listing(&own.discard, &own.obtain)),
            None => offer.is_one_pair().then(Terms::any),
        }
    }

    /// The swaps by which the deck can accept: at least one, the best first.
    fn decide_offer(
        &self,
        mail: &Mail,
        offer: &Signed<Offer>,
        terms: &Terms,
        now: Date,
    ) -> Result<Vec<Swap>, Refusal> {
        if mail.deck() == self.id() {
            return Err(Refusal::SameDeck);
        }
        if let Some(&accepted) = self.ledger.accepted_lines.get(&offer.line()) {
            return Err(Refusal::RenewalOfAccepted { accepted });
        }
        if !offer.to.admits(self.id(), self.ledger.record.owner) {
            return Err(Refusal::WrongDeck { kind: Kind::Swap, wanted: offer.to, deck: self.id() });
        }
        mail.check_dates(&self.ledger, now)?;
        FreeCards::new(self, now.max(offer.date), None).acceptable(terms, mail, offer)
    }

    /// An answer to an offer of this deck is completed or returned, and never both.
    fn decide_acceptance(
        &self,
        mail: &Mail,
        acceptance: &Signed<Acceptance>,
        options: &ApplyOptions,
        now: Date,
    ) -> Result<Decision, Refusal> {
        let (offer, swap) = (acceptance.offer, acceptance.swap().mirrored());
        let decided = |outcome| Ok(Decision::new(offer, outcome, swap));
        if self.ledger.returned.contains_key(&acceptance.id()) {
            return decided(Outcome::AlreadyReturned);
        }
        if let Some(first) = self.ledger.completed_with(offer) {
            let outcome =
                if first.id() == acceptance.id() { Outcome::AlreadyCompleted } else { Outcome::TakenTwice };
            return Ok(Decision::new(offer, outcome, first.swap().mirrored()));
        }
        let state = self.ledger.state(offer, now).ok_or(Refusal::UnknownOffer { offer })?;
        if options.return_answer {
            return if state == OfferState::Live {
                Err(Refusal::StillLive { offer })
            } else {
                decided(Outcome::Returned)
            };
        }
        mail.check_validity(now)?;
        let is_free = self.ledger.free(now, Some(offer)).has(swap.gave);
        let reserver = self.ledger.reserver(swap.gave, now).filter(|_| !is_free);
        if !is_free && reserver.is_none() {
            return decided(Outcome::Returned);
        }
        mail.check_dates(&self.ledger, now)?;
        match reserver {
            Some(other) => Err(Refusal::CardGone { offer, card: swap.gave, reserved_by: other.id() }),
            None if state != OfferState::Live && !options.late => Err(Refusal::Late { offer, state }),
            None => decided(Outcome::Completed),
        }
    }

    /// Rule 15. The file's history proves that its sender made the offer, and has not completed this acceptance.
    fn decide_return(
        &self,
        mail: &Mail,
        acceptance: &Signed<Acceptance>,
        now: Date,
    ) -> Result<Decision, Refusal> {
        let (offer, swap, taker) = (acceptance.offer, acceptance.swap().mirrored(), acceptance.link.deck);
        let outcome = if mail.deck() == self.id() && self.ledger.returned.contains_key(&acceptance.id()) {
            Outcome::AlreadyReturned
        } else if taker != self.id() {
            return Err(Refusal::WrongDeck {
                kind: Kind::Return,
                wanted: Addressee::Deck(taker),
                deck: self.id(),
            });
        } else if self.ledger.acceptance_of(offer).map(Signed::id) != Some(acceptance.id()) {
            return Err(Refusal::UnknownOffer { offer });
        } else if self.ledger.undone.contains(&offer) {
            Outcome::AlreadyUndone
        } else if self.ledger.free(now, None).has(swap.gave) {
            Outcome::Undone
        } else {
            Outcome::Owed
        };
        Ok(Decision::new(offer, outcome, swap))
    }
}
