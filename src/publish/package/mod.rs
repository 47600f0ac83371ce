//! Checking packs and putting them into an archive.

mod plan;

use std::io::{BufWriter, Read, Seek, SeekFrom, Write, copy};
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

pub(crate) use plan::PackagePlan;
pub use plan::Replacement;

use super::files::{self, File};
use super::input::{Input, Wanted};
use super::report::FileDiagnostic;
use super::validate::check_pack;
use crate::diagnostic::Code;
use crate::formats::storage;
use crate::package::{Format, Installer, Layout, Target};
use crate::spp::{self, CheckOptions, Credits, Property, Summary, Validator};
use crate::words::count;
use crate::{Encoding, Error, Result};

/// The warnings about what a pack holds beyond its three elements.
const EXTRAS: [Code; 3] = [Code::UnknownElement, Code::UnknownAttribute, Code::BadCredits];

/// How packs are put into an archive. A zip ignores what concerns an installer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PackageOptions {
    /// An installer cabinet, the default, or a zip.
    pub format: Format,
    /// Who publishes the installer. By default the packs' publisher or creator, or the start of their file names.
    pub provider: Option<String>,
    /// What the installer is called. By default the packs' title, or the rest of their file names.
    pub name: Option<String>,
    /// The oldest devices that the installer is for.
    pub target: Target,
    /// The folder on the device; by default `%CE5%`, which is My Documents.
    pub install_dir: Option<String>,
    /// Whether the packs in a zip, too, have only the three elements that the game is known to read, and their
    /// credits in comments. Those in an installer do by default.
    pub plain: bool,
    /// Whether the packs go into an installer byte for byte, with any RDF and unknown elements.
    pub verbatim: bool,
    /// The file name of a pack from a stream; by default `Pack.spp`.
    pub stream_name: Option<String>,
    /// The encoding of the names in an archive among the inputs.
    pub encoding: Encoding,
    /// The date of the files in the archive. Without one it is 1 January 2006.
    pub date: Option<DateTime<Utc>>,
    /// How many threads to work on; 0 means one for each core.
    pub threads: usize,
}

impl PackageOptions {
    pub(crate) fn is_plain(&self) -> bool {
        self.plain || self.format == Format::Cab && !self.verbatim
    }
}

/// What went into an archive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Packaged {
    /// The packs, in the order given.
    pub packs: Vec<PackagedPack>,
    /// The puzzles in all of them.
    pub puzzles: u64,
    /// What a device is told, if the archive is an installer.
    pub installer: Option<Installer>,
    /// The names that had to change.
    pub replacements: Vec<Replacement>,
}

/// One pack in an archive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PackagedPack {
    /// Its name there.
    pub name: String,
    /// How many puzzles it holds.
    pub puzzles: u64,
    /// Whether it holds credits, and went in as it was rather than in the plain form.
    pub has_credits: bool,
}

/// A pack that has been checked.
struct Member<'i, 'a> {
    name: String,
    summary: Summary,
    needs_rewriting: bool,
    place: Place<'i, 'a>,
}

/// Where a pack is read for the second time.
enum Place<'i, 'a> {
    Input(&'i Input<'a>),
    Spool { path: PathBuf, start: u64, length: u64 },
}

