//! The exit status of a verb that takes several files, and goes on when one of them fails.

use parlour::{Error, Result};
use serde::Serialize;
use serde_json::Value;

use crate::common::console::{Console, Status};
use crate::common::launch::{error_json, status_of};
use crate::common::render;

#[derive(Default)]
pub struct Failures {
    worst: Option<Status>,
    first: Option<Value>,
}

impl Failures {
    pub fn count(&mut self, error: &Error) {
        self.worst = self.worst.max(Some(status_of(error)));
        self.first.get_or_insert_with(|| error_json(error));
    }

    /// Counts `error`, and shows it on standard error unless the JSON has it.
    pub fn show(&mut self, error: &Error, console: &mut Console) {
        self.count(error);
        if !console.wants_json() {
            console.complain(render::diagnostic(error.path(), error.diagnostic()));
        }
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
        let status = self.worst.map_or(at_best, |worst| worst.max(at_best));
        console.json(status == Status::Done, Document { report, error: self.first })?;
        Ok(status)
    }
}
