//! JSON values as slices of their document, which is how they know their places.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// An object, with its members in their order, repeats included.
pub(super) struct Object<'a> {
    pub text: &'a str,
    pub members: Vec<(Cow<'a, str>, &'a str)>,
}

impl<'a> Object<'a> {
    /// `None` for any other value.
    pub fn of(text: &'a str) -> Option<Self> {
        let Members(members) = serde_json::from_str(Some(text).filter(|text| text.starts_with('{'))?).ok()?;
        Some(Self { text, members })
    }

    /// Of repeated keys the last counts, as in the programs that write these files.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.members.iter().rfind(|(name, _)| name == key).map(|&(_, value)| value)
    }

    /// The value of `key`, unless it is empty.
    pub fn filled(&self, key: &str) -> Option<&'a str> {
        self.get(key).filter(|value| !is_empty(value))
    }

    /// The items under `key`; none if there is no list.
    pub fn list(&self, key: &str) -> Vec<&'a str> {
        self.get(key).and_then(items).unwrap_or_default()
    }
}

/// The items of `value`, if it is a list.
pub(super) fn items(value: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> =
        serde_json::from_str(Some(value).filter(|value| value.starts_with('['))?).ok()?;
    Some(items.into_iter().map(RawValue::get).collect())
}

/// A string's content, or any other value as it is written.
pub(super) fn text_of(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')) {
        Some(inner) if inner.contains('\\') => {
            serde_json::from_str::<String>(value).map_or(inner.into(), Cow::Owned)
        }
        inner => inner.unwrap_or(value).into(),
    }
}

/// A whole number, with or without quotes.
pub(super) fn number(value: &str) -> Option<usize> {
    let text = text_of(value);
    text.strip_suffix(".0").unwrap_or(&text).trim().parse().ok()
}

/// Whether `value` says nothing: it is `null`, `false`, or brackets and quotes with nothing in them.
pub(super) fn is_empty(value: &str) -> bool {
    matches!(value, "null" | "false") || value.bytes().all(|byte| b"[]{},\" \t\r\n".contains(&byte))
}

struct Members<'a>(Vec<(Cow<'a, str>, &'a str)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            self.0.push((text_of(key.get()), value.get()));
        }
        Ok(self)
    }
}