/// Checks the packs of `inputs`, gives each problem to `report`, and if all are valid writes them to `out` as an
/// installer or a zip. The same input gives the same bytes.
///
/// ```
/// use parlour::publish::{self, Input, PackageOptions};
///
/// let packs = [Input::bytes("Acme-Easy.spp", std::fs::read("fixtures/spp/v1/valid/Starter-Easy.spp")?)];
/// let mut cabinet = std::io::Cursor::new(Vec::new());
/// let made = publish::package(&packs, &PackageOptions::default(), &mut cabinet, |_problem| Ok(()))?;
/// assert_eq!(made.packs[0].name, "Acme-Easy.spp");
/// assert!(cabinet.get_ref().starts_with(b"MSCF"));
/// # Ok::<(), parlour::Error>(())
/// ```
///
/// # Errors
/// `invalid-pack` once every pack has been checked, `bad-name` or `duplicate-name` before anything is
/// written, and `limit-exceeded` for more files or bytes than the archive holds.
pub fn package(
    inputs: &[Input],
    options: &PackageOptions,
    out: impl Write + Seek,
    mut report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Packaged> {
    let (mut spool, _) = storage().into_parts();
    let members = check_all(inputs, options, &mut spool, &mut report)?;
    let invalid = members.iter().filter(|member| !member.summary.ok).count();
    if invalid > 0 {
        let verb = if invalid == 1 { "is" } else { "are" };
        let message = format!("{} {verb} invalid, so no archive was made", count(invalid, "pack"));
        return Err(Error::new(Code::InvalidPack, message));
    }

    let names: Vec<&str> = members.iter().map(|member| member.name.as_str()).collect();
    let plan = PackagePlan::new(&names, &shared_credits(&members), options)?;
    let fill = |index: usize, sink: &mut dyn Write| {
        let Member { needs_rewriting, place, .. } = &members[index];
        match place {
            Place::Input(input) => input.read(|source| transfer(source, sink, *needs_rewriting)),
            Place::Spool { path, start, length } => {
                spool.seek(SeekFrom::Start(*start))?;
                transfer(&mut (&mut spool).take(*length), sink, *needs_rewriting)
                    .map_err(|error| error.in_file(path))
            }
        }
    };
    plan.write(out, fill, &mut report)?;

    let pack = |(name, Member { summary, .. }): (String, Member)| PackagedPack {
        name,
        puzzles: summary.puzzles,
        has_credits: summary.has_credits && !options.is_plain(),
    };
    let installer = match plan.options.layout {
        Layout::Installer(installer) => Some(installer),
        Layout::Zip => None,
    };
    let packs: Vec<_> = plan.names.into_iter().zip(members).map(pack).collect();
    let puzzles = packs.iter().map(|pack| pack.puzzles).sum();
    Ok(Packaged { packs, puzzles, installer, replacements: plan.replacements })
}

/// Copies to the end of `spool` each pack that could not be read again.
fn check_all<'i, 'a>(
    inputs: &'i [Input<'a>],
    options: &PackageOptions,
    spool: &mut (impl Read + Write + Seek),
    report: &mut dyn FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Vec<Member<'i, 'a>>> {
    let mut validator = Validator::new(CheckOptions { threads: options.threads, ..CheckOptions::default() })?;
    let mut members = Vec::new();
    for input in inputs.iter().flat_map(Input::entries) {
        files::for_each(input, Wanted::Packs, options.encoding, &mut |file| {
            let (path, mut has_extras) = (file.path, false);
            let stream_name = Path::new(options.stream_name.as_deref().unwrap_or("Pack.spp"));
            let name = if file.has_name { path } else { stream_name };
            let (place, content): (_, &mut dyn Read) = if file.can_reopen {
                (Place::Input(input), file.content)
            } else {
                let start = spool.seek(SeekFrom::End(0))?;
                let length = copy(file.content, spool)?;
                spool.seek(SeekFrom::Start(start))?;
                (Place::Spool { path: path.to_owned(), start, length }, spool)
            };
            let summary = check_pack(&mut validator, Some(name), File { content, ..file }, &mut |found| {
                has_extras |= found.is_any(&EXTRAS);
                report(FileDiagnostic::new(path, found))
            })?;
            // A pack that is plain already keeps its bytes.
            let needs_rewriting =
                options.plain || options.is_plain() && (has_extras || summary.has_credits || summary.has_ids);
            let name = name.file_name().unwrap_or_default().display().to_string();
            members.push(Member { name, summary, needs_rewriting, place });
            Ok(())
        })?;
    }
    Ok(members)
}

fn transfer(source: &mut dyn Read, sink: &mut dyn Write, plain: bool) -> Result<()> {
    let mut sink = BufWriter::with_capacity(1 << 16, sink);
    if plain {
        spp::to_plain(source, &mut sink)?;
    } else {
        copy(source, &mut sink)?;
    }
    // A flush would end a zip's deflate block early.
    sink.into_inner().map(drop).map_err(|failure| failure.into_error().into())
}

/// The title, publisher and creator, each where all the packs agree on it.
fn shared_credits(members: &[Member]) -> Credits {
    let mut shared = Credits::default();
    for property in [Property::Title, Property::Publisher, Property::Creator] {
        let mut values = members.iter().map(|member| member.summary.credits.first(property));
        if let Some(value) = values.next().flatten().filter(|&first| values.all(|value| value == Some(first)))
        {
            shared.add(property, value);
        }
    }
    shared
}
