//! `spp validate`.

use std::path::{Path, PathBuf};

use parlour::diagnostic::Diagnostic;
use parlour::publish::{self, Checked, PackReport, ValidateOptions, Validation, Wanted};
use parlour::store::{Fixing, Inputs};
use parlour::words::count;
use parlour::{Encoding, Error, Result};
use serde_json::json;

use crate::common::console::{Console, Status};
use crate::common::diagnostics::DiagnosticLimit;
use crate::common::style::{BAD, GOOD, STRONG, paint};
use crate::common::{files, render};
use crate::findings::{Findings, OutputFormat};
use crate::fix::{FixFlags, Fixable};
use crate::flags::Threads;
use crate::json_list::JsonList;
use crate::reporter::{complain, path_of, show_progress, status};
use crate::verdicts;

/// Check packs: their XML, their structure, and that each puzzle has one solution
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spp validate Acme-Easy.spp\n  spp validate --strict --allow mixed-ratings packs/\n  \
                  spp validate --fix packs/\n  spp validate --unsafe-fixes --diff Acme-Easy.spp"
)]
pub struct Validate {
    /// Packs, CSV and other puzzle files, folders of packs, .cab or .zip archives, or - for standard input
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
    #[command(flatten)]
    fixes: FixFlags,
    /// Give --json and SARIF the edits that add or correct clues and drop repeats too (slower)
    #[arg(long)]
    list_all_fixes: bool,
    /// How to print the problems
    #[arg(long, value_name = "FORMAT", value_enum, default_value_t)]
    output_format: OutputFormat,
    /// The encoding of CSV and other text, and of names in archives, such as shift_jis; a pack must declare its own
    #[arg(long, value_name = "LABEL", default_value = "utf-8")]
    encoding: Encoding,
    #[command(flatten)]
    threads: Threads,
}

impl Validate {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let Self { paths, strict, allow, deep, fixes, list_all_fixes, output_format, encoding, threads } =
            self;
        let findings = Findings::new(output_format, console)?;
        let output = fixes.output(&paths, console);
        console.admit(output)?;
        if findings.is_some() && files::is_standard(output) {
            return Err(Error::usage(
                "--output-format and the diff or pack cannot both go to standard output",
            )
            .with_help("leave --output-format out"));
        }
        // Problems are printed as they come, so the report need not keep any.
        let options = options!(ValidateOptions {
            strict,
            deep,
            allow,
            all_fixes: list_all_fixes && (findings.is_some() || console.wants_json()),
            any_format: true,
            encoding,
            limit: Some(0),
            threads: threads.get()
        });
        let mut packs = Inputs::find(&paths, Wanted::Packs, None);
        let told = if findings.is_some() { Path::new("-") } else { output };
        let fixing = fixes.run(&mut packs, &options, told, console)?;
        let fixed = fixing.as_ref().map_or(Status::Done, |fixing| status(&fixing.outcome));
        // A diff shows the problems that it fixes, and the rest have no place until it is applied.
        if fixes.diff && fixed != Status::Done && !console.wants_json() {
            return Ok(fixed);
        }
        show_progress(console, "checking", &[&packs], 1);
        let report = match findings {
            Some(findings) => print_findings(&packs, &options, findings, console),
            None if console.wants_json() => print_json(&packs, &options, fixing, console),
            None => print_text(&packs, &options, &fixes, output, console),
        };
        Ok(status(&report?.outcome).max(fixed))
    }
}

fn print_findings(
    packs: &Inputs,
    options: &ValidateOptions,
    mut findings: Findings,
    console: &mut Console,
) -> Result<Validation> {
    let report = publish::validate(packs, options, |event| match event {
        Checked::Found(path, diagnostic) => findings.add(console, path, diagnostic),
        Checked::Rows(..) | Checked::Finished(_) => Ok(()),
        Checked::Unreadable(problem) => findings.unreadable(console, problem),
    })?;
    findings.finish(console).map(|()| report)
}

