//! Score tables.

use std::path::{self, PathBuf};
use std::sync::{Mutex, PoisonError};

use chrono::Local;
use parlour::deck::{MAX_FILE_BYTES, Registration};
use parlour::scores::{
    self, Date, EntryId, ExportFormat, ImportOptions, League, LeagueOptions, MAX_TABLE_BYTES, Marked,
    MergeOptions, PartialSettings, Score, View,
};
use parlour::store;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::argument::{Json, Keywords, Options, Text};
use crate::chance;
use crate::context::Context;
use crate::error::{Error, Result};
use crate::reply::json;
use crate::source::{Record, Source, Sources};
use crate::value::Value;

/// Every result of one game and category, best first.
///
/// One that `open` gives lives in its file: each change locks the file and saves it, so several programs may share it.
/// Any other is in memory.
#[pyclass(frozen, module = "parlour.scores")]
pub struct Table(Home);

enum Home {
    Memory(Mutex<scores::Table>),
    Disk(PathBuf, PartialSettings),
}

impl From<scores::Table> for Table {
    fn from(table: scores::Table) -> Self {
        Self(Home::Memory(table.into()))
    }
}

impl Table {
    fn look<T: Send>(
        &self,
        py: Python,
        look: impl FnOnce(&scores::Table) -> parlour::Result<T> + Send,
    ) -> Result<T> {
        Ok(py.detach(|| match &self.0 {
            Home::Memory(table) => look(&table.lock().unwrap_or_else(PoisonError::into_inner)),
            Home::Disk(path, settings) => look(&store::read_table_with(path, settings)?),
        })?)
    }

    fn change<T: Send>(
        &self,
        py: Python,
        change: impl FnOnce(&mut scores::Table) -> parlour::Result<T> + Send,
    ) -> Result<T> {
        Ok(py.detach(|| match &self.0 {
            Home::Memory(table) => change(&mut table.lock().unwrap_or_else(PoisonError::into_inner)),
            Home::Disk(path, settings) => Ok(store::update_table_with(path, settings, change)?.outcome),
        })?)
    }
}

#[pymethods]
impl Table {
    /// An empty table in memory. The five games need no other setting than their names.
    #[staticmethod]
    #[pyo3(signature = (**settings))]
    fn create(py: Python, settings: Option<Keywords>) -> Result<Self> {
        Ok(scores::Table::new(read_settings(py, settings)?.complete()?)?.into())
    }

    /// The table that lives in this file, which must agree with `settings`.
    ///
    /// If there is no file, the table is empty and has those settings, and its first change makes the file.
    #[staticmethod]
    #[pyo3(signature = (path, **settings))]
    fn open(py: Python, path: PathBuf, settings: Option<Keywords>) -> Result<Self> {
        let table = Self(Home::Disk(path::absolute(path)?, read_settings(py, settings)?));
        table.look(py, |_| Ok(())).map(|()| table)
    }

    /// A copy in memory of the table in a file.
    #[staticmethod]
    fn read(py: Python, source: Source) -> Result<Self> {
        Ok(py.detach(|| read_table(&source))?.into())
    }

    /// An empty table to import a file into, with the gaps in `settings` filled from that file.
    #[staticmethod]
    #[pyo3(signature = (source, settings = None, **options))]
    fn for_import(
        py: Python,
        source: Source,
        settings: Option<Keywords>,
        options: Option<Keywords>,
    ) -> Result<Self> {
        let settings =
            read_settings(py, settings.map(|given| given.bind(py).copy().map(Bound::unbind)).transpose()?)?;
        let options = import_options(&source, Options::new(py, options))?;
        let start = || {
            source
                .parse(import_limit(&source)?, |bytes| scores::Table::for_import(bytes, &settings, &options))
        };
        Ok(py.detach(start)?.into())
    }

