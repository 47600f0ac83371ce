//! Taking a swap deck, a swapped deck or a return.

use chrono::{DateTime, Utc};

use super::deciding::Decision;
use super::{Applied, ApplyOptions, Deck, Outcome};
use crate::deck::entry::Entry;
use crate::deck::mail::Content;
use crate::deck::statements::{Acceptance, Completion, Date, Return, Undo};
use crate::deck::{Id, Kind, Mail, Refusal, Registration, Swap};
use crate::signing::{SecretKey, Signed, date};

impl Deck {
    /// Accepts the offer in a swap deck, completes or returns the answer in a swapped deck, or undoes the acceptance
    /// that a return names.
    ///
    /// A file that the deck has dealt with before changes nothing and is no error, whatever its date.
    pub fn apply(
        &mut self,
        mail: &Mail,
        options: &ApplyOptions,
        user: Option<&Registration>,
        now: DateTime<Utc>,
    ) -> Result<Applied, Refusal> {
        let now = date::signable(now);
        let (decision, key) = self.plan(mail, options, user, now)?;
        let mut copy = options.dry_run.then(|| self.clone());
        copy.as_mut().unwrap_or(self).carry_out(&decision, mail, options, now, &key)
    }

    /// What applying `mail` will do, and the key that signs it.
    pub(super) fn plan(
        &self,
        mail: &Mail,
        options: &ApplyOptions,
        user: Option<&Registration>,
        now: Date,
    ) -> Result<(Decision, SecretKey), Refusal> {
        let (key, decision) = (self.key(user)?, self.decide(mail, options, now)?);
        if decision.needs_terms {
            return Err(Refusal::TermsNeeded { best: decision.swaps[0], choices: decision.swaps.len() });
        }
        Ok((decision, key))
    }

    /// Changes the deck even in a dry run, which is made on a copy.
    pub(super) fn carry_out(
        &mut self,
        decision: &Decision,
        mail: &Mail,
        options: &ApplyOptions,
        now: Date,
        key: &SecretKey,
    ) -> Result<Applied, Refusal> {
        let Decision { offer, mut outcome, ref swaps, .. } = *decision;
        let settled = match outcome.changes_deck() {
            true => self.append(self.entry(decision, mail, now, key)?, key)?,
            false => Vec::new(),
        };
        // Settling an earlier debt can bring the very card that this one needs.
        if outcome == Outcome::Owed && self.debts().iter().all(|debt| debt.offer != offer) {
            outcome = Outcome::Undone;
        }
        let can_be_taken_twice = match mail.content() {
            Content::Offer(offer, _) => offer.to.can_be_taken_twice(),
            Content::Acceptance(_, offer) => offer.statement.to.can_be_taken_twice(),
            Content::Proposal(_) | Content::Return(..) => false,
        };
        let answer =
            (outcome.answers(mail.kind()) && !options.dry_run).then(|| self.answer(mail, offer, now, key));
        let (took_effect, swap, choices) = (outcome.took_effect(), swaps[0], swaps.len());
        Ok(Applied { offer, outcome, took_effect, swap, choices, can_be_taken_twice, settled, answer })
    }

    /// The signed entry for a decision that changes the deck.
    fn entry(&self, decision: &Decision, mail: &Mail, now: Date, key: &SecretKey) -> Result<Entry, Refusal> {
        let (link, offer, Swap { gave, got }) = (self.ledger.next_link(), decision.offer, decision.swaps[0]);
        Ok(match mail.content() {
            Content::Proposal(_) => return Err(Refusal::WrongKind { found: Kind::Propose }),
            Content::Offer(theirs, _) => {
                let acceptance =
                    Acceptance { link, offer, gives: gave, gets: got, date: now.max(theirs.date) };
                Entry::Accepted { statement: Signed::new(acceptance, key), partner: mail.quote(theirs) }
            }
            Content::Acceptance(theirs, _) if decision.outcome == Outcome::Completed => {
                let completion =
                    Completion { link, acceptance: theirs.id(), file_date: mail.date(), date: now };
                Entry::Completed { statement: Signed::new(completion, key), partner: mail.quote(theirs) }
            }
            Content::Acceptance(theirs, _) => {
                let statement = Signed::new(Return { link, offer, acceptance: theirs.id(), date: now }, key);
                Entry::Returned { statement, partner: mail.quote(theirs) }
            }
            Content::Return(theirs, _) => {
                let statement = Signed::new(Undo { link, r#return: theirs.id(), date: now }, key);
                Entry::Undone { statement, partner: mail.quote(theirs) }
            }
        })
    }

    /// The answer to an offer that the deck has accepted, or to an acceptance that it has returned.
    fn answer(&self, mail: &Mail, offer: Id, now: Date, key: &SecretKey) -> Mail {
        match mail.acceptance() {
            Some(acceptance) => self.return_deck(self.ledger.returned[&acceptance], key),
            None => self.swapped_deck(self.ledger.accepted[&offer], now, key),
        }
    }
}
