//! `spp validate`.

use std::io;
use std::path::{Path, PathBuf};

use crate::Threads;
use crate::common::console::{Console, Status};
use crate::common::findings::Findings;
use crate::common::style::{BAD, GOOD, STRONG, paint};
use crate::common::{files, launch, render};
use crate::pack_file::packs_at;
use parlour::publish::{self, Checked};
use parlour::spp::{CheckOptions, Summary, Validator};
use parlour::words::count;
use parlour::{Encoding, Error, Result};

/// Check packs: their XML, their structure, and that each puzzle has one solution
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spp validate Acme-Easy.spp\n  spp validate --strict --allow mixed-ratings packs/"
)]
pub struct Validate {
    /// Packs, folders of packs, .cab or .zip archives, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Leave out this warning; may be repeated
    #[arg(long, value_name = "CODE", value_delimiter = ',')]
    allow: Vec<String>,
    /// Also find puzzles that are others in disguise or share a solution, and ratings far from ours (slower)
    #[arg(long)]
    deep: bool,
    /// The encoding of the names in archives, such as shift_jis; a pack must declare its own
    #[arg(long, value_name = "LABEL", default_value = "utf-8")]
    encoding: Encoding,
    #[command(flatten)]
    threads: Threads,
}

impl Validate {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let Self { paths, strict, allow, deep, encoding, threads } = self;
        let mut validator =
            Validator::new(options!(CheckOptions { strict, deep, allow, encoding, threads: threads.get() }))?;
        let inputs: Vec<_> = paths.iter().flat_map(|path| packs_at(path)).collect();
        let progress = console.progress("checking", files::total_size(inputs.iter().flatten()));
        let mut report = Report::begin(console);
        for input in inputs {
            let checked = input.and_then(|path| {
                progress.say(&path.to_string_lossy());
                let name = Some(path.as_path()).filter(|path| !files::is_standard(path));
                let source = progress.counting(files::open_seekable(&path)?);
                publish::check(&mut validator, name, source, |event| report.add(event))
                    .map_err(|error| error.in_file(files::name(&path)))
            });
            if let Err(error) = checked {
                report.fail(error);
            }
        }
        report.finish()
    }
}

/// Prints findings as they come, as text or as JSON.
struct Report<'a> {
    console: &'a mut Console,
    findings: Findings,
    /// The pack under way, and whether it has a diagnostic yet.
    current: Option<(PathBuf, bool)>,
    packs: u64,
    invalid: u64,
    puzzles: u64,
    /// That of the first error, or else of the first warning, and whether it is an error's.
    first_code: Option<(&'static str, bool)>,
    unreadable: Option<Error>,
    /// Checking goes on when output fails, so that the exit code is still the verdict after a closed pipe.
    output: Result<()>,
}

