//! Decks and key files on disk.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};

use super::Overwrite;
use super::file::{self, Draft, Existing, Lock, Readers};
use crate::deck::{
    AnyFile, Applied, ApplyOptions, ApplyReport, Deck, Id, Kind, MAX_FILE_BYTES, Mail, MailFile, Refusal,
    Registration, Trust,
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

    /// Sets whether an unrelated file at the path is replaced.
    #[must_use]
    pub fn force(self, force: bool) -> Self {
        Self { overwrite: self.overwrite.with_force(force), ..self }
    }

    /// Like [`Destination::force`], for a job that has inputs to keep.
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

    /// Makes sure that `content` can be written, and says how.
    pub fn check(&self, content: &AnyFile) -> Result<Existing> {
        self.check_with(|old| match content {
            AnyFile::Mail(mail) => Mail::from_bytes(old).is_ok_and(|old| mail.supersedes(&old)),
            other => !other.kind().is_private() && other.to_bytes() == old,
        })
    }

    fn check_with(&self, is_superseded: impl Fn(&[u8]) -> bool) -> Result<Existing> {
        let old = self.path.is_file().then(|| file::read(&self.path, MAX_FILE_BYTES).ok()).flatten();
        let existing = match old.as_deref().is_some_and(is_superseded) {
            true => Existing::Replace,
            false => self.overwrite.check(&self.path)?,
        };
        Draft::create(&self.path, existing, Readers::Usual)?;
        Ok(existing)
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

    /// Makes sure that the answer of `deck` can be written to `place`, and says how.
    fn check(&self, place: &Destination, deck: Id) -> Result<Existing> {
        let is_superseded = |old: Mail| match (self.mail.kind(), old.kind()) {
            (Kind::Swap, Kind::Swap) => old.offer() == self.mail.offer(),
            (Kind::Swap, Kind::Swapped) => old.offer() == self.mail.offer() && old.deck() == deck,
            (Kind::Swapped, _) => old.acceptance() == self.mail.acceptance(),
            _ => false,
        };
        place.check_with(|old| Mail::from_bytes(old).is_ok_and(is_superseded))
    }
}

impl AsRef<Mail> for Incoming {
    fn as_ref(&self) -> &Mail {
        &self.mail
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

impl From<Refusal> for Verdict {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// An own deck on disk. Each update locks it, replaces it atomically, and only then writes a file to be mailed,
/// so two programs at once lose nothing, and one that was killed can simply do the same again.
///
/// ```
/// use parlour::deck::{Addressee, AnyFile, ApplyOptions, Deck, Terms};
/// use parlour::store::{Destination, Incoming, StoredDeck, Verdict};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = |name| folder.path().join(name);
/// let now = "2030-01-07T09:00:00Z".parse()?;
/// Destination::new(path("ann.deck")).write(&AnyFile::Deck(Deck::new(40, None, now, [1; 32])?))?;
/// Destination::new(path("bob.deck")).write(&AnyFile::Deck(Deck::new(40, None, now, [2; 32])?))?;
///
/// let terms = Terms::parse("all", "missing")?;
/// StoredDeck::new(path("ann.deck")).send(&Destination::new(path("offer.swap")), |deck| {
///     Ok(deck.offer(&terms, Addressee::Anyone, None, now, [3; 32])?)
/// })?;
/// for deck in ["bob.deck", "ann.deck"] {
///     let files = [Incoming::open(path("offer.swap"))?];
///     let verdicts = StoredDeck::new(path(deck)).apply(&files, &ApplyOptions::from(terms.clone()), None, now)?;
///     assert!(matches!(verdicts[..], [(0, Verdict::Applied(_))]));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredDeck {
    path: PathBuf,
}

/// A deck that no other process can change meanwhile.
struct Locked<'a> {
    path: &'a Path,
    deck: Deck,
    saved_revision: usize,
    _lock: Lock,
}

impl Locked<'_> {
    fn save(&self) -> Result<()> {
        if self.deck.revision() == self.saved_revision {
            return Ok(());
        }
        file::write(self.path, &self.deck.to_bytes(), Existing::Replace, readers(self.deck.is_guest()))
    }

    fn apply(
        &mut self,
        files: &[Incoming],
        options: &ApplyOptions,
        user: Option<&Registration>,
        now: DateTime<Utc>,
    ) -> Result<Vec<(usize, Verdict)>> {
        let (deck, mut ready, mut taken) = (self.deck.id(), HashMap::new(), HashMap::new());
        let results = self.deck.apply_guarded(files, options, user, now, |index| {
            let file = &files[index];
            let Some(place) = &file.answer else { return Ok(()) };
            let existing = file.check(place, deck).map_err(Verdict::Unwritable)?;
            let business = (file.mail.offer(), file.mail.acceptance());
            if *taken.entry(&place.path).or_insert(business) != business {
                let cause =
                    io::Error::new(io::ErrorKind::AlreadyExists, "another answer goes into this file");
                let error =
                    Error::from(cause).in_file(&place.path).with_help("give each answer a file of its own");
                return Err(Verdict::Unwritable(error));
            }
            ready.insert(index, (place, existing));
            Ok(())
        });
        self.save()?;
        let answered = |index, applied: Applied| {
            let due = ready.get(&index).zip(applied.answer.as_ref());
            match due.map(|(&(place, existing), answer)| place.deliver(answer, existing)) {
                Some(Err(error)) => Verdict::Unanswered(applied, error),
                _ => Verdict::Applied(applied),
            }
        };
        let verdict = |(index, result)| match result {
            Ok(applied) => (index, answered(index, applied)),
            Err(verdict) => (index, verdict),
        };
        Ok(results.into_iter().map(verdict).collect())
    }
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

    fn lock(&self) -> Result<Locked<'_>> {
        // Verifying first keeps the lock short.
        let first = file::read(&self.path, MAX_FILE_BYTES)?;
        let deck = self.verify(&first)?;
        let lock = Lock::acquire(&self.path)?;
        let current = file::read(&self.path, MAX_FILE_BYTES)?;
        let deck = if current == first { deck } else { self.verify(&current)? };
        Ok(Locked { path: &self.path, saved_revision: deck.revision(), deck, _lock: lock })
    }

    /// Runs `change`, such as [`Deck::cancel`], and saves the deck unless that fails.
    pub fn update<T>(&self, change: impl FnOnce(&mut Deck) -> Result<T>) -> Result<T> {
        let mut locked = self.lock()?;
        let value = change(&mut locked.deck)?;
        locked.save()?;
        Ok(value)
    }

    /// Runs `make`, such as [`Deck::offer`], saves the deck, and writes the file that it gave. If there is no
    /// place for that file, the deck stays as it was.
    pub fn send<T: AsRef<Mail>>(
        &self,
        to: &Destination,
        make: impl FnOnce(&mut Deck) -> Result<T>,
    ) -> Result<T> {
        let mut locked = self.lock()?;
        let made = make(&mut locked.deck)?;
        let existing = to.check(&AnyFile::Mail(made.as_ref().clone()))?;
        locked.save()?;
        to.deliver(made.as_ref(), existing)?;
        Ok(made)
    }

    /// Does [`Deck::apply_all`], saves the deck once, and writes the answers. Each verdict comes with its file's
    /// index. An error means that the deck itself could not be read or saved, and nothing changed.
    pub fn apply(
        &self,
        files: &[Incoming],
        options: &ApplyOptions,
        user: Option<&Registration>,
        now: DateTime<Utc>,
    ) -> Result<Vec<(usize, Verdict)>> {
        self.lock()?.apply(files, options, user, now)
    }

    /// Like [`StoredDeck::apply`], but with one report on all files, as [`Deck::apply_files`] gives it. `place` says
    /// where the answer to the file of some name goes, as [`Incoming::answer`] does.
    pub fn apply_files(
        &self,
        files: Vec<MailFile>,
        place: impl Fn(&Path) -> Option<Destination>,
        options: &ApplyOptions,
        user: Option<&Registration>,
        trust: &Trust,
        now: DateTime<Utc>,
    ) -> Result<ApplyReport> {
        let (mut report, mails, mut pending) = ApplyReport::begin(files, options, trust);
        let places = pending.iter().flatten().map(|file| place(&file.path));
        let incoming: Vec<_> =
            mails.into_iter().zip(places).map(|(mail, answer)| Incoming { mail, answer }).collect();
        let mut locked = self.lock()?;
        for (at, verdict) in locked.apply(&incoming, options, user, now)? {
            let Some(mut file) = pending[at].take() else { continue };
            match verdict {
                Verdict::Applied(applied) => {
                    let written = incoming[at].answer.as_ref().filter(|_| applied.answer.is_some());
                    file.answer_path = written.map(|place| place.path.clone());
                    file.applied = Some(applied);
                }
                Verdict::Refused(refusal) => file.refuse(refusal),
                Verdict::Unwritable(error) => file.error = Some(error),
                Verdict::Unanswered(applied, error) => {
                    (file.applied, file.error) = (Some(applied), Some(error))
                }
            }
            report.files.push(file);
        }
        report.debts = locked.deck.debts().to_vec();
        Ok(report)
    }
}
