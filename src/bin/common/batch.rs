//! The output and exit status of a verb that takes several files, and goes on when one of them fails.

use std::fmt::Display;
use std::path::Path;

use parlour::diagnostic::Diagnostic;
use parlour::{Error, Result};
use serde::Serialize;
use serde_json::Value;

use super::console::{Console, Status};
use super::diagnostics::DiagnosticLimit;
use super::launch::{error_json, status_of};
use super::style::{BAD, GOOD, PLAIN, STRONG, paint};
use super::{files, render};

#[derive(Default)]
pub struct Batch {
    limit: DiagnosticLimit,
    worst: Option<Status>,
    first_error: Option<Value>,
}

impl Batch {
    /// Counts `error`, and shows it on standard error unless the JSON has it.
    pub fn fail(&mut self, error: &Error, console: &mut Console) {
        self.count(error);
        if !console.wants_json() {
            console.complain(render::diagnostic(error.path(), error.diagnostic()));
        }
    }

    /// Prints the diagnostics of a `checked` file, and then its verdict, which is `praise` at best, with its summary.
    pub fn judge(
        &mut self,
        path: &Path,
        praise: &str,
        checked: Result<(&str, &[Diagnostic]), &Error>,
        console: &mut Console,
    ) -> Result<()> {
        let (summary, diagnostics) = match checked {
            Ok((summary, diagnostics)) => (paint(PLAIN, format_args!(" ({summary})")), diagnostics),
            Err(error) if status_of(error) == Status::Trouble => {
                self.fail(error, console);
                return Ok(());
            }
            Err(error) => (String::new(), std::slice::from_ref(error.diagnostic())),
        };
        diagnostics
            .iter()
            .filter_map(|it| self.limit.add(path, it))
            .try_for_each(|text| console.line(text))?;
        let error = diagnostics.iter().find(|diagnostic| diagnostic.is_error());
        error.inspect(|&error| self.count(&Error::from(error.clone()).in_file(path)));
        let verdict = if error.is_some() { paint(BAD, "invalid") } else { paint(GOOD, praise) };
        console.line(outcome(path, verdict + &summary))
    }

    /// Prints `report`, with the first failure as `error`. The status is no better than `at_best`.
    pub fn finish(self, at_best: Status, report: impl Serialize, console: &mut Console) -> Result<Status> {
        #[derive(Serialize)]
        struct Document<T> {
            #[serde(flatten)]
            report: T,
            #[serde(skip_serializing_if = "Option::is_none")]
            error: Option<Value>,
        }
        self.limit.unshown().try_for_each(|note| console.line(note))?;
        let status = self.worst.map_or(at_best, |worst| worst.max(at_best));
        console.json(status == Status::Done, Document { report, error: self.first_error })?;
        Ok(status)
    }

    fn count(&mut self, error: &Error) {
        self.worst = self.worst.max(Some(status_of(error)));
        self.first_error.get_or_insert_with(|| error_json(error));
    }
}

/// The line that tells how it went with one of several files.
pub fn outcome(path: &Path, text: impl Display) -> String {
    format!("{}: {text}", paint(STRONG, files::name(path).display()))
}
