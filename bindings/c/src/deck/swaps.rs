//! The two procedures: propose and reply, and offer, accept and complete or return.

use std::mem::MaybeUninit;

use parlour::deck::{self, Addressee};

use super::cards::Swap;
use super::{Deck, Mail, User, registration};
use crate::arguments::{Text, moment, random, required};
use crate::error::{Error, Result, produce};
use crate::results::{free, publish};

/// What you are willing to swap: any one card of `discard` for any one of `obtain`. Each lists cards ("07-3"),
/// collections ("07") and the words "all", "missing" and "doubles", with commas or spaces between them.
#[repr(C)]
pub struct Terms {
    pub discard: Text,
    pub obtain: Text,
}

impl Terms {
    fn parse(&self) -> Result<deck::Terms> {
        Ok(deck::Terms::parse(self.discard.required("discard")?, self.obtain.required("obtain")?)?)
    }
}

/// Makes a propose deck, which binds nobody and leaves the deck as it is. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_propose(
    deck: Option<&Deck>,
    terms: Option<&Terms>,
    user: Option<&User>,
    now: i64,
    out: Option<&mut MaybeUninit<Box<Mail>>>,
) -> *mut Error {
    produce(out, || {
        let (Deck(deck), terms) = (required(deck, "deck")?, required(terms, "terms")?.parse()?);
        Ok(Box::new(Mail(deck.propose(&terms, registration(user), moment(now, "now")?)?.mail)))
    })
}

/// Answers a propose deck with an offer of the cards that match it, and that match `terms` unless those are NULL.
/// It changes the deck, unless the proposal has a live reply, which it then gives again. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_reply(
    deck: Option<&mut Deck>,
    proposal: Option<&Mail>,
    terms: Option<&Terms>,
    user: Option<&User>,
    now: i64,
    out: Option<&mut MaybeUninit<Box<Mail>>>,
) -> *mut Error {
    produce(out, || {
        let (Deck(deck), Mail(proposal)) = (required(deck, "deck")?, required(proposal, "proposal")?);
        let terms = terms.map(Terms::parse).transpose()?;
        let offered =
            deck.reply(proposal, terms.as_ref(), registration(user), moment(now, "now")?, random()?)?;
        Ok(Box::new(Mail(offered.mail)))
    })
}

/// Makes a binding offer to the deck with the id `to_deck`, or to anyone if that is NULL. It changes the deck, by
/// reserving the cards that may leave. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_offer(
    deck: Option<&mut Deck>,
    terms: Option<&Terms>,
    to_deck: Text,
    user: Option<&User>,
    now: i64,
    out: Option<&mut MaybeUninit<Box<Mail>>>,
) -> *mut Error {
    produce(out, || {
        let (Deck(deck), terms) = (required(deck, "deck")?, required(terms, "terms")?.parse()?);
        let to = to_deck.parsed("to_deck")?.map_or(Addressee::Anyone, Addressee::Deck);
        Ok(Box::new(Mail(deck.offer(&terms, to, registration(user), moment(now, "now")?, random()?)?.mail)))
    })
}

/// What mail could do for a deck.
#[repr(C)]
pub struct Prospect {
    /// The possible swaps, the best first. For an answer or a return, it is the `swap` that parlour_deck_apply
    /// would give, even if that would return the answer.
    pub swaps: *const Swap,
    pub swap_count: usize,
    /// Whether accepting it needs terms.
    pub needs_terms: bool,
    /// Whether the deck has dealt with it already, with the one swap or the reply that is listed.
    pub done: bool,
}

/// The swaps that mail of any kind makes possible. If there are none, the error says why. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_preview(
    deck: Option<&Deck>,
    mail: Option<&Mail>,
    now: i64,
    out: Option<&mut MaybeUninit<*mut Prospect>>,
) -> *mut Error {
    produce(out, || {
        let prospect = required(deck, "deck")?.0.preview(&required(mail, "mail")?.0, moment(now, "now")?)?;
        Ok(publish(|arena| Prospect {
            swaps: arena.list(prospect.swaps.iter().map(|&swap| swap.into())),
            swap_count: prospect.swaps.len(),
            needs_terms: prospect.needs_terms,
            done: prospect.done,
        }))
    })
}

/// Frees a prospect.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_prospect_free(prospect: *mut Prospect) {
    // SAFETY: it was made by `publish`, and the caller frees it once.
    unsafe { free(prospect) }
}

