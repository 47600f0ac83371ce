//! `deck apply`.

use std::path::PathBuf;

use parlour::deck::{Applied, ApplyOptions, ApplyReport, FileReport, Kind, Mail, Outcome};
use parlour::store::Overwrite;
use parlour::words::count;
use parlour::{Error, Result};

use super::advice::Adviser;
use super::lists::Lists;
use super::output::{TAKEN_TWICE, destination, print};
use super::phrases::{self, THEIR_DECK, exchange, mailed_name, suggestion};
use super::session::{Session, read, read_deck, stored};
use crate::common::batch::Batch;
use crate::common::console::{Console, Status};
use crate::common::files::{self, shell_word};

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
        Self { deck, files: vec![path], ..Self::default() }.run_on(vec![Ok(mail)], session, console)
    }

    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        self.run_on(self.files.iter().map(|path| read(path, Mail::from_bytes)).collect(), session, console)
    }

    /// Applies `mails`, which is what its files hold.
    fn run_on(&self, mails: Vec<Result<Mail>>, session: &Session, console: &mut Console) -> Result<Status> {
        let (mut report, mut batch) = (self.apply(mails, session, console)?, Batch::default());
        for file in &mut report.files {
            match &file.applied {
                Some(applied) => self.show(applied, file, session, console)?,
                None if file.partner.is_some() && file.refusal.is_none() && self.output.is_none() => {
                    let elsewhere = |error: Error| error.with_help("put the answer elsewhere with -o FILE");
                    file.status.error = file.status.error.take().map(elsewhere);
                }
                None => {}
            }
            let adviser = Adviser::new(session, &self.deck).about(&self.files[file.index]);
            let refused = file.refusal.clone().map(|refusal| adviser.explain(refusal));
            if let Some(error) = refused.as_ref().or(file.status.error.as_ref()) {
                batch.fail(error, console);
            }
        }
        if !self.dry_run {
            report.debts.iter().try_for_each(|&debt| console.line(phrases::debt(debt)))?;
        }
        batch.finish(Status::Done, report, console)
    }

    fn apply(
        &self,
        mails: Vec<Result<Mail>>,
        session: &Session,
        console: &mut Console,
    ) -> Result<ApplyReport> {
        let Self { dry_run, late, return_answer, .. } = *self;
        let options = options!(ApplyOptions { terms: self.lists.terms(), dry_run, late, return_answer });
        let (user, trust, now) = (session.user(), &session.trust, session.now);
        let answer_path = |index: usize| self.output.as_ref().unwrap_or(&self.files[index]);
        let is_offer = |index: &usize| mails[*index].as_ref().is_ok_and(|mail| mail.kind() == Kind::Swap);
        let offers: Vec<usize> = (0..mails.len()).filter(is_offer).collect();
        if self.output.is_some() && offers.len() > 1 {
            return Err(Error::usage("-o takes one answer, and there are several swap decks"));
        }
        let named = self.files.iter().map(|path| files::name(path)).zip(mails);
        if !dry_run {
            offers.iter().try_for_each(|&index| console.admit(answer_path(index)))?;
        } else if files::is_standard(&self.deck) {
            return Ok(read_deck(&self.deck, console)?.apply_files(named, &options, user, trust, now));
        }
        let overwrite = Overwrite::new(self.force, session.inputs(self.files.iter().chain([&self.deck])));
        let place = |index| destination(answer_path(index), &overwrite);
        stored(&self.deck)?.apply_files(named, place, &options, user, trust, now)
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
            text += &format!("\n  partner  {}", phrases::player(partner));
        }
        if applied.choices > 1 {
            let choices = count(applied.choices, "swap");
            text += &format!("\n  choice   the best of {choices}, by doubles and missing cards");
        }
        for &debt in &applied.settled {
            text += &format!("\n  settles  {}", phrases::settled(debt));
        }
        match (applied.answer.as_ref().filter(|_| file.status.ok), &file.answer_path) {
            (None, _) => console.line(text)?,
            (Some(answer), Some(path)) => {
                let what = match answer.valid_until() {
                    Some(until) => format!("your answer, valid until {until}"),
                    None => "a return, which gives your partner their card back".to_owned(),
                };
                let theirs = suggestion(format!("deck apply {THEIR_DECK} {}", mailed_name(path.as_ref())));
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
            (applied.offer.short(), exchange(applied.swap), phrases::card(applied.swap.gave));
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
