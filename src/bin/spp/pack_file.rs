//! What the verbs that take packs share: finding and naming them, wording their errors, and showing credits.

use std::path::{Path, PathBuf};

use crate::common::files;
use crate::common::style::{FAINT, paint};
use parlour::diagnostic::Code;
use parlour::formats::Format;
use parlour::spp::{Credits, Rule};
use parlour::words::{printable, shell_word};
use parlour::{Error, Result, publish};

/// `path` itself, or the packs under it if it is a folder. A folder with none gives `no-puzzles`.
pub fn packs_at(path: &Path) -> Vec<Result<PathBuf>> {
    if files::is_standard(path) || !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let is_pack =
        |path: &PathBuf| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("spp"));
    let mut packs: Vec<_> =
        files::files_under(path).filter(|found| found.as_ref().map_or(true, is_pack)).collect();
    if packs.is_empty() {
        let help = "a pack's name ends in `.spp`; give an archive by its own name";
        packs
            .push(Err(Error::new(Code::NoPuzzles, "the folder holds no pack").with_help(help).in_file(path)));
    }
    packs
}

/// Refuses to make a pack under a name that `validate` would reject.
pub fn require_pack_name(path: &Path) -> Result<()> {
    if Format::for_file_name(path) == Some(Format::Spp) {
        return Ok(());
    }
    let help = format!("name it {}", shell_word(path.with_extension("spp")));
    Err(Error::new(Code::WrongExtension, "a pack's name must end in `.spp`").with_help(help).in_file(path))
}

/// An error from reading the pack at `path`, with a better cause if the file is no pack at all.
pub fn failure(error: Error, path: &Path) -> Error {
    if Rule::named(error.code()).is_err()
        || files::is_standard(path)
        || !path.is_file()
        || error.diagnostic().place.is_none()
    {
        return error.in_file(files::name(path));
    }
    let head = files::open(path).and_then(|mut file| publish::read_head(&mut file)).unwrap_or_default();
    publish::not_a_pack(&head).map_or(error, Error::from).in_file(path)
}

/// A table's row for each value.
pub fn credit_rows(credits: &Credits) -> impl Iterator<Item = Vec<String>> {
    credits.iter().map(|(property, value)| {
        row(property, printable(&value.split_whitespace().collect::<Vec<_>>().join(" ")))
    })
}

pub fn row(label: impl std::fmt::Display, value: impl ToString) -> Vec<String> {
    vec![paint(FAINT, label), value.to_string()]
}
