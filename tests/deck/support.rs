//! Decks, dates and short ways to swap.

use chrono::{DateTime, TimeDelta, Utc};
use parlour::deck::{
    Addressee, AnyFile, Applied, ApplyOptions, AuditFinding, Card, Deck, Mail, Refusal, Terms, Trust,
};
use serde_json::Value;

use crate::common::{Run, Sandbox, project_file};

/// So many hours after the start of 2030.
pub fn hour(hours: i64) -> DateTime<Utc> {
    "2030-01-01T00:00:00Z".parse::<DateTime<Utc>>().unwrap() + TimeDelta::hours(hours)
}

pub fn guest(seed: u8) -> Deck {
    Deck::new(64, None, hour(0), [seed; 32]).unwrap()
}

pub fn copies(deck: &Deck, card: Card) -> usize {
    deck.cards().iter().filter(|&&held| held == card).count()
}

/// The cards that `deck` holds `times` times and none of `others` holds.
pub fn only_in(deck: &Deck, times: usize, others: &[&Deck]) -> Vec<Card> {
    let is_unique = |card| others.iter().all(|other| copies(other, card) == 0);
    Card::all().filter(|&card| copies(deck, card) == times && is_unique(card)).collect()
}

pub fn terms(discard: &[Card], obtain: &[Card]) -> Terms {
    Terms { discard: discard.iter().copied().collect(), obtain: obtain.iter().copied().collect() }
}

/// A guest's open offer of one pair.
pub fn offer(deck: &mut Deck, give: Card, get: Card, at: i64) -> Mail {
    deck.offer(&terms(&[give], &[get]), Addressee::Anyone, None, hour(at), [0; 32]).unwrap().mail
}

pub fn apply(deck: &mut Deck, mail: &Mail, at: i64) -> Result<Applied, Refusal> {
    deck.apply(mail, &ApplyOptions::default(), None, hour(at))
}

pub fn accept(deck: &mut Deck, mail: &Mail, at: i64) -> Mail {
    apply(deck, mail, at).unwrap().answer.unwrap()
}

pub fn late() -> ApplyOptions {
    let mut options = ApplyOptions::default();
    options.late = true;
    options
}

pub fn returning() -> ApplyOptions {
    let mut options = ApplyOptions::default();
    options.return_answer = true;
    options
}

/// A guest other than those of [`pair`] who holds `card`.
pub fn holder_of(card: Card) -> Deck {
    (3..).map(guest).find(|deck| copies(deck, card) == 1).unwrap()
}

/// The deck as it is after being saved and read again.
pub fn reread(deck: &Deck) -> Deck {
    Deck::from_bytes(&deck.to_bytes()).unwrap()
}

/// The mail as its receiver reads it.
pub fn posted(mail: &Mail) -> Mail {
    Mail::from_bytes(&mail.to_bytes()).unwrap()
}

/// What an audit finds in `decks` and `mails`, which are named by their places from 0.
pub fn findings(decks: &[&Deck], mails: &[&Mail]) -> Vec<AuditFinding> {
    let decks = decks.iter().map(|&deck| AnyFile::Deck(deck.clone()));
    let files = decks.chain(mails.iter().map(|&mail| AnyFile::Mail(mail.clone())));
    let named = files.enumerate().map(|(place, file)| (place.to_string(), Ok(file)));
    parlour::deck::audit(named, &Trust::default()).findings
}

#[track_caller]
pub fn code<T: std::fmt::Debug>(result: Result<T, Refusal>) -> &'static str {
    result.unwrap_err().code()
}

/// Two guests, and for each a card that it alone holds, once.
pub fn pair() -> (Deck, Deck, Card, Card) {
    let (ann, bob) = (guest(1), guest(2));
    let (hers, his) = (only_in(&ann, 1, &[&bob])[0], only_in(&bob, 1, &[&ann])[0]);
    (ann, bob, hers, his)
}

/// The decks of [`pair`] as `ann.deck` and `bob.deck`, with their cards.
pub fn table() -> (Sandbox, Card, Card) {
    let ((ann, bob, hers, his), sandbox) = (pair(), Sandbox::new());
    sandbox.write("ann.deck", ann.to_bytes());
    sandbox.write("bob.deck", bob.to_bytes());
    (sandbox, hers, his)
}

pub fn run_at(sandbox: &Sandbox, at: i64, line: &str) -> Run {
    sandbox.run(&format!("{line} --now {}", hour(at).to_rfc3339()))
}

pub fn load(sandbox: &Sandbox, name: &str) -> Deck {
    Deck::from_bytes(&sandbox.read(name)).unwrap()
}

/// A frozen file, of version 1 unless its name has a folder.
pub fn fixture(name: &str) -> Vec<u8> {
    let folder = if name.contains('/') { "fixtures/deck" } else { "fixtures/deck/v1" };
    std::fs::read(project_file(folder).join(name)).unwrap()
}

pub fn json(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes).unwrap()
}