    /// A `table` of every whole entry of a damaged file, and what is `lost`. `settings` stand in for lost ones.
    #[staticmethod]
    #[pyo3(signature = (source, **settings))]
    fn repair<'py>(
        py: Python<'py>,
        source: Source,
        settings: Option<Keywords>,
    ) -> Result<Bound<'py, PyDict>> {
        let settings = read_settings(py, settings)?;
        let repaired =
            py.detach(|| source.parse(MAX_TABLE_BYTES, |bytes| scores::Table::repair(bytes, &settings)))?;
        let result = PyDict::new(py);
        result.set_item("table", Self::from(repaired.table))?;
        result.set_item("lost", json(&repaired.lost))?;
        Ok(result)
    }

    fn __repr__(&self, py: Python) -> Result<String> {
        match &self.0 {
            Home::Disk(path, _) => Ok(format!("<Table in {}>", path.display())),
            Home::Memory(_) => {
                self.look(py, |table| Ok(format!("<Table of {} in memory>", table.settings().game)))
            }
        }
    }

    /// The file.
    fn to_bytes(&self, py: Python) -> Result<Vec<u8>> {
        self.look(py, |table| Ok(table.to_bytes()))
    }

    /// The game that the table is for, and how it ranks.
    #[getter]
    fn settings(&self, py: Python) -> Result {
        self.look(py, |table| Ok(json(table.settings())))
    }

    /// Adds a `value`, or the result that a game's `record` gives to `player`, and tells where it landed.
    ///
    /// A value is a number in the table's unit, so seconds for a time, or text as a person typed it. A `timedelta`, a row
    /// of standings and a score of a game's outcome bring their own unit, which must fit. The date is by default now.
    /// `salt` sets it apart from an equal result in another copy of the table, and is by default random.
    #[pyo3(signature = (player, value = None, *, record = None, date = None, salt = None))]
    fn add(
        &self,
        py: Python,
        player: String,
        value: Option<Json<Value>>,
        record: Option<Record>,
        date: Option<Text<Date>>,
        salt: Option<Json<u64>>,
    ) -> Result {
        let date = date.map_or_else(|| Local::now().into(), |date| date.0);
        let salt = chance::seed(salt)?;
        let added = match (value, record) {
            (Some(Json(value)), None) => self.change(py, |table| {
                let value = value.stored(&table.settings().unit)?;
                table.add(Score::new(player, value, date).with_salt(salt))
            }),
            (None, Some(record)) => {
                let score = py.detach(|| record.parse(|record| Score::from_record(player, record, date)))?;
                self.change(py, |table| table.add(score.with_salt(salt)))
            }
            _ => Err(Error::bad_argument("a score has either a `value` or a `record`")),
        };
        Ok(json(&added?))
    }

    /// The value that a person means by `text`, such as 96.3 seconds by `1:36.3`.
    fn parse_value(&self, py: Python, text: &str) -> Result {
        self.look(py, |table| {
            let unit = &table.settings().unit;
            let value = unit.parse_value(text)?;
            Ok(if unit.is_time() { json(&(value as f64 / 1000.0)) } else { json(&value) })
        })
    }

    /// The top places, or those that the options choose, ready to draw.
    #[pyo3(signature = (**view))]
    fn standings(&self, py: Python, view: Option<Keywords>) -> Result {
        let view = read_view(Options::new(py, view))?;
        self.look(py, |table| Ok(json(&table.standings(&view).in_seconds())))
    }

    /// The record that an entry holds, if it holds one.
    fn record(&self, py: Python, id: Text<EntryId>) -> Result {
        self.look(py, |table| Ok(json(&table.entry(id.0).and_then(|entry| entry.record()))))
    }

    /// Hides an entry, or gives `None` if none with this id is shown. It stays in the file, for `restore`.
    ///
    /// Other tables follow the removal of a signed entry only if `user` is its signer, or someone whom they trust.
    #[pyo3(signature = (id, **context))]
    fn remove(&self, py: Python, id: Text<EntryId>, context: Option<Keywords>) -> Result {
        let context = Context::of(py, context)?;
        self.change(py, |table| Ok(json(&table.remove_as(id.0, context.user()).map(Marked::in_seconds))))
    }

    /// Shows a removed entry again, or gives `None` if there is none. No older copy removes it again.
    #[pyo3(signature = (id, **context))]
    fn restore(&self, py: Python, id: Text<EntryId>, context: Option<Keywords>) -> Result {
        let context = Context::of(py, context)?;
        self.change(py, |table| Ok(json(&table.restore_as(id.0, context.user()).map(Marked::in_seconds))))
    }

    /// Takes in the files of other copies, and reports each entry that this hides or changes.
    #[pyo3(signature = (files, **context))]
    fn merge(&self, py: Python, files: Sources, context: Option<Keywords>) -> Result {
        let mut options = MergeOptions::default();
        options.trust = Context::of(py, context)?.trust().clone();
        let others = py.detach(|| files.0.iter().map(read_table).collect::<parlour::Result<_>>())?;
        Ok(json(&self.change(py, |table| table.merge_with(others, &options))?.in_seconds()))
    }

    /// Adds the results in another program's file.
    #[pyo3(signature = (source, **options))]
    fn import_(&self, py: Python, source: Source, options: Option<Keywords>) -> Result {
        let options = import_options(&source, Options::new(py, options))?;
        self.change(py, |table| {
            source.parse(import_limit(&source)?, |bytes| Ok(json(&table.import(bytes, &options)?)))
        })
    }

    /// The table as text in another format.
    #[pyo3(signature = (format, **view))]
    fn export(&self, py: Python, format: Json<ExportFormat>, view: Option<Keywords>) -> Result<String> {
        let view = read_view(Options::new(py, view))?;
        self.look(py, |table| table.export(format.0, &view))
    }

    /// Signs an entry with a Tralihs registration.
    fn sign(&self, py: Python, id: Text<EntryId>, user: Source) -> Result<()> {
        let user = user.parse(MAX_FILE_BYTES, Registration::from_bytes)?;
        self.change(py, |table| table.sign(id.0, &user))
    }

    /// Replays every record, and checks every signature.
    #[pyo3(signature = (**context))]
    fn verify(&self, py: Python, context: Option<Keywords>) -> Result {
        let trust = Context::of(py, context)?.trust().clone();
        self.look(py, |table| Ok(json(&table.verify(&trust))))
    }
}

