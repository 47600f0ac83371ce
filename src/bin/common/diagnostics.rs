//! Keeps a terminal readable when thousands of diagnostics share a code.

use std::path::Path;

use parlour::diagnostic::Diagnostic;
use parlour::words::number;

use super::console::Console;
use super::render;
use super::style::{STRONG, paint};

const SHOWN_PER_CODE: u64 = 5;

#[derive(Default)]
pub struct DiagnosticLimit {
    /// In order of first appearance.
    counts: Vec<(&'static str, u64)>,
}

impl DiagnosticLimit {
    /// Counts `diagnostic`, and gives its text if it is among the first few of its code.
    pub fn add<'a>(&mut self, path: impl Into<Option<&'a Path>>, diagnostic: &Diagnostic) -> Option<String> {
        let known = self.counts.iter().position(|(code, _)| *code == diagnostic.code);
        let index = known.unwrap_or_else(|| {
            self.counts.push((diagnostic.code, 0));
            self.counts.len() - 1
        });
        self.counts[index].1 += 1;
        (self.counts[index].1 <= SHOWN_PER_CODE).then(|| render::diagnostic(path.into(), diagnostic) + "\n")
    }

    /// Like [`DiagnosticLimit::add`], for a verb whose results are something else: the text goes to standard error.
    pub fn show<'a>(
        &mut self,
        console: &mut Console,
        path: impl Into<Option<&'a Path>>,
        diagnostic: &Diagnostic,
    ) {
        match self.add(path, diagnostic) {
            Some(text) if diagnostic.is_error() => console.complain(text),
            Some(text) => console.notice(text),
            None => {}
        }
    }

    /// A line for each code that has more diagnostics than were shown.
    pub fn unshown(&self) -> impl Iterator<Item = String> {
        self.counts.iter().filter(|(_, count)| *count > SHOWN_PER_CODE).map(|(code, count)| {
            let rest = number(count - SHOWN_PER_CODE);
            format!("{}: {rest} more `{code}` not shown; --json lists them all", paint(STRONG, "note"))
        })
    }
}

/// Shows the first few `warnings` of each code on standard error. `--json` has them in its document instead.
pub fn report_warnings(console: &mut Console, path: &Path, warnings: &[Diagnostic]) {
    if !console.wants_json() {
        let mut limit = DiagnosticLimit::default();
        warnings.iter().for_each(|warning| limit.show(console, path, warning));
        limit.unshown().for_each(|text| console.notice(text));
    }
}
