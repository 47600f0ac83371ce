//! Reading, locking and writing the table that a verb is given.

use std::io;
use std::path::Path;

use crate::common::files::{self, shell_word};
use parlour::diagnostic::Code;
use parlour::scores::{MAX_TABLE_BYTES, Table};
use parlour::store::file::Lock;
use parlour::store::{self, Overwrite, Updated};
use parlour::{Error, Result};

/// The table in a file or on standard input.
pub fn read_table(path: &Path) -> Result<Table> {
    let bytes = files::read(path, MAX_TABLE_BYTES)?;
    Table::from_bytes(&bytes).map_err(|error| with_next_step(error.in_file(files::name(path))))
}

/// [`store::update_table`], for a table that the user named.
pub fn update_table<T>(
    path: &Path,
    if_missing: impl FnOnce() -> Result<Table>,
    change: impl FnOnce(&mut Table) -> Result<T>,
) -> Result<Updated<T>> {
    if files::is_standard(path) {
        return Err(Error::usage("this verb changes its table, so the table must be a file and not `-`"));
    }
    let is_ours = |error: &Error| error.path() == Some(path);
    store::update_table(path, if_missing, change)
        .map_err(|error| if is_ours(&error) { with_next_step(error) } else { error })
}

pub fn no_table(path: &Path) -> Error {
    let cause = io::Error::new(io::ErrorKind::NotFound, "there is no such table");
    Error::from(cause)
        .in_file(path)
        .with_help(format!("make it with `scores new {} --game NAME`", shell_word(path)))
}

/// Says how to make a table that is not there.
pub fn expect_table(path: &Path) -> Result<()> {
    if files::is_standard(path) || path.try_exists().unwrap_or(true) { Ok(()) } else { Err(no_table(path)) }
}

/// Writes a table that owes nothing to the file at `path`.
pub fn write_new_table(path: &Path, table: &Table, overwrite: &Overwrite) -> Result<()> {
    let is_stream = files::is_standard(path) || (path.exists() && !path.is_file());
    let _writers_wait = if is_stream { None } else { Some(Lock::acquire(path)?) };
    write_output(path, &table.to_bytes(), overwrite)
}

pub fn write_output(path: &Path, bytes: &[u8], overwrite: &Overwrite) -> Result<()> {
    let mut output = files::Output::create(path, overwrite).map_err(with_next_step)?;
    io::Write::write_all(&mut output, bytes)?;
    output.commit()
}

/// Adds the next step to an error from reading a table.
pub fn with_next_step(error: Error) -> Error {
    let is_damage = error.is_any(&[Code::BadJson, Code::CutOff, Code::DuplicateKey, Code::BadField]);
    if error.code() == Code::WrongFormat && error.diagnostic().message.contains("`parlour-record`") {
        return error
            .with_help("`scores verify` replays a record, and `scores add TABLE --record FILE` enters it");
    }
    match error.path().filter(|path| is_damage && path.is_file()).map(shell_word) {
        Some(path) => error.with_help(format!(
            "the file is left as it is; save what can be read with `scores repair {path} -o repaired.json`"
        )),
        None => error,
    }
}
