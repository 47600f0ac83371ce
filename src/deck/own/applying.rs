//! Taking a swap deck or a swapped deck.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::matching::Stock;
use super::offering::reply_lists;
use super::{Deck, OfferState};
use crate::deck::mail::Content;
use crate::deck::statements::{Acceptance, Completion, Date, Entry, Offer, Proposal};
use crate::deck::{Addressee, Id, Kind, Mail, Refusal, Registration, Swap, Terms};
use crate::signing::{Signed, date};

/// How to take a mailed file. The default suits a swapped deck, an offer of one pair, and the first reply to
/// one's own proposal.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ApplyOptions {
    /// What this deck is willing to swap, when it accepts an offer.
    pub terms: Option<Terms>,
    /// Completes an offer that was cancelled or is more than 14 days old, if its card is still free.
    pub late: bool,
}

impl From<Terms> for ApplyOptions {
    fn from(terms: Terms) -> Self {
        Self { terms: Some(terms), late: false }
    }
}

/// What a mailed file did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// The deck took an offer. The partner needs the answer.
    Accepted,
    /// The deck took the answer to its own offer, and the swap is over.
    Completed,
    /// Nothing: the deck took this offer before.
    AlreadyAccepted,
    /// Nothing: this swap was over before.
    AlreadyCompleted,
    /// Nothing: the offer was completed with another deck than the one that sent this answer.
    TakenTwice,
}

impl Outcome {
    /// Whether cards moved.
    pub fn took_effect(self) -> bool {
        matches!(self, Self::Accepted | Self::Completed)
    }
}

/// A mailed file that was not refused.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Applied {
    /// The offer's id.
    pub offer: Id,
    /// What the file did.
    pub outcome: Outcome,
    /// The cards that the offer moved in this deck, now or before.
    #[serde(flatten)]
    pub swap: Swap,
    /// How many swaps there were to choose from.
    pub choices: usize,
    /// Whether another deck could accept the same offer, of which only one answer completes.
    pub can_be_taken_twice: bool,
    /// For a swap deck, the swapped deck to send back.
    #[serde(skip)]
    pub answer: Option<Mail>,
}

/// What a mailed file could do for a deck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Prospect {
    /// The possible swaps, the best first.
    pub swaps: Vec<Swap>,
    /// Whether accepting needs [`ApplyOptions::terms`].
    pub needs_terms: bool,
    /// Whether the offer has taken effect in the deck already, with the one swap listed.
    pub done: bool,
}

/// An earlier entry that settled the offer in a file.
struct Repeat {
    index: usize,
    outcome: Outcome,
    swap: Swap,
}

impl Deck {
    /// Accepts the offer in a swap deck, or completes the own offer that a swapped deck answers.
    ///
    /// An offer that has taken effect in this deck changes nothing and is no error, whatever its date. For a dry
    /// run apply to a clone, and never send its answer.
    pub fn apply(
        &mut self,
        mail: &Mail,
        options: &ApplyOptions,
        user: Option<&Registration>,
        now: DateTime<Utc>,
    ) -> Result<Applied, Refusal> {
        let now = date::signable(now);
        let key = self.key(user)?;
        let (link, index) = (self.ledger.next_link(), self.revision());
        let (outcome, swap, choices, settled_at) = match (self.repeated(mail), mail.content()) {
            (_, Content::Proposal(_)) => return Err(Refusal::WrongKind { found: Kind::Propose }),
            (Some(Repeat { index, outcome, swap }), _) => (outcome, swap, 1, index),
            (None, Content::Offer(offer, proposal)) => {
                let implied = self.implied_terms(offer, proposal);
                let terms = options.terms.as_ref().or(implied.as_ref());
                let swaps = self.judge_offer(mail, offer, terms.unwrap_or(&Terms::any()), now)?;
                let (swap, date) = (swaps[0], now.max(offer.date));
                if terms.is_none() {
                    return Err(Refusal::TermsNeeded { best: swap, choices: swaps.len() });
                }
                let acceptance =
                    Acceptance { link, offer: offer.id(), gives: swap.gave, gets: swap.got, date };
                let statement = Signed::new(acceptance, &key);
                self.append(Entry::Accepted { statement, partner: mail.quote(offer) }, &key)?;
                (Outcome::Accepted, swap, swaps.len(), index)
            }
            (None, Content::Acceptance(acceptance, offer)) => {
                let swap = self.judge_acceptance(mail, acceptance, &offer.statement, options.late, now)?;
                let completion =
                    Completion { link, acceptance: acceptance.id(), file_date: mail.date(), date: now };
                let statement = Signed::new(completion, &key);
                self.append(Entry::Completed { statement, partner: mail.quote(acceptance) }, &key)?;
                (Outcome::Completed, swap, 1, index)
            }
        };
        let offer = mail.signed_offer().ok_or(Refusal::WrongKind { found: Kind::Propose })?;
        let answers =
            mail.kind() == Kind::Swap && matches!(outcome, Outcome::Accepted | Outcome::AlreadyAccepted);
        Ok(Applied {
            offer: offer.id(),
            outcome,
            swap,
            choices,
            can_be_taken_twice: offer.to.can_be_taken_twice(),
            answer: answers.then(|| self.swapped_deck(settled_at, now, &key)),
        })
    }