impl<'a> Report<'a> {
    fn begin(console: &'a mut Console) -> Self {
        let output = if console.wants_json() { console.json_text(r#"{"files":["#) } else { Ok(()) };
        let findings = Findings::default();
        Self {
            console,
            findings,
            current: None,
            packs: 0,
            invalid: 0,
            puzzles: 0,
            first_code: None,
            unreadable: None,
            output,
        }
    }

    fn add(&mut self, event: Checked) -> Result<()> {
        if self.output.is_ok() {
            self.output =
                if self.console.wants_json() { self.print_json(&event) } else { self.print_text(&event) };
        }
        match event {
            Checked::Started(path) => self.current = Some((path, false)),
            Checked::Found(diagnostic) => {
                self.current.iter_mut().for_each(|(_, has_any)| *has_any = true);
                self.first_code.take_if(|(_, is_error)| diagnostic.is_error() && !*is_error);
                self.first_code.get_or_insert((diagnostic.code, diagnostic.is_error()));
            }
            Checked::Finished(summary) => {
                self.current = None;
                self.packs += 1;
                self.invalid += u64::from(!summary.ok);
                self.puzzles += summary.puzzles;
            }
        }
        Ok(())
    }

    fn print_json(&mut self, event: &Checked) -> Result<()> {
        match event {
            Checked::Started(path) => {
                self.console.json_text(if self.packs == 0 { r#"{"path":"# } else { r#",{"path":"# })?;
                self.console.json_value(&path.to_string_lossy())?;
                self.console.json_text(r#","diagnostics":["#)
            }
            Checked::Found(diagnostic) => {
                self.console.json_text(if matches!(self.current, Some((_, true))) { "," } else { "" })?;
                self.console.json_value(diagnostic)
            }
            Checked::Finished(Summary { ok, puzzles, errors, warnings, .. }) => self.console.json_text(
                &format!(r#"],"puzzles":{puzzles},"errors":{errors},"warnings":{warnings},"ok":{ok}}}"#),
            ),
        }
    }

    fn print_text(&mut self, event: &Checked) -> Result<()> {
        let path = self.current.as_ref().map_or(Path::new(""), |(path, _)| path);
        match event {
            Checked::Started(_) => Ok(()),
            Checked::Found(diagnostic) => {
                self.findings.add(path, diagnostic).map_or(Ok(()), |text| self.console.line(text))
            }
            Checked::Finished(summary) => {
                let line = format!("{}: {}", paint(STRONG, path.display()), verdict(summary));
                self.console.line(line)
            }
        }
    }

    /// A path that leads to no pack is a finding. One that cannot be read is trouble.
    fn fail(&mut self, error: Error) {
        if self.current.is_some() {
            let _ = self.add(Checked::Finished(Summary::default()));
        }
        if error.is_io() {
            self.console.complain(render::diagnostic(error.path(), error.diagnostic()));
            self.unreadable.get_or_insert(error);
        } else {
            let path = error.path().unwrap_or(Path::new("")).to_owned();
            let _ = publish::refuse(path, error.into_diagnostic(), &mut |event| self.add(event));
        }
    }

    fn finish(mut self) -> Result<Status> {
        let status = match (&self.unreadable, self.invalid) {
            (Some(_), _) => Status::Trouble,
            (None, 0) => Status::Done,
            (None, _) => Status::Invalid,
        };
        let printed = std::mem::replace(&mut self.output, Ok(())).and_then(|()| self.print_ending(status));
        match printed {
            Err(error) if error.io_kind() != Some(io::ErrorKind::BrokenPipe) => Err(error),
            _ => Ok(status),
        }
    }

    fn print_ending(&mut self, status: Status) -> Result<()> {
        if self.console.wants_json() {
            self.console.json_text("]")?;
            if let Some(error) = &self.unreadable {
                self.console.json_text(r#","error":"#)?;
                self.console.json_value(&launch::error_json(error))?;
            }
            return self.console.json_text(&format!(",\"ok\":{}}}\n", status == Status::Done));
        }
        if self.packs > 1 {
            let invalid = if self.invalid == 0 {
                paint(GOOD, "all valid")
            } else {
                paint(BAD, format!("{} invalid", self.invalid))
            };
            self.console.line(format!(
                "\n{} with {}: {invalid}",
                count(self.packs, "pack"),
                count(self.puzzles, "puzzle")
            ))?;
        }
        self.findings.unshown().try_for_each(|note| self.console.line(note))?;
        if let Some((code, _)) = self.first_code {
            self.console.notice(format!("For more about a code, try `spp explain {code}`."));
        }
        Ok(())
    }
}

/// Such as `invalid (20 puzzles, 2 errors, 1 warning)`.
fn verdict(summary: &Summary) -> String {
    let verdict = match summary {
        Summary { ok: true, .. } => paint(GOOD, "valid"),
        Summary { errors: 0, warnings: 0, .. } => return paint(BAD, "not read to its end"),
        Summary { errors: 0, .. } => paint(BAD, "invalid under --strict"),
        _ => paint(BAD, "invalid"),
    };
    let counts = [(summary.puzzles, "puzzle"), (summary.errors, "error"), (summary.warnings, "warning")];
    let counts: Vec<_> = counts
        .into_iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, noun)| count(number, noun))
        .collect();
    format!("{verdict} ({})", counts.join(", "))
}