fn print_json(
    packs: &Inputs,
    options: &ValidateOptions,
    fixing: Option<Fixing>,
    console: &mut Console,
) -> Result<Validation> {
    let (mut files, mut diagnostics) = (JsonList::new("files"), JsonList::new("diagnostics"));
    let report = publish::validate(packs, options, |event| {
        if !diagnostics.is_open() && !matches!(event, Checked::Unreadable(_)) {
            files.start_item(console)?;
        }
        match event {
            Checked::Found(_, diagnostic) => diagnostics.push(console, diagnostic),
            Checked::Rows(_, rows) => verdicts::print_json(rows, &mut diagnostics, console),
            Checked::Finished(pack) => diagnostics.close(console, pack),
            Checked::Unreadable(error) => {
                console.complain(render::diagnostic(path_of(error), &error.diagnostic));
                Ok(())
            }
        }
    })?;
    let mut fields = json!(report);
    if let Some(Fixing { outcome, files, .. }) = fixing {
        fields["fixes"] = json!(files);
        fields["ok"] = json!(report.outcome.ok && outcome.ok);
        if let Some(error) = outcome.error {
            fields["error"] = json!(error);
        }
    }
    files.finish(console, &fields).map(|()| report)
}

/// It goes to standard error if `output` is standard output.
fn print_text(
    packs: &Inputs,
    options: &ValidateOptions,
    fixes: &FixFlags,
    output: &Path,
    console: &mut Console,
) -> Result<Validation> {
    // The first error, or else the first warning.
    let (mut limit, mut first) = (DiagnosticLimit::default(), None::<Diagnostic>);
    let (mut fixable, mut fixable_here) = (Fixable::default(), Fixable::default());
    let report = publish::validate(packs, options, |event| match event {
        Checked::Found(path, diagnostic) => {
            first.take_if(|first| diagnostic.is_error() && !first.is_error());
            first.get_or_insert_with(|| diagnostic.clone());
            fixable_here.count(diagnostic);
            limit.add(path, diagnostic).map_or(Ok(()), |text| console.tell(output, text))
        }
        Checked::Finished(pack) => {
            fixable.add(Path::new(&pack.path), std::mem::take(&mut fixable_here));
            console.tell(output, format!("{}: {}", paint(STRONG, &pack.path), verdict(pack)))
        }
        Checked::Rows(format, rows) => {
            verdicts::lines(format, rows).iter().try_for_each(|line| console.tell(output, line))
        }
        Checked::Unreadable(error) => {
            complain(console, Some(error));
            Ok(())
        }
    })?;
    if report.files.len() > 1 {
        let verdict = match report.invalid {
            0 => paint(GOOD, "all valid"),
            invalid => paint(BAD, format!("{invalid} invalid")),
        };
        let (packs, puzzles) =
            (count(report.files.len(), verdicts::noun(&report)), count(report.puzzles, "puzzle"));
        console.tell(output, format!("\n{packs} with {puzzles}: {verdict}"))?;
    }
    limit.unshown().chain(fixable.advice(fixes)).try_for_each(|note| console.tell(output, note))?;
    if let Some(Diagnostic { code, .. }) = first {
        console.notice(format!("For more about a code, try `spp explain {code}`."));
    }
    Ok(report)
}

/// Such as `invalid (20 puzzles, 2 errors, 1 warning)`.
fn verdict(pack: &PackReport) -> String {
    let verdict = match pack {
        PackReport { ok: true, .. } => paint(GOOD, "valid"),
        PackReport { errors: 0, puzzles: 0, .. } => return paint(BAD, "not read to its end"),
        PackReport { errors: 0, .. } => paint(BAD, "invalid under --strict"),
        _ => paint(BAD, "invalid"),
    };
    let counts = [(pack.puzzles, "puzzle"), (pack.errors, "error"), (pack.warnings, "warning")];
    let counts =
        counts.into_iter().filter(|(number, _)| *number > 0).map(|(number, noun)| count(number, noun));
    format!("{verdict} ({})", counts.collect::<Vec<_>>().join(", "))
}
