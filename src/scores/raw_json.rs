//! JSON that a table carries without understanding it.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

/// Fields that the format does not define.
pub(super) type Fields = BTreeMap<String, RawJson>;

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
}

impl<'de> Deserialize<'de> for RawJson {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(deserializer).map(|raw| Self::new(raw.get()))
    }
}

/// Adds an imported row's other columns to the object `fields`, and gives the name of one that it has with another text.
pub(super) fn add_columns(fields: &mut Fields, columns: &RawJson) -> Option<String> {
    let Some(old) = fields.get_mut("fields") else {
        fields.insert("fields".into(), columns.clone());
        return None;
    };
    let parse = |json: &RawJson| serde_json::from_str::<BTreeMap<String, Box<RawValue>>>(json.text()).ok();
    let Some((mut all, new)) = parse(old).zip(parse(columns)) else {
        return (old != columns).then(|| "fields".into());
    };
    let (size, mut conflict) = (all.len(), None);
    for (name, value) in new {
        if all.entry(name.clone()).or_insert_with(|| value.clone()).get() != value.get() {
            conflict = Some(name);
        }
    }
    if all.len() > size {
        *old = RawJson::of(&all);
    }
    conflict
}

/// Adds the fields of `other`. Of two values for one name the greater text stays, whichever side has it.
pub(super) fn unite(fields: &mut Fields, other: Fields) {
    for (name, value) in other {
        if fields.get(&name).is_none_or(|ours| *ours < value) {
            fields.insert(name, value);
        }
    }
}
