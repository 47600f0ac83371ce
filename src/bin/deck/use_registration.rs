//! `deck use`.

use std::path::PathBuf;

use parlour::deck::Registration;
use parlour::{Error, Result};
use serde_json::json;

use super::phrases::{self, suggestion};
use super::session::{Session, read, warn_if_exposed};
use crate::common::console::{Console, Status};
use crate::common::files::{self, shell_word};
use crate::common::settings;

/// Remember where your registration file is; without a file, show what is remembered
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  deck use Tralihs.usr")]
pub struct Use {
    /// Your registration file
    file: Option<PathBuf>,
    /// Forget the remembered file
    #[arg(long, conflicts_with = "file")]
    forget: bool,
}

impl Use {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let (path, player) = match self.file {
            Some(path) if files::is_standard(&path) => {
                return Err(Error::usage("only a file can be remembered, not standard input"));
            }
            Some(path) => {
                let player = read(&path, Registration::from_bytes)?.player();
                warn_if_exposed(&path, console);
                settings::remember_registration(&path)?;
                (Some(path), Some(player))
            }
            None if self.forget => settings::forget_registration().map(|()| (None, None))?,
            None => (session.user_path.clone(), session.user().map(Registration::player)),
        };
        console.line(match (&path, &player) {
            (Some(path), Some(player)) => format!(
                "You are {}.\n{} is remembered. Deal a registered deck with\n{}",
                phrases::player(player),
                shell_word(path),
                suggestion("deck new -o my.deck")
            ),
            (Some(path), None) => format!("{} is remembered, but it is not at hand.", shell_word(path)),
            (None, _) => "No registration is remembered, so a new deck is a guest's.".to_owned(),
        })?;
        console.json(
            true,
            json!({ "path": path.as_ref().map(|path| path.to_string_lossy()), "player": player }),
        )?;
        Ok(Status::Done)
    }
}
