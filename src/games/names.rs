//! The names of those who sit at one game.

use crate::diagnostic::Code;
use crate::support::names::name_key;
use crate::words::{is_unprintable, quoted};
use crate::{Error, Result};

const LONGEST: usize = 64;

/// Checks the names of the players in seats 1, 2 and so on.
///
/// # Errors
/// `bad-name` if one is blank, is over 64 characters long, holds a control character or is given twice.
pub fn check_names(names: &[String]) -> Result<()> {
    check_apart_by(name_key, names)
}

pub(super) fn check_apart_by(key: fn(&str) -> String, names: &[String]) -> Result<()> {
    for (index, name) in names.iter().enumerate() {
        let cause = if name.trim().is_empty() {
            "is blank".to_owned()
        } else if name.chars().count() > LONGEST {
            format!("is longer than {LONGEST} characters")
        } else if name.contains(is_unprintable) {
            "holds a control character".to_owned()
        } else if names[..index].iter().any(|other| key(other) == key(name)) {
            format!("is {}, which an earlier seat has", quoted(name))
        } else {
            continue;
        };
        return Err(Error::new(Code::BadName, format!("the name for seat {} {cause}", index + 1)));
    }
    Ok(())
}
