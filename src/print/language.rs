//! A book's own words, from a data file for each language.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;
use std::sync::LazyLock;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_bidi::Direction;

use super::phrase::{Counts, Forms, Phrase, pieces};
use crate::diagnostic::{Action, Code, Diagnostic, Excerpt};
use crate::support::encoding::undecodable;
use crate::support::schema::describe;
use crate::support::typed::with_lf;
use crate::words::{list, nearest, number, quoted};
use crate::{Encoding, Error, Result};

static BUILT_IN: LazyLock<[Language; 7]> = LazyLock::new(|| {
    [
        include_str!("../../assets/languages/en.toml"),
        include_str!("../../assets/languages/de.toml"),
        include_str!("../../assets/languages/fr.toml"),
        include_str!("../../assets/languages/es.toml"),
        include_str!("../../assets/languages/it.toml"),
        include_str!("../../assets/languages/nl.toml"),
        include_str!("../../assets/languages/pt.toml"),
    ]
    .map(|source| Parser(source).language(&[]).expect("the tests read every built-in language"))
});

const SETTINGS: [&str; 5] = ["language", "names", "direction", "model_made", "words"];

/// The words of a book in one language. In JSON it is a built-in language's tag or name, or the text of a file.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Language {
    source: String,
    tag: String,
    names: Vec<String>,
    is_right_to_left: bool,
    is_model_made: bool,
    phrases: BTreeMap<Phrase, Forms>,
}

describe!(Language, {
    "description": "A built-in language's tag or name, such as `de`, or the text of a language file.",
    "type": "string"
});

impl Language {
    /// The size of the largest language file.
    pub const MAX_BYTES: u64 = 1 << 20;

    /// The built-in languages, English first.
    pub fn all() -> &'static [Self] {
        &*BUILT_IN
    }

    /// The built-in language with this tag or name, such as `de`, `de-AT`, `German` or `Deutsch`.
    ///
    /// # Errors
    /// `unknown-language`.
    pub fn named(name: &str) -> Result<&'static Self> {
        find(Self::all(), name).ok_or_else(|| {
            let known = list(Self::all().iter().map(Self::tag), "or");
            Error::new(
                Code::UnknownLanguage,
                format!("there are no built-in words for the language {}", quoted(name)),
            )
            .suggesting(Action::ChooseLanguage, format!("choose {known}, or give a language file"))
        })
    }

    /// Reads a language file. What it leaves out comes from the built-in language with the same tag.
    ///
    /// # Errors
    /// `bad-language` with the place of the fault, `encoding` or `limit-exceeded`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        if bytes.len() as u64 > Self::MAX_BYTES {
            return Err(Error::new(
                Code::LimitExceeded,
                "the language file is larger than the limit of 1 MiB",
            ));
        }
        let (text, is_lossy) = Encoding::default().decode(bytes);
        if is_lossy || text.contains('\0') {
            return Err(undecodable("the language file").with_help("save it as UTF-8").into());
        }
        Parser(&with_lf(&text)).language(Self::all())
    }

    /// Its tag, such as `de`.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// What its speakers call it.
    pub fn name(&self) -> &str {
        self.names.first().unwrap_or(&self.tag)
    }

    /// Whether a language model made the translation.
    pub fn is_model_made(&self) -> bool {
        self.is_model_made
    }

    pub(super) fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    /// A phrase that has no blanks.
    pub(super) fn word(&self, phrase: Phrase) -> &str {
        &self.phrases[&phrase].other
    }

    /// The form of `phrase` for `count` things, with `values` in its blanks.
    pub(super) fn fill(&self, phrase: Phrase, count: usize, values: &[&str]) -> String {
        let value = |blank| phrase.blanks().iter().zip(values).find(|(name, _)| Some(**name) == blank);
        let form = self.phrases[&phrase].for_count(count);
        pieces(form).flat_map(|(text, blank)| [text, value(blank).map_or("", |(_, value)| value)]).collect()
    }

    /// `1,000 Sudoku puzzles`.
    pub(super) fn puzzle_count(&self, count: usize) -> String {
        let digits = number(count as u64).replace(',', self.word(Phrase::ThousandsSeparator));
        self.fill(Phrase::PuzzleCount, count, &[&digits])
    }

    /// `Al, Bo and Cy`.
    pub(super) fn list(&self, names: &[String]) -> String {
        // A name that is read the other way is fenced off, or it would carry its neighbours with it.
        let fenced =
            |name: &String| match (unicode_bidi::get_base_direction(name.as_str()), self.is_right_to_left) {
                (Direction::Rtl, false) | (Direction::Ltr, true) if names.len() > 1 => {
                    format!("\u{2068}{name}\u{2069}")
                }
                _ => name.clone(),
            };
        match &names.iter().map(fenced).collect::<Vec<_>>()[..] {
            [] => String::new(),
            [only] => only.clone(),
            [rest @ .., last] => self.fill(Phrase::ListEnd, names.len(), &[&self.series(rest), last]),
        }
    }

    /// Joins by halves, so that thousands of names are not copied thousands of times.
    fn series(&self, names: &[String]) -> String {
        match names.split_at(names.len() / 2) {
            ([], rest) => rest.concat(),
            (first, next) => self.fill(Phrase::List, names.len(), &[&self.series(first), &self.series(next)]),
        }
    }

    /// All the text that it can put on a page, with the key of its phrase.
    pub(super) fn texts(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let phrases = self.phrases.iter();
        phrases.flat_map(|(phrase, forms)| forms.all().flat_map(pieces).map(|(text, _)| (phrase.key(), text)))
    }
}

