//! `deck new`.

use parlour::deck::{AnyFile, Deck};
use parlour::diagnostic::Code;
use parlour::{Error, Result};

use super::advice::missing_registration;
use super::output::OutputFile;
use super::phrases::{self, suggestion};
use super::session::Session;
use crate::common::console::{Console, Status};
use crate::common::files::shell_word;
use crate::common::system::random_bytes;

/// Deal a new deck; as a guest where no registration is known
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  deck new --size 40 -o ann.deck")]
pub struct New {
    /// The number of cards, from 32 to 64
    #[arg(long, value_name = "N", default_value_t = Deck::DEFAULT_SIZE)]
    size: usize,
    /// Make an unregistered deck, even if you are registered
    #[arg(long)]
    guest: bool,
    #[command(flatten)]
    output: OutputFile,
}

impl New {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        if !self.guest && session.user_path.is_some() && session.user().is_none() {
            let help =
                format!("{}\nor make an unregistered deck with --guest", missing_registration(session, true));
            return Err(Error::new(Code::RegistrationMissing, "your registration file is not at hand")
                .with_help(help));
        }
        let user = session.user().filter(|_| !self.guest);
        let deck = Deck::new(self.size, user, session.now, random_bytes()?)
            .map_err(|error| Error::usage(error.to_string()))?;
        let (owner, file) = (phrases::player(&deck.owner(&session.trust)), AnyFile::Deck(deck));
        self.output.write(&file, &session.inputs([]), console)?;

        let name = shell_word(&self.output.path);
        console.line(format_args!("Dealt {} cards into {name} for {owner}.", self.size))?;
        if user.is_none() {
            console.line("The file holds your secret key: keep it to yourself, and never mail it.")?;
        }
        console.line(format_args!(
            "See your cards with\n{}",
            suggestion(session.command("show", &self.output.path, ""))
        ))?;
        self.output.finish(file.inspect(&session.trust, session.now), None, console)
    }
}
