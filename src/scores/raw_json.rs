//! JSON that a table carries without understanding it.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};
use serde_json::value::RawValue;

/// Fields that the format does not define.
pub(super) type Fields = BTreeMap<String, RawJson>;

/// The entry's field that holds an imported row's other columns.
pub(super) const COLUMNS: &str = "fields";

/// A JSON value as it was written, less the space between its tokens. Even a number of 30 digits survives.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RawJson(Box<str>);

impl RawJson {
    /// `json` must be well-formed.
    pub fn new(json: &str) -> Self {
        let (mut in_string, mut escaped) = (false, false);
        let mut compact = json.to_owned();
        compact.retain(|sign| {
            in_string ^= sign == '"' && !escaped;
            escaped = sign == '\\' && !escaped;
            in_string || !sign.is_ascii_whitespace()
        });
        Self(compact.into())
    }

    pub fn of(value: &impl Serialize) -> Self {
        Self(serde_json::to_string(value).expect("our values have only text as keys").into())
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    fn members(&self) -> Option<Fields> {
        serde_json::from_str(&self.0).ok()
    }
}

impl Serialize for RawJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::from_str::<&RawValue>(&self.0).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for RawJson {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(deserializer).map(|raw| Self::new(raw.get()))
    }
}

/// Adds an imported row's other columns to the object `fields`, and gives the name of one that it has with another text.
pub(super) fn add_columns(fields: &mut Fields, columns: &RawJson) -> Option<String> {
    let Some(old) = fields.get_mut(COLUMNS) else {
        fields.insert(COLUMNS.into(), columns.clone());
        return None;
    };
    let Some((mut all, new)) = old.members().zip(columns.members()) else {
        return (old != columns).then(|| COLUMNS.into());
    };
    let (size, mut conflict) = (all.len(), None);
    for (name, value) in new {
        if *all.entry(name.clone()).or_insert_with(|| value.clone()) != value {
            conflict = Some(name);
        }
    }
    if all.len() > size {
        *old = RawJson::of(&all);
    }
    conflict
}

/// Adds the fields of `other`, and the columns within its `fields`. Of two values for one name the greater text
/// stays, whichever side has it.
pub(super) fn unite(fields: &mut Fields, other: Fields) {
    for (name, value) in other {
        let ours = fields.get(&name).filter(|ours| name == COLUMNS && **ours != value);
        if let Some((mut all, theirs)) = ours.and_then(|ours| ours.members().zip(value.members())) {
            theirs.into_iter().for_each(|(column, cell)| keep_greater(&mut all, column, cell));
            fields.insert(name, RawJson::of(&all));
        } else {
            keep_greater(fields, name, value);
        }
    }
}

fn keep_greater(fields: &mut Fields, name: String, value: RawJson) {
    if fields.get(&name).is_none_or(|ours| *ours < value) {
        fields.insert(name, value);
    }
}
