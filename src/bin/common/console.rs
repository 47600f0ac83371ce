//! Standard output and standard error, as text or as one JSON document.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use parlour::words::is_unprintable;
use parlour::{Error, Result};
use serde::Serialize;
use serde_json::ser::Formatter;

use super::files::is_standard;
use super::progress::Progress;
use super::style::{CAUTION, paint};

/// The flags that every verb has.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(next_help_heading = "Output", next_display_order = 900)]
pub struct OutputFlags {
    /// Print one JSON document, on failure too
    #[arg(long, global = true)]
    pub json: bool,
    /// No progress, notices or colour
    #[arg(long, short, global = true)]
    pub quiet: bool,
}

/// How a verb ended, when it did not fail. The worst is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Exit 0.
    Done,
    /// Exit 1: it has reported findings that make the input invalid.
    Invalid,
    /// Exit 2: it has reported a file that it could not read or write, and went on with the others.
    Trouble,
}

pub struct Console {
    out: BufWriter<Audience>,
    flags: OutputFlags,
    colour_out: bool,
    colour_err: bool,
    progress: Progress,
    /// Once a document is under way, a failure can no longer be a document of its own.
    json_begun: bool,
}

impl Console {
    pub fn new(flags: OutputFlags) -> Self {
        let shows_colour = |choice| !flags.quiet && choice != ColorChoice::Never;
        Self {
            out: BufWriter::with_capacity(1 << 16, Audience { stdout: io::stdout(), has_left: false }),
            flags,
            colour_out: shows_colour(AutoStream::choice(&io::stdout())),
            colour_err: shows_colour(AutoStream::choice(&io::stderr())),
            progress: Progress::hidden(),
            json_begun: false,
        }
    }

    /// Whether standard output is a pipe that has been closed. A verb that only prints may then stop.
    pub fn is_unread(&self) -> bool {
        self.out.get_ref().has_left
    }

    pub fn wants_json(&self) -> bool {
        self.flags.json
    }

    /// A line, or several, of the result; nothing under `--json`. Users' text must be painted or made printable.
    pub fn line(&mut self, text: impl Display) -> Result<()> {
        if self.flags.json {
            return Ok(());
        }
        let text = for_terminal(&text.to_string(), self.colour_out);
        let out = &mut self.out;
        if self.progress.is_visible() && io::stdout().is_terminal() {
            return Ok(self.progress.suspend(|| writeln!(out, "{text}").and_then(|()| out.flush()))?);
        }
        Ok(writeln!(out, "{text}")?)
    }

    /// Refuses to write a file to standard output when `--json` has its document there.
    pub fn admit(&self, output: &Path) -> Result<()> {
        if self.flags.json && is_standard(output) {
            return Err(Error::usage("--json and the file cannot both go to standard output")
                .with_help("write to a file, or leave --json out"));
        }
        Ok(())
    }

    /// What a verb has written to `output`: a result, or a notice where the file itself takes standard output.
    pub fn tell(&mut self, output: &Path, text: impl Display) -> Result<()> {
        if is_standard(output) {
            self.notice(text);
            return Ok(());
        }
        self.line(text)
    }

    /// The result, with `"ok"` added to its fields; nothing without `--json`.
    pub fn json(&mut self, ok: bool, fields: impl Serialize) -> Result<()> {
        #[derive(Serialize)]
        struct Document<T> {
            ok: bool,
            #[serde(flatten)]
            fields: T,
        }
        self.json_report(&Document { ok, fields })
    }

    /// A report that has its own `"ok"`; nothing without `--json`.
    pub fn json_report(&mut self, report: &impl Serialize) -> Result<()> {
        if self.flags.json {
            self.json_value(report)?;
            self.json_text("\n")?;
        }
        Ok(())
    }

    /// A value within a document that is too long to build in memory.
    pub fn json_value(&mut self, value: &impl Serialize) -> Result<()> {
        self.json_begun = true;
        let mut serializer = serde_json::Serializer::with_formatter(&mut self.out, Escaping);
        Ok(value.serialize(&mut serializer).map_err(io::Error::from)?)
    }

    /// The punctuation and keys between such values.
    pub fn json_text(&mut self, text: &str) -> Result<()> {
        self.json_begun = true;
        Ok(self.out.write_all(text.as_bytes())?)
    }

    pub fn json_begun(&self) -> bool {
        self.json_begun
    }

    /// A remark on standard error, unless `--quiet`.
    pub fn notice(&mut self, text: impl Display) {
        if !self.flags.quiet {
            self.complain(text);
        }
    }

    /// A warning on standard error, unless `--quiet`.
    pub fn warn(&mut self, text: impl Display) {
        self.notice(format_args!("{}: {text}", paint(CAUTION, "warning")));
    }

    /// Text on standard error that even `--quiet` shows.
    pub fn complain(&mut self, text: impl Display) {
        // Both streams may share a terminal, so results go first. A failure to flush shows again at the end.
        let _ = self.out.flush();
        let text = for_terminal(&text.to_string(), self.colour_err);
        let _ = self.progress.suspend(|| writeln!(io::stderr(), "{text}"));
    }

    /// Starts a bar of `total` steps, or a spinner. It shows only on a terminal, and only once the work is slow.
    pub fn progress(&mut self, label: &str, total: Option<u64>) -> Progress {
        self.progress.finish();
        if !self.flags.quiet && io::stderr().is_terminal() {
            self.progress = Progress::new(label, total);
        }
        self.progress.clone()
    }

    pub fn finish(&mut self) -> Result<()> {
        self.progress.finish();
        Ok(self.out.flush()?)
    }
}

/// Standard output, where a closed pipe is no failure: the files must still be written, and the exit status be true.
struct Audience {
    stdout: Stdout,
    has_left: bool,
}

impl Audience {
    fn attempt<T>(&mut self, unread: T, action: impl FnOnce(&mut Stdout) -> io::Result<T>) -> io::Result<T> {
        if !self.has_left {
            match action(&mut self.stdout) {
                Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => self.has_left = true,
                outcome => return outcome,
            }
        }
        Ok(unread)
    }
}

impl Write for Audience {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(bytes.len(), |stdout| stdout.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt((), Write::flush)
    }
}

/// Keeps our own line ends and, if wanted, colours. Any other control character that got this far is spelled out.
fn for_terminal(text: &str, colour: bool) -> String {
    let mut safe = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((at, control)) = rest.char_indices().find(|&(_, c)| c != '\n' && is_unprintable(c)) {
        safe.push_str(&rest[..at]);
        rest = &rest[at..];
        let colour_end = rest.strip_prefix("\x1b[").and_then(|tail| {
            tail.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m')
        });
        match colour_end {
            Some(after) if colour => safe.push_str(&rest[..rest.len() - after.len()]),
            Some(_) => {}
            None => safe.extend(control.escape_default()),
        }
        rest = colour_end.unwrap_or(&rest[control.len_utf8()..]);
    }
    safe + rest
}

/// Compact JSON that also escapes the control characters which JSON itself allows.
struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        if fragment.bytes().fold(0, u8::max) < 0x7F {
            return out.write_all(fragment.as_bytes());
        }
        fragment.chars().try_for_each(|character| match is_unprintable(character) {
            true => write!(out, "\\u{:04x}", u32::from(character)),
            false => write!(out, "{character}"),
        })
    }
}
