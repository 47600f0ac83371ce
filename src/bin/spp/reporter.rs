//! Shows the problems in a job's inputs as they come, and then its report.

use std::path::Path;

use parlour::Result;
use parlour::diagnostic::Code;
use parlour::publish::{FileDiagnostic, Outcome};
use parlour::store::Inputs;
use parlour::words::printable;
use serde::Serialize;
use serde_json::json;

use crate::common::console::{Console, Status};
use crate::common::diagnostics::DiagnosticLimit;
use crate::common::launch::{error_json, status_of};
use crate::common::render;
use crate::common::style::{CAUTION, paint};
use crate::json_list::JsonList;

pub struct Reporter<'a> {
    pub console: &'a mut Console,
    limit: DiagnosticLimit,
    list: JsonList,
    /// Whether faulty puzzles are being left out, so that each must be listed.
    lists_every_error: bool,
    first_error: Option<FileDiagnostic>,
}

impl Reporter<'_> {
    /// Runs a `job` that ends with [`Reporter::finish`], or else fails.
    pub fn run(
        console: &mut Console,
        lists_every_error: bool,
        job: impl FnOnce(&mut Reporter) -> Result<Status>,
    ) -> Result<Status> {
        let (limit, list) = (DiagnosticLimit::default(), JsonList::new("diagnostics"));
        let mut reporter = Reporter { console, limit, list, lists_every_error, first_error: None };
        job(&mut reporter).or_else(|error| {
            // A script wants the cause under validate's code, rather than the count of faulty puzzles.
            let cause = reporter.first_error.take().filter(|_| error.code() == Code::InvalidPuzzles);
            let cause = cause.map_or_else(|| error_json(&error), |cause| json!(cause));
            reporter.finish(json!({ "ok": false, "error": cause }))?;
            if reporter.console.wants_json() { Ok(status_of(&error)) } else { Err(error) }
        })
    }

    /// Shows a problem on standard error, since standard output may be the converted file.
    pub fn report(&mut self, problem: FileDiagnostic) -> Result<()> {
        let diagnostic = &problem.diagnostic;
        if self.console.wants_json() {
            self.list.push(self.console, &problem)?;
        } else if self.lists_every_error && diagnostic.is_error() {
            let line = diagnostic.place.map(|place| format!(":{}", place.line)).unwrap_or_default();
            let (path, message) =
                (problem.path.as_deref().unwrap_or_default(), printable(&diagnostic.message));
            let label = paint(CAUTION, format_args!("left out[{}]", diagnostic.code));
            self.console.complain(format_args!("{label}: {}{line}: {message}", printable(path)));
        } else {
            self.limit.show(self.console, path_of(&problem), diagnostic);
        }
        if diagnostic.is_error() {
            self.first_error.get_or_insert(problem);
        }
        Ok(())
    }

    /// Counts the problems that were not shown, or ends the JSON document with the fields of `report`.
    pub fn finish(&mut self, report: impl Serialize) -> Result<()> {
        std::mem::take(&mut self.limit).unshown().for_each(|line| self.console.notice(line));
        if self.console.wants_json() {
            let mut fields = json!(report);
            fields["ok"] = json!(fields["ok"] != false);
            self.list.finish(self.console, &fields)?;
        }
        self.console.finish()
    }
}

pub fn path_of(problem: &FileDiagnostic) -> Option<&Path> {
    problem.path.as_deref().map(Path::new)
}

/// Shows a failure that a report holds, unless the report is printed as JSON.
pub fn complain(console: &mut Console, error: Option<&FileDiagnostic>) {
    if let Some(error) = error.filter(|_| !console.wants_json()) {
        console.complain(render::diagnostic(path_of(error), &error.diagnostic));
    }
}

pub fn status(outcome: &Outcome) -> Status {
    match (outcome.ok, outcome.has_trouble) {
        (true, _) => Status::Done,
        (false, false) => Status::Invalid,
        (false, true) => Status::Trouble,
    }
}

/// Starts a bar for a job that reads all the `inputs` so many `times`.
pub fn show_progress(console: &mut Console, label: &str, inputs: &[&Inputs], times: u64) {
    let progress = console.progress(label, inputs.iter().map(|inputs| Some(inputs.size()? * times)).sum());
    for inputs in inputs {
        let progress = progress.clone();
        inputs.watch(move |path, bytes| {
            progress.say(&path.to_string_lossy());
            progress.advance(bytes);
        });
    }
}
