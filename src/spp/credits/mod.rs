//! Who made a pack or a puzzle, in Dublin Core's terms.

pub(super) mod comments;
mod inheritance;
pub(super) mod rdf;

use std::collections::BTreeMap;
use std::fmt;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::support::schema::describe;
use crate::support::typed::with_lf;

/// One of the fifteen Dublin Core properties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Property {
    /// Its name.
    Title,
    /// An author.
    Creator,
    /// Someone else who had a hand in it.
    Contributor,
    /// Who publishes it.
    Publisher,
    /// `YYYY`, `YYYY-MM` or `YYYY-MM-DD`.
    Date,
    /// Its copyright or licence.
    Rights,
    /// A few words about it.
    Description,
    /// What it came from.
    Source,
    /// A language tag, such as `de-CH`.
    Language,
    /// An ISBN, a URN or the like.
    Identifier,
    /// A topic or keyword.
    Subject,
    /// Its genre.
    Type,
    /// Its medium.
    Format,
    /// A related work.
    Relation,
    /// The place or time that it is about.
    Coverage,
}

impl Property {
    const NAMES: [(Self, &'static str); 15] = [
        (Self::Title, "title"),
        (Self::Creator, "creator"),
        (Self::Contributor, "contributor"),
        (Self::Publisher, "publisher"),
        (Self::Date, "date"),
        (Self::Rights, "rights"),
        (Self::Description, "description"),
        (Self::Source, "source"),
        (Self::Language, "language"),
        (Self::Identifier, "identifier"),
        (Self::Subject, "subject"),
        (Self::Type, "type"),
        (Self::Format, "format"),
        (Self::Relation, "relation"),
        (Self::Coverage, "coverage"),
    ];

    /// Its name in Dublin Core, such as `creator`.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    /// Every property, titles first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::NAMES.into_iter().map(|(property, _)| property)
    }

    /// How a value must be written, if `value` is not written so.
    pub(crate) fn wanted_form(self, value: &str) -> Option<&'static str> {
        match self {
            Self::Date if !is_date(value) => Some("a date written YYYY, YYYY-MM or YYYY-MM-DD"),
            Self::Language if !is_language_tag(value) => Some("a language tag such as `en` or `de-CH`"),
            _ => None,
        }
    }
}

fn is_date(value: &str) -> bool {
    let Some(padding) = "0000-01-01".get(value.len()..).filter(|rest| rest.len() % 3 == 0 && rest.len() <= 6)
    else {
        return false;
    };
    let day = format!("{value}{padding}");
    day.parse::<NaiveDate>().is_ok_and(|date| date.to_string() == day)
}

fn is_language_tag(value: &str) -> bool {
    let mut parts = value.split('-');
    let language = parts.next().unwrap_or_default();
    matches!(language.len(), 2 | 3)
        && language.bytes().all(|byte| byte.is_ascii_alphabetic())
        && parts
            .all(|part| matches!(part.len(), 1..=8) && part.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

impl fmt::Display for Property {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The credits of a pack or of one puzzle. Every property is optional and may repeat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Credits(BTreeMap<Property, Vec<String>>);

describe!(Credits, {
    "description": "Dublin Core properties, each with its values.",
    "type": "object",
    "properties": Property::all()
        .map(|property| (property, serde_json::json!({"type": "array", "items": {"type": "string"}})))
        .collect::<BTreeMap<_, _>>(),
    "additionalProperties": false
});

impl Credits {
    /// Whether nothing is credited.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty() || self.0.values().all(Vec::is_empty)
    }

    /// The values of `property`, in order.
    pub fn get(&self, property: Property) -> &[String] {
        self.0.get(&property).map_or(&[], Vec::as_slice)
    }

    /// The first value of `property`.
    pub fn first(&self, property: Property) -> Option<&str> {
        self.get(property).first().map(String::as_str)
    }

    /// Adds a value, trimmed and with LF for its line ends, unless it is blank.
    pub fn add(&mut self, property: Property, value: &str) {
        if !value.trim().is_empty() {
            self.0.entry(property).or_default().push(with_lf(value.trim()));
        }
    }

    /// Removes every value of `property`.
    pub fn remove(&mut self, property: Property) {
        self.0.remove(&property);
    }

    /// Every value with its property, titles first.
    pub fn iter(&self) -> impl Iterator<Item = (Property, &str)> {
        self.0
            .iter()
            .flat_map(|(&property, values)| values.iter().map(move |value| (property, value.as_str())))
    }
}
