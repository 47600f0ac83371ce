//! Replies. They are built as text, which keeps the module small.

use std::io;

use parlour::deck::Refusal;
use serde::Serialize;

use crate::host;

pub type Result<T> = std::result::Result<T, Failure>;

pub struct Json(String);

impl Json {
    pub fn of(value: &(impl Serialize + ?Sized)) -> Self {
        Self(serde_json::to_string(value).expect("the library's values have a form in JSON"))
    }

    pub fn null() -> Self {
        Self("null".into())
    }

    pub fn object() -> Self {
        Self("{}".into())
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let mut list = Self("[]".into());
        items.into_iter().for_each(|item| list.push(&[&item.0]));
        list
    }

    /// A file, which reaches the caller as a `Uint8Array`.
    pub fn file(bytes: &[u8]) -> Self {
        Self::object().with("$file", &host::send_file(bytes))
    }

    /// This object, with one more field.
    pub fn with(self, name: &str, value: &(impl Serialize + ?Sized)) -> Self {
        self.with_json(name, Self::of(value))
    }

    pub fn with_json(mut self, name: &str, value: Self) -> Self {
        self.push(&["\"", name, "\":", &value.0]);
        self
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// Adds an item before the closing bracket.
    fn push(&mut self, pieces: &[&str]) {
        let bracket = self.0.pop();
        if self.0.len() > 1 {
            self.0.push(',');
        }
        self.0.extend(pieces.iter().copied());
        self.0.extend(bracket);
    }
}

/// What becomes a `ParlourError`.
pub struct Failure(Json);

impl Failure {
    pub fn bad_argument(message: &str) -> Self {
        let diagnostic = Json::object().with("code", "bad-argument").with("severity", "error");
        Self(Json::object().with_json("diagnostic", diagnostic.with("message", message)))
    }

    pub fn into_json(self) -> Json {
        self.0
    }
}

impl From<parlour::Error> for Failure {
    fn from(error: parlour::Error) -> Self {
        let json = Json::object().with("diagnostic", error.diagnostic());
        Self(match error.path() {
            Some(path) => json.with("file", &*path.to_string_lossy()),
            None => json,
        })
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        parlour::Error::from(error).into()
    }
}

impl From<parlour::sudoku::Flaw> for Failure {
    fn from(flaw: parlour::sudoku::Flaw) -> Self {
        parlour::Error::from(flaw).into()
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let (facts, rule) = (Json::of(&refusal), refusal.rule());
        let json = Self::from(parlour::Error::from(refusal)).0.with_json("refusal", facts);
        Self(match rule {
            Some(rule) => json.with("rule", &rule),
            None => json,
        })
    }
}
