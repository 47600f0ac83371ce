//! An own deck, and the procedures of a swap.

use std::path::{self, PathBuf};
use std::sync::{Mutex, PoisonError};

use parlour::deck::{self, Addressee, AnyFile, ApplyOptions, Id, MAX_FILE_BYTES, Mail, Outgoing};
use parlour::store::{Destination, StoredDeck};
use pyo3::prelude::*;

use crate::argument::{Json, Keywords, Options, Text, normalised};
use crate::context::Context;
use crate::error::{Error, Result};
use crate::reply::{Reply, json, named_file};
use crate::source::{Source, Sources};

/// An own deck whose signatures and history hold. A registered player passes `user` to each procedure.
///
/// One that `open` gives, or `deal` with a path, lives in its file: each procedure locks the file and saves it before it
/// returns. Any other is in memory, so store its `to_bytes()` before sending the file that a procedure gave.
#[pyclass(frozen, module = "parlour.decks")]
pub struct Deck(Home);

enum Home {
    Memory(Box<Mutex<deck::Deck>>),
    Disk(StoredDeck),
}

impl Deck {
    fn in_memory(deck: deck::Deck) -> Self {
        Self(Home::Memory(Box::new(deck.into())))
    }

    /// The path is made absolute, so that the deck stays the same if the program changes its directory.
    fn on_disk(path: PathBuf) -> Result<Self> {
        Ok(Self(Home::Disk(StoredDeck::new(path::absolute(path)?))))
    }

    fn look<T: Send>(&self, py: Python, look: impl FnOnce(&deck::Deck) -> Result<T> + Send) -> Result<T> {
        py.detach(|| match &self.0 {
            Home::Memory(deck) => look(&deck.lock().unwrap_or_else(PoisonError::into_inner)),
            Home::Disk(file) => look(&file.load()?),
        })
    }

    /// A procedure that is refused leaves the deck as it was, so nothing is saved then.
    fn change(&self, py: Python, change: impl FnOnce(&mut deck::Deck) -> Result + Send) -> Result {
        py.detach(|| match &self.0 {
            Home::Memory(deck) => change(&mut deck.lock().unwrap_or_else(PoisonError::into_inner)),
            Home::Disk(file) => file.update(|deck| Ok(change(deck)))?,
        })
    }
}

#[pymethods]
impl Deck {
    /// Deals 32 to 64 cards, 48 by default, to `user` or else to a new guest. With a `path` it lives in that new file.
    #[staticmethod]
    #[pyo3(signature = (path = None, *, size = None, **context))]
    fn deal(
        py: Python,
        path: Option<PathBuf>,
        size: Option<Json<usize>>,
        context: Option<Keywords>,
    ) -> Result<Self> {
        let (size, context) =
            (size.map_or(deck::Deck::DEFAULT_SIZE, |size| size.0), Context::of(py, context)?);
        let deck = deck::Deck::new(size, context.user(), context.now, context.random)?;
        let Some(path) = path else { return Ok(Self::in_memory(deck)) };
        py.detach(|| Destination::new(&path).write(&AnyFile::Deck(deck)))?;
        Self::on_disk(path)
    }

    /// The deck that lives in this file.
    #[staticmethod]
    fn open(py: Python, path: PathBuf) -> Result<Self> {
        let deck = Self::on_disk(path)?;
        deck.look(py, |_| Ok(())).map(|()| deck)
    }

    /// A copy in memory of the deck in a file.
    #[staticmethod]
    fn read(py: Python, source: Source) -> Result<Self> {
        Ok(Self::in_memory(py.detach(|| source.parse(MAX_FILE_BYTES, deck::Deck::from_bytes))?))
    }

    /// The file. A guest's holds the secret key.
    fn to_bytes(&self, py: Python) -> Result<Vec<u8>> {
        self.look(py, |deck| Ok(deck.to_bytes()))
    }