/// The text of its file.
impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.source)
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.contains('=') { Self::from_bytes(text.as_bytes()) } else { Self::named(text).cloned() }
    }
}

/// Ignores a region, as in `de-AT`, `de_DE.UTF-8` or `German (Austria)`.
fn find<'a>(languages: &'a [Language], name: &str) -> Option<&'a Language> {
    let name = name.trim().split(['-', '_', ' ', '(', '.']).next()?;
    languages.iter().find(|language| {
        let mut known = language.names.iter().chain([&language.tag]);
        known.any(|known| caseless::canonical_caseless_match_str(known, name))
    })
}

type Value<'a> = Spanned<DeValue<'a>>;

struct Parser<'a>(&'a str);

impl Parser<'_> {
    fn fault(&self, place: Range<usize>, message: impl Into<String>) -> Error {
        Diagnostic::error(Code::BadLanguage, message).showing(Excerpt::of(self.0, place, "")).into()
    }

    fn unknown<'k>(
        &self,
        name: &str,
        place: Range<usize>,
        known: impl IntoIterator<Item = &'k str>,
    ) -> Error {
        let fault = self.fault(place, format!("a language file has no {} here", quoted(name)));
        match nearest(name, known) {
            Some(near) => fault.with_help(format!("did you mean `{near}`?")),
            None => {
                fault.with_help("the phrases stand under `[words]`, with the names that the English file has")
            }
        }
    }

    fn text<'v>(&self, value: &'v Value) -> Result<&'v str> {
        value.get_ref().as_str().ok_or_else(|| self.fault(value.span(), "this must be text in quotes"))
    }

    fn language(&self, built_in: &[Language]) -> Result<Language> {
        let file = DeTable::parse(self.0).map_err(|cause| {
            self.fault(cause.span().unwrap_or(0..0), format!("this is not valid TOML: {}", cause.message()))
        })?;
        let file = file.get_ref();
        if let Some(key) = file.keys().find(|key| !SETTINGS.contains(&key.get_ref().as_ref())) {
            return Err(self.unknown(key.get_ref(), key.span(), SETTINGS));
        }
        let tag = self.text(file.get("language").ok_or_else(|| {
            Error::new(Code::BadLanguage, "the file does not name its language")
                .with_help("begin it with a line such as `language = \"pl\"`")
        })?)?;
        let base = find(built_in, tag);
        let mut language = Language {
            source: self.0.to_owned(),
            tag: tag.to_owned(),
            names: Vec::new(),
            is_right_to_left: false,
            is_model_made: base.is_some_and(Language::is_model_made),
            phrases: base.map(|base| base.phrases.clone()).unwrap_or_default(),
        };
        for (key, value) in file {
            let must_be =
                |what: &str| self.fault(value.span(), format!("`{}` must be {what}", key.get_ref()));
            match (key.get_ref().as_ref(), value.get_ref()) {
                ("names", DeValue::Array(names)) => {
                    language.names =
                        names.iter().map(|name| self.text(name).map(str::to_owned)).collect::<Result<_>>()?;
                }
                ("names", _) => return Err(must_be("a list of names")),
                ("model_made", flag) => {
                    language.is_model_made = flag.as_bool().ok_or_else(|| must_be("true or false"))?;
                }
                ("direction", _) => match self.text(value)?.to_lowercase().as_str() {
                    "left-to-right" | "ltr" => language.is_right_to_left = false,
                    "right-to-left" | "rtl" => language.is_right_to_left = true,
                    _ => return Err(must_be("`left-to-right` or `right-to-left`")),
                },
                ("words", DeValue::Table(words)) => self.add_words(words, &mut language.phrases)?,
                ("words", _) => return Err(must_be("a table, begun with `[words]`")),
                _ => {}
            }
        }
        let missing = Phrase::ALL.iter().filter(|phrase| !language.phrases.contains_key(phrase));
        match list(missing.map(|phrase| format!("`{}`", phrase.key())), "and") {
            missing if missing.is_empty() => Ok(language),
            missing => Err(Error::new(Code::BadLanguage, format!("the file lacks {missing}"))
                .with_help("a language that is not built in needs every phrase of the English file")),
        }
    }

    fn add_words(&self, words: &DeTable, phrases: &mut BTreeMap<Phrase, Forms>) -> Result<()> {
        for (key, value) in words {
            let known = Phrase::ALL.iter().copied();
            let phrase = known.clone().find(|phrase| phrase.key() == key.get_ref());
            let phrase =
                phrase.ok_or_else(|| self.unknown(key.get_ref(), key.span(), known.map(Phrase::key)))?;
            phrases.insert(phrase, self.forms(phrase, value)?);
        }
        Ok(())
    }

    fn forms(&self, phrase: Phrase, value: &Value) -> Result<Forms> {
        let DeValue::Table(table) = value.get_ref() else {
            return Ok(Forms { by_count: Vec::new(), other: self.form(phrase, value, true)? });
        };
        let mut by_count = Vec::new();
        for (key, form) in table.iter().filter(|(key, _)| key.get_ref() != "other") {
            let counts = Counts::parse(key.get_ref()).ok_or_else(|| {
                self.fault(key.span(), format!("{} names no count", quoted(key.get_ref())))
                    .with_help("write 1, \"2-4\", \"*1\" for the counts that end in 1, \"*12-14\" or other")
            })?;
            by_count.push((counts, self.form(phrase, form, false)?));
        }
        let other =
            table.get("other").ok_or_else(|| self.fault(value.span(), "the form `other` is missing"))?;
        Ok(Forms { by_count, other: self.form(phrase, other, true)? })
    }

    /// The form for a given count may spell the number out, but the general one needs all its blanks.
    fn form(&self, phrase: Phrase, value: &Value, is_general: bool) -> Result<String> {
        let (form, known) = (self.text(value)?, phrase.blanks());
        let used: Vec<&str> = pieces(form).filter_map(|(_, blank)| blank).collect();
        let braced = |blank: &&str| quoted(&format!("{{{blank}}}"));
        if let Some(stray) = used.iter().find(|blank| !known.contains(blank)) {
            let takes = if known.is_empty() {
                "nothing in braces".into()
            } else {
                list(known.iter().map(braced), "and")
            };
            let message = format!("`{}` takes {takes}, not {}", phrase.key(), braced(stray));
            return Err(self.fault(value.span(), message));
        }
        match known.iter().find(|blank| used.iter().filter(|used| used == blank).count() != 1) {
            Some(blank) if is_general || used.contains(blank) => {
                Err(self.fault(value.span(), format!("`{}` must have {} once", phrase.key(), braced(blank))))
            }
            _ => Ok(form.to_owned()),
        }
    }
}