/// Ranks the players of a season from the files of its tables, as `scores league` does.
#[pyfunction]
#[pyo3(signature = (files, **options))]
pub fn league(py: Python, files: Sources, options: Option<Keywords>) -> Result {
    let asked = Options::new(py, options);
    let trust = Context::take(&asked)?.trust().clone();
    let mut options: LeagueOptions = asked.rest()?;
    options.trust = trust;
    py.detach(|| {
        Ok(json(
            &League::new(files.0.iter().map(read_table).collect::<parlour::Result<_>>()?, &options)?
                .in_seconds(),
        ))
    })
}

fn read_table(source: &Source) -> parlour::Result<scores::Table> {
    source.parse(MAX_TABLE_BYTES, scores::Table::from_bytes)
}

/// The library skips unknown fields among settings, where a mistyped keyword must not pass.
fn read_settings(py: Python, keywords: Option<Keywords>) -> Result<PartialSettings> {
    let known = serde_json::json!(PartialSettings::default());
    match keywords
        .iter()
        .flat_map(|given| given.bind(py).keys())
        .find(|name| known.get(name.to_string()).is_none())
    {
        Some(name) => Err(Error::bad_argument(format_args!("there is no setting `{name}`"))),
        None => Options::new(py, keywords).rest(),
    }
}

fn read_view(asked: Options) -> Result<View> {
    let trust = Context::take(&asked)?.trust().clone();
    let mut view: View = asked.rest()?;
    view.trust = trust;
    Ok(view)
}

fn import_options(source: &Source, asked: Options) -> Result<ImportOptions> {
    let mut options: ImportOptions = asked.rest()?;
    if options.file_name.is_none() {
        options.file_name = source.name().file_name().map(|name| name.to_string_lossy().into_owned());
    }
    Ok(options)
}

fn import_limit(source: &Source) -> parlour::Result<u64> {
    source.start(1024).map(|start| scores::import_limit(&start))
}