    /// The name by which an offer is addressed to this deck.
    #[getter]
    fn id(&self, py: Python) -> Result {
        self.look(py, |deck| Ok(json(&deck.id())))
    }

    /// It grows with every change.
    #[getter]
    fn revision(&self, py: Python) -> Result<usize> {
        self.look(py, |deck| Ok(deck.revision()))
    }

    /// What `other` is to this deck.
    fn compare(&self, py: Python, other: &Self) -> Result {
        let other = other.look(py, |other| Ok(other.clone()))?;
        self.look(py, |deck| Ok(json(&deck.compare(&other))))
    }

    /// The cards that no live offer has reserved, a double twice.
    #[pyo3(signature = (**context))]
    fn free_cards(&self, py: Python, context: Option<Keywords>) -> Result {
        let context = Context::of(py, context)?;
        self.look(py, |deck| Ok(json(&deck.free_cards(context.now))))
    }

    /// The owner, the cards and the debts.
    #[pyo3(signature = (**context))]
    fn summary(&self, py: Python, context: Option<Keywords>) -> Result {
        let context = Context::of(py, context)?;
        self.look(py, |deck| Ok(json(&deck.summary(context.trust()))))
    }

    /// The offers made and accepted, in the order of the history.
    #[pyo3(signature = (**context))]
    fn offers(&self, py: Python, context: Option<Keywords>) -> Result {
        let context = Context::of(py, context)?;
        self.look(py, |deck| Ok(json(&deck.offers(context.trust(), context.now))))
    }

    /// The bonus cards that the deck has earned.
    #[pyo3(signature = (**context))]
    fn bonus(&self, py: Python, context: Option<Keywords>) -> Result {
        let context = Context::of(py, context)?;
        self.look(py, |deck| Ok(json(&deck.bonus(context.user(), context.trust()))))
    }

    /// The cards and bonus cards, for a game of Tralihs.
    #[pyo3(signature = (**context))]
    fn play_deck(&self, py: Python, context: Option<Keywords>) -> Result {
        let context = Context::of(py, context)?;
        self.look(py, |deck| Ok(json(&deck.play_deck(context.user(), context.trust()))))
    }

    /// A propose deck. It binds nobody, and leaves the deck as it is.
    #[pyo3(signature = (terms, **context))]
    fn propose(&self, py: Python, terms: Terms, context: Option<Keywords>) -> Result {
        let it = Context::of(py, context)?;
        self.look(py, |deck| Ok(outgoing(&deck.propose(&terms.0, it.user(), it.now)?, &it)))
    }

    /// A binding offer of one swap, which reserves each card that it may discard.
    #[pyo3(signature = (terms, to, **context))]
    fn offer(&self, py: Python, terms: Terms, to: Json<Addressee>, context: Option<Keywords>) -> Result {
        let it = Context::of(py, context)?;
        self.change(py, |deck| Ok(outgoing(&deck.offer(&terms.0, to.0, it.user(), it.now, it.random)?, &it)))
    }

    /// An offer to the maker of a propose deck, of the cards that match it and any `terms`.
    #[pyo3(signature = (proposal, *, terms = None, **context))]
    fn reply(&self, py: Python, proposal: Source, terms: Option<Terms>, context: Option<Keywords>) -> Result {
        let (it, proposal, terms) =
            (Context::of(py, context)?, read_mail(&proposal)?, terms.map(|terms| terms.0));
        self.change(py, |deck| {
            Ok(outgoing(&deck.reply(&proposal, terms.as_ref(), it.user(), it.now, it.random)?, &it))
        })
    }

    /// The swaps that a mailed file of any kind makes possible. It raises an error if there are none, and needs no key.
    #[pyo3(signature = (mail, **context))]
    fn preview(&self, py: Python, mail: Source, context: Option<Keywords>) -> Result {
        let context = Context::of(py, context)?;
        self.look(py, |deck| Ok(json(&deck.preview(&read_mail(&mail)?, context.now)?)))
    }

