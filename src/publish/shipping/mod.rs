//! Checking packs and putting them into an archive.

mod plan;

use std::io::{BufWriter, Read, Seek, Write, copy};
use std::path::Path;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

pub(crate) use plan::PackagePlan;
pub use plan::Replacement;

use super::check::{not_a_pack, read_head};
use crate::diagnostic::{Code, Diagnostic};
use crate::package::{Format, Installer, Layout, Target};
use crate::spp::{self, CheckOptions, Credits, Property, Summary, Validator};
use crate::words::count;
use crate::{Error, Result};

/// The warnings about what a pack holds beyond its three elements.
const EXTRAS: [Code; 3] = [Code::UnknownElement, Code::UnknownAttribute, Code::BadCredits];

/// How packs are put into an archive. A zip ignores what concerns an installer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

/// What [`package`] made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Packaged {
    /// The packs, in the order given.
    pub packs: Vec<PackagedPack>,
    /// What a device is told, if the archive is an installer.
    pub installer: Option<Installer>,
    /// The names that had to change.
    pub replacements: Vec<Replacement>,
}

/// One pack in an archive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PackagedPack {
    /// Its name there.
    pub name: String,
    /// How many puzzles it holds.
    pub puzzles: u64,
    /// Whether it holds credits, and went in as it was rather than in the plain form.
    pub has_credits: bool,
}

/// Checks the packs called `paths`, and if all are valid writes them to `out` as an installer or a zip.
///
/// The paths are only names: `open` gives the content of the pack with a given index, and is called twice for
/// each. `report` gets that index with each problem found. The same input gives the same bytes.
///
/// ```
/// use parlour::publish::{self, PackageOptions};
///
/// let pack = std::fs::read("fixtures/spp/v1/valid/Starter-Easy.spp")?;
/// let mut cabinet = std::io::Cursor::new(Vec::new());
/// let options = PackageOptions::default();
/// let made = publish::package(&["Acme-Easy.spp"], |_| Ok(&pack[..]), &options, &mut cabinet, |_, _| Ok(()))?;
/// assert_eq!(made.packs[0].name, "Acme-Easy.spp");
/// assert!(cabinet.get_ref().starts_with(b"MSCF"));
/// # Ok::<(), parlour::Error>(())
/// ```
///
/// # Errors
/// `invalid-pack` once every pack has been checked, `bad-name` or `duplicate-name` before anything is
/// written, and `limit-exceeded` for more files or bytes than the archive holds.
pub fn package<R: Read>(
    paths: &[impl AsRef<Path>],
    mut open: impl FnMut(usize) -> Result<R>,
    options: &PackageOptions,
    out: impl Write + Seek,
    mut report: impl FnMut(usize, Diagnostic) -> Result<()>,
) -> Result<Packaged> {
    let paths: Vec<&Path> = paths.iter().map(AsRef::as_ref).collect();
    let mut validator = Validator::new(CheckOptions { threads: options.threads, ..CheckOptions::default() })?;
    let (mut summaries, mut rewrites) = (Vec::new(), Vec::new());
    for (index, path) in paths.iter().enumerate() {
        let mut has_extras = false;
        let checked = check(&mut validator, path, &mut open(index)?, &mut |found| {
            has_extras |= found.is_any(&EXTRAS);
            report(index, found)
        });
        let summary = checked.map_err(|error| error.in_file(path))?;
        // A pack that is plain already keeps its bytes.
        rewrites.push(
            options.plain || options.is_plain() && (has_extras || summary.has_credits || summary.has_ids),
        );
        summaries.push(summary);
    }
    let invalid = summaries.iter().filter(|summary| !summary.ok).count();
    if invalid > 0 {
        let verb = if invalid == 1 { "is" } else { "are" };
        return Err(Error::new(
            Code::InvalidPack,
            format!("{} {verb} invalid, so no archive was made", count(invalid, "pack")),
        ));
    }

    let names: Vec<_> =
        paths.iter().map(|path| path.file_name().unwrap_or_default().to_string_lossy()).collect();
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    let plan = PackagePlan::new(&names, &shared_credits(&summaries), options)?;
    plan.write(out, |index, sink| {
        transfer(&mut open(index)?, sink, rewrites[index]).map_err(|error| error.in_file(paths[index]))
    })?;

    let pack = |(name, summary): (String, Summary)| PackagedPack {
        name,
        puzzles: summary.puzzles,
        has_credits: summary.has_credits && !options.is_plain(),
    };
    let installer = match plan.options.layout {
        Layout::Installer(installer) => Some(installer),
        Layout::Zip => None,
    };
    let packs = plan.names.into_iter().zip(summaries).map(pack).collect();
    Ok(Packaged { packs, installer, replacements: plan.replacements })
}

fn check(
    validator: &mut Validator,
    path: &Path,
    source: &mut dyn Read,
    report: &mut dyn FnMut(Diagnostic) -> Result<()>,
) -> Result<Summary> {
    let head = read_head(source)?;
    match not_a_pack(&head) {
        Some(diagnostic) => report(diagnostic).map(|()| Summary::default()),
        None => validator.check(Some(path), head.chain(source), report),
    }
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
fn shared_credits(summaries: &[Summary]) -> Credits {
    let mut shared = Credits::default();
    for property in [Property::Title, Property::Publisher, Property::Creator] {
        let mut values = summaries.iter().map(|summary| summary.credits.first(property));
        if let Some(value) = values.next().flatten().filter(|&first| values.all(|value| value == Some(first)))
        {
            shared.add(property, value);
        }
    }
    shared
}
