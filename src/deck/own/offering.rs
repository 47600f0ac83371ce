//! Proposing, offering, renewing, cancelling and resending.

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::Deck;
use super::matching::{FreeCards, Lists};
use crate::deck::entry::{Entry, Quoted};
use crate::deck::mail::Content;
use crate::deck::statements::{Cancellation, Date, Offer, Proposal, VALIDITY};
use crate::deck::{Addressee, Debt, Id, Kind, Mail, OfferState, Refusal, Registration, Terms};
use crate::signing::{Hex, SecretKey, Signed, date, derive};

/// A file to send to a partner. Save the deck first.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outgoing {
    /// The id of the offer that it is about, or of the proposal.
    pub id: Id,
    /// The file.
    pub mail: Mail,
    /// Whether it is about something that the deck signed before, so that the deck is unchanged.
    pub repeated: bool,
    /// The debts that the deck could settle on the way.
    pub settled: Vec<Debt>,
}

impl Outgoing {
    fn again(id: Id, mail: Mail) -> Self {
        Self { id, mail, repeated: true, settled: Vec::new() }
    }
}

/// An offer that was taken back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Cancelled {
    /// Its id.
    pub offer: Id,
    /// Whether it was cancelled before, so that the deck is unchanged.
    pub repeated: bool,
    /// The debts that the deck could settle with the cards that became free.
    pub settled: Vec<Debt>,
}

/// An offer before it is signed.
struct UnsignedOffer {
    to: Addressee,
    lists: Lists,
    proposal: Option<Quoted<Proposal>>,
    renews: Option<Id>,
    date: Date,
}

impl Deck {
    /// A propose deck. It binds nobody and leaves the deck as it is.
    pub fn propose(
        &self,
        terms: &Terms,
        user: Option<&Registration>,
        now: DateTime<Utc>,
    ) -> Result<Outgoing, Refusal> {
        let key = self.key(user)?;
        let date = self.file_date(now);
        let Lists { discard, obtain } = FreeCards::new(self, date, None).own_lists(terms)?;
        let proposal = Signed::new(Proposal { deck: self.id(), discard, obtain, date }, &key);
        let id = proposal.id();
        let mail = Mail { proposal: Some(proposal), ..self.mail(Kind::Propose, self.revision(), date, &key) };
        Ok(Outgoing { id, mail, repeated: false, settled: Vec::new() })
    }

    /// A binding offer of one swap, which reserves each card that it may discard for 14 days.
    ///
    /// With the terms of a live offer, it gives that offer again.
    pub fn offer(
        &mut self,
        terms: &Terms,
        to: Addressee,
        user: Option<&Registration>,
        now: DateTime<Utc>,
        random: [u8; 32],
    ) -> Result<Outgoing, Refusal> {
        let key = self.key(user)?;
        let date = self.file_date(now);
        if to == Addressee::Deck(self.id()) {
            return Err(Refusal::SameDeck);
        }
        let lists = |except| FreeCards::new(self, date, except).own_lists(terms);
        let is_same = |own: &&Signed<Offer>| {
            (own.to, own.proposal) == (to, None) && lists(Some(own.id())) == Ok(Lists::of(own))
        };
        if let Some(own) = self.ledger.live(date).find(is_same) {
            return self.repeat(own, now, &key);
        }
        self.sign_offer(
            UnsignedOffer { to, lists: lists(None)?, proposal: None, renews: None, date },
            &key,
            random,
        )
    }

    /// An offer to the deck that made `proposal`, of just the cards that match it and `terms`, if any are given.
    ///
    /// A proposal gets one reply. Until that is cancelled, this gives it again, whatever the terms.
    pub fn reply(
        &mut self,
        proposal: &Mail,
        terms: Option<&Terms>,
        user: Option<&Registration>,
        now: DateTime<Utc>,
        random: [u8; 32],
    ) -> Result<Outgoing, Refusal> {
        let Content::Proposal(proposed) = proposal.content() else {
            return Err(Refusal::WrongKind { found: proposal.kind() });
        };
        let key = self.key(user)?;
        let date = self.file_date(now).max(proposed.date);
        if let Some(own) = self.standing_reply(proposed.id(), date) {
            return self.repeat(self.unfinished(own.id(), now)?, now, &key);
        }
        self.check_proposal(proposal, now)?;
        let lists = reply_lists(&FreeCards::new(self, date, None), proposed, terms.unwrap_or(&Terms::any()))?;
        let to = Addressee::Deck(proposal.deck());
        let unsigned =
            UnsignedOffer { to, lists, proposal: Some(proposal.quote(proposed)), renews: None, date };
        self.sign_offer(unsigned, &key, random)
    }

    /// The reply to `proposal`, or a renewal of it, that is live or was completed.
    pub(super) fn standing_reply(&self, proposal: Id, date: Date) -> Option<&Signed<Offer>> {
        let replies: Vec<_> =
            self.ledger.offers().filter(|own| own.proposal == Some(proposal)).map(Signed::line).collect();
        self.ledger.offers().filter(|own| replies.contains(&own.line())).find(|own| {
            matches!(self.ledger.state(own.id(), date), Some(OfferState::Live | OfferState::Completed))
        })
    }

    pub(super) fn check_proposal(&self, proposal: &Mail, now: Date) -> Result<(), Refusal> {
        if proposal.deck() == self.id() {
            return Err(Refusal::SameDeck);
        }
        proposal.check_dates(&self.ledger, date::signable(now))
    }

