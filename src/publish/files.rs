//! The one way from inputs to files: it tells an archive by its content, and opens it.

use std::io::Read;
use std::path::Path;

use super::input::{Input, Wanted};
use super::report::FileDiagnostic;
use super::series::{RECORD, REST, has_extension};
use crate::diagnostic::{Action, Code, Diagnostic, Excerpt};
use crate::spp::{Rule, rules};
use crate::support::signature;
use crate::support::source::Source;
use crate::{Encoding, Error, Result, formats};

/// Enough of a file to tell its format.
const HEAD: u64 = 1 << 16;

/// How a build's report begins. Later columns may be added.
pub(super) const REPORT_HEADER: &str = "file,line,number,fate,pack,position,rating,code,reason";

/// A file that is being read: an input, or a member of one.
pub(super) struct File<'f> {
    /// A member has its name under the archive's.
    pub path: &'f Path,
    pub has_name: bool,
    /// Whether it was found in a folder or an archive, rather than given by itself.
    pub is_listed: bool,
    /// Whether reading the input again gives this file.
    pub can_reopen: bool,
    pub head: &'f [u8],
    /// From the start, so with the head.
    pub content: &'f mut dyn Read,
}

type Visit<'v> = &'v mut dyn FnMut(File) -> Result<()>;

/// Gives `visit` the file that is `input`, or else the `wanted` files in it. `encoding` is that of their names.
#[cfg_attr(not(feature = "package"), allow(unused_variables))]
pub(super) fn for_each(input: &Input, wanted: Wanted, encoding: Encoding, visit: Visit) -> Result<()> {
    input.entries().iter().try_for_each(|input| {
        input.read(|source| {
            let head = read_head(source)?;
            let (path, has_name, is_listed) = (input.path(), input.has_name, input.is_listed);
            let can_reopen = source.stream_position().is_ok();
            let visit_whole = |content: &mut dyn Read, visit: Visit| {
                visit(File { path, has_name, is_listed, can_reopen, head: &head, content })
            };
            #[cfg(feature = "package")]
            if crate::package::Format::detect(&head).is_some() {
                let mut copy;
                let source = if can_reopen {
                    source
                } else {
                    copy = archive::from_pipe(&head, source)?;
                    &mut copy
                };
                if archive::for_each(path, &head, source, wanted, encoding, visit)? {
                    return Ok(());
                }
                source.rewind()?;
                return visit_whole(source, visit);
            }
            visit_whole(&mut rejoin(&head, source), visit)
        })
    })
}

/// Gives `read` each file that may hold puzzles, with a place for its problems. A build's own notes are left out. A file
/// in a folder or an archive that holds no puzzle is skipped with a warning.
pub(super) fn read_puzzles(
    inputs: &[Input],
    encoding: Encoding,
    report: &mut dyn FnMut(FileDiagnostic) -> Result<()>,
    mut read: impl FnMut(&mut File, &mut dyn FnMut(Diagnostic) -> Result<()>) -> Result<()>,
) -> Result<()> {
    let mut has_puzzles = false;
    for input in inputs {
        for_each(input, Wanted::Puzzles, encoding, &mut |mut file| {
            let path = file.path;
            let mut report = |diagnostic| report(FileDiagnostic::new(path, diagnostic));
            if !file.is_bookkeeping() {
                match read(&mut file, &mut report) {
                    Ok(()) => has_puzzles = true,
                    Err(error) => report(file.skip(error)?)?,
                }
            }
            Ok(())
        })?;
    }
    if has_puzzles { Ok(()) } else { Err(none_found()) }
}

pub(super) fn none_found() -> Error {
    Error::new(Code::NoPuzzles, "no puzzle was found in these files")
}

impl File<'_> {
    /// Whether it is a build's report, or a build's rest or record that nobody named.
    pub fn is_bookkeeping(&self) -> bool {
        self.is_build_report()
            || self.is_listed && [REST, RECORD].iter().any(|kind| has_extension(self.path, kind))
    }

    /// Only letters count, since a spreadsheet saves the report again with other quotes and separators.
    pub fn is_build_report(&self) -> bool {
        let mut letters = self.head.iter().copied().take(200).filter(u8::is_ascii_alphabetic);
        REPORT_HEADER.bytes().filter(u8::is_ascii_alphabetic).all(|letter| letters.next() == Some(letter))
    }

    /// The warning to go on with, if `error` only says that a file which nobody named holds no puzzle.
    pub fn skip(&self, error: Error) -> Result<Diagnostic> {
        if !self.is_listed || !error.is_any(&[Code::NoPuzzles, Code::UnknownFormat]) {
            return Err(error.in_file(self.path));
        }
        Ok(Diagnostic::warning(Code::FileSkipped, format!("it is skipped: {}", error.diagnostic().message)))
    }
}

