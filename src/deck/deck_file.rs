//! The shape of all five deck files, and its verification.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::entry::{Entry, Partner};
use super::hand::SIZES;
use super::identity::Certified;
use super::kind::{DECK_VERSION, VERSION};
use super::ledger::{Ledger, Violation, require};
use super::source::Source;
use super::statements::{Proposal, Record, Seal, is_ahead};
use super::{Id, Kind, Swap};
use crate::Result;
use crate::diagnostic::Code;
use crate::signing::{SecretKey, Signed, Statement};
use crate::support::json;

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct DeckFile<E> {
    format: String,
    version: u64,
    seal: Signed<Seal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proposal: Option<Signed<Proposal>>,
    deck: Record,
    history: Vec<E>,
    #[serde(skip_serializing_if = "Option::is_none")]
    secret_key: Option<SecretKey>,
}

/// What a file has beside its deck and its history.
pub(super) struct Envelope {
    pub seal: Signed<Seal>,
    pub proposal: Option<Signed<Proposal>>,
    pub secret: Option<SecretKey>,
}

pub(super) fn write(record: &Record, entries: &[Arc<Entry>], envelope: Envelope) -> Vec<u8> {
    json::pretty(&DeckFile {
        format: envelope.seal.kind.format().name.to_owned(),
        version: envelope.seal.file_version(),
        seal: envelope.seal,
        proposal: envelope.proposal,
        deck: record.clone(),
        history: entries.iter().map(|entry| &**entry).collect(),
        secret_key: envelope.secret,
    })
}

/// Checks every signature of a deck file, and then that its history keeps the rules and ends as its seal says.
pub(super) fn read(source: &Source) -> Result<(Ledger, Envelope)> {
    let file: DeckFile<Entry> = source.exact()?;
    check_signatures(source, &file)?;
    check_shape(source, &file)?;
    let DeckFile { seal, proposal, deck, history, secret_key, .. } = file;
    let secret = match secret_key {
        secret if source.kind == Kind::Own && deck.certificate.is_none() => {
            Some(source.secret_of(deck.owner, secret)?)
        }
        Some(_) => {
            return Err(source.error_at(
                "/secret_key",
                Code::BadField,
                "only a guest's own deck holds a key",
            ));
        }
        None => None,
    };
    let mut ledger = Ledger::new(deck);
    for (index, entry) in history.into_iter().enumerate() {
        ledger.push(Arc::new(entry)).map_err(|violation| {
            let message = format!("entry {} of the history {violation}", index + 1);
            source.error_at(&format!("/history/{index}"), Code::BadHistory, message)
        })?;
    }
    check_seal(&ledger, &seal, proposal.as_deref())
        .map_err(|violation| source.error_at("/seal", Code::BadHistory, format!("the seal {violation}")))?;
    Ok((ledger, Envelope { seal, proposal, secret }))
}

fn check_signatures(source: &Source, file: &DeckFile<Entry>) -> Result<()> {
    let owner = &file.deck.owner.verifier();
    if !is_record_of(&file.deck, file.seal.deck) {
        return Err(source.altered("/deck", "the deck's record"));
    }
    if !file.seal.is_by(owner) || file.seal.kind != source.kind {
        return Err(source.altered("/seal", "the seal"));
    }
    if file.seal.file_version() != file.version
        || file.seal.version.is_some_and(|version| version < DECK_VERSION)
    {
        return Err(source.altered("/version", "the version"));
    }
    if file.proposal.as_ref().is_some_and(|proposal| !proposal.is_by(owner)) {
        return Err(source.altered("/proposal", "the proposal"));
    }
    let mut partners: HashMap<Id, &Record> = HashMap::new();
    let mut head = file.seal.deck;
    for (index, entry) in file.history.iter().enumerate() {
        let mut is_partner = |Partner { deck, record, .. }| {
            // Players swap with the same few decks again and again.
            record.is_none_or(|record| {
                partners.insert(deck, record) == Some(record) || is_record_of(record, deck)
            })
        };
        let holds =
            entry.is_by(owner) && entry.partner_signed() && entry.partner().is_none_or(&mut is_partner);
        if !holds || entry.link().previous != head {
            let what = format!("entry {} of the history", index + 1);
            return Err(source.altered(&format!("/history/{index}"), &what));
        }
        head = entry.id();
    }
    if head != file.seal.head {
        return Err(source.altered("/history", "the end of the history"));
    }
    Ok(())
}

/// Version 1 has no returns and withholds nothing, and only mail withholds, and only its earlier partners.
fn check_shape(source: &Source, file: &DeckFile<Entry>) -> Result<()> {
    for (index, entry) in file.history.iter().enumerate() {
        let is_subject = source.kind != Kind::Propose && index + 1 == file.history.len();
        let cause = if file.version < DECK_VERSION && entry.needs_version_2() {
            "needs version 2"
        } else if entry.is_withheld() && (source.kind == Kind::Own || is_subject) {
            "lacks the record of its partner's deck"
        } else {
            continue;
        };
        let message = format!("entry {} of the history {cause}", index + 1);
        return Err(source.error_at(&format!("/history/{index}"), Code::BadField, message));
    }
    Ok(())
}

fn is_record_of(record: &Record, id: Id) -> bool {
    record.hash() == id
        && u64::from(record.version) == VERSION
        && SIZES.contains(&usize::from(record.size))
        && record.certificate.as_ref().is_none_or(|certificate| Certified::vouches(certificate, record.owner))
}

fn check_seal(ledger: &Ledger, seal: &Seal, proposal: Option<&Proposal>) -> Result<(), Violation> {
    require(seal.cards == ledger.held.cards(), "lists other cards than the deal and the swaps give")?;
    // From version 2 on, a file may be older than a date that a wrong clock left in its deck.
    let is_not_before = |date| seal.date >= date || (seal.version.is_some() && is_ahead(date, seal.date));
    let is_dated_well = match (seal.kind, ledger.entries.last().map(|entry| &**entry), proposal) {
        (Kind::Own, _, None) => seal.date == ledger.date,
        (Kind::Propose, _, Some(proposal)) => {
            let is_possible = proposal.deck == ledger.id
                && proposal.discard.iter().all(|&card| ledger.held.has(card))
                && Swap::between(&proposal.discard, &proposal.obtain).next().is_some();
            require(is_possible, "covers a proposal that this deck could not keep")?;
            seal.date == proposal.date && is_not_before(ledger.date)
        }
        (Kind::Swap, Some(Entry::Offered { statement, .. }), None) => seal.date == statement.date,
        (Kind::Swapped, Some(Entry::Accepted { statement, .. }), None) => is_not_before(statement.date),
        (Kind::Return, Some(Entry::Returned { statement, .. }), None) => seal.date == statement.date,
        _ => return Err("names another kind of file than this is"),
    };
    require(is_dated_well, "has a date that does not fit what it seals")
}
