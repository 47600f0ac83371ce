//! Strict reading of JSON documents, with errors that show their place.

use std::borrow::Cow;
use std::char::REPLACEMENT_CHARACTER;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Range;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use serde_json::value::RawValue;

use crate::diagnostic::{Code, Diagnostic, Excerpt};
use crate::words::{number, quoted};
use crate::{Encoding, Error, Result};

/// How many lists and objects may lie inside each other.
const DEEPEST: usize = 64;
/// Characters kept of a message that quotes the file.
const LONGEST_MESSAGE: usize = 240;

/// A kind of file, as its `format` and `version` fields name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Format {
    /// The `format` field, such as `parlour-scores`.
    pub name: &'static str,
    /// What messages call such a file, with its article: `a score table`.
    pub noun: &'static str,
    /// The latest version that this release reads.
    pub version: u64,
}

/// Well-formed JSON with no repeated key and no deep nesting.
#[derive(Debug)]
pub(crate) struct Document<'a> {
    text: Cow<'a, str>,
    head: Head,
}

impl<'a> Document<'a> {
    /// Checks `bytes`, of which there may be `limit`, in one pass that builds no tree.
    pub(crate) fn parse(bytes: &'a [u8], limit: u64) -> Result<Self> {
        if bytes.len() as u64 > limit {
            let message = format!("the file is larger than the limit of {} MiB", number(limit >> 20));
            return Err(Error::new(Code::LimitExceeded, message));
        }
        let (text, is_lossy) = Encoding::default().decode(bytes);
        // A file that was cut inside a character is better told as cut off.
        if is_lossy && let Some(at) = text.trim_end_matches(REPLACEMENT_CHARACTER).find(REPLACEMENT_CHARACTER)
        {
            let excerpt = Excerpt::of(&text, at..at + REPLACEMENT_CHARACTER.len_utf8(), "");
            let refusal = Diagnostic::error(Code::Encoding, "the file has bytes that are not UTF-8");
            return Err(refusal.showing(excerpt).with_help("save the file as UTF-8").into());
        }
        if text.trim_start().is_empty() {
            return Err(Error::new(Code::BadJson, "the file is empty"));
        }
        let mut head = Head::default();
        let mut reader = serde_json::Deserializer::from_str(&text);
        let walk = Walk { depth: 0, text: &text, head: &mut head };
        match walk.deserialize(&mut reader).and_then(|()| reader.end()) {
            Ok(()) => Ok(Self { text, head }),
            Err(cause) => Err(placed(&text, head.refusal.unwrap_or(Code::BadJson), &cause)),
        }
    }

    /// The decoded text, without a byte order mark.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The `format` field, if the document is an object that has one.
    pub(crate) fn format(&self) -> Option<String> {
        serde_json::from_str(&self.text[self.head.format.clone()?]).ok()
    }

    /// Checks that this is a file of `format`, and gives its version.
    pub(crate) fn expect(&self, format: &Format) -> Result<u64> {
        let Format { name, noun, version: latest } = *format;
        match self.format() {
            Some(found) if found == name => {}
            Some(found) => {
                let message = format!("this is not {noun}: its format is {}, not `{name}`", quoted(&found));
                return Err(self.error_at("/format", Code::WrongFormat, message));
            }
            None => {
                let message = format!("this is not {noun}: it has no field `\"format\": \"{name}\"`");
                return Err(Error::new(Code::WrongFormat, message));
            }
        }
        let version = self.head.version.clone().and_then(|range| self.text[range].parse::<u64>().ok());
        match version {
            Some(version) if version > latest => {
                let message =
                    format!("this is {noun} of version {version}, and this release reads up to {latest}");
                Err(self.error_at("/version", Code::LaterVersion, message).with_help("update the program"))
            }
            Some(version @ 1..) => Ok(version),
            _ => Err(self.error_at("/version", Code::BadField, "`version` must be a whole number from 1")),
        }
    }

    /// The document as a `T`. What `T` refuses is a `bad-field` error at its place.
    pub(crate) fn read<'d, T: Deserialize<'d>>(&'d self) -> Result<T> {
        serde_json::from_str(&self.text).map_err(|cause| placed(&self.text, Code::BadField, &cause))
    }

    /// An error that shows [`Document::excerpt`].
    pub(crate) fn error_at(&self, pointer: &str, code: Code, message: impl Into<String>) -> Error {
        Diagnostic::error(code, message).showing(self.excerpt(pointer)).into()
    }

    /// Marks the value at a JSON pointer such as `/entries/3/date`, or the nearest one around it.
    ///
    /// Each call reads the document again.
    pub(crate) fn excerpt(&self, pointer: &str) -> Excerpt {
        let mut value = self.text.trim();
        for step in pointer.split('/').skip(1) {
            let Some(inner) = child(value, &step.replace("~1", "/").replace("~0", "~")) else { break };
            value = inner;
        }
        let first_line = value.split(['\n', '\r']).next().unwrap_or(value);
        Excerpt::of(&self.text, range_in(&self.text, first_line), "")
    }
}

