//! `deck apply`.

use std::path::{Path, PathBuf};

use super::advice::Adviser;
use super::lists::Lists;
use super::outbox::{Outbox, TAKEN_TWICE, print};
use super::session::{Session, read, read_deck, stored};
use super::wording::{self, THEIR_DECK, exchange, mailed_name, suggestion};
use crate::common::console::{Console, Status};
use crate::common::files::{self, shell_word, suggest_force};
use crate::common::launch::status_of;
use crate::common::render;
use parlour::deck::{Applied, ApplyOptions, ApplyReport, FileReport, Kind, Mail, MailFile, Outcome};
use parlour::words::count;
use parlour::{Error, Result};

/// Accept an offer, complete your own with its answer, or undo an answer of yours that was returned
///
/// A swap deck is replaced by the swapped deck that you mail back. A swapped deck that can never complete is replaced
/// by a return, which you mail back too. Several files are taken oldest first, and each is judged alone. Applying a
/// file again does no harm.
#[derive(Default, clap::Args)]
#[command(after_help = "Examples:\n  deck apply bob.deck ann.swap\n  \
                        deck apply bob.deck ann.swap --discard doubles --obtain missing --dry-run")]
pub struct Apply {
    /// Your own deck
    deck: PathBuf,
    /// The swap decks, swapped decks or returns that came by mail
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    lists: Lists,
    /// Show what would happen, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Complete an offer that was cancelled or is more than 14 days old, if its card is still free
    #[arg(long)]
    late: bool,
    /// Return the answer to such an offer instead, so that your partner gets their card back
    #[arg(long = "return", conflicts_with = "late")]
    return_answer: bool,
    /// Write the answer or return here, and leave the mailed file as it is
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace an unrelated file of that name, but never an own deck, a key or an input
    #[arg(long)]
    force: bool,
}

