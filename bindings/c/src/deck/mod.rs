//! Tralihs decks: the three handles and their files.

mod cards;
mod offers;
mod summary;
mod swaps;

use std::ffi::c_void;
use std::io;
use std::mem::MaybeUninit;

use parlour::deck::{self, AnyFile, Issuer, Registration, Trust};
use parlour::store::{Destination, Incoming, StoredDeck};

use crate::arguments::{Text, content, moment, random, required};
use crate::error::{Error, Failure, attempt, produce};
use crate::results::Bytes;

/// Who is playing: a registration, if they have one, and the issuers whom they trust. Wherever a function takes a
/// user, NULL is a guest who trusts nobody.
#[derive(Default)]
pub struct User(deck::User);

fn registration(user: Option<&User>) -> Option<&Registration> {
    user?.0.registration()
}

fn trust(user: Option<&User>) -> Trust {
    user.map(|user| user.0.trust().clone()).unwrap_or_default()
}

/// Makes a guest, who can then trust issuers. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_user_new(out: Option<&mut MaybeUninit<Box<User>>>) -> *mut Error {
    produce(out, || Ok(Box::default()))
}

/// Makes a registered user, who trusts their own issuer, from the content of Tralihs.usr. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_user_read(
    bytes: *const c_void,
    length: usize,
    out: Option<&mut MaybeUninit<Box<User>>>,
) -> *mut Error {
    produce(out, || {
        // SAFETY: the caller lends `length` bytes for the call.
        let registration = Registration::from_bytes(unsafe { content(bytes, length) }?)?;
        Ok(Box::new(User(deck::User::new(Some(registration)))))
    })
}

/// Trusts an issuer, given the content of its public file. Here `user` must not be NULL. There is nothing to free.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_user_trust(
    user: Option<&mut User>,
    bytes: *const c_void,
    length: usize,
) -> *mut Error {
    attempt(|| {
        let user = required(user, "user")?;
        // SAFETY: the caller lends `length` bytes for the call.
        user.0.add_issuer(&Issuer::from_bytes(unsafe { content(bytes, length) }?)?);
        Ok(())
    })
}

/// Frees a user.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_user_free(user: Option<Box<User>>) {
    drop(user);
}

/// A player's own deck, whose signatures and history hold. A refusal leaves it as it was. After a change, save it
/// before you send the mail that the change gave you: a deck that forgets what it signed looks like a restored backup.
pub struct Deck(deck::Deck);

/// Deals a deck of 32 to 64 cards, or of the usual 48 if `size` is 0. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_new(
    size: usize,
    user: Option<&User>,
    now: i64,
    out: Option<&mut MaybeUninit<Box<Deck>>>,
) -> *mut Error {
    produce(out, || {
        let size = if size == 0 { deck::Deck::DEFAULT_SIZE } else { size };
        Ok(Box::new(Deck(deck::Deck::new(size, registration(user), moment(now, "now")?, random()?)?)))
    })
}

/// Reads and verifies a deck in memory. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_deck_read(
    bytes: *const c_void,
    length: usize,
    out: Option<&mut MaybeUninit<Box<Deck>>>,
) -> *mut Error {
    // SAFETY: the caller lends `length` bytes for the call.
    produce(out, || Ok(Box::new(Deck(deck::Deck::from_bytes(unsafe { content(bytes, length) }?)?))))
}

/// Reads and verifies a deck in a file, to look at. To change the file, use parlour_deck_update. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_open(path: Text, out: Option<&mut MaybeUninit<Box<Deck>>>) -> *mut Error {
    produce(out, || Ok(Box::new(Deck(StoredDeck::new(path.required("path")?).load()?))))
}

/// Gives the deck's file. A guest's holds the secret key. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_write(
    deck: Option<&Deck>,
    out: Option<&mut MaybeUninit<*mut Bytes>>,
) -> *mut Error {
    produce(out, || Ok(Bytes::publish(required(deck, "deck")?.0.to_bytes())))
}

/// Saves a new deck, whole or not at all. It never replaces a file, and fails with "file-exists" instead. The deck
/// stays yours.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_save(deck: Option<&Deck>, path: Text) -> *mut Error {
    attempt(|| {
        let file = AnyFile::Deck(required(deck, "deck")?.0.clone());
        Ok(Destination::new(path.required("path")?).write(&file)?)
    })
}

/// Changes a deck that is lent until you return: do not free it. Return NULL to save it, or an error that the
/// library gave you, to leave the file as it was.
pub type Change = Option<extern "C" fn(deck: &mut Deck, context: *mut c_void) -> *mut Error>;

/// Locks the deck in a file, passes it with `context` to `change`, and saves it atomically, so that two programs at
/// once lose nothing. `change` must not update or save that file itself. An error of `change` comes back to you, to
/// free. Send mail that `change` got only if this succeeds.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_update(path: Text, change: Change, context: *mut c_void) -> *mut Error {
    attempt(|| {
        let change = required(change, "change")?;
        let mut refusal = None;
        let saved = StoredDeck::new(path.required("path")?).update(|deck| {
            let mut lent = Deck(deck.clone());
            let error = change(&mut lent, context);
            if !error.is_null() {
                refusal = Some(Failure::Relayed(error));
                return Err(io::Error::other("the change failed").into());
            }
            *deck = lent.0;
            Ok(())
        });
        saved.map_err(|error| refusal.unwrap_or(error.into()))
    })
}

/// Frees a deck, without saving it.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_deck_free(deck: Option<Box<Deck>>) {
    drop(deck);
}

/// A propose, swap or swapped deck, or a return: one of the files that travel. Its signatures and history hold.
pub struct Mail(deck::Mail);

/// Reads and verifies mail in memory, whatever its date. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_mail_read(
    bytes: *const c_void,
    length: usize,
    out: Option<&mut MaybeUninit<Box<Mail>>>,
) -> *mut Error {
    // SAFETY: the caller lends `length` bytes for the call.
    produce(out, || Ok(Box::new(Mail(deck::Mail::from_bytes(unsafe { content(bytes, length) }?)?))))
}

/// Does parlour_mail_read on a file. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_mail_open(path: Text, out: Option<&mut MaybeUninit<Box<Mail>>>) -> *mut Error {
    produce(out, || Ok(Box::new(Mail(Incoming::open(path.required("path")?)?.mail))))
}

/// Gives the file to send. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_mail_write(
    mail: Option<&Mail>,
    out: Option<&mut MaybeUninit<*mut Bytes>>,
) -> *mut Error {
    produce(out, || Ok(Bytes::publish(required(mail, "mail")?.0.to_bytes())))
}

/// Saves the file to send, whole or not at all. It replaces only an earlier step or copy of the same swap. The mail
/// stays yours.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_mail_save(mail: Option<&Mail>, path: Text) -> *mut Error {
    attempt(|| {
        let file = AnyFile::Mail(required(mail, "mail")?.0.clone());
        Ok(Destination::new(path.required("path")?).write(&file)?)
    })
}

/// Frees mail.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_mail_free(mail: Option<Box<Mail>>) {
    drop(mail);
}