/// `value` as a file: indented by two spaces, with a final line end.
pub(crate) fn pretty(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = serde_json::to_vec_pretty(value).expect("our files have only text as keys");
    bytes.push(b'\n');
    bytes
}

fn child<'t>(value: &'t str, step: &str) -> Option<&'t str> {
    let inner = if value.starts_with('[') {
        *serde_json::from_str::<Vec<&RawValue>>(value).ok()?.get(step.parse::<usize>().ok()?)?
    } else {
        *serde_json::from_str::<BTreeMap<String, &RawValue>>(value).ok()?.get(step)?
    };
    Some(inner.get())
}

/// Where `part`, a slice of `text`, lies in it.
fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// serde_json's error in our words, at the token that it had just read.
fn placed(text: &str, code: Code, cause: &serde_json::Error) -> Error {
    if cause.classify() == Category::Eof {
        let end = text.trim_end().len();
        return Diagnostic::error(Code::CutOff, "the file ends in the middle of its content")
            .showing(Excerpt::of(text, end..end, "it ends here"))
            .with_help("it was cut short on its way; use a whole copy")
            .into();
    }
    let said = cause.to_string();
    let said = said.rsplit_once(" at line ").map_or(said.as_str(), |(reason, _)| reason);
    let mut message = match said.char_indices().nth(LONGEST_MESSAGE) {
        Some((cut, _)) => format!("{}…", &said[..cut]),
        None => said.to_owned(),
    };
    if code == Code::BadJson {
        message.insert_str(0, "this is not valid JSON: ");
    }
    let lines_before = text.split_inclusive('\n').take(cause.line().saturating_sub(1));
    let end = (lines_before.map(str::len).sum::<usize>() + cause.column()).min(text.len());
    let start = match cause.classify() {
        Category::Data => token_start(&text.as_bytes()[..end]),
        _ => end.saturating_sub(1),
    };
    Diagnostic::error(code, message).showing(Excerpt::of(text, start..end, "")).into()
}

/// Where the string, number or word at the end of `read` begins.
fn token_start(read: &[u8]) -> usize {
    let Some((&last, before)) = read.split_last() else { return 0 };
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
    if last == b'"' {
        let opens = |&at: &usize| at == 0 || before[at - 1] != b'\\';
        memchr::memrchr_iter(b'"', before).find(opens).unwrap_or(before.len())
    } else if is_word(&last) {
        before.iter().rposition(|byte| !is_word(byte)).map_or(0, |at| at + 1)
    } else {
        before.len()
    }
}

/// What the first pass learns.
#[derive(Debug, Default)]
struct Head {
    format: Option<Range<usize>>,
    version: Option<Range<usize>>,
    /// The code of a fault that is ours to find, as JSON itself allows it.
    refusal: Option<Code>,
}

/// Visits every value and keeps none.
struct Walk<'w> {
    depth: usize,
    text: &'w str,
    head: &'w mut Head,
}

impl Walk<'_> {
    fn inner(&mut self) -> Walk<'_> {
        Walk { depth: self.depth + 1, text: self.text, head: self.head }
    }

    fn refuse<E: de::Error>(&mut self, code: Code, message: String) -> E {
        self.head.refusal = Some(code);
        E::custom(message)
    }

    fn check_depth<E: de::Error>(&mut self) -> Result<(), E> {
        if self.depth < DEEPEST {
            return Ok(());
        }
        Err(self
            .refuse(Code::LimitExceeded, format!("lists and objects are nested more than {DEEPEST} deep")))
    }

    /// Walks the value of `format` or `version`, and gives its place if it is a plain value.
    fn plain_value<'de, A: MapAccess<'de>>(&mut self, map: &mut A) -> Result<Option<Range<usize>>, A::Error> {
        let raw = map.next_value::<&RawValue>()?.get();
        if !raw.starts_with(['[', '{']) {
            return Ok(Some(range_in(self.text, raw)));
        }
        let walked = self.inner().deserialize(&mut serde_json::Deserializer::from_str(raw));
        walked.map(|()| None).map_err(de::Error::custom)
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        reader.deserialize_any(self)
    }
}

/// A decoded key, copied only if it has an escape.
#[derive(Deserialize)]
struct Key<'k>(#[serde(borrow)] Cow<'k, str>);

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E>(self, _: &str) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        self.check_depth()?;
        while items.next_element_seed(self.inner())?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        self.check_depth()?;
        let mut seen = BTreeSet::new();
        while let Some(Key(key)) = map.next_key()? {
            if !seen.insert(key.clone()) {
                return Err(
                    self.refuse(Code::DuplicateKey, format!("the key {} appears twice", quoted(&key)))
                );
            }
            match &*key {
                "format" if self.depth == 0 => self.head.format = self.plain_value(&mut map)?,
                "version" if self.depth == 0 => self.head.version = self.plain_value(&mut map)?,
                _ => map.next_value_seed(self.inner())?,
            }
        }
        Ok(())
    }
}
