//! `deck apply`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::advice::Adviser;
use super::lists::Lists;
use super::outbox::{Outbox, TAKEN_TWICE, print};
use super::session::{Session, read, read_deck, stored};
use super::wording::{self, THEIR_DECK, exchange, mailed_name, suggestion};
use crate::cli::console::{Console, Status};
use crate::cli::files::suggest_force;
use crate::cli::files::{self, shell_word};
use crate::cli::tally::Tally;
use crate::deck::{Applied, ApplyOptions, Kind, Mail, Outcome};
use crate::store::{Destination, Incoming, Verdict};
use crate::support::words::count;
use crate::{Error, Result};

/// Accept the offer in a swap deck, or complete your own with the swapped deck that answers it
///
/// A swap deck is replaced by the swapped deck that you mail back. Several files are taken oldest first, and each is
/// judged alone. Applying a file again does no harm.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  deck apply bob.deck ann.swap\n  \
                        deck apply bob.deck ann.swap --discard doubles --obtain missing --dry-run")]
pub(super) struct Apply {
    /// Your own deck
    deck: PathBuf,
    /// The swap or swapped decks that came by mail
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
    /// Write the answer here, and leave the swap deck as it is
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace an unrelated file of that name
    #[arg(long)]
    force: bool,
}

impl Apply {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let mut tally = Tally::new();
        let (paths, incoming) = self.open(&mut tally, console)?;
        let mut swaps = Vec::new();
        for (index, verdict) in self.verdicts(&incoming, session, console)? {
            let (path, mail) = (paths[index], &incoming[index].mail);
            let (applied, failure) = match verdict {
                Verdict::Applied(applied) => (Some(applied), None),
                Verdict::Unanswered(applied, error) => {
                    (Some(Applied { answer: None, ..applied }), Some(error))
                }
                Verdict::Refused(refusal) => {
                    (None, Some(Adviser::new(session, &self.deck).about(path).explain(refusal)))
                }
                Verdict::Unwritable(error) if self.output.is_some() => (None, Some(suggest_force(error))),
                Verdict::Unwritable(error) => {
                    (None, Some(error.with_help("put the answer elsewhere with -o FILE")))
                }
            };
            let mut fields = json!({});
            if let Some(applied) = applied {
                self.report(&applied, path, mail, session, console)?;
                fields = json!(applied);
                fields["partner"] = json!(mail.sender(&session.trust));
                if applied.answer.is_some() && !self.dry_run {
                    fields["answer"] = json!(self.answer_path(path).to_string_lossy());
                }
                swaps.extend(applied.outcome.took_effect().then_some(applied.swap));
            }
            match failure {
                Some(error) => tally.fail(path, fields, &error, console),
                None => tally.pass(path, fields),
            }
        }
        tally.finish(json!({ "swaps": swaps, "dry_run": self.dry_run }), console)
    }

    fn answer_path<'a>(&'a self, file: &'a Path) -> &'a Path {
        self.output.as_deref().unwrap_or(file)
    }

    /// The files that can be read, each with the place of its answer.
    fn open(&self, tally: &mut Tally, console: &mut Console) -> Result<(Vec<&Path>, Vec<Incoming>)> {
        let (mut paths, mut incoming) = (Vec::new(), Vec::new());
        for path in &self.files {
            match read(path, Mail::from_bytes) {
                Ok(mail) => {
                    let answer = self.destination(path, &mail, console)?;
                    paths.push(path.as_path());
                    incoming.push(Incoming { mail, answer });
                }
                Err(error) => tally.fail(path, json!({}), &error, console),
            }
        }
        if self.output.is_some() && incoming.iter().filter(|file| file.mail.kind() == Kind::Swap).count() > 1
        {
            return Err(Error::usage("-o takes one answer, and there are several swap decks"));
        }
        Ok((paths, incoming))
    }

    fn destination(&self, path: &Path, mail: &Mail, console: &Console) -> Result<Option<Destination>> {
        if mail.kind() != Kind::Swap || self.dry_run {
            return Ok(None);
        }
        Outbox { output: self.answer_path(path).to_owned(), force: self.force }.destination(console)
    }

    fn verdicts(
        &self,
        incoming: &[Incoming],
        session: &Session,
        console: &mut Console,
    ) -> Result<Vec<(usize, Verdict)>> {
        let options = ApplyOptions { terms: self.lists.terms(), late: self.late };
        if !self.dry_run && !incoming.is_empty() {
            return stored(&self.deck)?.apply(incoming, &options, session.user(), session.now);
        }
        let results =
            read_deck(&self.deck, console)?.apply_all(incoming, &options, session.user(), session.now);
        Ok(results
            .into_iter()
            .map(|(at, result)| (at, result.map_or_else(Verdict::Refused, Verdict::Applied)))
            .collect())
    }

    fn report(
        &self,
        applied: &Applied,
        path: &Path,
        mail: &Mail,
        session: &Session,
        console: &mut Console,
    ) -> Result<()> {
        let (id, cards) = (applied.offer.short(), exchange(applied.swap));
        let partner = wording::player(&mail.sender(&session.trust));
        let mut text = match (applied.outcome, self.dry_run) {
            (Outcome::Accepted | Outcome::Completed, true) => {
                format!("Would give {cards}; nothing has changed.\n  partner  {partner}")
            }
            (Outcome::Accepted, _) => format!("Accepted offer {id}: you gave {cards}.\n  partner  {partner}"),
            (Outcome::Completed, _) => {
                format!("Completed offer {id}: you gave {cards}.\n  partner  {partner}")
            }
            (Outcome::AlreadyAccepted, _) => format!("Offer {id} was accepted already: you gave {cards}."),
            (Outcome::AlreadyCompleted, _) => format!("Offer {id} was completed already: you gave {cards}."),
            (Outcome::TakenTwice, _) => format!(
                "Offer {id} was completed already, with another deck: you gave {cards}.\n\
                 This second answer changes nothing; tell its sender, {partner}."
            ),
        };
        if applied.choices > 1 {
            text += &format!(
                "\n  choice   the best of {}, by doubles and missing cards",
                count(applied.choices, "swap")
            );
        }
        let answer_path = self.answer_path(path);
        match applied.answer.as_ref().filter(|_| !self.dry_run) {
            Some(answer) if files::is_standard(answer_path) => {
                print(&answer.to_bytes())?;
                console.notice(text);
            }
            Some(answer) => console.line(format_args!(
                "{text}\n\n{} is now your answer, valid until {}. Mail it back; your partner runs\n{}",
                shell_word(answer_path),
                answer.valid_until(),
                suggestion(format!("deck apply {THEIR_DECK} {}", mailed_name(answer_path)))
            ))?,
            None => console.line(text)?,
        }
        if applied.outcome == Outcome::Accepted && applied.can_be_taken_twice {
            console.warn(TAKEN_TWICE);
        }
        Ok(())
    }
}
