//! The table's file: JSON with one entry on each line, so that damage stays on its line.

use std::fmt;
use std::io::Write;

use serde::de::{self, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::entry::Draft;
use super::marks::{Mark, Marks, StoredMark};
use super::raw_json::{Fields, RawJson};
use super::{Entry, MAX_TABLE_BYTES, PartialSettings, Table, Unit};
use crate::diagnostic::{Action, Code};
use crate::support::json::{Document, Format};
use crate::words::quoted;
use crate::{Error, Result};

pub(super) const FORMAT: Format = Format { name: "parlour-scores", noun: "a score table", version: 2 };

impl Table {
    /// Reads a table's file. The order of the entries in it is not trusted.
    ///
    /// # Errors
    /// `wrong-format`, `later-version` or `limit-exceeded`; or, for damage that [`Table::repair`] can get
    /// around, `bad-json`, `cut-off`, `duplicate-key` or `bad-field`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let damage = [Code::BadJson, Code::CutOff, Code::DuplicateKey, Code::BadField];
        Self::parse(bytes).map_err(|error| match error.is_any(&damage) {
            true => error.suggesting(Action::Repair, "the file is left as it is; save what can be read"),
            false => error,
        })
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let document = Document::parse(bytes, MAX_TABLE_BYTES)?;
        let version = document.expect(&FORMAT).map_err(|error| match document.format().as_deref() {
            Some("parlour-record") => {
                error.suggesting(Action::AddRecord, "a record can be replayed, or added to a table")
            }
            _ => error,
        })?;
        let Content { head, entries } = document.read()?;
        if version == 1 && !head.marks.iter().all(Mark::is_bare) {
            return Err(document.error_at(
                "/removed",
                Code::BadField,
                "in version 1, `removed` lists only ids",
            ));
        }
        let damaged =
            |pointer: &str, error: Error| document.error_at(pointer, Code::BadField, error.to_string());
        let settings = head.settings.complete().map_err(|error| damaged("/game", error))?;
        for (index, draft) in entries.iter().enumerate() {
            settings
                .unit
                .check(draft.value)
                .map_err(|error| damaged(&format!("/entries/{index}/value"), error))?;
        }
        Ok(Self::assemble(settings, head.marks, head.other, entries))
    }

    /// The table's file. Equal tables give equal bytes. It is of version 1, which more programs read, for as long as
    /// that can hold the table.
    pub fn to_bytes(&self) -> Vec<u8> {
        let settings = &self.settings;
        let mut out = Vec::with_capacity(200 + self.entries.len() * 110);
        let mut head = Object::begin(&mut out, "\n  ", ",\n  ");
        head.field("format", &FORMAT.name);
        let needs_marks = !self.removed.is_empty() || !self.marks.iter().all(Mark::is_bare);
        head.field("version", &if needs_marks { FORMAT.version } else { 1 });
        head.field("game", &settings.game);
        if let Some(category) = &settings.category {
            head.field("category", category);
        }
        head.field("order", &settings.order);
        head.field("unit", &settings.unit.stored_name());
        head.field("top", &settings.top);
        self.other.iter().for_each(|(name, value)| head.raw(name, value));
        // The marks come first, so that a file that is cut short still has them.
        if self.marks.iter().next().is_some() {
            head.list("removed", self.marks.iter(), write_mark);
        }
        head.list("entries", self.all_entries(), |out, entry| {
            let mut object = Object::begin(out, "", ", ");
            object.field("player", &entry.player);
            object.field("value", &entry.value);
            object.field("date", &entry.date);
            object.details(entry);
            out.push(b'}');
        });
        out.extend(b"\n}\n");
        out
    }
}

/// Whether `bytes` are a table, or were one before some damage.
#[cfg(any(feature = "store", feature = "games"))]
pub(crate) fn looks_like_table(bytes: &[u8]) -> bool {
    let text = crate::Encoding::default().decode(bytes).0;
    // A name in a record cannot pass for these, since its quotes would be escaped.
    let has_key = |key: &str| text.contains(&format!("\"{key}\":"));
    let names_format = text
        .split("\"format\"")
        .skip(1)
        .any(|rest| rest.trim_start_matches([' ', ':', '"', '\t', '\r', '\n']).starts_with(FORMAT.name));
    names_format || (has_key("entries") && has_key("nonce"))
}

fn write_mark(out: &mut Vec<u8>, mark: &Mark) {
    if mark.is_bare() {
        return write_json(out, &mark.id);
    }
    let mut object = Object::begin(out, "", ", ");
    object.field("id", &mark.id);
    object.field("round", &mark.round);
    object.field("action", &mark.action);
    if mark.foreign {
        object.field("foreign", &true);
    }
    mark.signature.iter().for_each(|signature| object.raw("signature", signature));
    out.push(b'}');
}

fn write_json(out: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(out, value).expect("memory takes any write");
}

/// An object being written. Its closing brace is the caller's.
pub(super) struct Object<'a> {
    out: &'a mut Vec<u8>,
    before_next: &'static str,
    between: &'static str,
}

impl<'a> Object<'a> {
    pub fn begin(out: &'a mut Vec<u8>, before_first: &'static str, between: &'static str) -> Self {
        out.push(b'{');
        Self { out, before_next: before_first, between }
    }

    pub fn field(&mut self, name: &str, value: &impl Serialize) {
        self.name(name);
        write_json(self.out, value);
    }

