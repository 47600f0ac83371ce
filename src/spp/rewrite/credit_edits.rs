//! The credits that a rewrite replaces, by the subject that they describe.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::io::{Read, SeekFrom};

use super::changes::Changes;
use crate::spp::chunk::{Note, Subject};
use crate::spp::parser::Parser;
use crate::spp::{Credits, Property};
use crate::support::source::Source;
use crate::{Encoding, Result};

/// A subject is a puzzle's id, or empty for the pack.
#[derive(Default)]
pub(super) struct CreditEdits {
    /// The properties whose old values go.
    replaced: HashMap<String, BTreeSet<Property>>,
    /// The same by the puzzle's number, which is how a comment names it.
    replaced_by_number: HashSet<(Option<u64>, Property)>,
    /// The new values that are still to be written, with their puzzle's number (0 for the pack) to order them.
    pending: HashMap<String, (u64, Credits)>,
    /// Ids for the credited puzzles that have none.
    pub new_ids: BTreeMap<u64, String>,
    /// The new values for a pack whose credits are comments, each with its puzzle's number.
    pub comments: Vec<(Option<u64>, Credits)>,
}

impl CreditEdits {
    /// Leaves `source` where it was.
    pub fn plan(source: &mut dyn Source, changes: &Changes) -> Result<Self> {
        let credits_a_puzzle = !changes.puzzle_credits.is_empty()
            || changes.appended.iter().any(|puzzle| !puzzle.credits.is_empty());
        // A pipe can be read only once.
        let needs_survey =
            credits_a_puzzle || changes.all_credits().next().is_some() && source.stream_position().is_ok();
        let Survey { puzzles, ids, credited, is_plain } =
            if needs_survey { survey(source, changes.encoding)? } else { Default::default() };
        let id_of: HashMap<u64, &String> = ids.iter().map(|(id, &number)| (number, id)).collect();

        let mut edits = Self::default();
        let mut edit = |number: Option<u64>, replaced: BTreeSet<Property>, credits: Credits| {
            if is_plain {
                return edits.comments.push((number, credits));
            }
            let about = match number.map(|number| (number, id_of.get(&number))) {
                None => String::new(),
                Some((_, Some(&id))) => id.clone(),
                Some(_) if credits.is_empty() => return,
                Some((number, None)) => {
                    let mut id = format!("p{number}");
                    while ids.contains_key(&id) || credited.contains(&id) {
                        id.push('a');
                    }
                    edits.new_ids.insert(number, id.clone());
                    id
                }
            };
            edits.replaced.insert(about.clone(), replaced);
            if !credits.is_empty() {
                edits.pending.insert(about, (number.unwrap_or(0), credits));
            }
        };
        for (number, puzzle) in (puzzles + 1..).zip(&changes.appended) {
            if !puzzle.credits.is_empty() {
                edit(Some(number), BTreeSet::new(), puzzle.credits.clone());
            }
        }
        for (number, properties) in changes.all_credits() {
            let mut credits = Credits::default();
            for (&property, values) in properties {
                values.iter().for_each(|value| credits.add(property, value));
            }
            edit(number, properties.keys().copied().collect(), credits);
        }
        for (number, properties) in changes.all_credits() {
            edits.replaced_by_number.extend(properties.keys().map(|&property| (number, property)));
        }
        Ok(edits)
    }

    pub fn replaces_comment(&self, puzzle: Option<u64>, property: Property) -> bool {
        self.replaced_by_number.contains(&(puzzle, property))
    }

    pub fn replaces(&self, about: &str, property: Property) -> bool {
        self.replaced.get(about).is_some_and(|properties| properties.contains(&property))
    }

    pub fn edits(&self, about: &str) -> bool {
        self.replaced.contains_key(about)
    }

    pub fn edits_any(&self) -> bool {
        !self.replaced.is_empty()
    }

    pub fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    /// The new values of one property of a subject.
    pub fn take_property(&mut self, about: &str, property: Property) -> Vec<String> {
        let Some((_, credits)) = self.pending.get_mut(about) else { return Vec::new() };
        let values = credits.get(property).to_vec();
        credits.remove(property);
        values
    }

    /// The new values of a subject.
    pub fn take_subject(&mut self, about: &str) -> Credits {
        self.pending.remove(about).unwrap_or_default().1
    }

    /// All new values that no description has taken.
    pub fn take_rest(&mut self) -> Vec<(String, Credits)> {
        let mut rest: Vec<_> = self.pending.drain().filter(|(_, (_, credits))| !credits.is_empty()).collect();
        rest.sort_by_key(|(_, (number, _))| *number);
        rest.into_iter().map(|(about, (_, credits))| (about, credits)).collect()
    }
}

/// What a new id must differ from, although it may come later in the file.
#[derive(Default)]
struct Survey {
    puzzles: u64,
    ids: HashMap<String, u64>,
    /// The ids that credits name. A puzzle that took one of no puzzle's would take those credits too.
    credited: HashSet<String>,
    is_plain: bool,
}

fn survey(source: &mut dyn Source, encoding: Encoding) -> Result<Survey> {
    let start = source.stream_position()?;
    let mut parser = Parser::reading(Box::new(&mut *source) as Box<dyn Read>, encoding);
    let mut credited = HashSet::new();
    for chunk in parser.by_ref() {
        for (_, note) in chunk?.notes {
            if let Note::Credit { about: Subject::Id(about), .. } = note {
                credited.insert(about);
            }
        }
    }
    let found = Survey {
        puzzles: parser.puzzles,
        ids: std::mem::take(&mut parser.ids),
        credited,
        is_plain: parser.is_plain(),
    };
    drop(parser);
    source.seek(SeekFrom::Start(start))?;
    Ok(found)
}
