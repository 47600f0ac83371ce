//! The account of a verb that takes several files, and goes on when one of them fails.

use std::fmt::Display;
use std::path::Path;

use serde_json::{Value, json};

use super::console::{Console, Status};
use super::findings::Findings;
use super::launch::{error_json, status_of};
use super::style::{BAD, GOOD, PLAIN, STRONG, paint};
use super::{files, render};
use parlour::diagnostic::Diagnostic;
use parlour::{Error, Result};

/// One JSON record for each file, and the worst status so far.
pub struct Batch {
    files: Vec<Value>,
    findings: Findings,
    first_error: Option<Value>,
    status: Status,
}

/// What a check made of a file that it could read.
pub struct Checked {
    /// Such as `a table of pig with 3 entries`.
    pub summary: String,
    pub fields: Value,
    pub diagnostics: Vec<Diagnostic>,
}

impl Batch {
    pub fn new() -> Self {
        Self { files: Vec::new(), findings: Findings::default(), first_error: None, status: Status::Done }
    }

    pub fn pass(&mut self, path: &Path, fields: Value) {
        self.record(path, fields, &[]);
    }

    /// Shows `error` on standard error. `fields` tell what was done before it.
    pub fn fail(&mut self, path: &Path, fields: Value, error: &Error, console: &mut Console) {
        if !console.wants_json() {
            console.complain(render::diagnostic(error.path(), error.diagnostic()));
        }
        self.worsen(status_of(error));
        self.first_error.get_or_insert_with(|| error_json(error));
        self.record(path, fields, std::slice::from_ref(error.diagnostic()));
    }

    /// For a verb whose results are its findings: prints them, and then the verdict, which is `praise` at best.
    pub fn judge(
        &mut self,
        path: &Path,
        praise: &str,
        checked: Result<Checked>,
        console: &mut Console,
    ) -> Result<()> {
        let Checked { summary, fields, diagnostics } = match checked {
            Ok(checked) => checked,
            Err(error) if status_of(&error) == Status::Trouble => {
                self.fail(path, json!({}), &error, console);
                return Ok(());
            }
            Err(error) => Checked {
                summary: String::new(),
                fields: json!({}),
                diagnostics: vec![error.into_diagnostic()],
            },
        };
        let name = files::name(path);
        diagnostics
            .iter()
            .filter_map(|it| self.findings.add(name, it))
            .try_for_each(|text| console.line(text))?;
        let verdict = match diagnostics.iter().find(|diagnostic| diagnostic.is_error()) {
            Some(fault) => {
                self.worsen(Status::Invalid);
                self.first_error.get_or_insert_with(|| error_json(&Error::from(fault.clone()).in_file(name)));
                paint(BAD, "invalid")
            }
            None => paint(GOOD, praise),
        };
        self.record(path, fields, &diagnostics);
        let summary = if summary.is_empty() { summary } else { paint(PLAIN, format_args!(" ({summary})")) };
        console.line(outcome(path, verdict + &summary))
    }

    pub fn worsen(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Prints `fields` with the files. The first failure is also the `error`, as with a verb that stops at it.
    pub fn finish(self, mut fields: Value, console: &mut Console) -> Result<Status> {
        self.findings.unshown().try_for_each(|note| console.line(note))?;
        fields["files"] = Value::Array(self.files);
        if let Some(error) = self.first_error {
            fields["error"] = error;
        }
        console.json(self.status == Status::Done, fields)?;
        Ok(self.status)
    }

    fn record(&mut self, path: &Path, mut fields: Value, diagnostics: &[Diagnostic]) {
        fields["path"] = json!(files::name(path).to_string_lossy());
        fields["ok"] = json!(!diagnostics.iter().any(Diagnostic::is_error));
        fields["diagnostics"] = json!(diagnostics);
        self.files.push(fields);
    }
}

/// The line that tells how it went with one of several files.
pub fn outcome(path: &Path, text: impl Display) -> String {
    format!("{}: {text}", paint(STRONG, files::name(path).display()))
}
