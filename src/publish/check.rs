//! Checks a file of any kind: a pack, an archive of packs, or puzzles in a format that is not a pack.

use std::io::{Read, Seek};
use std::path::{Path, PathBuf};

use crate::diagnostic::{Action, Diagnostic, Excerpt};
use crate::spp::{Summary, Validator, rules};
use crate::{Encoding, Result, formats};

/// Enough of a file to tell its format.
const HEAD: u64 = 1 << 16;

/// What [`check`] reports. For each pack there is a `Started`, its diagnostics, and a `Finished`.
#[derive(Debug)]
pub enum Checked {
    /// The pack's path. One in an archive has its installed name under the archive's.
    Started(PathBuf),
    /// A problem in that pack.
    Found(Diagnostic),
    /// What it came to.
    Finished(Summary),
}

/// Checks whatever `source` holds. `name` is its file's, if it has one.
///
/// A cabinet or zip is checked, and then each pack in it; that alone needs to seek. A damaged archive, or a file in
/// another puzzle format, is reported as if it were a pack with one error.
///
/// # Errors
/// Only a failure to read `source`, or an error from `report`.
pub fn check(
    validator: &mut Validator,
    name: Option<&Path>,
    mut source: impl Read + Seek,
    mut report: impl FnMut(Checked) -> Result<()>,
) -> Result<()> {
    let head = read_head(&mut source)?;
    #[cfg(feature = "package")]
    if crate::package::Format::detect(&head).is_some() {
        return archive::check(validator, name, head, source, &mut report);
    }
    check_pack(validator, name, &head, &mut source, &mut report)
}

/// Enough of the start of a file to tell its format.
pub fn read_head(source: &mut dyn Read) -> Result<Vec<u8>> {
    let mut head = Vec::with_capacity(HEAD as usize);
    source.take(HEAD).read_to_end(&mut head)?;
    Ok(head)
}

fn path_of(name: Option<&Path>) -> PathBuf {
    name.unwrap_or(Path::new("<stdin>")).to_owned()
}

fn check_pack(
    validator: &mut Validator,
    name: Option<&Path>,
    head: &[u8],
    rest: &mut dyn Read,
    report: &mut dyn FnMut(Checked) -> Result<()>,
) -> Result<()> {
    if let Some(diagnostic) = not_a_pack(head) {
        return refuse(path_of(name), diagnostic, report);
    }
    report(Checked::Started(path_of(name)))?;
    let summary = validator.check(name, head.chain(rest), |diagnostic| report(Checked::Found(diagnostic)))?;
    report(Checked::Finished(summary))
}

/// Reports a whole file by its one error.
pub fn refuse(
    path: PathBuf,
    diagnostic: Diagnostic,
    report: &mut dyn FnMut(Checked) -> Result<()>,
) -> Result<()> {
    report(Checked::Started(path))?;
    report(Checked::Found(diagnostic))?;
    report(Checked::Finished(Summary { errors: 1, ..Summary::default() }))
}

/// Says what a file is and how to convert it, if its `head` shows an archive or puzzles in another format.
pub fn not_a_pack(head: &[u8]) -> Option<Diagnostic> {
    #[cfg(feature = "package")]
    if crate::package::Format::detect(head).is_some() {
        return Some(
            rules::XML_SYNTAX
                .report("this is an archive, not a pack")
                .suggesting(Action::Unpack, "take its packs out first"),
        );
    }
    if memchr::memmem::find(head, b"<puzzle").is_some() && memchr::memmem::find(head, b"<ksudoku").is_none() {
        return None;
    }
    let format = formats::foreign_format(head)?;
    let text = Encoding::default().decode(head).0;
    let start = text.len() - text.trim_start().len();
    let first_line = start..start + text[start..].find(['\n', '\r']).unwrap_or(text.len() - start);
    let rule = if text[start..].starts_with('<') { &rules::WRONG_ROOT } else { &rules::XML_SYNTAX };
    Some(
        rule.report(format!("this is {}, not a pack", format.description()))
            .showing(Excerpt::of(&text, first_line, ""))
            .suggesting(Action::Convert, "convert it"),
    )
}

#[cfg(feature = "package")]
mod archive {
    use std::io::{Cursor, Read, Seek, SeekFrom};
    use std::path::Path;

    use super::{Checked, check_pack, path_of, read_head, refuse};
    use crate::package::Archive;
    use crate::spp::{Summary, Validator, rules};
    use crate::words::{list, quoted};
    use crate::{Error, Result};

    /// An archive from a pipe has to be held in memory.
    const LARGEST_PIPED: u64 = 256 << 20;

    pub(super) fn check(
        validator: &mut Validator,
        name: Option<&Path>,
        mut head: Vec<u8>,
        mut source: impl Read + Seek,
        report: &mut dyn FnMut(Checked) -> Result<()>,
    ) -> Result<()> {
        let path = path_of(name);
        let checked = if source.seek(SeekFrom::Current(-(head.len() as i64))).is_ok() {
            check_members(validator, &path, source, report)
        } else if source.take(LARGEST_PIPED).read_to_end(&mut head)? as u64 == LARGEST_PIPED {
            Err(Error::new(
                crate::diagnostic::Code::LimitExceeded,
                "an archive from a pipe may have at most 256 MiB",
            )
            .with_help("give it as a file"))
        } else {
            check_members(validator, &path, Cursor::new(head), report)
        };
        match checked {
            Err(damage) if !damage.is_io() => refuse(path, damage.into_diagnostic(), report),
            checked => checked,
        }
    }

    fn check_members(
        validator: &mut Validator,
        path: &Path,
        source: impl Read + Seek,
        report: &mut dyn FnMut(Checked) -> Result<()>,
    ) -> Result<()> {
        let mut archive = Archive::open_with(source, validator.encoding())?;
        if !archive.members().iter().any(|member| member.is_pack()) {
            let names = archive.members().iter().take(4).map(|member| quoted(&member.name));
            let help = match list(names, "and") {
                names if names.is_empty() => "it is empty".to_owned(),
                names => format!("a pack's name ends in `.spp`; this holds {names}"),
            };
            return Err(rules::NO_PUZZLES.report("the archive holds no pack").with_help(help).into());
        }
        archive.for_each(|member, content| {
            if !member.is_pack() {
                return Ok(());
            }
            let head = read_head(content)?;
            let checked = check_pack(validator, Some(&path.join(&member.name)), &head, content, report);
            // Damage cuts a pack short, and is then reported for the archive.
            if checked.as_ref().is_err_and(|error| !error.is_io()) {
                report(Checked::Finished(Summary::default()))?;
            }
            checked
        })
    }
}
