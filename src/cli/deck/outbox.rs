//! Writing files, and telling the player what to do with those that are to be mailed.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::session::{Session, read, stored};
use super::wording::{THEIR_DECK, mailed_name, suggestion};
use crate::cli::console::{Console, Status};
use crate::cli::files::{self, shell_word, suggest_force};
use crate::deck::refusal::one_of;
use crate::deck::{AnyFile, Deck, Kind, Mail, Message, Offered, PublicKey, Validity};
use crate::store::Destination;
use crate::{Error, Result};

#[derive(clap::Args)]
pub(super) struct Outbox {
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Replace an unrelated file of that name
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

/// Offers `--force` where that would help.
pub(super) fn with_way_out(error: Error) -> Error {
    if error.diagnostic().help.is_none() { suggest_force(error) } else { error }
}

impl Outbox {
    /// Where the file goes, or `None` for standard output.
    pub fn destination(&self, console: &Console) -> Result<Option<Destination>> {
        match files::is_standard(&self.output) {
            true if console.wants_json() => Err(Error::usage("--json and `-o -` both need standard output")),
            true => Ok(None),
            false => Ok(Some(Destination::new(&self.output).force(self.force))),
        }
    }

    /// Writes a file that no deck has to remember.
    pub fn write(&self, file: &AnyFile, console: &Console) -> Result<()> {
        match self.destination(console)? {
            Some(destination) => destination.write(file).map_err(with_way_out),
            None if file.kind().is_private() => {
                Err(Error::usage(format!("{} is kept in a file: give -o a name", file.kind())))
            }
            None => print(&file.to_bytes()),
        }
    }

    /// Has the deck at `path` make an offer, saves it, and writes the swap deck.
    pub fn offer(
        &self,
        path: &Path,
        session: &Session,
        console: &mut Console,
        make: impl FnOnce(&mut Deck) -> Result<Offered>,
    ) -> Result<Status> {
        let offered = match self.destination(console)? {
            Some(destination) => stored(path)?.send(&destination, make).map_err(with_way_out)?,
            None => {
                stored(path)?.update(make).and_then(|made| print(&made.mail.to_bytes()).map(|()| made))?
            }
        };
        if offered.repeated {
            let renew = session.command("renew", path, &format!("{} -o {}", offered.id.short(), self.word()));
            let text =
                "A live offer has these terms, so this is its file again. For one with today's date, run";
            self.say(console, format_args!("{text}\n{}", suggestion(renew)))?;
        }
        self.announce(&offered.mail, path, session, console, offered.repeated)
    }

    fn word(&self) -> String {
        shell_word(&self.output)
    }

    /// A line of the report, which makes way when the file itself goes to standard output.
    pub fn say(&self, console: &mut Console, text: impl Display) -> Result<()> {
        if files::is_standard(&self.output) {
            console.notice(text);
            return Ok(());
        }
        console.line(text)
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
        self.say(console, self.report(mail.kind(), &message, deck, session))?;
        if message.validity == Validity::DatedAhead {
            let (dated, now) = (mail.date(), session.now);
            console
                .warn(format_args!("the file is dated {dated}, as your deck is, but the clock says {now}"));
        }
        if mail.kind() == Kind::Swap && message.to.can_be_taken_twice() {
            console.warn(TAKEN_TWICE);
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
        let (give, get, expires) = (one_of(&message.discard), one_of(&message.obtain), message.expires);
        let apply = suggestion(format!("deck apply {THEIR_DECK} {name}"));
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
pub(super) const TAKEN_TWICE: &str =
    "this offer is open to more than one deck: it can be taken twice, but completes only once";

pub(super) fn print(bytes: &[u8]) -> Result<()> {
    let mut out = io::stdout().lock();
    Ok(out.write_all(bytes).and_then(|()| out.flush())?)
}

/// Writes the `fresh` secret key and, beside it, its public half, whose key and path it gives.
///
/// A key that a killed run left without its half is kept instead, if `public_half` takes it.
pub(super) fn write_key_pair(
    outbox: &Outbox,
    console: &Console,
    fresh: AnyFile,
    public_half: impl Fn(&AnyFile) -> Option<(PublicKey, AnyFile)>,
) -> Result<(PublicKey, PathBuf)> {
    let public_path = outbox.output.with_extension("pub");
    if public_path == outbox.output {
        return Err(Error::usage("the public half is written to a .pub file, so give -o another ending"));
    }
    let is_half_done = !outbox.force && outbox.output.is_file() && !public_path.exists();
    let left = is_half_done.then(|| read(&outbox.output, AnyFile::from_bytes).ok()).flatten();
    let destination = Destination::new(&public_path).force(outbox.force);
    let (key, public) = match left.as_ref().and_then(&public_half) {
        Some(half) => half,
        None => {
            let half = public_half(&fresh).expect("a new key has a public half");
            destination.check(&half.1).map_err(with_way_out)?;
            outbox.write(&fresh, console)?;
            half
        }
    };
    destination.write(&public).map_err(with_way_out)?;
    Ok((key, public_path))
}
