//! Shows the problems in a verb's inputs as they come, and ends its JSON document.

use std::path::Path;

use serde_json::{Value, json};

use crate::common::console::{Console, Status};
use crate::common::findings::{Findings, InFile};
use crate::common::launch::{error_json, status_of};
use crate::common::style::{CAUTION, paint};
use parlour::diagnostic::{Code, Diagnostic};
use parlour::words::printable;
use parlour::{Error, Result};

pub struct Problems<'a> {
    pub console: &'a mut Console,
    findings: Findings,
    /// Whether faulty puzzles are being left out, so that each must be listed.
    lists_every_error: bool,
    /// The `diagnostics` list is open from the first one on.
    has_list: bool,
    first_error: Option<Error>,
    /// What the document tells even of a failure.
    fields: Value,
}

impl<'a> Problems<'a> {
    pub fn new(console: &'a mut Console, lists_every_error: bool) -> Self {
        Self {
            console,
            findings: Findings::default(),
            lists_every_error,
            has_list: false,
            first_error: None,
            fields: json!({}),
        }
    }

    /// Shows a problem on standard error, since standard output may be the converted file.
    pub fn report(&mut self, path: &Path, diagnostic: Diagnostic) -> Result<()> {
        if self.console.wants_json() {
            let is_first = !std::mem::replace(&mut self.has_list, true);
            self.console.json_text(if is_first { "{\"diagnostics\":[" } else { "," })?;
            self.console.json_value(&InFile { path: &path.to_string_lossy(), value: &diagnostic })?;
        } else if self.lists_every_error && diagnostic.is_error() {
            let line = diagnostic.place.map(|place| format!(":{}", place.line)).unwrap_or_default();
            let (path, message) = (path.to_string_lossy(), printable(&diagnostic.message));
            let label = paint(CAUTION, format_args!("left out[{}]", diagnostic.code));
            self.console.complain(format_args!("{label}: {}{line}: {message}", printable(&path)));
        } else {
            self.findings.show(self.console, path, &diagnostic);
        }
        if diagnostic.is_error() && self.first_error.is_none() {
            self.first_error = Some(Error::from(diagnostic).in_file(path));
        }
        Ok(())
    }

    /// Shows the warnings about a verb's result at `path`.
    pub fn warn(&mut self, path: &Path, warnings: Vec<Diagnostic>) -> Result<()> {
        warnings.into_iter().try_for_each(|warning| self.report(path, warning))
    }

    /// Counts the problems that were not shown.
    pub fn sum_up(&mut self) {
        std::mem::take(&mut self.findings).unshown().for_each(|line| self.console.notice(line));
    }

    /// Keeps `fields` for the document that reports `error`.
    pub fn with_fields(&mut self, fields: Value, error: Error) -> Error {
        self.fields = fields;
        error
    }

    /// Ends the verb with the fields of its result, or with its failure.
    pub fn conclude(mut self, outcome: Result<Value>) -> Result<Status> {
        self.sum_up();
        if !self.console.wants_json() {
            return outcome.map(|_| Status::Done);
        }
        let status = outcome.as_ref().map_or_else(status_of, |_| Status::Done);
        let fields = outcome.unwrap_or_else(|error| {
            // A script wants the cause under validate's code, rather than the count of faulty puzzles.
            let cause = self.first_error.filter(|_| error.code() == Code::InvalidPuzzles);
            self.fields["error"] = error_json(&cause.unwrap_or(error));
            self.fields
        });
        self.console.json_text(if self.has_list { "]" } else { "{\"diagnostics\":[]" })?;
        self.console.json_end(status == Status::Done, &fields)?;
        Ok(status)
    }
}

/// Adds the way out to the error that counts the faulty puzzles.
pub fn suggest_skipping(error: Error) -> Error {
    match error.code() == Code::InvalidPuzzles {
        true => error.with_help("nothing was saved; fix what is faulty, or leave it out with --skip-invalid"),
        false => error,
    }
}
