//! Decks and key files on disk.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};

use super::Overwrite;
use super::file::{self, AtomicFile, Existing, Lock, Readers};
use crate::deck::{
    AnyFile, Applied, ApplyOptions, ApplyReport, Deck, FileReport, Id, Kind, MAX_FILE_BYTES, Mail, Outgoing,
    Refusal, Registration, Trust,
};
use crate::{Error, Result};

/// Where a deck or key file is to be written.
///
/// A mailed file may always replace an earlier step or copy of the same swap, so that a job can be run again.
/// Anything else is replaced only as its [`Overwrite`] allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    path: PathBuf,
    overwrite: Overwrite,
}

impl Destination {
    /// A path at which no unrelated file may be.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), overwrite: Overwrite::default() }
    }

    /// Sets which unrelated file at the path may be replaced.
    #[must_use]
    pub fn overwrite(self, overwrite: Overwrite) -> Self {
        Self { overwrite, ..self }
    }

    /// Writes a file whole or not at all. One with a secret key is readable by its owner only.
    pub fn write(&self, content: &AnyFile) -> Result<()> {
        let existing = self.check(content)?;
        // An update that is under way must not put the old deck back afterwards.
        let _lock = (content.kind() == Kind::Own).then(|| Lock::acquire(&self.path)).transpose()?;
        file::write(&self.path, &content.to_bytes(), existing, readers(content.has_secret()))
    }

    /// Writes an issuer's or a player's secret key and, beside it, its public half as a `.pub` file. Gives the key and
    /// the path of that half.
    ///
    /// If a run that was killed has left such a key here without its half, that key is kept instead of `fresh`.
    pub fn write_key_pair(&self, fresh: AnyFile) -> Result<(AnyFile, PathBuf)> {
        let beside = Self { path: self.path.with_extension("pub"), overwrite: self.overwrite.clone() };
        if beside.path == self.path {
            return Err(Error::usage(
                "the public half is written to a .pub file, so the key needs another ending",
            ));
        }
        let is_like_fresh = |left: &AnyFile| match (left, &fresh) {
            (AnyFile::IssuerKey(left), AnyFile::IssuerKey(fresh)) => {
                left.issuer().name() == fresh.issuer().name()
            }
            _ => left.kind() == fresh.kind(),
        };
        let left = self.old_bytes().filter(|_| !beside.path.exists());
        let left = left.and_then(|bytes| AnyFile::from_bytes(&bytes).ok()).filter(is_like_fresh);
        let is_new = left.is_none();
        let key = left.unwrap_or(fresh);
        let public =
            key.public_half().ok_or_else(|| Error::usage(format!("{} is no secret key", key.kind())))?;
        if is_new {
            // The key comes first, so that nobody is told to force what only another name can fix.
            self.check(&key)?;
            beside.check(&public)?;
            self.write(&key)?;
        }
        beside.write(&public)?;
        Ok((key, beside.path))
    }

    /// Makes sure that `content` can be written, and says how.
    fn check(&self, content: &AnyFile) -> Result<Existing> {
        let existing = self.allows(|old| match content {
            AnyFile::Mail(mail) => Mail::from_bytes(old).is_ok_and(|old| mail.supersedes(&old)),
            other => !other.kind().is_private() && other.to_bytes() == old,
        })?;
        self.try_out(existing)
    }

    /// Makes sure that the answer of `deck` to `mail` may replace what is here, and says how.
    fn allows_answer(&self, mail: &Mail, deck: Id) -> Result<Existing> {
        let is_superseded = |old: Mail| match (mail.kind(), old.kind()) {
            (Kind::Swap, Kind::Swap) => old.offer() == mail.offer(),
            (Kind::Swap, Kind::Swapped) => old.offer() == mail.offer() && old.deck() == deck,
            (Kind::Swapped, _) => old.acceptance() == mail.acceptance(),
            _ => false,
        };
        self.allows(|old| Mail::from_bytes(old).is_ok_and(is_superseded))
    }

    /// Writes nothing, so a dry run can ask too.
    fn allows(&self, is_superseded: impl Fn(&[u8]) -> bool) -> Result<Existing> {
        let existing = match self.old_bytes().is_some_and(|old| is_superseded(&old)) {
            true => Existing::Replace,
            false => self.overwrite.check(&self.path)?,
        };
        file::check(&self.path, existing).map(|()| existing)
    }

    /// Begins a file and drops it, which shows whether the folder can be written.
    fn try_out(&self, existing: Existing) -> Result<Existing> {
        AtomicFile::create(&self.path, existing, Readers::Usual).map(|_| existing)
    }

    fn old_bytes(&self) -> Option<Vec<u8>> {
        self.path.is_file().then(|| file::read(&self.path, MAX_FILE_BYTES).ok())?
    }

    /// Writes a file that the saved deck already accounts for.
    fn deliver(&self, mail: &Mail, existing: Existing) -> Result<()> {
        file::write(&self.path, &mail.to_bytes(), existing, Readers::Usual).map_err(|error| {
            error.with_help("the deck is saved and nothing is lost: fix the cause and do the same again")
        })
    }
}

