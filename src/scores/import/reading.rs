//! What the readers of all formats share: a file's lines, and the results and warnings found in them.

use std::collections::BTreeSet;

use super::ImportOptions;
use crate::diagnostic::{Action, Code, Diagnostic, Excerpt, Mark, Place};
use crate::scores::add::check_name;
use crate::scores::entry::Draft;
use crate::scores::raw_json::Fields;
use crate::scores::{MAX_WARNINGS, PartialSettings, Unit};
use crate::support::encoding::undecodable;
use crate::words::{list, quoted};
use crate::{Error, Result};

/// A line of a file, without its end.
#[derive(Clone, Copy)]
pub(super) struct Line<'t> {
    pub number: u64,
    pub text: &'t str,
}

/// The lines that are not blank.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    let numbered = text.split(end).zip(1..).filter(|(text, _)| !text.trim().is_empty());
    numbered.map(|(text, number)| Line { number, text: text.strip_suffix('\r').unwrap_or(text) })
}

impl Line<'_> {
    /// `diagnostic`, showing this line.
    pub fn shows(self, diagnostic: Diagnostic) -> Diagnostic {
        let start = Place { line: self.number, column: 1 };
        diagnostic.showing(Excerpt::cut(self.text, start, vec![Mark::new(0..self.text.len(), "")]))
    }
}

/// The warnings of one file.
#[derive(Default)]
pub(in crate::scores) struct Warnings {
    pub warnings: Vec<Diagnostic>,
    pub skipped: usize,
}

impl Warnings {
    pub fn warn(&mut self, warning: impl FnOnce() -> Diagnostic) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning());
        }
    }
}

/// What a format's reader is asked for, and what it finds.
pub(super) struct Reading<'a> {
    pub wanted: &'a PartialSettings,
    pub options: &'a ImportOptions,
    /// What the table must agree with.
    pub stated: PartialSettings,
    /// What a new table would take.
    pub suggested: PartialSettings,
    pub rows: Vec<Draft>,
    /// What the table keeps once for all the rows.
    pub table_fields: Fields,
    /// Whether we wrote the file from a table, so that even an undated row is one of its entries.
    pub is_our_export: bool,
    pub notes: Warnings,
    /// Whether U+FFFD is the file's own text, and not what is left of bytes that did not decode.
    has_own_replacements: bool,
}

impl<'a> Reading<'a> {
    pub fn new(wanted: &'a PartialSettings, options: &'a ImportOptions, has_own_replacements: bool) -> Self {
        let (stated, suggested, rows, table_fields, is_our_export, notes) = Default::default();
        Self {
            wanted,
            options,
            stated,
            suggested,
            rows,
            table_fields,
            is_our_export,
            notes,
            has_own_replacements,
        }
    }

    /// Takes a line's result, or reports why it has none.
    ///
    /// A name that did not decode stops the import, since the file's other names may be as wrong without showing it.
    pub fn take(&mut self, line: Line<'_>, row: Result<Draft>) -> Result<()> {
        let check =
            |row: &Draft| row.player.as_deref().filter(|_| row.nonce.is_none()).map_or(Ok(()), check_name);
        match row.and_then(|row| check(&row).map(|()| row)) {
            Ok(row) => {
                self.check_decoded(line, row.player.as_deref().unwrap_or_default(), "the player's name")?;
                for text in row.other.values().chain(&row.record).chain(&row.signature) {
                    self.check_decoded(line, text.text(), "text that the entry keeps")?;
                }
                self.rows.push(row);
            }
            Err(error) => {
                self.notes.skipped += 1;
                let fault = error.into_diagnostic();
                let help = self
                    .check_decoded(line, &fault.message, "")
                    .err()
                    .and_then(|it| it.into_diagnostic().help);
                let warning = Diagnostic {
                    help: help.or(fault.help),
                    ..Diagnostic::warning(Code::LineSkipped, fault.message)
                };
                self.notes.warn(|| line.shows(warning));
            }
        }
        Ok(())
    }

    /// Refuses `text`, which is to be kept, if bytes of it did not decode.
    pub fn check_decoded(&self, line: Line<'_>, text: &str, what: &str) -> Result<()> {
        if !self.has_own_replacements && text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(line.shows(undecodable(what)).into());
        }
        Ok(())
    }

    /// The value of a score that is written as a whole number of points or seconds.
    pub fn whole_score(&self, text: &str) -> Result<i64> {
        let bad = |why: &str| Error::new(Code::BadValue, format!("the score {} {why}", quoted(text)));
        let score = whole_number(text).ok_or_else(|| bad("is not a whole number of 64 bits"))?;
        match self.wanted.unit.as_ref().filter(|unit| unit.is_time()) {
            Some(time) => {
                Unit::check(time, score.checked_mul(1000).ok_or_else(|| bad("is too long a time"))?)
            }
            None => Ok(score),
        }
    }

    /// Which of a file's categories to take. The unnamed one is `""`, and goes into a table of any category.
    pub fn choose_group<'g>(&mut self, groups: &BTreeSet<&'g str>) -> Result<&'g str> {
        let category = self.wanted.category.as_deref().filter(|name| !name.is_empty());
        let only = groups.first().copied().filter(|_| groups.len() == 1);
        let named = |name: &str| {
            let is_alike = |group: &&str| group.to_lowercase() == name.to_lowercase();
            groups.get(name).copied().or_else(|| groups.iter().copied().find(is_alike))
        };
        let chosen = match (self.options.group.as_deref(), category) {
            _ if groups.is_empty() => Some(""),
            (Some(name), _) => named(name),
            (None, Some(name)) => named(name).or(only.filter(|name| name.is_empty())),
            (None, None) if self.wanted.category.is_some() => named(""),
            (None, None) => only.or(named("")),
        };
        if let (None, Some(only), None) = (chosen, only, &self.options.group) {
            return Err(self.other_category(only));
        }
        let names = |except: Option<&str>| {
            let others = groups.iter().filter(|name| Some(**name) != except).take(20);
            list(
                others.map(|name| if name.is_empty() { "one without a name".into() } else { quoted(name) }),
                "and",
            )
        };
        let Some(chosen) = chosen else {
            let message = match self.options.group.as_deref().or(category) {
                Some(name) => format!("this file has no category {}, only {}", quoted(name), names(None)),
                None => format!("this file holds several categories: {}", names(None)),
            };
            return Err(Error::new(Code::WhichGroup, message).suggesting(Action::ChooseGroup, "choose one"));
        };
        if groups.len() > 1 && self.options.group.is_none() {
            let message = format!("the file's other categories are left out: {}", names(Some(chosen)));
            self.notes.warn(|| {
                Diagnostic::warning(Code::OtherGroups, message)
                    .suggesting(Action::ChooseCategory, "each needs a table of its own")
            });
        }
        self.suggested.category = Some(chosen.into());
        Ok(chosen)
    }

    /// The refusal of a file whose category is not the table's.
    pub fn other_category(&self, theirs: &str) -> Error {
        let shown = |name: &str| if name.is_empty() { "none".into() } else { quoted(name) };
        let ours = shown(self.wanted.category.as_deref().unwrap_or_default());
        Error::new(
            Code::TableMismatch,
            format!("the category differs: {} in this file, {ours} in the table", shown(theirs)),
        )
        .suggesting(
            Action::ChooseGroup,
            format!(
                "each category needs a table of its own; if they are the same, choose {}",
                quoted(theirs)
            ),
        )
    }
}

/// Decimal digits with an optional minus, and nothing else.
pub(super) fn whole_number(text: &str) -> Option<i64> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}
