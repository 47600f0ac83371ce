//! Taking the packs out of an archive.

use std::io::{self, Read};

use serde::{Deserialize, Serialize};

use super::input::Input;
use crate::diagnostic::{Action, Code};
use crate::formats::storage;
use crate::package::{Archive, Member};
use crate::support::source::Source;
use crate::words::{count, list, quoted};
use crate::{Encoding, Error, Result};

/// What to take out of an archive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct UnpackOptions {
    /// Whether to take the files that are not packs too.
    pub all: bool,
    /// The encoding of the names that the archive does not mark as UTF-8.
    pub encoding: Encoding,
}

/// What was taken out of an archive.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Unpacked {
    /// The files that were taken.
    pub files: Vec<String>,
    /// The names of the others.
    #[serde(rename = "passed_over")]
    pub skipped: Vec<String>,
}

impl Unpacked {
    /// The first few skipped files in words, such as `` `README` and `logo.png` ``.
    pub fn some_skipped(&self) -> String {
        const MOST: usize = 4;
        let rest = (self.skipped.len() > MOST).then(|| count(self.skipped.len() - MOST, "other file"));
        list(self.skipped.iter().take(MOST).map(|name| quoted(name)).chain(rest), "and")
    }
}

/// Checks all of a cabinet or zip, and only then gives its packs to `take`. `store::unpack` writes them to a folder.
///
/// # Errors
/// Those of [`Archive::open`], `no-packs`, and the first error of `take`.
pub fn unpack(
    archive: &Input,
    options: &UnpackOptions,
    mut take: impl FnMut(&Member, &mut dyn Read) -> Result<()>,
) -> Result<Unpacked> {
    unpack_checked(archive, options, &|_| Ok(()), &mut take)
}

/// `check` may refuse the names before the first file is taken.
pub(crate) fn unpack_checked(
    archive: &Input,
    options: &UnpackOptions,
    check: &dyn Fn(&[String]) -> Result<()>,
    take: &mut dyn FnMut(&Member, &mut dyn Read) -> Result<()>,
) -> Result<Unpacked> {
    let is_wanted = |member: &Member| options.all || member.is_pack();
    archive.read(|source| {
        let (mut copy, _) = storage().into_parts();
        let source: &mut dyn Source = match source.stream_position() {
            Ok(_) => source,
            Err(_) => io::copy(source, &mut copy).map(|_| &mut copy)?,
        };
        let (mut archive, mut report) = (Archive::open_with(source, options.encoding)?, Unpacked::default());
        archive.verify()?;
        for member in archive.members() {
            let names = if is_wanted(member) { &mut report.files } else { &mut report.skipped };
            names.push(member.name.clone());
        }
        if archive.members().is_empty() {
            return Err(Error::new(Code::NoPacks, "the archive is empty"));
        }
        if report.files.is_empty() {
            let message = format!("the archive holds no pack, only {}", report.some_skipped());
            return Err(
                Error::new(Code::NoPacks, message).suggesting(Action::TakeAllFiles, "take every file")
            );
        }
        check(&report.files)?;
        archive.for_each(|member, content| if is_wanted(member) { take(member, content) } else { Ok(()) })?;
        Ok(report)
    })
}
