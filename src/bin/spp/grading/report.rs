//! What `spp rate` prints, as the results come.

use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::SpooledTempFile;

use super::histogram::Histogram;
use crate::common::console::{Console, Status};
use crate::common::findings::{Findings, InFile};
use crate::common::style::{FAINT, STRONG, paint};
use crate::common::{launch, render};
use parlour::diagnostic::Diagnostic;
use parlour::publish::{Rated, RatedPuzzle};
use parlour::sudoku::{Grade, Step, Technique};
use parlour::words::count;
use parlour::{Error, Result};

const HEADER: &str = "     #  rating  ladder   effort  hardest step                 puzzle";

pub struct Report<'a> {
    console: &'a mut Console,
    lists_puzzles: bool,
    names_files: bool,
    path: PathBuf,
    has_heading: bool,
    histogram: Histogram,
    findings: Findings,
    /// In JSON they follow the puzzles, so they wait here, one a line, and on disk if they are many.
    diagnostics: BufWriter<SpooledTempFile>,
    written: Vec<Value>,
    first_failure: Option<Error>,
    status: Status,
    /// The first failure to print, after which nothing more is.
    output: Result<()>,
}

impl<'a> Report<'a> {
    pub fn begin(console: &'a mut Console, lists_puzzles: bool, names_files: bool) -> Self {
        Self {
            output: if console.wants_json() { console.json_text(r#"{"puzzles":["#) } else { Ok(()) },
            console,
            lists_puzzles,
            names_files,
            path: PathBuf::new(),
            has_heading: false,
            histogram: Histogram::default(),
            findings: Findings::default(),
            diagnostics: BufWriter::new(SpooledTempFile::new(1 << 20)),
            written: Vec::new(),
            first_failure: None,
            status: Status::Done,
        }
    }

    pub fn rated(&self) -> u64 {
        self.histogram.total()
    }

    pub fn is_unread(&self) -> bool {
        self.output.is_err() || self.console.is_unread()
    }

    pub fn start_file(&mut self, path: &Path) {
        (self.path, self.has_heading) = (path.to_owned(), false);
    }

    pub fn add(&mut self, rated: &Rated) {
        match rated {
            Rated::Puzzle(rated) => {
                if self.lists_puzzles {
                    self.print(|report| report.list(rated));
                }
                self.histogram.add(rated.grade.rating);
            }
            Rated::Problem(problem) => {
                self.status =
                    self.status.max(if problem.is_error() { Status::Invalid } else { Status::Done });
                if problem.is_error() && self.first_failure.is_none() {
                    self.first_failure = Some(Error::from(problem.clone()).in_file(&self.path));
                }
                self.print(|report| report.problem(problem));
            }
        }
    }

    /// The file under way could not be read to its end, or not be written.
    pub fn fail(&mut self, error: Error) {
        self.status = self.status.max(launch::status_of(&error));
        if self.console.wants_json() {
            self.print(|report| report.problem(error.diagnostic()));
        } else {
            self.console.complain(render::diagnostic(error.path(), error.diagnostic()));
        }
        self.first_failure.get_or_insert(error);
    }

    /// How many of the pack's ratings `--write` changed, unless an error in it stood in the way.
    pub fn wrote(&mut self, changed: Option<u64>) {
        let outcome = match changed {
            None => "left as it is, since not every puzzle could be rated".to_owned(),
            Some(0) => "its ratings are right already".to_owned(),
            Some(changed) => format!("{} changed", count(changed, "rating")),
        };
        self.written.push(json!({ "path": self.path.to_string_lossy(), "changed": changed.unwrap_or(0) }));
        self.print(|report| {
            report.console.line(format!("{}: {outcome}", paint(STRONG, report.path.display())))
        });
    }

    pub fn finish(mut self) -> Result<Status> {
        self.print(if self.console.wants_json() { Self::end_json } else { Self::end_text });
        self.output.map(|()| self.status)
    }

    fn print(&mut self, print: impl FnOnce(&mut Self) -> Result<()>) {
        if self.output.is_ok() {
            self.output = print(self);
        }
    }

    fn list(&mut self, rated: &RatedPuzzle) -> Result<()> {
        if self.console.wants_json() {
            self.console.json_text(if self.rated() == 0 { "" } else { "," })?;
            return self.console.json_value(&InFile { value: rated, path: &self.path.to_string_lossy() });
        }
        let starts_file = !std::mem::replace(&mut self.has_heading, true);
        if self.rated() > 0 && (starts_file || rated.steps.is_some()) {
            self.console.line("")?;
        }
        if starts_file && self.names_files {
            self.console.line(paint(STRONG, self.path.display()))?;
        }
        if let Some(steps) = &rated.steps {
            return self.explain(rated, steps);
        }
        if starts_file {
            self.console.line(paint(FAINT, HEADER))?;
        }
        let RatedPuzzle { number, puzzle, grade: grade @ Grade { rating, ladder, .. }, .. } = rated;
        let (effort, hardest) = (duration(grade.effort), hardest(grade));
        self.console.line(format_args!(
            "{number:>6}  {rating:>6}  {ladder:>6.1}  {effort:>7}  {hardest:<27}  {puzzle}"
        ))
    }

    fn explain(
        &mut self,
        RatedPuzzle { number, puzzle, grade, .. }: &RatedPuzzle,
        steps: &[Step],
    ) -> Result<()> {
        let title = paint(STRONG, format_args!("Puzzle {number}: rating {}", grade.rating));
        let (ladder, hardest, effort) = (grade.ladder, hardest(grade), duration(grade.effort));
        self.console
            .line(format_args!("{title}, ladder {ladder:.1} ({hardest}), effort {effort}\n\n{puzzle:#}\n"))?;
        (1..).zip(steps).try_for_each(|(number, step)| {
            let name = format!("{:>4.1} {}:", step.ladder, step.technique);
            let name = paint(if step.ladder >= ladder && ladder > 1.5 { STRONG } else { FAINT }, name);
            self.console.line(format_args!("{number:>3}. {name} {step}"))
        })
    }

    fn problem(&mut self, problem: &Diagnostic) -> Result<()> {
        if self.console.wants_json() {
            let value = InFile { value: problem, path: &self.path.to_string_lossy() };
            serde_json::to_writer(&mut self.diagnostics, &value).map_err(io::Error::from)?;
            return Ok(self.diagnostics.write_all(b"\n")?);
        }
        self.findings.show(self.console, &self.path, problem);
        Ok(())
    }

    fn end_text(&mut self) -> Result<()> {
        if self.rated() > u64::from(self.lists_puzzles) {
            let gap = if self.lists_puzzles { "\n" } else { "" };
            let title = paint(STRONG, format_args!("{} rated", count(self.rated(), "puzzle")));
            self.console.line(format_args!("{gap}{title}\n{}", self.histogram))?;
        }
        self.findings.unshown().for_each(|note| self.console.notice(note));
        Ok(())
    }

    fn end_json(&mut self) -> Result<()> {
        self.console.json_text(r#"],"diagnostics":["#)?;
        self.diagnostics.rewind()?;
        for (index, line) in BufReader::new(self.diagnostics.get_mut()).lines().enumerate() {
            self.console.json_text(if index == 0 { "" } else { "," })?;
            self.console.json_value(&serde_json::from_str::<Value>(&line?).map_err(io::Error::from)?)?;
        }
        self.console.json_text("]")?;
        let mut fields = json!({ "histogram": self.histogram });
        if !self.written.is_empty() {
            fields["written"] = json!(self.written);
        }
        if let Some(failure) = &self.first_failure {
            fields["error"] = launch::error_json(failure);
        }
        self.console.json_end(self.status == Status::Done, &fields)
    }
}

fn hardest(grade: &Grade) -> String {
    if grade.hardest == Technique::Trial { "beyond the ladder".to_owned() } else { grade.hardest.to_string() }
}

/// `4m37s`.
fn duration(seconds: f64) -> String {
    let seconds = seconds.round() as u64;
    format!("{}m{:02}s", seconds / 60, seconds % 60)
}
