//! Who vouches for an entry, a removal or a restoration.

#[cfg(feature = "deck")]
pub(super) use crate::deck::Trust;

/// Without the `deck` feature nobody can be trusted.
#[cfg(not(feature = "deck"))]
#[derive(Clone, Debug, Default)]
pub(super) struct Trust {}

/// The maker of a signature that holds.
pub(super) struct Signatory {
    pub key: String,
    pub is_trusted: bool,
}

#[cfg(feature = "deck")]
mod checked {
    use serde_json::{Value, json};
    use sha2::{Digest, Sha256};

    use super::Signatory;
    use crate::deck::{Endorsement, Player, Registration, Standing, Trust};
    use crate::diagnostic::Code;
    use crate::scores::marks::Mark;
    use crate::scores::raw_json::RawJson;
    use crate::scores::{Entry, EntryId, Table};
    use crate::{Error, Result};

    const ENTRY: &str = "parlour.score.v1";
    const MARK: &str = "parlour.score-mark.v1";

    impl Table {
        /// Signs an entry with a Tralihs registration, in place of any signature that it had.
        ///
        /// # Errors
        /// `no-such-entry`.
        pub fn sign(&mut self, id: EntryId, user: &Registration) -> Result<()> {
            let index = self.entries.iter().position(|entry| entry.id == id);
            let index =
                index.ok_or_else(|| Error::new(Code::NoSuchEntry, format!("no entry has the id {id}")))?;
            let signature = RawJson::of(&user.endorse(ENTRY, &self.entry_statement(&self.entries[index])));
            self.entries[index].signature = Some(signature);
            // The new signer may be one whose removal was refused until now.
            if self.marks.mention(id) {
                self.arrange();
            }
            Ok(())
        }

        pub(in crate::scores) fn signed(&self, mark: Mark, user: Option<&Registration>) -> Mark {
            let signature = user.map(|user| RawJson::of(&user.endorse(MARK, &self.mark_statement(&mark))));
            Mark { signature, ..mark }
        }

        /// Who signed `entry`, if it has a signature that holds.
        pub(in crate::scores) fn signer(&self, entry: &Entry, trust: &Trust) -> Option<Player> {
            endorsement(entry.signature.as_ref())?.verify(ENTRY, &self.entry_statement(entry), trust)
        }

        pub(in crate::scores) fn entry_signatory(&self, entry: &Entry, trust: &Trust) -> Option<Signatory> {
            self.signer(entry, trust).map(signatory)
        }

        pub(in crate::scores) fn mark_signatory(&self, mark: &Mark, trust: &Trust) -> Option<Signatory> {
            endorsement(mark.signature.as_ref())?
                .verify(MARK, &self.mark_statement(mark), trust)
                .map(signatory)
        }

        /// With the table's settings in it, an entry cannot move to a harder category.
        fn entry_statement(&self, entry: &Entry) -> Value {
            let digest = |record: &str| {
                let record: Value = serde_json::from_str(record).unwrap_or_default();
                hex::encode(Sha256::digest(serde_json_canonicalizer::to_vec(&record).unwrap_or_default()))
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

        fn mark_statement(&self, mark: &Mark) -> Value {
            json!({
                "game": self.settings.game,
                "category": self.settings.category,
                "id": mark.id,
                "round": mark.round,
                "action": mark.action,
            })
        }
    }

    fn endorsement(signature: Option<&RawJson>) -> Option<Endorsement> {
        serde_json::from_str(signature?.text()).ok()
    }

    fn signatory(player: Player) -> Signatory {
        Signatory { key: player.key.to_string(), is_trusted: player.standing == Standing::Trusted }
    }
}

/// A signature that cannot be checked still protects what it signs, and matches no other.
#[cfg(not(feature = "deck"))]
mod unchecked {
    use super::{Signatory, Trust};
    use crate::scores::marks::Mark;
    use crate::scores::raw_json::RawJson;
    use crate::scores::{Entry, Table};

    impl Table {
        pub(in crate::scores) fn entry_signatory(&self, entry: &Entry, _: &Trust) -> Option<Signatory> {
            entry.signature.as_ref().map(|signature| unknown("entry", signature))
        }

        pub(in crate::scores) fn mark_signatory(&self, mark: &Mark, _: &Trust) -> Option<Signatory> {
            mark.signature.as_ref().map(|signature| unknown(&format!("{:?}", mark.action), signature))
        }
    }

    fn unknown(signed: &str, signature: &RawJson) -> Signatory {
        Signatory { key: format!("{signed} {}", signature.text()), is_trusted: false }
    }
}
