//! Flags and file handling that several verbs share.

use std::io;
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::de::DeserializeOwned;

use crate::cli::console::Console;
use crate::cli::files::{self, shell_word};
use crate::cli::findings::Findings;
use crate::diagnostic::Diagnostic;
use crate::scores::{MAX_TABLE_BYTES, Order, PartialSettings, Table, Unit, looks_like_table};
use crate::store::TableFile;
use crate::{Error, Result};

/// What a new table is a table of.
#[derive(clap::Args)]
#[command(next_help_heading = "The table")]
pub(super) struct SettingsFlags {
    /// 4digits, sudoku, planefight, pig or tralihs; or any other game, with --order
    #[arg(long, value_name = "NAME")]
    game: Option<String>,
    /// Which values rank first
    #[arg(long, ignore_case = true, value_parser = one_of::<Order>(&["lowest", "highest"]))]
    order: Option<Order>,
    /// `seconds` for a time, or what is counted [default: the game's, or points]
    #[arg(long)]
    unit: Option<Unit>,
    /// A board size, level or pack, which keeps this table apart from the game's others
    #[arg(long, value_name = "NAME")]
    category: Option<String>,
    /// How many places to show; every entry is kept [default: 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    top: Option<u32>,
}

impl From<SettingsFlags> for PartialSettings {
    fn from(SettingsFlags { game, order, unit, category, top }: SettingsFlags) -> Self {
        Self { game, category, order, unit, top }
    }
}

/// Parses one of `words`, which are the names that `T` has in JSON.
pub(super) fn one_of<T>(words: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words).try_map(|word| serde_json::from_value(word.to_lowercase().into()))
}

/// The table in a file or on standard input.
pub(super) fn read_table(path: &Path) -> Result<Table> {
    let bytes = files::read(path, MAX_TABLE_BYTES)?;
    Table::parse(&bytes).map_err(|error| suggest_repair(error.in_file(files::name(path))))
}

/// Waits for the right to change the table at `path`, and reads it if it is there.
pub(super) fn open_to_change(path: &Path) -> Result<(TableFile<'_>, Option<Table>)> {
    if files::is_standard(path) {
        return Err(Error::usage("this verb changes its table, so the table must be a file and not `-`"));
    }
    if path.is_dir() {
        return Err(Error::io("read", path, io::Error::other("it is a folder")));
    }
    let file = TableFile::lock(path)?;
    let table = file.read().map_err(suggest_repair)?;
    Ok((file, table))
}

pub(super) fn no_table(path: &Path) -> Error {
    let cause = io::Error::new(io::ErrorKind::NotFound, "there is no such table");
    Error::from(cause)
        .in_file(path)
        .with_help(format!("make it with `scores new {} --game NAME`", shell_word(path)))
}

/// Fails before a lock file is left beside a table that is not there.
pub(super) fn expect_table(path: &Path) -> Result<()> {
    if files::is_standard(path) || path.try_exists().unwrap_or(true) { Ok(()) } else { Err(no_table(path)) }
}

/// Writes a table that owes nothing to the file at `path`.
pub(super) fn write_new_table(path: &Path, table: &Table, force: bool) -> Result<()> {
    let is_stream = files::is_standard(path) || (path.exists() && !path.is_file());
    let _writers_wait = if is_stream { None } else { Some(TableFile::lock(path)?) };
    write_output(path, &table.to_bytes(), force)
}

pub(super) fn write_output(path: &Path, bytes: &[u8], force: bool) -> Result<()> {
    // Not even --force may cost the entries of a table that is damaged, or of a later version.
    if force && path.is_file() && looks_like_table(&files::read(path, MAX_TABLE_BYTES)?) {
        read_table(path)?;
    }
    let mut output = files::Output::create(path, force)?;
    io::Write::write_all(&mut output, bytes)?;
    output.commit()
}

pub(super) fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// `-o -` puts a file where `--json` would put its document.
pub(super) fn check_one_result(output: &Path, wants_json: bool) -> Result<()> {
    if wants_json && files::is_standard(output) {
        return Err(Error::usage("standard output cannot take both the table and the report of --json"));
    }
    Ok(())
}

pub(super) fn suggest_repair(error: Error) -> Error {
    let is_damage = ["bad-json", "cut-off", "duplicate-key", "bad-field"].contains(&error.code());
    match error.path().filter(|path| is_damage && path.is_file()).map(shell_word) {
        Some(path) => error.with_help(format!(
            "the file is left as it is; save what can be read with `scores repair {path} -o repaired.json`"
        )),
        None => error,
    }
}

/// Shows the first few warnings of each code on standard error. `--json` has them in its document instead.
pub(super) fn report_warnings(console: &mut Console, path: &Path, warnings: &[Diagnostic]) {
    let mut findings = Findings::default();
    if !console.wants_json() {
        warnings
            .iter()
            .filter_map(|warning| findings.add(path, warning))
            .for_each(|text| console.notice(text));
        findings.unshown().for_each(|text| console.notice(text));
    }
}
