//! The findings of a verb that checks its input before it makes a file.

use std::path::Path;

use serde::Serialize;
use serde_json::json;

use crate::cli::console::{Console, Status};
use crate::cli::findings::Findings;
use crate::cli::{files, launch};
use crate::diagnostic::Diagnostic;
use crate::{Error, Result};

/// Prints findings as they come: to standard error, or as the first field of the JSON document.
pub(super) struct Report<'a> {
    console: &'a mut Console,
    findings: Findings,
}

impl<'a> Report<'a> {
    pub fn new(console: &'a mut Console, output: &Path) -> Result<Self> {
        if console.wants_json() && files::is_standard(output) {
            return Err(Error::usage("--json and `-o -` cannot share standard output"));
        }
        Ok(Self { console, findings: Findings::default() })
    }

    pub fn add(&mut self, path: &Path, diagnostic: &Diagnostic) -> Result<()> {
        #[derive(Serialize)]
        struct Finding<'a> {
            path: &'a str,
            #[serde(flatten)]
            diagnostic: &'a Diagnostic,
        }
        if self.console.wants_json() {
            self.console.json_text(if self.console.json_begun() { "," } else { r#"{"diagnostics":["# })?;
            return self.console.json_value(&Finding { path: &path.to_string_lossy(), diagnostic });
        }
        match self.findings.add(path, diagnostic) {
            Some(text) if diagnostic.is_error() => self.console.complain(text),
            Some(text) => self.console.notice(text),
            None => {}
        }
        Ok(())
    }

    /// Ends with the fields of `outcome` in JSON, or else with what `describe` says of it.
    pub fn finish<T: Serialize>(
        self,
        outcome: Result<T>,
        describe: impl FnOnce(&mut Console, T),
    ) -> Result<Status> {
        let Self { console, findings } = self;
        if !console.wants_json() {
            findings.unshown().for_each(|note| console.notice(note));
            describe(console, outcome?);
            return Ok(Status::Done);
        }
        let (status, fields) = match outcome {
            Ok(fields) => (Status::Done, json!(fields)),
            Err(error) => (launch::status_of(&error), json!({"error": launch::error_json(&error)})),
        };
        console.json_text(if console.json_begun() { "]" } else { r#"{"diagnostics":[]"# })?;
        for (key, value) in fields.as_object().into_iter().flatten() {
            console.json_text(&format!(",\"{key}\":"))?;
            console.json_value(value)?;
        }
        console.json_text(&format!(",\"ok\":{}}}\n", status == Status::Done))?;
        Ok(status)
    }
}
