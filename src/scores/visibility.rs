//! Which of an entry's marks count, and so whether it is shown.

use std::collections::HashSet;

use super::marks::{Mark, MarkKind};
use super::signature::Trust;
use super::{Entry, Table};

/// What an entry's marks come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum State {
    Shown,
    /// Shown, although another table removed it.
    RemovalRefused,
    RemovedElsewhere,
    /// By the table's owner, or by someone whom they trust.
    RemovedHere,
}

impl State {
    pub fn is_shown(self) -> bool {
        self <= Self::RemovalRefused
    }
}

impl Table {
    pub(super) fn state(&self, entry: &Entry) -> State {
        let marks: Vec<_> = self.marks.of(entry.id).collect();
        let needs_signer = marks.iter().any(|mark| mark.foreign);
        let signer = needs_signer.then(|| self.entry_signatory(entry, &Trust::default())).flatten();
        let signer = signer.as_ref().map(|signer| signer.key.as_str());
        let rounds = marks.chunk_by(|one, other| one.round == other.round);
        rounds.map(|round| self.state_of_round(round, signer)).max().unwrap_or(State::Shown)
    }

    /// A foreign mark overrules a signature only if it is signed with the same key.
    fn state_of_round(&self, marks: &[&Mark], entry_signer: Option<&str>) -> State {
        let key = |mark: &Mark| self.mark_signatory(mark, &Trust::default()).map(|signer| signer.key);
        let (removals, restorations) =
            marks.split_at(marks.partition_point(|it| it.action == MarkKind::Remove));
        if restorations.iter().any(|mark| !mark.foreign) {
            return State::Shown;
        }
        let restorers: HashSet<_> = restorations.iter().filter_map(|mark| key(mark)).collect();
        let state = |removal: &&Mark| {
            let remover = (removal.foreign || !restorations.is_empty()).then(|| key(removal)).flatten();
            let has_authority = !removal.foreign || remover.as_deref() == entry_signer;
            let protector = remover.filter(|_| has_authority);
            if !restorations.is_empty() && protector.is_none_or(|key| restorers.contains(&key)) {
                State::Shown
            } else if !removal.foreign {
                State::RemovedHere
            } else if has_authority || entry_signer.is_none() {
                State::RemovedElsewhere
            } else {
                State::RemovalRefused
            }
        };
        removals.iter().map(state).max().unwrap_or(State::Shown)
    }
}
