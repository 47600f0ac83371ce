//! The flags of `spp validate` that fix packs, or show how.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use parlour::diagnostic::{Diagnostic, Safety};
use parlour::publish::{Fixed, ValidateOptions};
use parlour::spp::{self, FixOptions, Fixes};
use parlour::store::{self, Fixing, Inputs};
use parlour::words::{count, number, printable};
use parlour::{Encoding, Error, Result};

use crate::common::console::Console;
use crate::common::style::{BAD, GOOD, STRONG, paint};
use crate::common::{files, render};
use crate::unified;

/// The terminal lists so many unsafe fixes of one pack, and counts the rest.
const MOST_LISTED: usize = 20;

#[derive(clap::Args)]
pub struct FixFlags {
    /// First fix what has only one meaning, in place; - goes from standard input to standard output
    #[arg(long)]
    fix: bool,
    /// Like --fix, and also change puzzles: add clues, correct a wrong one, and drop repeats
    #[arg(long)]
    unsafe_fixes: bool,
    /// Write nothing: print the fixes as a diff, and exit with 1 if there are any
    #[arg(long)]
    pub diff: bool,
}

impl FixFlags {
    fn is_any(&self) -> bool {
        self.fix || self.unsafe_fixes || self.diff
    }

    /// `-` if standard output is taken by a diff or a fixed pack, so that all else goes to standard error.
    pub fn output(&self, paths: &[PathBuf], console: &Console) -> &'static Path {
        let is_piped = self.is_any() && paths.iter().any(|path| files::is_standard(path));
        Path::new(if self.diff && !console.wants_json() || !self.diff && is_piped { "-" } else { "" })
    }

    /// Fixes the `packs`, if a flag asks for that. What was done is told as [`Console::tell`] does for `output`.
    pub fn run(
        &self,
        packs: &mut Inputs,
        checks: &ValidateOptions,
        output: &Path,
        console: &mut Console,
    ) -> Result<Option<Fixing>> {
        if !self.is_any() {
            return Ok(None);
        }
        let (allow, threads) = (checks.allow.clone(), checks.threads);
        let options = options!(FixOptions { unsafe_fixes: self.unsafe_fixes, allow, threads });
        let fixing = store::fix_packs(packs, options, self.diff, |pack, fixed| {
            let (path, fixed) = match fixed {
                Ok(fixed) => (pack.path(), fixed),
                Err(error) => {
                    console.complain(render::diagnostic(Some(pack.path()), error.diagnostic()));
                    return Ok(());
                }
            };
            if self.diff && !console.wants_json() {
                print_diff(path, fixed, console)?;
            } else if !self.diff && path == files::name(Path::new("-")) {
                pass_on(&fixed.after)?;
            }
            if fixed.fixes.fixed == 0 || console.wants_json() {
                return Ok(());
            }
            console.tell(output, self.describe(path, &fixed.fixes))
        })?;
        Ok(Some(fixing))
    }

    fn describe(&self, path: &Path, Fixes { fixed, unsafe_fixes, moved_from, .. }: &Fixes) -> String {
        let (verb, moved) = if self.diff { ("would fix", "would move") } else { ("fixed", "have moved") };
        let mut text = format!("{}: {verb} {}", paint(STRONG, path.display()), count(*fixed, "problem"));
        for title in unsafe_fixes.iter().take(MOST_LISTED) {
            text += &format!("\n  {}", printable(title));
        }
        if let Some(rest @ 1..) = unsafe_fixes.len().checked_sub(MOST_LISTED) {
            text += &format!("\n  and {} more; --json lists them all", number(rest as u64));
        }
        if let Some(position) = moved_from {
            let note = paint(STRONG, "note");
            text += &format!(
                "\n{note}: the puzzles from position {position} on {moved}, and players resume by position"
            );
        }
        text
    }
}

/// A closed pipe is no failure, since the exit status must still be true.
fn pass_on(bytes: &[u8]) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(Error::from(cause)),
        _ => Ok(()),
    }
}

/// A pipe gets a diff that `patch` takes for a pack in UTF-8, and a terminal one with colours and without control characters.
fn print_diff(path: &Path, fixed: &Fixed, console: &mut Console) -> Result<()> {
    let [before, after] = [&fixed.before, &fixed.after].map(|bytes| match str::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => text.into(),
        _ => std::borrow::Cow::from(spp::decode_with(bytes, Encoding::default())),
    });
    // Where CR alone ends the lines, each is still shown as one.
    let [before, after] =
        [before, after].map(|text| if text.contains('\n') { text } else { text.replace('\r', "\n").into() });
    let diff = unified::diff(&printable(&path.to_string_lossy()), &before, &after);
    if !io::stdout().is_terminal() {
        return pass_on(diff.as_bytes());
    }
    diff.lines().map(|line| line.replace('\t', "    ")).try_for_each(|line| match line.chars().next() {
        Some('-') => console.line(paint(BAD, line)),
        Some('+') => console.line(paint(GOOD, line)),
        _ => console.line(printable(&line)),
    })
}

/// How many of the problems found have a fix.
#[derive(Clone, Copy, Default)]
pub struct Fixable {
    safely: u64,
    unsafely: u64,
}

impl Fixable {
    pub fn count(&mut self, diagnostic: &Diagnostic) {
        self.safely += u64::from(diagnostic.fix_safety() == Some(Safety::Safe));
        self.unsafely += u64::from(diagnostic.fix_safety() == Some(Safety::Unsafe));
    }

    /// Adds those of the pack at `path`, unless it is in an archive, where nothing is fixed.
    pub fn add(&mut self, path: &Path, pack: Self) {
        if path.is_file() || path == files::name(Path::new("-")) {
            self.safely += pack.safely;
            self.unsafely += pack.unsafely;
        }
    }

    /// Unsafe fixes are not offered again to a run that has tried them.
    pub fn advice(self, flags: &FixFlags) -> Option<String> {
        Some(match (self.safely, if flags.unsafe_fixes { 0 } else { self.unsafely }) {
            (0, 0) => return None,
            (safely, 0) => format!("--fix would fix {}.", count(safely, "problem")),
            (0, unsafely) => {
                format!("--unsafe-fixes may fix {}; add --diff to see how.", count(unsafely, "problem"))
            }
            (safely, unsafely) => format!(
                "--fix would fix {}, and --unsafe-fixes may fix {} more.",
                count(safely, "problem"),
                number(unsafely)
            ),
        })
    }
}
