//! Writing files, and telling the player what to do with those that are to be mailed.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::session::{Session, stored};
use super::wording::{THEIR_DECK, mailed_name, suggestion};
use crate::common::console::{Console, Status};
use crate::common::files::{self, shell_word, suggest_force};
use parlour::deck::one_of;
use parlour::deck::{AnyFile, Deck, Kind, Mail, Message, Offered, Validity};
use parlour::store::{Destination, Overwrite};
use parlour::{Error, Result};

#[derive(clap::Args)]
pub struct Outbox {
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Replace an unrelated file of that name, but never an own deck, a key or an input
    #[arg(long)]
    pub force: bool,
}

#[derive(Serialize)]
struct Written<'a> {
    kind: Kind,
    path: &'a str,
    date: DateTime<Utc>,
    /// Whether it is about an offer or an acceptance that an earlier run made.
    repeated: bool,
    #[serde(flatten)]
    message: Message,
}

impl Outbox {
    /// Where the file goes, or `None` for standard output.
    pub fn place(&self, inputs: &[PathBuf]) -> Option<Destination> {
        let overwrite = || Overwrite::new(self.force, inputs);
        (!files::is_standard(&self.output)).then(|| Destination::new(&self.output).overwrite(overwrite()))
    }

    /// Writes a file that no deck has to remember.
    pub fn write(&self, file: &AnyFile, inputs: &[PathBuf], console: &Console) -> Result<()> {
        console.admit(&self.output)?;
        match self.place(inputs) {
            Some(destination) => destination.write(file).map_err(suggest_force),
            None if file.kind().is_private() => {
                Err(Error::usage(format!("{} is kept in a file: give -o a name", file.kind())))
            }
            None => print(&file.to_bytes()),
        }
    }

    /// Has the deck at `path` make an offer, saves it, and writes the swap deck.
    pub fn offer(
        &self,
        path: &PathBuf,
        other_inputs: &[&PathBuf],
        session: &Session,
        console: &mut Console,
        make: impl FnOnce(&mut Deck) -> Result<Offered>,
    ) -> Result<Status> {
        console.admit(&self.output)?;
        let offered = match self.place(&session.inputs(other_inputs.iter().copied().chain([path]))) {
            Some(destination) => stored(path)?.send(&destination, make).map_err(suggest_force)?,
            None => {
                stored(path)?.update(make).and_then(|made| print(&made.mail.to_bytes()).map(|()| made))?
            }
        };
        if offered.repeated {
            let renew = session.command("renew", path, &format!("{} -o {}", offered.id.short(), self.word()));
            let cancel = session.command("cancel", path, &offered.id.short());
            let (renew, cancel) = (suggestion(renew), suggestion(cancel));
            console.tell(
                &self.output,
                format_args!(
                    "You have made this offer already, so this is its file again. For one with today's date, run\n\
                     {renew}\nFor one with other cards, first run\n{cancel}"
                ),
            )?;
        }
        self.announce(&offered.mail, path, session, console, offered.repeated)
    }

    fn word(&self) -> String {
        shell_word(&self.output)
    }

    /// Reports the `mail` that the deck at `deck` has written, and the next steps.
    pub fn announce(
        &self,
        mail: &Mail,
        deck: &Path,
        session: &Session,
        console: &mut Console,
        repeated: bool,
    ) -> Result<Status> {
        let message = mail.message(&session.trust, session.now);
        console.tell(&self.output, self.report(mail.kind(), &message, deck, session))?;
        if message.validity == Validity::DatedAhead {
            let (dated, now) = (mail.date(), session.now);
            console.warn(format_args!("the file is dated {dated}, but the clock says {now}"));
        }
        if mail.kind() == Kind::Swap && message.to.can_be_taken_twice() {
            console.notice(TAKEN_TWICE);
        }
        let path = self.output.to_string_lossy();
        console
            .json(true, Written { kind: mail.kind(), path: &path, date: mail.date(), repeated, message })?;
        Ok(Status::Done)
    }

    fn report(&self, kind: Kind, message: &Message, deck: &Path, session: &Session) -> String {
        let is_file = !files::is_standard(&self.output);
        let (word, name) = if is_file {
            (self.word(), mailed_name(&self.output))
        } else {
            ("the file".into(), "FILE".into())
        };
        let id = message.offer.map(|id| id.short()).unwrap_or_default();
        let to = message.partner.as_ref().map_or(message.to.to_string(), ToString::to_string);
        let (give, get) = (one_of(&message.discard), one_of(&message.obtain));
        let apply = suggestion(format!("deck apply {THEIR_DECK} {name}"));
        let Some(expires) = message.expires else {
            return format!(
                "Your return of the answer to offer {id} from {to}.\n\n\
                 Mail {word}, which does not expire. Your partner gets {give} back with\n{apply}"
            );
        };
        let look = suggestion(format!("deck show {name} --deck {THEIR_DECK}"));
        let (head, theirs, then) = match kind {
            Kind::Propose => {
                let reply = suggestion(format!("deck swap {THEIR_DECK} --reply-to {name} -o reply.swap"));
                (
                    "Proposal, which binds nobody".to_owned(),
                    format!("{look}\n{reply}"),
                    Some("reply.swap".to_owned()),
                )
            }
            Kind::Swap => {
                let theirs = if message.needs_terms { look } else { apply };
                (format!("Offer {id} to {to}, which reserves what you give for 14 days"), theirs, Some(name))
            }
            _ => (format!("Your answer to offer {id} from {to}, with a fresh date"), apply, None),
        };
        let then = then.map_or_else(String::new, |answer| {
            format!("\nWhen their answer comes, run\n{}", suggestion(session.command("apply", deck, &answer)))
        });
        format!(
            "{head}:\n  you give  {give}\n  you get   {get}\n\n\
             Mail {word}, which is valid until {expires}. Your partner runs\n{theirs}{then}"
        )
    }
}

/// Rule 10, said to both sides.
pub const TAKEN_TWICE: &str =
    "This offer is open, so it can be taken twice. The first answer completes, and any other is returned.";

pub fn print(bytes: &[u8]) -> Result<()> {
    let mut out = io::stdout().lock();
    Ok(out.write_all(bytes).and_then(|()| out.flush())?)
}
