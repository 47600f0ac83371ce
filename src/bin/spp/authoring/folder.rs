//! The folder that a build writes, and what an earlier build left in it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use crate::common::files;
use parlour::formats::Format;
use parlour::publish::EarlierBuild;
use parlour::store::Overwrite;
use parlour::store::file::{Draft, Existing, Readers};
use parlour::{Error, Result};

pub const REPORT: &str = "report.csv";

pub struct Folder {
    path: PathBuf,
    overwrite: Overwrite,
    /// The files of the new build.
    claimed: BTreeMap<PathBuf, Existing>,
    /// Those of an earlier build that may go.
    stale: BTreeSet<PathBuf>,
}

impl Folder {
    /// Changes nothing, but fails if the report may not be written, or an earlier build may not be removed.
    pub fn open(path: &Path, publisher: &str, force: bool, overwrite: Overwrite) -> Result<Self> {
        let report = path.join(REPORT);
        let mut folder =
            Self { path: path.to_owned(), overwrite, claimed: BTreeMap::new(), stale: BTreeSet::new() };
        let earlier =
            EarlierBuild::new(publisher, report.is_file().then(|| File::open(&report).ok()).flatten());
        for file in folder.files().filter(|_| force) {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            let is_earlier = File::open(&file).is_ok_and(|content| {
                earlier.wrote_pack(&name, &content) || earlier.wrote_archive(&name, &content)
            });
            if is_earlier {
                folder.check(&file)?;
                folder.stale.insert(file);
            }
        }
        folder.claimed.insert(report.clone(), folder.check(&report)?);
        Ok(folder)
    }

    /// Makes sure that all of `paths` may be written, and only then makes the folder.
    pub fn claim<'a>(&mut self, paths: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
        for path in paths {
            let existing = if self.stale.remove(path) { Existing::Replace } else { self.check(path)? };
            self.claimed.insert(path.clone(), existing);
        }
        // Where letter case is free, `ACME-Easy-1.spp` would otherwise be removed just after `Acme-Easy-1.spp` replaced it.
        let replaced = self.claimed.iter().filter(|(_, existing)| **existing == Existing::Replace);
        let replaced: BTreeSet<PathBuf> = replaced
            .filter(|(path, _)| !path.is_symlink())
            .flat_map(|(path, _)| path.canonicalize())
            .collect();
        self.stale.retain(|path| path.canonicalize().is_ok_and(|real| !replaced.contains(&real)));
        fs::create_dir_all(&self.path).map_err(|cause| Error::io("make", &self.path, cause))
    }

    pub fn write<T>(&self, path: &Path, fill: impl FnOnce(&mut BufWriter<Draft>) -> Result<T>) -> Result<T> {
        let existing = self.claimed.get(path).copied().unwrap_or(Existing::Refuse);
        let mut out = BufWriter::with_capacity(1 << 16, Draft::create(path, existing, Readers::Usual)?);
        let filled = fill(&mut out)?;
        out.into_inner().map_err(io::IntoInnerError::into_error)?.commit().map(|()| filled)
    }

    /// Removes the files of the earlier build that the new one has not replaced, and gives their paths.
    pub fn remove_stale(&mut self) -> Result<BTreeSet<PathBuf>> {
        for path in &self.stale {
            fs::remove_file(path).map_err(|cause| Error::io("remove", path, cause))?;
        }
        Ok(std::mem::take(&mut self.stale))
    }

    /// How many packs lie beside the build's, where they could be shipped with them by mistake.
    pub fn other_packs(&self) -> usize {
        let is_pack = |path: &PathBuf| Format::for_file_name(path) == Some(Format::Spp);
        self.files().filter(is_pack).filter(|path| !self.claimed.contains_key(path)).count()
    }

    /// The regular files right in the folder. A build writes no others.
    fn files(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file())).map(|entry| entry.path())
    }

    fn check(&self, path: &Path) -> Result<Existing> {
        files::may_replace(path, &self.overwrite)
    }
}
