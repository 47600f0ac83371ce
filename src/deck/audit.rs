//! What several players' files show when they are laid side by side.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use serde::Serialize;

use super::ledger::Ledger;
use super::statements::{Acceptance, Entry, Link, Record};
use super::{Card, Deck, Id, Mail, Player, Trust};
use crate::support::words::list;

/// A deck that an audit names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Party {
    /// The deck's id.
    pub deck: Id,
    /// Its owner.
    pub owner: Player,
}

impl fmt::Display for Party {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "deck {} of {}", self.deck.short(), self.owner)
    }
}

/// What an [`Audit`] found. In JSON, `code` names the variant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum Finding {
    /// The owner of `party` signed two different entries with the number `sequence`, as the two `files` show,
    /// so an earlier copy of the deck was put back. Files count from 0 in the order of adding.
    RestoredBackup { party: Party, sequence: u32, files: [usize; 2] },
    /// Several `takers` accepted the `offer` of `party`, which completes with one at most. Nobody is to blame.
    TakenTwice { party: Party, offer: Id, takers: Vec<Party> },
    /// `taker` accepted the `offer` of `party`, whose latest known history has not completed it and no longer
    /// holds `card`. Nobody is to blame: the offer was cancelled or had lapsed.
    CardGone { party: Party, offer: Id, taker: Party, card: Card },
}

impl Finding {
    /// Whether it proves that the rules were broken.
    pub fn is_proof(&self) -> bool {
        matches!(self, Self::RestoredBackup { .. })
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RestoredBackup { party, sequence, .. } => {
                write!(
                    f,
                    "{party} was restored from a backup: it signed two different entries number {sequence}"
                )
            }
            Self::TakenTwice { party, offer, takers } => {
                let takers = list(takers.iter().map(|taker| format!("by {taker}")), "and");
                write!(
                    f,
                    "offer {} from {party} completes only once, but was accepted {takers}",
                    offer.short()
                )
            }
            Self::CardGone { party, offer, taker, card } => {
                write!(
                    f,
                    "{taker} accepted offer {} from {party}, which has since given {card} away",
                    offer.short()
                )
            }
        }
    }
}

/// Compares the histories in any number of files. Only what a deck's owner has signed counts against the deck,
/// so no file that somebody else made can accuse an honest player.
#[derive(Clone, Debug, Default)]
pub struct Audit {
    files: usize,
    records: HashMap<Id, Record>,
    /// The id that a deck first gave to each sequence number, and the file that showed it.
    claims: HashMap<(Id, u32), (Id, usize)>,
    /// The lowest sequence number of each deck that has two entries, and the files that show them.
    forks: BTreeMap<Id, (u32, [usize; 2])>,
    takers: BTreeMap<Id, Takers>,
    longest: HashMap<Id, Ledger>,
}

/// The decks that accepted an offer, each with the card that it got.
#[derive(Clone, Debug)]
struct Takers {
    maker: Id,
    decks: BTreeMap<Id, Card>,
}

impl Audit {
    /// Adds a mailed file.
    pub fn add_mail(&mut self, mail: &Mail) {
        self.add(mail.ledger());
    }

    /// Adds an own deck, which knows more than the files that it has mailed.
    pub fn add_deck(&mut self, deck: &Deck) {
        self.add(deck.ledger.clone());
    }

    fn add(&mut self, ledger: Ledger) {
        self.records.entry(ledger.id).or_insert_with(|| ledger.record.clone());
        for entry in &ledger.entries {
            self.claim(entry.link(), entry.id());
            if let Some((id, record)) = entry.partner() {
                self.records.entry(id).or_insert_with(|| record.clone());
            }
            match &**entry {
                Entry::Accepted { statement, partner } => {
                    self.claim(partner.statement.link, partner.statement.id());
                    self.note_taker(statement, partner.statement.link.deck);
                }
                Entry::Completed { partner, .. } => {
                    self.claim(partner.statement.link, partner.statement.id());
                    self.note_taker(&partner.statement, ledger.id);
                }
                Entry::Offered { .. } | Entry::Cancelled { .. } => {}
            }
        }
        if self.longest.get(&ledger.id).is_none_or(|known| known.entries.len() < ledger.entries.len()) {
            self.longest.insert(ledger.id, ledger);
        }
        self.files += 1;
    }

    /// A signed entry gives the id of two places in its history: its own, and the one before.
    fn claim(&mut self, link: Link, id: Id) {
        let before = link.sequence.checked_sub(1).map(|sequence| (sequence, link.previous));
        for (sequence, id) in before.into_iter().chain([(link.sequence, id)]) {
            let (first, file) = *self.claims.entry((link.deck, sequence)).or_insert((id, self.files));
            if first != id {
                let fork = (sequence, [file, self.files]);
                self.forks.entry(link.deck).and_modify(|known| *known = fork.min(*known)).or_insert(fork);
            }
        }
    }

    fn note_taker(&mut self, acceptance: &Acceptance, maker: Id) {
        let takers = self.takers.entry(acceptance.offer).or_insert(Takers { maker, decks: BTreeMap::new() });
        takers.decks.insert(acceptance.link.deck, acceptance.gets);
    }

    /// What the files so far show, proofs first.
    pub fn findings(&self, trust: &Trust) -> Vec<Finding> {
        let party = |deck: Id| Party { deck, owner: self.records[&deck].player(trust) };
        let restored =
            |(&deck, &(sequence, files))| Finding::RestoredBackup { party: party(deck), sequence, files };
        let mut findings: Vec<Finding> = self.forks.iter().map(restored).collect();
        for (&offer, Takers { maker, decks }) in &self.takers {
            if decks.len() > 1 {
                let takers = decks.keys().copied().map(party).collect();
                findings.push(Finding::TakenTwice { party: party(*maker), offer, takers });
            }
            let is_open =
                |ledger: &&Ledger| ledger.made.get(&offer).is_some_and(|made| made.completion.is_none());
            let Some(ledger) = self.longest.get(maker).filter(is_open) else { continue };
            for (&taker, &card) in decks.iter().filter(|&(_, &card)| !ledger.held.has(card)) {
                findings.push(Finding::CardGone { party: party(*maker), offer, taker: party(taker), card });
            }
        }
        findings
    }
}
