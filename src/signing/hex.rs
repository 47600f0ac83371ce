//! Bytes of a fixed length, with one spelling.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// `N` bytes, written as lower-case hexadecimal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Hex<const N: usize>(pub [u8; N]);

impl<const N: usize> Hex<N> {
    /// Lends the digits without allocating, since most of a deck file is such text.
    fn with_text<T>(&self, read: impl FnOnce(&str) -> T) -> T {
        let mut pairs = [[0; 2]; N];
        hex::encode_to_slice(self.0, pairs.as_flattened_mut()).expect("each byte has two digits");
        read(str::from_utf8(pairs.as_flattened()).expect("digits are ASCII"))
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (mut bytes, is_lower_case) = ([0; N], !text.bytes().any(|digit| digit.is_ascii_uppercase()));
        (is_lower_case && hex::decode_to_slice(text, &mut bytes).is_ok()).then_some(Self(bytes))
    }
}

#[cfg(feature = "schema")]
impl<const N: usize> schemars::JsonSchema for Hex<N> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        format!("Hex{N}").into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": "string", "pattern": format!("^[0-9a-f]{{{}}}$", 2 * N)})
    }
}

impl<const N: usize> fmt::Display for Hex<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_text(|text| f.pad(text))
    }
}

impl<const N: usize> fmt::Debug for Hex<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<const N: usize> Serialize for Hex<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.with_text(|text| serializer.serialize_str(text))
    }
}

impl<'de, const N: usize> Deserialize<'de> for Hex<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // The message leaves the text out, since it may be a secret key.
        Self::parse(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom(format!("expected {} lower-case hexadecimal digits", 2 * N)))
    }
}