fn readers(has_secret: bool) -> Readers {
    if has_secret { Readers::OwnerOnly } else { Readers::Usual }
}

/// A mailed file for [`StoredDeck::apply`].
#[derive(Clone, Debug)]
pub struct Incoming {
    /// What came.
    pub mail: Mail,
    /// Where its answer goes, if it gets one. With `None` the caller takes it from [`Applied::answer`].
    pub answer: Option<Destination>,
}

impl Incoming {
    /// Reads and verifies a mailed file. If it gets an answer or a return, that will replace it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let mail =
            Mail::from_bytes(&file::read(path, MAX_FILE_BYTES)?).map_err(|error| error.in_file(path))?;
        Ok(Self { mail, answer: Some(Destination::new(path)) })
    }
}

/// What became of one file given to [`StoredDeck::apply`].
#[derive(Debug)]
#[non_exhaustive]
pub enum Verdict {
    /// The deck is saved, and the answer is written if one was due.
    Applied(Applied),
    /// A rule refused it, and nothing changed.
    Refused(Refusal),
    /// There is no place for its answer, so nothing changed.
    Unwritable(Error),
    /// The deck is saved, but writing the answer failed. Applying the file again writes it.
    Unanswered(Applied, Error),
}

impl Verdict {
    fn of(file: FileReport) -> Option<Self> {
        Some(match (file.applied, file.refusal, file.status.error) {
            (Some(applied), _, None) => Self::Applied(applied),
            (Some(applied), _, Some(error)) => Self::Unanswered(applied, error),
            (None, Some(refusal), _) => Self::Refused(refusal),
            (None, None, error) => Self::Unwritable(error?),
        })
    }
}

/// An own deck on disk. Each update locks it, replaces it atomically, and only then writes a file to be mailed,
/// so two programs at once lose nothing, and one that was killed can simply do the same again.
/// `examples/swap.rs` plays both sides of a swap with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredDeck {
    path: PathBuf,
}