    /// All of an entry but its player, value and date.
    pub fn details(&mut self, entry: &Entry) {
        self.field("nonce", &entry.nonce);
        if entry.tie > 0 {
            self.field("tie", &entry.tie);
        }
        entry.other.iter().for_each(|(name, value)| self.raw(name, value));
        entry.record.iter().for_each(|record| self.raw("record", record));
        entry.signature.iter().for_each(|signature| self.raw("signature", signature));
    }

    fn name(&mut self, name: &str) {
        self.out.extend(std::mem::replace(&mut self.before_next, self.between).as_bytes());
        write_json(self.out, &name);
        self.out.extend(b": ");
    }

    fn raw(&mut self, name: &str, value: &RawJson) {
        self.name(name);
        self.out.extend(value.text().as_bytes());
    }

    fn list<T>(&mut self, name: &str, items: impl IntoIterator<Item = T>, write: impl Fn(&mut Vec<u8>, T)) {
        self.name(name);
        let mut before = "[";
        for item in items {
            let _ = write!(self.out, "{before}\n    ");
            write(self.out, item);
            before = ",";
        }
        self.out.extend(if before == "[" { "[]" } else { "\n  ]" }.as_bytes());
    }
}

/// All of a table but its entries.
#[derive(Default)]
pub(super) struct Head {
    pub settings: PartialSettings,
    pub marks: Marks,
    pub other: Fields,
}

impl Head {
    /// Takes the field `name` from `value`.
    pub fn read<'de, D: Deserializer<'de>>(&mut self, name: &str, value: D) -> Result<(), D::Error> {
        let settings = &mut self.settings;
        match name {
            "format" | "version" | "entries" => drop(IgnoredAny::deserialize(value)?),
            "game" => settings.game = Some(String::deserialize(value)?),
            "category" => settings.category = Deserialize::deserialize(value)?,
            "order" => settings.order = Some(Deserialize::deserialize(value)?),
            "top" => settings.top = Some(std::num::NonZeroU32::deserialize(value)?.get()),
            "unit" => {
                let name = String::deserialize(value)?;
                let fault = || format!("{} is no unit of a file; times are in `milliseconds`", quoted(&name));
                settings.unit =
                    Some(Unit::from_stored_name(&name).ok_or_else(|| de::Error::custom(fault()))?);
            }
            "removed" => {
                Vec::deserialize(value)?.into_iter().for_each(|StoredMark(mark)| self.marks.insert(mark))
            }
            _ => drop(self.other.insert(name.into(), RawJson::deserialize(value)?)),
        }
        Ok(())
    }
}

struct HeadField<'a>(&'a mut Head, &'a str);

impl<'de> de::DeserializeSeed<'de> for HeadField<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<(), D::Error> {
        self.0.read(self.1, value)
    }
}

#[derive(Default)]
struct Content {
    head: Head,
    entries: Vec<Draft>,
}

impl<'de> Deserialize<'de> for Content {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Content {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(FORMAT.noun)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let mut missing = vec!["game", "order", "unit", "entries"];
        while let Some(name) = map.next_key::<String>()? {
            missing.retain(|needed| *needed != name);
            match name.as_str() {
                "entries" => self.entries = map.next_value()?,
                _ => map.next_value_seed(HeadField(&mut self.head, &name))?,
            }
        }
        missing.first().map_or(Ok(self), |name| Err(de::Error::missing_field(name)))
    }
}

impl<'de> Deserialize<'de> for Draft {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EntryReader { needs_value: true })
    }
}

impl Draft {
    /// Reads what [`Object::details`] wrote.
    pub fn from_details(json: &str) -> Option<Self> {
        let mut reader = serde_json::Deserializer::from_str(json);
        let draft = reader.deserialize_map(EntryReader { needs_value: false }).ok()?;
        (reader.end().is_ok() && fits_in_table(json)).then_some(draft)
    }
}

/// Whether a table that holds `json` as an entry passes the checks of every JSON file.
pub(super) fn fits_in_table(json: &str) -> bool {
    Document::parse(format!("[[{json}]]").as_bytes(), MAX_TABLE_BYTES).is_ok()
}

struct EntryReader {
    needs_value: bool,
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum EntryField {
    Player,
    Value,
    Date,
    Nonce,
    Tie,
    Record,
    Signature,
    Other(String),
}

impl<'de> Visitor<'de> for EntryReader {
    type Value = Draft;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an entry with a player, a value and a date")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Draft, A::Error> {
        let (mut draft, mut lacks_value) = (Draft::default(), self.needs_value);
        while let Some(field) = map.next_key()? {
            match field {
                EntryField::Player => {
                    draft.player = map.next_value::<Option<String>>()?.filter(|name| !name.is_empty());
                }
                EntryField::Value => (draft.value, lacks_value) = (map.next_value::<Whole>()?.0, false),
                EntryField::Date => draft.date = map.next_value()?,
                EntryField::Nonce => draft.nonce = Some(map.next_value()?),
                EntryField::Tie => draft.tie = map.next_value()?,
                EntryField::Record => draft.record = map.next_value()?,
                EntryField::Signature => draft.signature = map.next_value()?,
                EntryField::Other(name) => drop(draft.other.insert(name, map.next_value()?)),
            }
        }
        if lacks_value { Err(de::Error::missing_field("value")) } else { Ok(draft) }
    }
}

/// An `i64` whose refusal does not speak of Rust's types.
struct Whole(i64);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = serde_json::Number::deserialize(deserializer)?;
        let fault =
            || format!("the value {number} is not a whole number of 64 bits; a time is in milliseconds");
        number.as_i64().map(Self).ok_or_else(|| de::Error::custom(fault()))
    }
}
