//! Pictures and daily feeds on the disk.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use super::file_set::{FileSet, names_a_folder};
use crate::Result;
use crate::publish::{
    self, Drawing, Drawn, Feed, FeedOptions, FileDiagnostic, Input, LARGEST_LEDGER, LEDGER_NAME,
};
use crate::store::Overwrite;
use crate::store::file::{self, Existing, Lock, Readers};

/// Writes `drawing` to `output`, and puts the paths into it.
///
/// In [a folder](names_a_folder), which is made if it is missing, each picture has a file under its own name. A name
/// with no extension means a folder too. Pictures that do not fit one file are numbered, so `p.png` becomes
/// `p-001.png`, `p-002.png` and so on.
///
/// # Errors
/// `file-exists` or `io`. If any of the files may not be replaced, none is written.
pub fn write_pictures(drawing: &mut Drawing, output: &Path, overwrite: &Overwrite) -> Result<()> {
    let is_folder = names_a_folder(output) || output.extension().is_none();
    let is_one_file = !is_folder && drawing.fits_one_file();
    let path_of = |drawn: &Drawn| match is_folder {
        true => output.join(&drawn.path),
        false if is_one_file => output.to_owned(),
        false => numbered(output, &drawn.label),
    };
    if is_one_file {
        file::write_with(output, overwrite.check(output)?, |out| drawing.write(out))?;
    } else {
        let mut files = FileSet::new(overwrite);
        drawing.pictures.iter().try_for_each(|drawn| files.check(&path_of(drawn)))?;
        drawing.each_file(|drawn, bytes| files.write(&path_of(drawn), &bytes[..]))?;
        files.keep();
    }
    drawing.pictures.iter_mut().for_each(|drawn| drawn.path = path_of(drawn).display().to_string());
    Ok(())
}

fn numbered(path: &Path, label: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{label}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// Does [`publish::feed`] in `folder`, which is made if it is missing, and continues the feed that is there.
/// Published pictures are drawn again only by force.
///
/// # Errors
/// Those of [`publish::feed`], and `file-exists` if another picture is in the way of a new one. Each leaves the
/// folder as it was.
pub fn write_feed(
    inputs: &[Input],
    folder: &Path,
    start: NaiveDate,
    options: &FeedOptions,
    overwrite: &Overwrite,
    report: impl FnMut(FileDiagnostic) -> Result<()>,
) -> Result<Feed> {
    let (ledger, mut files) = (folder.join(LEDGER_NAME), FileSet::new(overwrite));
    files.make_folders_for(&ledger)?;
    let _lock = Lock::acquire(&ledger)?;
    let earlier = ledger.exists().then(|| file::read(&ledger, LARGEST_LEDGER)).transpose()?;
    let earlier = earlier.map(|bytes| Input::bytes(&ledger, bytes));
    let mut feed = publish::feed(inputs, start, earlier.as_ref(), options, report)?;
    if !overwrite.is_forced() {
        feed.files.retain(|file| !file.is_published || !folder.join(&file.name).exists());
        let finished = finished_pictures(&feed, folder, &files)?;
        feed.files.retain(|file| !finished.contains(&file.name));
    }
    feed.files.iter().try_for_each(|file| files.check(&folder.join(&file.name)))?;
    file::check(&ledger, Existing::Replace)?;
    feed.each_file(|name, bytes| files.write(&folder.join(name), &bytes[..]))?;
    // Last, so that it never names a picture that is missing.
    file::write(&ledger, feed.ledger(), Existing::Replace, Readers::Usual)?;
    files.keep();
    Ok(feed)
}

/// The names of the new pictures that are in `folder` already, byte for byte, as when the same job was cut short.
fn finished_pictures(feed: &Feed, folder: &Path, files: &FileSet) -> Result<HashSet<String>> {
    let (mut present, mut finished) = (feed.clone(), HashSet::new());
    present.files.retain(|file| folder.join(&file.name).is_file());
    present.each_file(|name, bytes| {
        let path = folder.join(name);
        if !file::read(&path, bytes.len() as u64).is_ok_and(|found| found == bytes) {
            return files.check(&path);
        }
        finished.insert(name.to_owned());
        Ok(())
    })?;
    Ok(finished)
}
