//! The `--discard` and `--obtain` flags.

use std::ffi::OsString;
use std::path::Path;

use parlour::deck::{Selection, Terms};

#[derive(Default, clap::Args)]
pub struct Lists {
    /// The cards of which you give one: 07-3, a collection such as 07, `doubles` or `all`
    #[arg(long, value_name = "LIST", requires = "obtain")]
    discard: Option<Selection>,
    /// The cards of which you want one: 21-5, a collection such as 21, `missing` or `all`
    #[arg(long, value_name = "LIST", requires = "discard")]
    obtain: Option<Selection>,
}

impl Lists {
    pub fn terms(&self) -> Option<Terms> {
        Some(Terms { discard: self.discard.clone()?, obtain: self.obtain.clone()? })
    }
}

/// Makes one argument of a list that was typed with spaces and without quotes. If clap took several values
/// for these flags, it would also swallow a file's name that follows them.
pub fn joined(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let is_list = |word: &str| word.parse::<Selection>().is_ok() && !Path::new(word).exists();
    let mut joined: Vec<OsString> = Vec::new();
    for argument in arguments {
        match &mut joined[..] {
            [.., flag, list]
                if (flag == "--discard" || flag == "--obtain") && argument.to_str().is_some_and(is_list) =>
            {
                list.push(",");
                list.push(argument);
            }
            _ => joined.push(argument),
        }
    }
    joined
}
