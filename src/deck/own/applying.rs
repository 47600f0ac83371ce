//! Taking a swap deck, a swapped deck or a return.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::Deck;
use super::judging::Decision;
use crate::deck::entry::Entry;
use crate::deck::mail::Content;
use crate::deck::statements::{Acceptance, Completion, Date, Return, Undo};
use crate::deck::{Debt, Id, Kind, Mail, Refusal, Registration, Swap, Terms};
use crate::signing::{SecretKey, Signed, date};

/// How to take a mailed file. The default suits a swapped deck, a return, an offer of one pair, and the first reply
/// to one's own proposal.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ApplyOptions {
    /// What this deck is willing to swap, when it accepts an offer.
    pub terms: Option<Terms>,
    /// Completes an offer that was cancelled or is more than 14 days old, if its card is still free.
    pub late: bool,
    /// Returns the answer to such an offer instead, whatever its date. It overrides `late`.
    pub return_answer: bool,
    /// Leaves the deck as it is, and gives no answer.
    pub dry_run: bool,
}

impl From<Terms> for ApplyOptions {
    fn from(terms: Terms) -> Self {
        Self { terms: Some(terms), ..Self::default() }
    }
}

/// What a mailed file did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// The deck took an offer. The partner needs the answer.
    Accepted,
    /// The deck took the answer to its own offer, and the swap is over.
    Completed,
    /// Nothing: the deck took this offer before.
    AlreadyAccepted,
    /// Nothing: this swap was over before.
    AlreadyCompleted,
    /// The offer was completed with another deck, so this answer is returned. The partner needs the return.
    TakenTwice,
    /// The answer is returned, on request or because the card has gone. The partner needs the return.
    Returned,
    /// Nothing: the deck returned this answer before.
    AlreadyReturned,
    /// The deck took a return, and has its card back.
    Undone,
    /// The deck took a return, but the card that it got is not free, so it has a [`Debt`].
    Owed,
    /// Nothing: the deck took the return for this offer before.
    AlreadyUndone,
}

impl Outcome {
    /// Whether the cards of [`Applied::swap`] moved.
    pub fn took_effect(self) -> bool {
        matches!(self, Self::Accepted | Self::Completed | Self::Undone)
    }

    /// Whether the deck's history grew, so that the deck must be saved.
    pub fn changes_deck(self) -> bool {
        self.took_effect() || matches!(self, Self::TakenTwice | Self::Returned | Self::Owed)
    }

    /// Whether a file of `kind` with this outcome gets an answer.
    fn answers(self, kind: Kind) -> bool {
        match self {
            Self::Accepted | Self::AlreadyAccepted => kind == Kind::Swap,
            Self::TakenTwice | Self::Returned | Self::AlreadyReturned => kind == Kind::Swapped,
            _ => false,
        }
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
    /// The cards that the offer moved in this deck, now or before. With [`Outcome::Returned`] and
    /// [`Outcome::AlreadyReturned`] it is the swap that was turned down, and in the taker's deck the swap back.
    #[serde(flatten)]
    pub swap: Swap,
    /// How many swaps there were to choose from.
    pub choices: usize,
    /// Whether another deck could accept the same offer, of which only one answer completes.
    pub can_be_taken_twice: bool,
    /// The earlier debts that the deck could settle afterwards.
    pub settled: Vec<Debt>,
    /// The file to send back: the swapped deck for an offer, or the return for an answer that cannot complete.
    #[serde(skip)]
    pub answer: Option<Mail>,
}

impl Applied {
    /// The cards that moved now: the swap if it took effect, and then the debts that were settled.
    pub fn moves(&self) -> impl Iterator<Item = Swap> {
        let own = self.outcome.took_effect().then_some(self.swap);
        own.into_iter().chain(self.settled.iter().map(|debt| debt.swap()))
    }
}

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
        self.apply_all(&[mail], options, user, now).remove(0).1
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
        self.apply_guarded(mails, options, user, now, |_| Ok(()))
    }

    /// Like [`Deck::apply_all`], but a file that gets an answer is applied only if `can_answer` allows its index.
    pub(crate) fn apply_guarded<E: From<Refusal>>(
        &mut self,
        mails: &[impl AsRef<Mail>],
        options: &ApplyOptions,
        user: Option<&Registration>,
        now: DateTime<Utc>,
        mut can_answer: impl FnMut(usize) -> Result<(), E>,
    ) -> Vec<(usize, Result<Applied, E>)> {
        let mut order: Vec<usize> = (0..mails.len()).collect();
        // A return goes first, as its date does not count. Within one second an answer goes before an offer: its
        // sender has given a card, and it may free or bring one.
        order.sort_by_key(|&index| {
            let mail = mails[index].as_ref();
            (mail.kind() != Kind::Return, mail.date(), mail.kind() != Kind::Swapped)
        });
        let mut copy = options.dry_run.then(|| self.clone());
        let (deck, now) = (copy.as_mut().unwrap_or(self), date::signable(now));
        let mut apply = |index: usize| {
            let (mail, key) = (mails[index].as_ref(), deck.key(user)?);
            let decision = deck.decide(mail, options, now)?;
            if decision.needs_terms {
                return Err(
                    Refusal::TermsNeeded { best: decision.swaps[0], choices: decision.swaps.len() }.into()
                );
            }
            let answers = decision.outcome.answers(mail.kind()) && !options.dry_run;
            if answers {
                can_answer(index)?;
            }
            let applied = deck.carry_out(&decision, mail, now, &key)?;
            Ok(Applied { answer: answers.then(|| deck.answer(mail, decision.offer, now, &key)), ..applied })
        };
        order.into_iter().map(|index| (index, apply(index))).collect()
    }

    fn carry_out(
        &mut self,
        decision: &Decision,
        mail: &Mail,
        now: Date,
        key: &SecretKey,
    ) -> Result<Applied, Refusal> {
        let Decision { offer, mut outcome, ref swaps, .. } = *decision;
        let mut settled = Vec::new();
        if outcome.changes_deck() {
            settled = self.debts().to_vec();
            self.append(self.entry(decision, mail, now, key)?, key)?;
            settled.retain(|debt| !self.debts().contains(debt));
        }
        // Settling an earlier debt can bring the very card that this one needs.
        if outcome == Outcome::Owed && self.debts().iter().all(|debt| debt.offer != offer) {
            outcome = Outcome::Undone;
        }
        let can_be_taken_twice = match mail.content() {
            Content::Offer(offer, _) => offer.to.can_be_taken_twice(),
            Content::Acceptance(_, offer) => offer.statement.to.can_be_taken_twice(),
            Content::Proposal(_) | Content::Return(..) => false,
        };
        let (swap, choices) = (swaps[0], swaps.len());
        Ok(Applied { offer, outcome, swap, choices, can_be_taken_twice, settled, answer: None })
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