impl Apply {
    /// Applies one file that has been read from `path`, with no flag.
    pub fn one(
        deck: PathBuf,
        path: PathBuf,
        mail: Mail,
        session: &Session,
        console: &mut Console,
    ) -> Result<Status> {
        let mailed = vec![MailFile { path: files::name(&path).into(), mail: Ok(mail) }];
        Self { deck, files: vec![path], ..Self::default() }.run_on(mailed, session, console)
    }

    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let open =
            |path: &PathBuf| MailFile { path: files::name(path).into(), mail: read(path, Mail::from_bytes) };
        self.run_on(self.files.iter().map(open).collect(), session, console)
    }

    /// Applies `mailed`, which is what its files hold.
    fn run_on(&self, mailed: Vec<MailFile>, session: &Session, console: &mut Console) -> Result<Status> {
        let mut report = self.apply(mailed, session, console)?;
        for file in &mut report.files {
            self.advise(file, session);
            if let Some(applied) = &file.applied {
                self.show(applied, file, session, console)?;
            }
            if let Some(error) = file.error.as_ref().filter(|_| !console.wants_json()) {
                console.complain(render::diagnostic(error.path(), error.diagnostic()));
            }
        }
        report.debts.iter().try_for_each(|&debt| console.line(wording::debt(debt)))?;
        let failures = report.files.iter().filter_map(|file| file.error.as_ref());
        let status = failures.map(status_of).max().unwrap_or(Status::Done);
        console.json(status == Status::Done, &report)?;
        Ok(status)
    }

    fn apply(&self, mailed: Vec<MailFile>, session: &Session, console: &mut Console) -> Result<ApplyReport> {
        let mut options = ApplyOptions::default();
        (options.terms, options.dry_run) = (self.lists.terms(), self.dry_run);
        (options.late, options.return_answer) = (self.late, self.return_answer);
        let (user, trust, now) = (session.user(), &session.trust, session.now);
        let is_offer =
            |index: &usize| mailed[*index].mail.as_ref().is_ok_and(|mail| mail.kind() == Kind::Swap);
        let offers: Vec<usize> = (0..mailed.len()).filter(is_offer).collect();
        if self.output.is_some() && offers.len() > 1 {
            return Err(Error::usage("-o takes one answer, and there are several swap decks"));
        }
        if self.dry_run {
            return Ok(read_deck(&self.deck, console)?.apply_files(mailed, &options, user, trust, now));
        }
        offers.iter().try_for_each(|&index| console.admit(self.answer_path(index)))?;
        let inputs = session.inputs(self.files.iter().chain([&self.deck]));
        let standard_input =
            self.files.iter().find(|path| files::is_standard(path)).map(|path| files::name(path));
        let place = |name: &Path| {
            let output =
                self.output.clone().or_else(|| (Some(name) != standard_input).then(|| name.into()))?;
            Outbox { output, force: self.force }.place(&inputs)
        };
        stored(&self.deck)?.apply_files(mailed, place, &options, user, trust, now)
    }

    fn answer_path(&self, index: usize) -> &Path {
        self.output.as_ref().unwrap_or(&self.files[index])
    }

    /// Adds the commands and flags that lead on from a failure.
    fn advise(&self, file: &mut FileReport, session: &Session) {
        let has_no_place = file.partner.is_some() && file.applied.is_none();
        file.error = file.error.take().map(|error| match &file.refusal {
            Some(refusal) => {
                Adviser::new(session, &self.deck).about(&self.files[file.index]).explain(refusal.clone())
            }
            None if has_no_place && self.output.is_some() => suggest_force(error),
            None if has_no_place => error.with_help("put the answer elsewhere with -o FILE"),
            None => error,
        });
    }

    fn show(
        &self,
        applied: &Applied,
        file: &FileReport,
        session: &Session,
        console: &mut Console,
    ) -> Result<()> {
        let mut text = self.headline(applied);
        if let Some(partner) = file.partner.as_ref().filter(|_| applied.outcome.changes_deck()) {
            text += &format!("\n  partner  {}", wording::player(partner));
        }
        if applied.choices > 1 {
            let choices = count(applied.choices, "swap");
            text += &format!("\n  choice   the best of {choices}, by doubles and missing cards");
        }
        for &debt in &applied.settled {
            text += &format!("\n  settles  {}", wording::settled(debt));
        }
        match (applied.answer.as_ref().filter(|_| file.error.is_none()), &file.answer_path) {
            (None, _) => console.line(text)?,
            (Some(answer), Some(path)) => {
                let what = match answer.valid_until() {
                    Some(until) => format!("your answer, valid until {until}"),
                    None => "a return, which gives your partner their card back".to_owned(),
                };
                let theirs = suggestion(format!("deck apply {THEIR_DECK} {}", mailed_name(path)));
                let name = shell_word(path);
                console.line(format_args!(
                    "{text}\n\n{name} is now {what}. Mail it back; your partner runs\n{theirs}"
                ))?;
            }
            // Only a return gets here, since nobody knew beforehand that standard output would be needed.
            (Some(answer), None) if console.wants_json() => {
                let id = answer.acceptance().unwrap_or(applied.offer);
                let resend = Adviser::new(session, &self.deck).rewrite("resend", id, "return");
                console.warn(format_args!("your partner needs the return; write it with{resend}"));
            }
            (Some(answer), None) => {
                print(&answer.to_bytes())?;
                console.notice(text);
            }
        }
        if applied.outcome == Outcome::Accepted && applied.can_be_taken_twice {
            console.notice(TAKEN_TWICE);
        }
        Ok(())
    }

    fn headline(&self, applied: &Applied) -> String {
        let (id, cards, card) =
            (applied.offer.short(), exchange(applied.swap), wording::card(applied.swap.gave));
        match (applied.outcome, self.dry_run) {
            (Outcome::Accepted | Outcome::Completed | Outcome::Undone, true) => {
                format!("Would give {cards}; nothing has changed.")
            }
            (Outcome::TakenTwice | Outcome::Returned, true) => {
                format!("Would return this answer to offer {id}; nothing has changed.")
            }
            (Outcome::Owed, true) => format!("Would owe {card}; nothing has changed."),
            (Outcome::Accepted, _) => format!("Accepted offer {id}: you gave {cards}."),
            (Outcome::Completed, _) => format!("Completed offer {id}: you gave {cards}."),
            (Outcome::AlreadyAccepted, _) => format!("Offer {id} was accepted already: you gave {cards}."),
            (Outcome::AlreadyCompleted, _) => format!("Offer {id} was completed already: you gave {cards}."),
            (Outcome::TakenTwice, _) => {
                format!("Returned this answer: offer {id} was completed already, with another deck.")
            }
            (Outcome::Returned, _) if self.return_answer => format!("Returned this answer to offer {id}."),
            (Outcome::Returned, _) => format!("Returned this answer to offer {id}: {card} has gone."),
            (Outcome::AlreadyReturned, _) => format!("This answer to offer {id} was returned already."),
            (Outcome::Undone, _) => {
                format!("Undid offer {id}, which could not complete: you gave back {cards}.")
            }
            (Outcome::Owed, _) => {
                format!("Offer {id} could not complete, and {card} is not free to go back.")
            }
            (Outcome::AlreadyUndone, _) => format!("Offer {id} was returned to you already."),
        }
    }
}