impl StoredDeck {
    /// The deck at `path`. Nothing is read yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into() }
    }

    /// Reads and verifies it.
    pub fn load(&self) -> Result<Deck> {
        self.verify(&file::read(&self.path, MAX_FILE_BYTES)?)
    }

    fn verify(&self, bytes: &[u8]) -> Result<Deck> {
        Deck::from_bytes(bytes).map_err(|error| error.in_file(&self.path))
    }

    /// Runs `change`, such as [`Deck::cancel`], and saves the deck unless that fails.
    pub fn update<T>(&self, change: impl FnOnce(&mut Deck) -> Result<T>) -> Result<T> {
        // Verifying first keeps the lock short.
        let first = file::read(&self.path, MAX_FILE_BYTES)?;
        let verified = self.verify(&first)?;
        let _lock = Lock::acquire(&self.path)?;
        let current = file::read(&self.path, MAX_FILE_BYTES)?;
        let mut deck = if current == first { verified } else { self.verify(&current)? };
        let saved_revision = deck.revision();
        let value = change(&mut deck)?;
        if deck.revision() != saved_revision {
            file::write(&self.path, &deck.to_bytes(), Existing::Replace, readers(deck.is_guest()))?;
        }
        Ok(value)
    }

    /// Runs `make`, such as [`Deck::offer`], saves the deck, and writes the file that it gave. If there is no
    /// place for that file, the deck stays as it was.
    pub fn send(
        &self,
        to: &Destination,
        make: impl FnOnce(&mut Deck) -> Result<Outgoing>,
    ) -> Result<Outgoing> {
        let (existing, made) = self.update(|deck| {
            let made = make(deck)?;
            Ok((to.check(&AnyFile::Mail(made.mail.clone()))?, made))
        })?;
        to.deliver(&made.mail, existing).map(|()| made)
    }

    /// Does [`StoredDeck::apply_files`] with files that have been read, and gives each one's index and verdict.
    pub fn apply(
        &self,
        files: &[Incoming],
        options: &ApplyOptions,
        user: Option<&Registration>,
        now: DateTime<Utc>,
    ) -> Result<Vec<(usize, Verdict)>> {
        let (mails, place) =
            (files.iter().map(|file| ("", Ok(file.mail.clone()))), |at: usize| files[at].answer.clone());
        let report = self.apply_files(mails, place, options, user, &Trust::default(), now)?;
        Ok(report.files.into_iter().filter_map(|file| Some((file.index, Verdict::of(file)?))).collect())
    }

    /// Does [`Deck::apply_files`], saves the deck once, and writes the answers. `place` says where the answer to the
    /// file with some index goes; with `None` the caller takes it from [`Applied::answer`]. A file whose answer has no
    /// place is not applied, and a dry run reports that too.
    ///
    /// # Errors
    /// If the deck itself could not be read or saved. Nothing has changed then.
    pub fn apply_files(
        &self,
        files: impl IntoIterator<Item = (impl AsRef<Path>, Result<Mail>)>,
        place: impl Fn(usize) -> Option<Destination>,
        options: &ApplyOptions,
        user: Option<&Registration>,
        trust: &Trust,
        now: DateTime<Utc>,
    ) -> Result<ApplyReport> {
        // Reading the files first keeps the lock short.
        let files: Vec<_> = files.into_iter().collect();
        let (mut ready, mut taken) = (HashMap::new(), HashMap::new());
        let apply = |deck: &mut Deck| {
            let id = deck.id();
            deck.apply_files_if(files, options, user, trust, now, |index, mail| {
                let Some(place) = place(index) else { return Ok(()) };
                let subject = (mail.offer(), mail.acceptance());
                if *taken.get(&place.path).unwrap_or(&subject) != subject {
                    let cause =
                        io::Error::new(io::ErrorKind::AlreadyExists, "another answer goes into this file");
                    return Err(Error::from(cause)
                        .in_file(&place.path)
                        .with_help("give each answer a file of its own"));
                }
                let existing = place.allows_answer(mail, id)?;
                if !options.dry_run {
                    place.try_out(existing)?;
                }
                taken.insert(place.path.clone(), subject);
                ready.insert(index, (place, existing));
                Ok(())
            })
        };
        let mut report =
            if options.dry_run { apply(&mut self.load()?) } else { self.update(|deck| Ok(apply(deck)))? };
        for file in &mut report.files {
            let answer = file.applied.as_ref().and_then(|applied| applied.answer.as_ref());
            let Some((answer, (place, existing))) = answer.zip(ready.get(&file.index)) else { continue };
            match place.deliver(answer, *existing) {
                Ok(()) => file.answer_path = Some(place.path.to_string_lossy().into_owned()),
                Err(error) => file.status.fail(error),
            }
        }
        Ok(report)
    }
}
