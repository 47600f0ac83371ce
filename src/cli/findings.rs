//! Keeps a terminal readable when thousands of diagnostics share a code.

use std::path::Path;

use super::render;
use super::style::{STRONG, paint};
use crate::diagnostic::Diagnostic;
use crate::support::words::number;

const SHOWN_PER_CODE: u64 = 5;

#[derive(Default)]
pub(super) struct Findings {
    /// In order of first appearance.
    counts: Vec<(&'static str, u64)>,
    pub errors: u64,
    pub warnings: u64,
}

impl Findings {
    /// Counts `diagnostic`, and gives its text if it is among the first few of its code.
    pub fn add(&mut self, path: &Path, diagnostic: &Diagnostic) -> Option<String> {
        *if diagnostic.is_error() { &mut self.errors } else { &mut self.warnings } += 1;
        let known = self.counts.iter().position(|(code, _)| *code == diagnostic.code);
        let index = known.unwrap_or_else(|| {
            self.counts.push((diagnostic.code, 0));
            self.counts.len() - 1
        });
        self.counts[index].1 += 1;
        (self.counts[index].1 <= SHOWN_PER_CODE).then(|| render::diagnostic(Some(path), diagnostic) + "\n")
    }

    /// A line for each code that has more diagnostics than were shown.
    pub fn unshown(&self) -> impl Iterator<Item = String> {
        self.counts.iter().filter(|(_, count)| *count > SHOWN_PER_CODE).map(|(code, count)| {
            let rest = number(count - SHOWN_PER_CODE);
            format!("{}: {rest} more `{code}` not shown; --json lists them all", paint(STRONG, "note"))
        })
    }
}