/// How to take mail. The defaults suit a swapped deck, a return, an offer of one pair, and the first reply to your
/// proposal.
#[repr(C)]
pub struct ApplyOptions<'a> {
    /// What you are willing to swap when you accept an offer, or NULL.
    pub terms: Option<&'a Terms>,
    /// Whether to complete an offer that was cancelled or has lapsed, if its card is still free.
    pub late: bool,
}

/// What mail did. Its cards moved only with ACCEPTED, COMPLETED and UNDONE, but any change may settle a debt.
#[repr(C)]
pub enum Outcome {
    /// The deck took an offer, and the partner needs the answer.
    Accepted,
    /// The deck took the answer to its own offer, and the swap is over.
    Completed,
    AlreadyAccepted,
    AlreadyCompleted,
    /// The offer was completed with another deck, so this answer is returned. The partner needs the return.
    TakenTwice,
    /// The answer is returned, on request or because the card has gone. The partner needs the return.
    Returned,
    AlreadyReturned,
    /// The deck took a return, and has its card back.
    Undone,
    /// The deck took a return, but the card that it got is not free: see parlour_deck_debts.
    Owed,
    AlreadyUndone,
}

/// Mail that was not refused.
#[repr(C)]
pub struct Applied {
    pub outcome: Outcome,
    /// The cards that the offer moved, now or before; or the swap that was returned, or that undoes it.
    pub swap: Swap,
    /// Whether another deck could accept the same offer, of which only one answer completes.
    pub can_be_taken_twice: bool,
    /// The swapped deck or the return to send back, or NULL. You own it: free it with parlour_mail_free.
    pub answer: Option<Box<Mail>>,
}

impl From<deck::Applied> for Applied {
    fn from(applied: deck::Applied) -> Self {
        Self {
            outcome: match applied.outcome {
                deck::Outcome::Accepted => Outcome::Accepted,
                deck::Outcome::Completed => Outcome::Completed,
                deck::Outcome::AlreadyAccepted => Outcome::AlreadyAccepted,
                deck::Outcome::AlreadyCompleted => Outcome::AlreadyCompleted,
                deck::Outcome::TakenTwice => Outcome::TakenTwice,
                deck::Outcome::Returned => Outcome::Returned,
                deck::Outcome::AlreadyReturned => Outcome::AlreadyReturned,
                deck::Outcome::Undone => Outcome::Undone,
                deck::Outcome::Owed => Outcome::Owed,
                deck::Outcome::AlreadyUndone => Outcome::AlreadyUndone,
            },
            swap: applied.swap.into(),
            can_be_taken_twice: applied.can_be_taken_twice,
            answer: applied.answer.map(|answer| Box::new(Mail(answer))),
        }
    }
}

/// Accepts the offer in a swap deck, completes or returns the answer in a swapped deck, or takes a return. It changes
/// the deck, unless that has dealt with the mail before. `options` may be NULL. You own `out->answer`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_apply(
    deck: Option<&mut Deck>,
    mail: Option<&Mail>,
    options: Option<&ApplyOptions>,
    user: Option<&User>,
    now: i64,
    out: Option<&mut MaybeUninit<Applied>>,
) -> *mut Error {
    produce(out, || {
        let (Deck(deck), Mail(mail)) = (required(deck, "deck")?, required(mail, "mail")?);
        let mut wanted = deck::ApplyOptions::default();
        if let Some(options) = options {
            wanted.terms = options.terms.map(Terms::parse).transpose()?;
            wanted.late = options.late;
        }
        Ok(deck.apply(mail, &wanted, registration(user), moment(now, "now")?)?.into())
    })
}

/// Returns the answer to an offer that was cancelled or has lapsed, instead of completing it late. It changes the
/// deck. You own `out->answer`, which is the return to send back.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_return(
    deck: Option<&mut Deck>,
    mail: Option<&Mail>,
    user: Option<&User>,
    now: i64,
    out: Option<&mut MaybeUninit<Applied>>,
) -> *mut Error {
    produce(out, || {
        let (Deck(deck), Mail(mail)) = (required(deck, "deck")?, required(mail, "mail")?);
        let mut wanted = deck::ApplyOptions::default();
        wanted.return_answer = true;
        Ok(deck.apply(mail, &wanted, registration(user), moment(now, "now")?)?.into())
    })
}