    /// Cancels an offer and makes it again with today's date, for a partner to whom it came too late.
    ///
    /// A deck that has accepted the old offer refuses the new one, so nobody gives a card twice.
    pub fn renew(
        &mut self,
        offer: Id,
        user: Option<&Registration>,
        now: DateTime<Utc>,
        random: [u8; 32],
    ) -> Result<Outgoing, Refusal> {
        let key = self.key(user)?;
        let date = self.file_date(now);
        let old = self.unfinished(offer, now)?;
        if let Some(renewal) =
            self.ledger.live(date).find(|own| own.id() != offer && own.line() == old.line())
        {
            return self.repeat(renewal, now, &key);
        }
        let mut renewed = self.clone();
        let settled = renewed.cancel(offer, user, now)?.settled;
        let lists = FreeCards::new(&renewed, date, None).givable(Lists::of(old))?;
        let unsigned = UnsignedOffer { to: old.to, lists, proposal: None, renews: Some(old.line().1), date };
        let offered = renewed.sign_offer(unsigned, &key, random)?;
        *self = renewed;
        Ok(Outgoing { settled: [settled, offered.settled].concat(), ..offered })
    }

    /// Frees the cards that an offer reserves. The partner may have accepted it already, and is not told.
    pub fn cancel(
        &mut self,
        offer: Id,
        user: Option<&Registration>,
        now: DateTime<Utc>,
    ) -> Result<Cancelled, Refusal> {
        let key = self.key(user)?;
        self.unfinished(offer, now)?;
        if self.ledger.state(offer, now) == Some(OfferState::Cancelled) {
            return Ok(Cancelled { offer, repeated: true, settled: Vec::new() });
        }
        let cancellation = Cancellation { link: self.ledger.next_link(), offer, date: date::signable(now) };
        let settled = self.append(Entry::Cancelled { statement: Signed::new(cancellation, &key) }, &key)?;
        Ok(Cancelled { offer, repeated: false, settled })
    }

    /// A live offer's swap deck, unchanged; an accepted offer's swapped deck, with a fresh date; or a return.
    ///
    /// A return is named by the id of the answer that it returns, or by the offer's if that has no other return.
    pub fn resend(
        &self,
        offer: Id,
        user: Option<&Registration>,
        now: DateTime<Utc>,
    ) -> Result<Outgoing, Refusal> {
        let key = self.key(user)?;
        if let (Some(&index), false) = (self.ledger.accepted.get(&offer), self.ledger.undone.contains(&offer))
        {
            return Ok(Outgoing::again(offer, self.swapped_deck(index, now, &key)));
        }
        let returned = self.ledger.returns().filter(|(_, own)| own.offer == offer || own.acceptance == offer);
        match returned.collect::<Vec<_>>()[..] {
            [] => {}
            [(index, own)] => return Ok(Outgoing::again(own.offer, self.return_deck(index, &key))),
            ref several => {
                let returns = several.iter().map(|(_, own)| own.acceptance).collect();
                return Err(Refusal::SeveralReturns { offer, returns });
            }
        }
        let own = self.unfinished(offer, now)?;
        match self.ledger.state(offer, now) {
            Some(state) if state != OfferState::Live => Err(Refusal::Ended { offer, state }),
            _ => self.repeat(own, now, &key),
        }
    }

    /// An offer that this deck made and has not completed.
    fn unfinished(&self, offer: Id, now: Date) -> Result<&Signed<Offer>, Refusal> {
        match (self.ledger.state(offer, now), self.ledger.offer(offer)) {
            (Some(state @ (OfferState::Accepted | OfferState::Returned | OfferState::Completed)), _) => {
                Err(Refusal::Ended { offer, state })
            }
            (_, Some((own, _))) => Ok(own),
            (_, None) => Err(Refusal::UnknownOffer { offer }),
        }
    }

    /// A live offer's file again, unless every partner would refuse it.
    fn repeat(&self, own: &Signed<Offer>, now: Date, key: &SecretKey) -> Result<Outgoing, Refusal> {
        let until = own.date + VALIDITY;
        if date::signable(now) > until {
            return Err(Refusal::OwnOfferExpired { offer: own.id(), until });
        }
        Ok(Outgoing::again(own.id(), self.swap_deck(own.link.sequence as usize - 1, key)))
    }

    fn sign_offer(
        &mut self,
        unsigned: UnsignedOffer,
        key: &SecretKey,
        random: [u8; 32],
    ) -> Result<Outgoing, Refusal> {
        let offer = Offer {
            link: self.ledger.next_link(),
            to: unsigned.to,
            discard: unsigned.lists.discard,
            obtain: unsigned.lists.obtain,
            proposal: unsigned.proposal.as_ref().map(|theirs| theirs.statement.id()),
            renews: unsigned.renews,
            nonce: Hex(derive("parlour offer", &random)),
            date: unsigned.date,
        };
        let (index, statement) = (self.revision(), Signed::new(offer, key));
        let id = statement.id();
        let settled = self.append(Entry::Offered { statement, partner: unsigned.proposal }, key)?;
        Ok(Outgoing { id, mail: self.swap_deck(index, key), repeated: false, settled })
    }
}

/// Rule 5: a reply offers just the cards that match the proposal.
pub(super) fn reply_lists(cards: &FreeCards, proposal: &Proposal, terms: &Terms) -> Result<Lists, Refusal> {
    let theirs = Lists { discard: proposal.discard.clone(), obtain: proposal.obtain.clone() };
    cards.givable(cards.corresponding(terms, &theirs)?)
}
