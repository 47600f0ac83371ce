//! The name of a player or an issuer.

use serde::{Deserialize, Serialize};

use crate::diagnostic::Code;
use crate::support::schema::describe;
use crate::words::{is_unprintable, quoted};
use crate::{Error, Result};

/// A partner's name is copied into one's own deck with each swap, so it must be short.
const LONGEST: usize = 64;

/// 1 to 64 characters on one line. It is signed, so it is never trimmed or normalised.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Name(String);

describe!(Name, {"type": "string", "minLength": 1, "maxLength": LONGEST});

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        let cause = if name.trim().is_empty() {
            "is empty".to_owned()
        } else if name.chars().nth(LONGEST).is_some() {
            format!("has more than {LONGEST} characters")
        } else if name.contains(is_unprintable) {
            "has a control character".to_owned()
        } else {
            return Ok(Self(name));
        };
        Err(Error::new(Code::BadName, format!("the name {} {cause}", quoted(&name))))
    }
}