pub(super) fn read_head(source: &mut dyn Read) -> Result<Vec<u8>> {
    let mut head = Vec::with_capacity(HEAD as usize);
    source.take(HEAD).read_to_end(&mut head)?;
    Ok(head)
}

fn rejoin<'a>(head: &'a [u8], rest: &'a mut dyn Read) -> impl Read + 'a {
    // A terminal that has reported its end would wait for another if it were read again.
    head.chain(rest.take(if head.len() < HEAD as usize { 0 } else { u64::MAX }))
}

/// Runs a `job` that takes only a pack, and says what else the file is if that is why it fails.
pub(crate) fn with_pack<T>(input: &Input, job: impl FnOnce(&mut dyn Source) -> Result<T>) -> Result<T> {
    input.read(|source| {
        job(source).map_err(|error| match source.rewind() {
            Ok(()) => explain(error, &read_head(source).unwrap_or_default()),
            Err(_) => error,
        })
    })
}

/// An `error` from reading a pack, with a better cause if its `head` shows that it is none.
pub(super) fn explain(error: Error, head: &[u8]) -> Error {
    let is_in_text = Rule::named(error.code()).is_ok() && error.diagnostic().place.is_some();
    is_in_text.then(|| not_a_pack(head)).flatten().map_or(error, Error::from)
}

/// Says what a file is and how to convert it, if its `head` shows an archive or puzzles in another format.
pub(super) fn not_a_pack(head: &[u8]) -> Option<Diagnostic> {
    #[cfg(feature = "package")]
    if crate::package::Format::detect(head).is_some() {
        let error = rules::XML_SYNTAX.report("this is an archive, not a pack");
        return Some(error.suggesting(Action::Unpack, "take its packs out first"));
    }
    if signature::is_rich_text(head) {
        return Some(
            rules::XML_SYNTAX
                .report("this is a Rich Text file, not a pack")
                .with_help("save it as plain text"),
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
    use std::io::{Cursor, Read};
    use std::path::{Path, PathBuf};

    use super::{File, Source, Visit, Wanted, read_head, rejoin};
    use crate::diagnostic::Code;
    use crate::package::{Archive, Member};
    use crate::publish::series::reading_order;
    use crate::words::{list, quoted};
    use crate::{Encoding, Error, Result};

    /// An archive from a pipe has to be held in memory.
    const LARGEST_PIPED: u64 = 256 << 20;

    /// A zip with one of these members is a workbook or another office document.
    const DOCUMENT_PARTS: [&str; 3] = ["[Content_Types].xml", "xl/workbook.xml", "mimetype"];

    pub fn from_pipe(head: &[u8], rest: &mut dyn Read) -> Result<Cursor<Vec<u8>>> {
        let mut bytes = Vec::new();
        if rejoin(head, rest).take(LARGEST_PIPED + 1).read_to_end(&mut bytes)? as u64 > LARGEST_PIPED {
            return Err(Error::new(Code::LimitExceeded, "an archive from a pipe may have at most 256 MiB")
                .with_help("give it as a file"));
        }
        Ok(Cursor::new(bytes))
    }

    /// Gives `false` for a document, which is one file of puzzles although it is a zip.
    pub fn for_each(
        path: &Path,
        head: &[u8],
        source: &mut dyn Source,
        wanted: Wanted,
        encoding: Encoding,
        visit: Visit,
    ) -> Result<bool> {
        let mut visit = |member: &Member, rest: &mut dyn Read| {
            let (path, head) = (&path.join(&member.name), &read_head(rest)?);
            let content = &mut rejoin(head, rest);
            visit(File { path, has_name: true, is_listed: true, can_reopen: false, head, content })
        };
        let opened = Archive::open_with(source, encoding);
        let has = |part: &str| match &opened {
            Ok(archive) => archive.members().iter().any(|member| member.name == part),
            Err(_) => memchr::memmem::find(head, part.as_bytes()).is_some(),
        };
        if DOCUMENT_PARTS.into_iter().any(has) {
            return Ok(false);
        } else if wanted == Wanted::Packs {
            let mut archive = opened?;
            require_pack(archive.members())?;
            archive.for_each(|member, rest| if member.is_pack() { visit(member, rest) } else { Ok(()) })?;
        } else if wanted == Wanted::All {
            opened?.for_each_sorted(|name| PathBuf::from(name), visit)?;
        } else {
            opened?.for_each_sorted(|name| reading_order(Path::new(name)), visit)?;
        }
        Ok(true)
    }

    fn require_pack(members: &[Member]) -> Result<()> {
        if members.iter().any(Member::is_pack) {
            return Ok(());
        }
        let help = match list(members.iter().take(4).map(|member| quoted(&member.name)), "and") {
            names if names.is_empty() => "it is empty".to_owned(),
            names => format!("a pack's name ends in `.spp`; this holds {names}"),
        };
        Err(Error::new(Code::NoPuzzles, "the archive holds no pack").with_help(help))
    }
}
