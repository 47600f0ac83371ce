//! What the three commands share: parsing, failure reports, exit codes, completions and the manual page.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Command, Parser};
use clap_complete::Shell;
use serde_json::json;

use super::console::{Console, OutputFlags, Status};
use super::render;
use crate::{Error, Result};

/// The parsed command line of one of the commands.
pub(super) trait Program: Parser {
    fn flags(&self) -> OutputFlags;
    fn run(self, console: &mut Console) -> Result<Status>;
}

pub(super) fn main<P: Program>() -> ExitCode {
    let (mut console, outcome);
    match P::try_parse() {
        Ok(program) => {
            console = Console::new(program.flags());
            outcome = program.run(&mut console);
        }
        Err(usage) if usage.use_stderr() && std::env::args_os().any(|argument| argument == "--json") => {
            console = Console::new(OutputFlags { json: true, quiet: false });
            let text = usage.to_string();
            let reason = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
            outcome = Err(Error::usage(reason.split_whitespace().collect::<Vec<_>>().join(" ")));
        }
        Err(usage) => usage.exit(),
    }
    let flushed = console.finish();
    let closed_pipe = |error: &Error| error.io_kind() == Some(io::ErrorKind::BrokenPipe);
    let status = match (outcome, flushed) {
        (Ok(status), Ok(())) => status,
        (Ok(status), Err(error)) if closed_pipe(&error) => status,
        (Err(error), _) if closed_pipe(&error) => Status::Done,
        (Err(error), _) | (_, Err(error)) => report(&mut console, &error),
    };
    ExitCode::from(status as u8)
}

fn report(console: &mut Console, error: &Error) -> Status {
    let printed_json = console.wants_json()
        && !console.json_begun()
        && console.json(false, json!({ "error": error_json(error) })).and_then(|()| console.finish()).is_ok();
    if !printed_json {
        console.complain(render::diagnostic(error.path(), error.diagnostic()));
    }
    status_of(error)
}

/// The exit status that `error` calls for.
pub(super) fn status_of(error: &Error) -> Status {
    if error.is_io() || error.code() == "usage" { Status::Trouble } else { Status::Invalid }
}

/// The value of the `error` field.
pub(super) fn error_json(error: &Error) -> serde_json::Value {
    let mut value = json!(error.diagnostic());
    if let Some(path) = error.path() {
        value["path"] = json!(path.to_string_lossy());
    }
    value
}

/// The verbs that describe the command itself.
#[derive(clap::Subcommand)]
pub(super) enum Manual {
    /// Print shell completions
    #[command(
        after_help = "Example, for any of the three commands:\n  spp completions bash > ~/.bash_completion"
    )]
    Completions {
        /// The shell to complete in
        shell: Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example, for any of the three commands:\n  spp man | man -l -")]
    Man,
}

impl Manual {
    pub fn run<P: Program>(self, console: &mut Console) -> Result<Status> {
        let mut command = P::command();
        let mut text = Vec::new();
        match self {
            Self::Completions { shell } => {
                let name = command.get_name().to_owned();
                clap_complete::generate(shell, &mut command, name, &mut text);
            }
            Self::Man => {
                command = command.disable_help_subcommand(true);
                command.build();
                clap_mangen::Man::new(command.clone()).render(&mut text)?;
                describe_verbs(&command, &mut text)?;
            }
        }
        if console.wants_json() {
            console.json(true, json!({ "text": String::from_utf8_lossy(&text) }))?;
        } else {
            io::stdout().write_all(&text)?;
        }
        Ok(Status::Done)
    }
}

/// Adds a section for each verb, so that one page holds the whole command.
fn describe_verbs(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    for verb in command.get_subcommands() {
        let man = clap_mangen::Man::new(verb.clone());
        let mut sections = Vec::new();
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        if verb.get_after_help().is_some() {
            man.render_extra_section(&mut sections)?;
        }
        writeln!(page, ".SH \"{}\"", verb.get_bin_name().unwrap_or(verb.get_name()).to_uppercase())?;
        page.extend(String::from_utf8_lossy(&sections).replace(".SH ", ".SS ").bytes());
        describe_verbs(verb, page)?;
    }
    Ok(())
}
