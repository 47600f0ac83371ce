//! Writing files, and telling the player what to do with those that are to be mailed.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use parlour::deck::{AnyFile, Deck, Kind, Message, Outgoing, Validity, one_of};
use parlour::store::{Destination, Overwrite};
use parlour::{Error, Result};
use serde::Serialize;

use super::phrases::{self, THEIR_DECK, mailed_name, suggestion};
use super::session::{Session, stored};
use crate::common::console::{Console, Status};
use crate::common::files::{self, shell_word};

#[derive(clap::Args)]
pub struct OutputFile {
    /// The file to write
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub path: PathBuf,
    /// Replace an unrelated file of that name, but never an own deck, a key or an input
    #[arg(long)]
    pub force: bool,
}

/// The file at `path`, or `None` for standard output.
pub fn destination(path: &Path, overwrite: &Overwrite) -> Option<Destination> {
    (!files::is_standard(path)).then(|| Destination::new(path).overwrite(overwrite.clone()))
}

impl OutputFile {
    /// Where the file goes, or `None` for standard output.
    pub fn place(&self, inputs: &[PathBuf]) -> Option<Destination> {
        destination(&self.path, &Overwrite::new(self.force, inputs))
    }

    /// Where a file of a `kind` goes that must not be printed.
    pub fn private_place(&self, kind: Kind, inputs: &[PathBuf]) -> Result<Destination> {
        self.place(inputs).ok_or_else(|| Error::usage(format!("{kind} is kept in a file: give -o a name")))
    }

    /// Writes a file that no deck has to remember.
    pub fn write(&self, file: &AnyFile, inputs: &[PathBuf], console: &Console) -> Result<()> {
        console.admit(&self.path)?;
        if file.kind().is_private() {
            return self.private_place(file.kind(), inputs)?.write(file);
        }
        self.place(inputs).map_or_else(|| print(&file.to_bytes()), |place| place.write(file))
    }

    /// Prints the report on what was written, with the file's path and that of its `public` half.
    pub fn finish(
        &self,
        report: impl Serialize,
        public: Option<&Path>,
        console: &mut Console,
    ) -> Result<Status> {
        #[derive(Serialize)]
        struct Written<T, P> {
            #[serde(flatten)]
            report: T,
            path: P,
            #[serde(skip_serializing_if = "Option::is_none")]
            public: Option<P>,
        }
        let (path, public) = (self.path.to_string_lossy(), public.map(Path::to_string_lossy));
        console.json(true, Written { report, path, public }).map(|()| Status::Done)
    }

    /// Has the deck at `path` make an offer, saves it, and writes the swap deck.
    pub fn offer(
        &self,
        path: &PathBuf,
        other_inputs: &[&PathBuf],
        session: &Session,
        console: &mut Console,
        make: impl FnOnce(&mut Deck) -> Result<Outgoing>,
    ) -> Result<Status> {
        console.admit(&self.path)?;
        let offered = match self.place(&session.inputs(other_inputs.iter().copied().chain([path]))) {
            Some(destination) => stored(path)?.send(&destination, make)?,
            None => {
                stored(path)?.update(make).and_then(|made| print(&made.mail.to_bytes()).map(|()| made))?
            }
        };
        if offered.repeated {
            let (id, name) = (offered.id.short(), shell_word(&self.path));
            let renew = suggestion(session.command("renew", path, &format!("{id} -o {name}")));
            let cancel = suggestion(session.command("cancel", path, &id));
            console.tell(
                &self.path,
                format_args!(
                    "You have made this offer already, so this is its file again. For one with today's date, run\n\
                     {renew}\nFor one with other cards, first run\n{cancel}"
                ),
            )?;
        }
        self.announce(&offered, path, session, console)
    }

    /// Reports the file that the deck at `deck` has written, and the next steps.
    pub fn announce(
        &self,
        made: &Outgoing,
        deck: &Path,
        session: &Session,
        console: &mut Console,
    ) -> Result<Status> {
        let report = made.report(&session.trust, session.now);
        for &debt in &report.settled {
            console.tell(&self.path, format_args!("Settled {}.", phrases::settled(debt)))?;
        }
        console.tell(&self.path, self.describe(report.kind, &report.message, deck, session))?;
        if report.message.validity == Validity::DatedAhead {
            console
                .warn(format_args!("the file is dated {}, but the clock says {}", report.date, session.now));
        }
        if report.kind == Kind::Swap && report.message.to.can_be_taken_twice() {
            console.notice(TAKEN_TWICE);
        }
        self.finish(report, None, console)
    }

    fn describe(&self, kind: Kind, message: &Message, deck: &Path, session: &Session) -> String {
        let is_file = !files::is_standard(&self.path);
        let (word, name) = if is_file {
            (shell_word(&self.path), mailed_name(&self.path))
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