    /// Applies several files oldest first, so that none makes the deck too new for another, and judges each
    /// alone. Each result comes with its file's index, in the order of applying.
    pub fn apply_all(
        &mut self,
        mails: &[impl AsRef<Mail>],
        options: &ApplyOptions,
        user: Option<&Registration>,
        now: DateTime<Utc>,
    ) -> Vec<(usize, Result<Applied, Refusal>)> {
        let mut order: Vec<usize> = (0..mails.len()).collect();
        // Within one second an answer goes first: its sender has given a card, and it may free or bring one.
        order.sort_by_key(|&index| {
            (mails[index].as_ref().date(), mails[index].as_ref().kind() != Kind::Swapped)
        });
        order
            .into_iter()
            .map(|index| (index, self.apply(mails[index].as_ref(), options, user, now)))
            .collect()
    }

    /// The swaps that a mailed file of any kind makes possible, or why there are none. It needs no key.
    pub fn preview(&self, mail: &Mail, now: DateTime<Utc>) -> Result<Prospect, Refusal> {
        let now = date::signable(now);
        if let Some(Repeat { swap, .. }) = self.repeated(mail) {
            return Ok(Prospect { swaps: vec![swap], needs_terms: false, done: true });
        }
        let (swaps, needs_terms) = match mail.content() {
            Content::Proposal(proposal) => {
                self.check_proposal(mail, now)?;
                let stock = Stock::new(self, now.max(proposal.date), None);
                (stock.ranked(&reply_lists(&stock, proposal, &Terms::any())?), false)
            }
            Content::Offer(offer, proposal) => {
                let swaps = self.judge_offer(mail, offer, &Terms::any(), now)?;
                (swaps, self.implied_terms(offer, proposal).is_none())
            }
            Content::Acceptance(acceptance, offer) => {
                (vec![self.judge_acceptance(mail, acceptance, &offer.statement, false, now)?], false)
            }
        };
        Ok(Prospect { swaps, needs_terms, done: false })
    }

    /// Rules 7 and 13.
    fn repeated(&self, mail: &Mail) -> Option<Repeat> {
        let offer = mail.offer()?;
        let index =
            self.ledger.accepted.get(&offer).copied().or_else(|| self.ledger.made.get(&offer)?.completion)?;
        let entry = &*self.ledger.entries[index];
        let outcome = match (entry, mail.content()) {
            (Entry::Accepted { .. }, _) => Outcome::AlreadyAccepted,
            (Entry::Completed { statement, .. }, Content::Acceptance(other, _))
                if statement.acceptance != other.id() =>
            {
                Outcome::TakenTwice
            }
            _ => Outcome::AlreadyCompleted,
        };
        Some(Repeat { index, outcome, swap: entry.swap()? })
    }

    /// Rule 3: the selection that goes without saying.
    fn implied_terms(&self, offer: &Offer, proposal: Option<&Signed<Proposal>>) -> Option<Terms> {
        match proposal.filter(|own| !self.ledger.answered.contains(&own.id())) {
            Some(own) => Some(Terms::listing(&own.discard, &own.obtain)),
            None => offer.is_one_pair().then(Terms::any),
        }
    }

    /// The swaps by which the deck can accept: at least one, the best first.
    fn judge_offer(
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
        Stock::new(self, now.max(offer.date), None).acceptable(terms, mail, offer)
    }

    fn judge_acceptance(
        &self,
        mail: &Mail,
        acceptance: &Acceptance,
        answered: &Offer,
        late: bool,
        now: Date,
    ) -> Result<Swap, Refusal> {
        let (offer, swap) = (acceptance.offer, acceptance.swap().mirrored());
        if answered.link.deck != self.id() {
            let wanted = Addressee::Deck(answered.link.deck);
            return Err(Refusal::WrongDeck { kind: Kind::Swapped, wanted, deck: self.id() });
        }
        let state = self.state(offer, now).ok_or(Refusal::UnknownOffer { offer })?;
        mail.check_dates(&self.ledger, now)?;
        if !self.ledger.free(now, Some(offer)).has(swap.gave) {
            let reserved_by = self.ledger.reserver(swap.gave, now).map(Signed::id);
            return Err(Refusal::CardGone { offer, card: swap.gave, reserved_by });
        }
        if state != OfferState::Live && !late {
            return Err(Refusal::Late { offer, state });
        }
        Ok(swap)
    }
}
