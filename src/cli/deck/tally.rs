//! The failures of a verb that goes on with its other files.

use std::path::Path;

use serde_json::{Value, json};

use crate::cli::console::{Console, Status};
use crate::cli::launch::{error_json, status_of};
use crate::cli::{files, render};
use crate::{Error, Result};

/// One JSON record for each file, and the worst status so far.
pub(super) struct Tally {
    files: Vec<Value>,
    first_error: Option<Value>,
    status: Status,
}

impl Tally {
    pub fn new() -> Self {
        Self { files: Vec::new(), first_error: None, status: Status::Done }
    }

    pub fn pass(&mut self, path: &Path, mut fields: Value) {
        fields["path"] = json!(files::name(path).to_string_lossy());
        self.files.push(fields);
    }

    pub fn fail(&mut self, path: &Path, error: &Error, console: &mut Console) {
        if !console.wants_json() {
            console.complain(render::diagnostic(error.path(), error.diagnostic()));
        }
        self.worsen(status_of(error));
        self.first_error.get_or_insert_with(|| error_json(error));
        self.pass(path, json!({ "error": error_json(error) }));
    }

    pub fn worsen(&mut self, status: Status) {
        if self.status != Status::Trouble {
            self.status = status;
        }
    }

    /// Prints `fields` with the files. The first failure is also the `error`, as with a verb that stops at it.
    pub fn finish(self, mut fields: Value, console: &mut Console) -> Result<Status> {
        fields["files"] = Value::Array(self.files);
        if let Some(error) = self.first_error {
            fields["error"] = error;
        }
        console.json(self.status == Status::Done, fields)?;
        Ok(self.status)
    }
}
