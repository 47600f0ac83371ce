//! Who vouches for an entry.

use serde::Serialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::kept::Kept;
use super::{Entry, EntryId, Table};
use crate::deck::{Endorsement, Player, Registration, Trust};
use crate::support::words::hex;
use crate::{Error, Result};

const STATEMENT: &str = "parlour.score.v1";

impl Table {
    /// Signs an entry with a Tralihs registration, in place of any signature that it had.
    ///
    /// # Errors
    /// `no-such-entry`.
    pub fn sign(&mut self, id: EntryId, user: &Registration) -> Result<()> {
        let index = self.entries.iter().position(|entry| entry.id == id);
        let index = index.ok_or_else(|| Error::new("no-such-entry", format!("no entry has the id {id}")))?;
        let signature = Kept::of(&user.endorse(STATEMENT, &self.statement(&self.entries[index])));
        self.entries[index].signature = Some(signature);
        Ok(())
    }

    /// Who signed `entry`, if it has a signature; an error if that does not hold.
    pub(super) fn signer(&self, entry: &Entry, trust: &Trust) -> Result<Option<Player>> {
        let check = |signature: &Kept| {
            let endorsement = serde_json::from_str::<Endorsement>(signature.text()).ok();
            endorsement.and_then(|it| it.verify(STATEMENT, &self.statement(entry), trust)).ok_or_else(|| {
                Error::new("bad-signature", "its signature does not hold, so it was changed after signing")
            })
        };
        entry.signature.as_ref().map(check).transpose()
    }

    /// What a signature covers. With the table's settings in it, an entry cannot move to a harder category.
    fn statement(&self, entry: &Entry) -> impl Serialize + use<> {
        let digest = |record: &str| {
            let record: Value = serde_json::from_str(record).unwrap_or_default();
            hex(&Sha256::digest(serde_json_canonicalizer::to_vec(&record).unwrap_or_default()))
        };
        json!({
            "game": self.settings.game,
            "category": self.settings.category,
            "unit": self.settings.unit.stored_name(),
            "player": entry.player,
            // As text, since canonical JSON rounds large numbers.
            "value": entry.value.to_string(),
            "date": entry.date,
            "nonce": entry.nonce,
            "record": entry.record().map(digest),
        })
    }
}