    /// Accepts an offer, completes or returns the answer to an own offer, or undoes a swap that was returned.
    ///
    /// Whenever it gives an `answer`, send that back.
    #[pyo3(signature = (mail, **options))]
    fn apply(&self, py: Python, mail: Source, options: Option<Keywords>) -> Result {
        let ((context, options), mail) = (apply_options(Options::new(py, options))?, read_mail(&mail)?);
        self.change(py, |deck| {
            let applied = deck.apply(&mail, &options, context.user(), context.now)?;
            let answer = applied.answer.as_ref().map(|answer| Reply::Bytes(answer.to_bytes()));
            Ok(json(&applied).with("answer", answer.into()))
        })
    }

    /// Applies several files, oldest first, and judges each on its own, as `deck apply` does.
    ///
    /// Each of the `answers` to send back has the name of the file that it answers.
    #[pyo3(signature = (mails, **options))]
    fn apply_all(&self, py: Python, mails: Sources, options: Option<Keywords>) -> Result {
        let (context, options) = apply_options(Options::new(py, options))?;
        let files = py.detach(|| mails.parse_each(MAX_FILE_BYTES, Mail::from_bytes));
        self.change(py, |deck| {
            let report = deck.apply_files(files, &options, context.user(), context.trust(), context.now);
            let answers = report.files.iter().filter_map(|file| {
                let answer = file.applied.as_ref()?.answer.as_ref()?.to_bytes();
                let name = mails.0[file.index].name().to_string_lossy();
                Some(named_file(&name, answer).with("index", json(&file.index)))
            });
            Ok(json(&report).with("answers", Reply::List(answers.collect())))
        })
    }

    /// Cancels an offer, and makes it again with today's date.
    #[pyo3(signature = (offer, **context))]
    fn renew(&self, py: Python, offer: Text<Id>, context: Option<Keywords>) -> Result {
        let it = Context::of(py, context)?;
        self.change(py, |deck| Ok(outgoing(&deck.renew(offer.0, it.user(), it.now, it.random)?, &it)))
    }

    /// Frees the cards that an offer reserves.
    #[pyo3(signature = (offer, **context))]
    fn cancel(&self, py: Python, offer: Text<Id>, context: Option<Keywords>) -> Result {
        let context = Context::of(py, context)?;
        self.change(py, |deck| Ok(json(&deck.cancel(offer.0, context.user(), context.now)?)))
    }

    /// Gives again the file of a live offer, of an accepted offer, or of a return.
    #[pyo3(signature = (offer, **context))]
    fn resend(&self, py: Python, offer: Text<Id>, context: Option<Keywords>) -> Result {
        let it = Context::of(py, context)?;
        self.look(py, |deck| Ok(outgoing(&deck.resend(offer.0, it.user(), it.now)?, &it)))
    }
}

/// Parsed rather than deserialised, so that a word which names no card keeps the library's code.
struct Terms(deck::Terms);

impl FromPyObject<'_, '_> for Terms {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        let (discard, obtain): (String, String) = normalised("terms", &value)?.extract()?;
        Ok(Self(deck::Terms::parse(&discard, &obtain).map_err(Error::from)?))
    }
}

fn read_mail(mail: &Source) -> parlour::Result<Mail> {
    mail.parse(MAX_FILE_BYTES, Mail::from_bytes)
}

fn apply_options(asked: Options) -> Result<(Context, ApplyOptions)> {
    let (context, terms) = (Context::take(&asked)?, asked.take::<Terms>("terms")?);
    let mut options: ApplyOptions = asked.rest()?;
    options.terms = terms.map(|terms| terms.0);
    Ok((context, options))
}

fn outgoing(made: &Outgoing, context: &Context) -> Reply {
    json(&made.report(context.trust(), context.now)).with("mail", Reply::Bytes(made.mail.to_bytes()))
}
