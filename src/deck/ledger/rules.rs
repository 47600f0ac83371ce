//! The rules that every entry of a history keeps.

use super::Ledger;
use crate::deck::entry::{Entry, Quoted};
use crate::deck::statements::{
    Acceptance, Completion, Date, Offer, Proposal, Return, Undo, VALIDITY, in_week_from,
};
use crate::deck::{Addressee, PublicKey, Swap};
use crate::signing::Signed;

/// The rule that an entry breaks, as the end of a sentence about it.
pub(in crate::deck) type Violation = &'static str;

pub(in crate::deck) fn require(holds: bool, violation: Violation) -> Result<(), Violation> {
    if holds { Ok(()) } else { Err(violation) }
}

impl Ledger {
    pub(super) fn check(&self, entry: &Entry) -> Result<(), Violation> {
        require(entry.link() == self.next_link(), "does not follow the entry before it")?;
        require(entry.partner().is_none_or(|partner| partner.deck != self.id), "swaps with the deck itself")?;
        match entry {
            Entry::Offered { statement, partner } => {
                self.check_offer(statement, partner.as_ref().map(|theirs| &theirs.statement))
            }
            Entry::Accepted { statement, partner: Quoted { statement: offer, .. } } => {
                let is_new = !self.accepted.contains_key(&offer.id())
                    && !self.accepted_lines.contains_key(&offer.line());
                require(is_new, "accepts an offer a second time")?;
                let is_recent = is_not_older(offer.date, self.date, statement.date);
                require(is_recent, "accepts an offer that is older than the deck")?;
                check_acceptance(statement, self.record.owner, offer)?;
                require(self.free(statement.date, None).has(statement.gives), "gives a card that is not free")
            }
            Entry::Completed { statement, partner } => self.check_completion(statement, partner),
            Entry::Cancelled { statement } => {
                let (_, made) = self.offer(statement.offer).ok_or("cancels an offer that was never made")?;
                require(!made.cancelled && made.completion.is_none(), "cancels an offer that has ended")
            }
            Entry::Returned { statement, partner } => self.check_return(statement, partner),
            Entry::Undone { statement, partner } => self.check_undo(statement, partner),
        }
    }

    fn check_offer(&self, offer: &Offer, proposal: Option<&Signed<Proposal>>) -> Result<(), Violation> {
        let free = self.free(offer.date, None);
        require(offer.to != Addressee::Deck(self.id), "is addressed to the deck itself")?;
        require(offer.discard.iter().all(|&card| free.has(card)), "offers a card that is not free")?;
        require(Swap::between(&offer.discard, &offer.obtain).next().is_some(), "offers a card for itself")?;
        let is_cancelled = |id| self.made.get(&id).is_some_and(|made| made.cancelled);
        require(offer.renews.is_none_or(is_cancelled), "renews an offer that was not cancelled")?;
        require(offer.proposal == proposal.map(Signed::id), "names another proposal than it carries")?;
        let Some(proposal) = proposal else { return Ok(()) };
        require(offer.to == Addressee::Deck(proposal.deck), "is not addressed to the deck that proposed")?;
        require(in_week_from(proposal.date, offer.date), "is not dated within its proposal's 7 days")?;
        let matches = offer.discard.is_within(&proposal.obtain) && offer.obtain.is_within(&proposal.discard);
        require(matches, "offers more than its proposal asks")
    }

    fn check_completion(
        &self,
        completion: &Completion,
        partner: &Quoted<Acceptance>,
    ) -> Result<(), Violation> {
        let acceptance = &partner.statement;
        require(completion.acceptance == acceptance.id(), "names another acceptance than it carries")?;
        let (offer, made) = self.offer(acceptance.offer).ok_or("completes an offer that was never made")?;
        require(made.completion.is_none(), "completes an offer a second time")?;
        require(!self.returned.contains_key(&acceptance.id()), "completes an answer that was returned")?;
        check_acceptance(acceptance, partner.owner(), offer)?;
        let is_recent = is_not_older(completion.file_date, self.date, completion.date);
        require(is_recent, "applies a file that is too old")?;
        require(completion.date <= completion.file_date + VALIDITY, "applies a file that had expired")?;
        let free = self.free(completion.date, Some(acceptance.offer));
        require(free.has(acceptance.gets), "gives a card that is not free")
    }

    fn check_return(&self, statement: &Return, partner: &Quoted<Acceptance>) -> Result<(), Violation> {
        let (acceptance, id) = (&partner.statement, partner.statement.id());
        let is_named = (statement.acceptance, statement.offer) == (id, acceptance.offer);
        require(is_named, "names another acceptance than it carries")?;
        let (offer, _) =
            self.offer(acceptance.offer).ok_or("returns the answer to an offer that was never made")?;
        check_acceptance(acceptance, partner.owner(), offer)?;
        let completed = self.completed_with(acceptance.offer).map(Signed::id);
        require(completed != Some(id), "returns an answer that was completed")?;
        require(!self.returned.contains_key(&id), "returns an answer a second time")?;
        require(!self.is_live(acceptance.offer, statement.date), "returns the answer to a live offer")
    }

    fn check_undo(&self, undo: &Undo, partner: &Quoted<Return>) -> Result<(), Violation> {
        let returned = &partner.statement;
        require(undo.r#return == returned.id(), "names another return than it carries")?;
        let accepted = self.accepted.get(&returned.offer).map(|&index| &self.entries[index]);
        let accepted = accepted.filter(|entry| entry.id() == returned.acceptance);
        let maker =
            accepted.and_then(|entry| entry.partner()).ok_or("undoes an acceptance that was never made")?;
        let is_makers = (maker.deck, maker.owner) == (returned.link.deck, partner.owner());
        require(is_makers, "takes a return from another deck than made the offer")?;
        require(!self.undone.contains(&returned.offer), "undoes an acceptance a second time")
    }
}

/// Rule 2 for a file that an entry of the date `now` applies.
fn is_not_older(file: Date, deck: Date, now: Date) -> bool {
    file >= deck || deck > now
}

/// What both sides require of an acceptance by a deck of `owner`.
fn check_acceptance(
    acceptance: &Acceptance,
    owner: PublicKey,
    offer: &Signed<Offer>,
) -> Result<(), Violation> {
    require(acceptance.offer == offer.id(), "names another offer than it carries")?;
    require(offer.to.admits(acceptance.link.deck, owner), "takes an offer that was for another deck")?;
    require(offer.allows(acceptance.swap().mirrored()), "swaps cards that were not on offer")?;
    require(in_week_from(offer.date, acceptance.date), "has an acceptance outside the offer's 7 days")
}
