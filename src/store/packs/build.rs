//! The folder that a build writes, and what an earlier build left in it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::diagnostic::{Code, Diagnostic};
use crate::publish::{
    Built, Collection, EarlierBuild, FileDiagnostic, PackageOptions, REPORT_NAME, is_pack_name,
};
use crate::store::Overwrite;
use crate::store::file::{self, Existing};
use crate::words::count;
use crate::{Error, Result};

/// Where a build goes. By force it ends up with exactly the new build, and whatever no build wrote.
#[derive(Debug)]
pub struct BuildFolder {
    path: PathBuf,
    overwrite: Overwrite,
    /// The files of the new build.
    claimed: BTreeMap<PathBuf, Existing>,
    /// Those of an earlier build that may go.
    stale: BTreeSet<PathBuf>,
}

impl BuildFolder {
    /// Changes nothing. Reading may take minutes, so call it first.
    ///
    /// # Errors
    /// `file-exists` if the report may not be written, or an earlier build may not be removed.
    pub fn open(path: &Path, publisher: &str, overwrite: Overwrite) -> Result<Self> {
        let report = path.join(REPORT_NAME);
        let mut folder =
            Self { path: path.to_owned(), overwrite, claimed: BTreeMap::new(), stale: BTreeSet::new() };
        let earlier =
            EarlierBuild::new(publisher, report.is_file().then(|| File::open(&report).ok()).flatten());
        for file in folder.files().filter(|_| folder.overwrite.is_forced()) {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            let is_earlier = File::open(&file).is_ok_and(|content| {
                earlier.wrote_pack(&name, &content) || earlier.wrote_archive(&name, &content)
            });
            if is_earlier {
                folder.overwrite.check(&file)?;
                folder.stale.insert(file);
            }
        }
        folder.claimed.insert(report.clone(), folder.overwrite.check(&report)?);
        Ok(folder)
    }

    /// Writes the packs, their `package` if one is wanted, and `report.csv`. Warnings go to `report`.
    ///
    /// # Errors
    /// `file-exists`, and those of [`Collection::write_package`], before any file is changed.
    pub fn save(
        mut self,
        collection: &Collection,
        package: Option<&PackageOptions>,
        mut report: impl FnMut(FileDiagnostic) -> Result<()>,
    ) -> Result<Built> {
        let mut built = collection.report();
        let packs: Vec<PathBuf> = built.packs.iter().map(|name| self.path.join(name)).collect();
        let package = package.filter(|_| !packs.is_empty());
        let archive = package.map(|options| self.path.join(collection.package_name(options.format)));
        self.claim(packs.iter().chain(&archive))?;
        // The archive may be refused for its names or its size, so it goes first.
        if let Some((options, path)) = package.zip(archive.as_ref()) {
            file::write_with(path, self.claimed[path], |out| {
                collection.write_package(options, out, &mut report)
            })?;
        }
        for (volume, path) in collection.volumes().iter().zip(&packs) {
            file::write_with(path, self.claimed[path], |out| collection.write_pack(volume, out))?;
        }
        // The old report goes last, so that a build that is cut short still knows what to remove.
        for path in &self.stale {
            fs::remove_file(path).map_err(|cause| Error::io("remove", path, cause))?;
        }
        let table = self.path.join(REPORT_NAME);
        file::write_with(&table, self.claimed[&table], |out| collection.write_report(out))?;

        let others =
            self.files().filter(|path| is_pack_name(path) && !self.claimed.contains_key(path)).count();
        if others > 0 {
            let message =
                format!("the folder also holds {} that this build did not write", count(others, "pack"));
            report(FileDiagnostic::new(&self.path, Diagnostic::warning(Code::OtherPacks, message)))?;
        }
        let text = |path: &PathBuf| path.display().to_string();
        (built.packs, built.package) = (packs.iter().map(text).collect(), archive.as_ref().map(text));
        (built.report, built.removed) = (text(&table), self.stale.iter().map(text).collect());
        Ok(built)
    }

    /// Makes sure that all of `paths` may be written, and only then makes the folder.
    fn claim<'a>(&mut self, paths: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
        for path in paths {
            let existing =
                if self.stale.remove(path) { Existing::Replace } else { self.overwrite.check(path)? };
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

    /// The regular files right in the folder. A build writes no others.
    fn files(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file())).map(|entry| entry.path())
    }
}
