//! What several players' files show when they are laid side by side.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::path::Path;

use serde::Serialize;

use super::entry::{Entry, Partner};
use super::ledger::Ledger;
use super::statements::{Acceptance, Link, Record};
use super::{AnyFile, Card, FileStatus, Id, Kind, Player, PublicKey, Trust};
use crate::Result;
use crate::words::list;

/// What several files show when they are laid side by side.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AuditReport {
    /// Proofs first.
    pub findings: Vec<AuditFinding>,
    /// In the order given. Those with an error were left out.
    pub files: Vec<FileStatus>,
}

/// One thing that an audit found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AuditFinding {
    /// The facts.
    #[serde(flatten)]
    pub irregularity: Irregularity,
    /// The same as a sentence.
    pub message: String,
    /// Whether it proves that the rules were broken.
    pub proof: bool,
}

/// Compares the histories in own decks and mailed files, each given as its name and the result of
/// [`AnyFile::from_bytes`].
///
/// Only what a player has signed counts against them, so no file that somebody else made can accuse an honest player.
pub fn audit(
    files: impl IntoIterator<Item = (impl AsRef<Path>, Result<AnyFile>)>,
    trust: &Trust,
) -> AuditReport {
    let mut audit = Audit::default();
    for (path, file) in files {
        let added = file.and_then(|file| {
            let kind = file.kind();
            audit.add(match file {
                AnyFile::Deck(deck) => deck.ledger,
                AnyFile::Mail(mail) => mail.ledger(),
                _ => return Err(kind.misplaced(&Kind::MAILED)),
            });
            Ok(kind)
        });
        audit.files.push(FileStatus::of(path.as_ref(), added));
    }
    let finding = |irregularity: Irregularity| AuditFinding {
        message: irregularity.to_string(),
        proof: matches!(irregularity, Irregularity::RestoredBackup { .. }),
        irregularity,
    };
    AuditReport {
        findings: audit.irregularities(trust).into_iter().map(finding).collect(),
        files: audit.files,
    }
}

/// A deck that an audit names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Party {
    /// The deck's id.
    pub deck: Id,
    /// Its owner, who has no name if the files mention the deck only as an earlier partner.
    pub owner: Player,
}

impl fmt::Display for Party {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "deck {} of {}", self.deck.short(), self.owner)
    }
}

/// Something that the histories of several decks do not agree on. In JSON, `code` names the variant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum Irregularity {
    /// The owner of `party` signed two different entries with the number `sequence`, as the two `files` show,
    /// so an earlier copy of the deck was put back.
    RestoredBackup { party: Party, sequence: u32, files: [String; 2] },
    /// Several `takers` accepted the `offer` of `party`, which completes with one at most. Nobody is to blame.
    TakenTwice { party: Party, offer: Id, takers: Vec<Party> },
    /// `taker` accepted the `offer` of `party`, whose latest known history has not completed it and no longer
    /// holds `card`. Nobody is to blame: the offer was cancelled or had lapsed.
    CardGone { party: Party, offer: Id, taker: Party, card: Card },
}

impl fmt::Display for Irregularity {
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

/// A deck's id with the key that signs in its name. Where mail withholds the deck's record, anyone could claim that
/// id, so each key answers for its own signatures alone.
type Signer = (Id, PublicKey);

#[derive(Default)]
struct Audit {
    files: Vec<FileStatus>,
    records: HashMap<Id, Record>,
    /// The id that a deck first gave to each sequence number, and the file that showed it.
    claims: HashMap<(Signer, u32), (Id, usize)>,
    /// The lowest sequence number of each deck that has two entries, and the files that show them.
    forks: BTreeMap<Signer, (u32, [usize; 2])>,
    /// For each offer and its maker, the decks that accepted it, each with the card that it got.
    takers: BTreeMap<(Id, Signer), BTreeMap<Signer, Card>>,
    longest: HashMap<Id, Ledger>,
}

impl Audit {
    fn add(&mut self, ledger: Ledger) {
        self.records.entry(ledger.id).or_insert_with(|| ledger.record.clone());
        let own = (ledger.id, ledger.record.owner);
        for entry in &ledger.entries {
            self.claim(own, entry.link(), entry.id());
            let Some(Partner { deck, owner, record }) = entry.partner() else { continue };
            let partner = (deck, owner);
            if let Some(record) = record {
                self.records.entry(deck).or_insert_with(|| record.clone());
            }
            if let Some((link, id)) = entry.quoted() {
                self.claim(partner, link, id);
            }
            match (&**entry, entry.acceptance()) {
                (Entry::Accepted { .. }, Some(acceptance)) => self.note_taker(acceptance, partner, own),
                (_, Some(acceptance)) => self.note_taker(acceptance, own, partner),
                (_, None) => {}
            }
        }
        if self.longest.get(&ledger.id).is_none_or(|known| known.entries.len() < ledger.entries.len()) {
            self.longest.insert(ledger.id, ledger);
        }
    }

    /// A signed entry gives the id of two places in its history: its own, and the one before.
    fn claim(&mut self, signer: Signer, link: Link, id: Id) {
        let before = link.sequence.checked_sub(1).map(|sequence| (sequence, link.previous));
        for (sequence, id) in before.into_iter().chain([(link.sequence, id)]) {
            let (first, file) = *self.claims.entry((signer, sequence)).or_insert((id, self.files.len()));
            if first != id {
                let fork = (sequence, [file, self.files.len()]);
                self.forks.entry(signer).and_modify(|known| *known = fork.min(*known)).or_insert(fork);
            }
        }
    }

    fn note_taker(&mut self, acceptance: &Acceptance, maker: Signer, taker: Signer) {
        self.takers.entry((acceptance.offer, maker)).or_default().insert(taker, acceptance.gets);
    }

    /// The deck, unless its record shows that the key is not its owner's.
    fn party(&self, (deck, owner): Signer, trust: &Trust) -> Option<Party> {
        let record = self.records.get(&deck);
        let is_owner = record.is_none_or(|record| record.owner == owner);
        is_owner.then(|| Party { deck, owner: Partner { deck, owner, record }.player(trust) })
    }

    /// Proofs first.
    fn irregularities(&self, trust: &Trust) -> Vec<Irregularity> {
        let restored = self.forks.iter().filter_map(|(&signer, &(sequence, files))| {
            let files = files.map(|index| self.files[index].path.clone());
            Some(Irregularity::RestoredBackup { party: self.party(signer, trust)?, sequence, files })
        });
        let mut findings: Vec<Irregularity> = restored.collect();
        for (&(offer, maker), takers) in &self.takers {
            let Some(party) = self.party(maker, trust) else { continue };
            let takers: Vec<(Party, Card)> =
                takers.iter().filter_map(|(&taker, &card)| Some((self.party(taker, trust)?, card))).collect();
            if takers.len() > 1 {
                let takers = takers.iter().map(|(taker, _)| taker.clone()).collect();
                findings.push(Irregularity::TakenTwice { party: party.clone(), offer, takers });
            }
            let is_open =
                |ledger: &&Ledger| ledger.made.get(&offer).is_some_and(|made| made.completion.is_none());
            let Some(ledger) = self.longest.get(&party.deck).filter(is_open) else { continue };
            for (taker, card) in takers.into_iter().filter(|&(_, card)| !ledger.held.has(card)) {
                findings.push(Irregularity::CardGone { party: party.clone(), offer, taker, card });
            }
        }
        findings
    }
}
