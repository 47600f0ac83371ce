//! The verbs `completions` and `man`.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use parlour::Result;
use serde_json::json;

use super::console::{Console, Status};
use super::launch::Program;

/// The verbs that describe the command itself.
#[derive(clap::Subcommand)]
pub enum Manual {
    /// Print shell completions
    Completions {
        /// The shell to complete in
        shell: Shell,
    },
    /// Print the manual page
    Man,
}

/// Gives these verbs examples that name the `command` which has them.
pub fn with_examples(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let file = format!("~/.local/share/bash-completion/completions/{name}");
    command
        .mut_subcommand("completions", |verb| {
            verb.after_help(format!("Examples:\n  {name} completions bash > {file}"))
        })
        .mut_subcommand("man", |verb| verb.after_help(format!("Examples:\n  {name} man | man -l -")))
}

impl Manual {
    pub fn run<P: Program>(self, console: &mut Console) -> Result<Status> {
        let mut command = with_examples(P::command());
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
