//! What a frontend shows of a deck or of mail.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use parlour::deck;

use super::cards::{Card, Cards, Player};
use super::{Deck, Mail, User, registration, trust};
use crate::arguments::{moment, required};
use crate::error::{Error, produce, unmapped};
use crate::results::{Arena, free, inline, publish};

/// What a deck has of one collection.
#[repr(C)]
pub struct Holding {
    pub cards: [Card; 6],
    /// How many it holds of each.
    pub copies: [usize; 6],
    pub is_rare: bool,
}

/// The four kinds of mail.
#[repr(C)]
pub enum MailKind {
    /// A wish that binds nobody: answer it with parlour_deck_reply.
    Propose,
    /// A binding offer: accept it with parlour_deck_apply.
    Swap,
    /// The answer to your offer: complete it, or turn it into a return, with parlour_deck_apply.
    Swapped,
    /// Your answer, which could not complete: undo it with parlour_deck_apply.
    Return,
}

/// Whether the date of mail allows acting on it.
#[repr(C)]
pub enum Validity {
    Valid,
    Expired,
    DatedAhead,
}

/// What mail is about. The cards are as its sender sees them.
#[repr(C)]
pub struct Message {
    pub kind: MailKind,
    /// The id of the offer that it is about; NULL in a propose deck.
    pub offer: *const c_char,
    /// The id of the only deck that can take it, or NULL.
    pub to_deck: *const c_char,
    /// The key of the only player who can take it, or NULL.
    pub to_player: *const c_char,
    /// The sender gives one of these. In a return, it is the card that goes back to you.
    pub discard: Cards,
    /// The sender gets one of these. In a return, it is the card that you give up.
    pub obtain: Cards,
    /// The last second at which it is valid; INT64_MAX for a return.
    pub expires: i64,
    pub validity: Validity,
}

impl Message {
    fn new(kind: deck::Kind, message: &deck::Message, arena: &Arena) -> Self {
        let (to_deck, to_player) = match message.to {
            deck::Addressee::Anyone => (None, None),
            deck::Addressee::Deck(id) => (Some(id), None),
            deck::Addressee::Player(key) => (None, Some(key)),
            other => unmapped(other),
        };
        Self {
            kind: match kind {
                deck::Kind::Propose => MailKind::Propose,
                deck::Kind::Swap => MailKind::Swap,
                deck::Kind::Swapped => MailKind::Swapped,
                deck::Kind::Return => MailKind::Return,
                other => unmapped(other),
            },
            offer: arena.optional(message.offer),
            to_deck: arena.optional(to_deck),
            to_player: arena.optional(to_player),
            discard: Cards::new(&message.discard, arena),
            obtain: Cards::new(&message.obtain, arena),
            expires: message.expires.map_or(i64::MAX, |expires| expires.timestamp()),
            validity: match message.validity {
                deck::Validity::Valid => Validity::Valid,
                deck::Validity::Expired => Validity::Expired,
                deck::Validity::DatedAhead => Validity::DatedAhead,
            },
        }
    }
}

/// A deck, or mail with the deck that sent it.
#[repr(C)]
pub struct Summary {
    /// The deck's id, which never changes.
    pub deck: [c_char; 65],
    pub owner: Player,
    /// The deck's date, or the mail's.
    pub date: i64,
    /// When the deck was dealt.
    pub created: i64,
    /// How many swaps it has made, without those that were returned.
    pub swaps: usize,
    pub cards: Cards,
    /// All the collections, in order.
    pub collections: *const Holding,
    pub collection_count: usize,
    /// NULL unless it is mail.
    pub message: *const Message,
}

impl Summary {
    fn publish(summary: &deck::Summary, mail: Option<(deck::Kind, &deck::Message)>) -> *mut Self {
        publish(|arena| Self {
            deck: inline(summary.deck),
            owner: Player::new(&summary.owner, arena),
            date: summary.date.timestamp(),
            created: summary.created.timestamp(),
            swaps: summary.swaps,
            cards: Cards::new(&summary.cards, arena),
            collections: arena.list(summary.collections.iter().map(|holding| Holding {
                cards: holding.collection.cards().map(Card::from),
                copies: holding.copies,
                is_rare: holding.collection.is_rare(),
            })),
            collection_count: summary.collections.len(),
            message: arena.list(mail.map(|(kind, message)| Message::new(kind, message, arena))),
        })
    }
}

/// What there is to see in a deck. You own `*out`, which may outlive the deck and does not follow its changes.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_summary(
    deck: Option<&Deck>,
    user: Option<&User>,
    out: Option<&mut MaybeUninit<*mut Summary>>,
) -> *mut Error {
    produce(out, || Ok(Summary::publish(&required(deck, "deck")?.0.summary(&trust(user)), None)))
}

/// What there is to see in mail. You own `*out`, which may outlive the mail.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_mail_summary(
    mail: Option<&Mail>,
    user: Option<&User>,
    now: i64,
    out: Option<&mut MaybeUninit<*mut Summary>>,
) -> *mut Error {
    produce(out, || {
        let Mail(mail) = required(mail, "mail")?;
        let summary = mail.summary(&trust(user), moment(now, "now")?);
        Ok(Summary::publish(&summary.sender, Some((mail.kind(), &summary.message))))
    })
}

/// Frees a summary.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_summary_free(summary: *mut Summary) {
    // SAFETY: it was made by `publish`, and the caller frees it once.
    unsafe { free(summary) }
}

/// How many bonus cards of each kind a deck brings to a game.
#[repr(C)]
pub struct Bonus {
    pub one_credit: usize,
    pub two_credits: usize,
    pub bombs: usize,
}

/// Counts the bonus cards that a deck has earned. There is nothing to free.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_bonus(
    deck: Option<&Deck>,
    user: Option<&User>,
    out: Option<&mut MaybeUninit<Bonus>>,
) -> *mut Error {
    produce(out, || {
        let bonus = required(deck, "deck")?.0.bonus(registration(user), &trust(user));
        Ok(Bonus {
            one_credit: bonus.count(deck::BonusCard::OneCredit),
            two_credits: bonus.count(deck::BonusCard::TwoCredits),
            bombs: bonus.count(deck::BonusCard::Bomb),
        })
    })
}
