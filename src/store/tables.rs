//! Score tables on disk.

use std::hash::{BuildHasher, RandomState};
use std::io::ErrorKind;
use std::path::Path;

use super::file::{self, Existing, Lock, Readers};
use crate::scores::{Added, MAX_TABLE_BYTES, PartialSettings, Score, Settings, Table};
use crate::{Error, Result};

/// Adds a score to the table at `path`, and tells where it landed. A missing table is made with `settings`.
///
/// Any number of processes may call this at once, and one that is killed leaves the old table or the new.
///
/// ```
/// use parlour::scores::{Order, Score, Settings, Unit};
///
/// # let folder = tempfile::tempdir()?;
/// # let (path, now) = (folder.path().join("comet.json"), "2031-03-04T09:05:07Z".parse()?);
/// let settings = Settings::new("Comet", Order::Highest, Unit::points());
/// let added = parlour::store::add_score(&path, &settings, Score::new("Ann", 450, now))?;
/// assert_eq!((added.rank, added.in_top), (1, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Those of [`update_table`] and [`Table::add`].
pub fn add_score(path: impl AsRef<Path>, settings: &Settings, mut score: Score) -> Result<Added> {
    // The standard library seeds its hashers from the operating system's generator.
    score.salt.get_or_insert_with(|| RandomState::new().hash_one(0));
    update_table(path, settings, |table| table.add(score))
}

/// Reads the table at `path`. It needs no lock, since a table is only ever replaced whole.
///
/// # Errors
/// `not-found`, `io`, or those of [`Table::from_bytes`].
pub fn read_table(path: impl AsRef<Path>) -> Result<Table> {
    let path = path.as_ref();
    Table::from_bytes(&file::read(path, MAX_TABLE_BYTES)?).map_err(|error| error.in_file(path))
}

/// Lets `change` merge into, import into or strike from the table at `path` while other writers wait, and stores
/// the outcome. A missing table is made with `settings`, and so are its folders.
///
/// # Errors
/// Those of [`read_table`] and of `change`; `table-mismatch` if the file's game, category, unit or order is not
/// that of `settings`; `limit-exceeded`; or a failure to write. The file is then as it was.
pub fn update_table<T>(
    path: impl AsRef<Path>,
    settings: &Settings,
    change: impl FnOnce(&mut Table) -> Result<T>,
) -> Result<T> {
    let path = path.as_ref();
    let empty = Table::new(settings.clone())?;
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(|cause| Error::io("write", path, cause))?;
    }
    let file = TableFile::lock(path)?;
    let mut table = file.read()?.unwrap_or(empty);
    let wanted = PartialSettings::from(settings.clone());
    wanted.agree_with(table.settings(), "the game's settings").map_err(|error| error.in_file(path))?;
    let outcome = change(&mut table)?;
    file.write(&table)?;
    Ok(outcome)
}

/// The place of a table, which no other writer has until this is dropped.
pub(crate) struct TableFile<'a> {
    path: &'a Path,
    _lock: Lock,
}

impl<'a> TableFile<'a> {
    pub(crate) fn lock(path: &'a Path) -> Result<Self> {
        Ok(Self { path, _lock: Lock::acquire(path)? })
    }

    /// The table, unless there is no file.
    pub(crate) fn read(&self) -> Result<Option<Table>> {
        match read_table(self.path) {
            Err(error) if error.io_kind() == Some(ErrorKind::NotFound) => Ok(None),
            table => table.map(Some),
        }
    }

    pub(crate) fn write(&self, table: &Table) -> Result<()> {
        let bytes = table.to_bytes();
        if bytes.len() as u64 > MAX_TABLE_BYTES {
            let message = format!("the table would grow past the limit of {} MiB", MAX_TABLE_BYTES >> 20);
            return Err(Error::new("limit-exceeded", message).in_file(self.path));
        }
        file::write(self.path, &bytes, Existing::Replace, Readers::Usual)
    }
}
