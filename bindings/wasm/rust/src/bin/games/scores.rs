//! Score tables.

use chrono::{DateTime, FixedOffset, Utc};
use parlour::deck::Registration;
use parlour::scores::{self, Date, ImportOptions, MergeOptions, PartialSettings, Score, View};
use parlour_wasm::{Arg, Result, With, arg, file, json, object, random_seed, ts};
use wasm_bindgen::prelude::*;

use crate::context::Context;

/// Every result of one game and category, best first.
#[wasm_bindgen]
pub struct Table(scores::Table);

#[wasm_bindgen]
impl Table {
    /// An empty table. The five games need no other setting than their names.
    pub fn create(settings: ts::NewSettings) -> Result<Table> {
        Ok(Self(scores::Table::new(arg!(settings).get::<PartialSettings>()?.complete()?)?))
    }

    pub fn read(source: ts::Source) -> Result<Table> {
        Ok(Self(scores::Table::from_bytes(&arg!(source).bytes()?)?))
    }

    /// An empty table to import a file into, with the gaps in `settings` filled from that file.
    #[wasm_bindgen(js_name = forImport)]
    pub fn for_import(
        source: ts::Source,
        settings: Option<ts::PartialSettings>,
        options: Option<ts::ImportOptions>,
    ) -> Result<Table> {
        let (bytes, options) = read_import(arg!(source), &arg!(options))?;
        Ok(Self(scores::Table::for_import(&bytes, &arg!(settings).options()?, &options)?))
    }

    /// Every whole entry of a damaged file. `settings` stand in for those that are lost.
    #[wasm_bindgen(unchecked_return_type = "{ table: Table; lost: Diagnostic[] }")]
    pub fn repair(source: ts::Source, settings: Option<ts::PartialSettings>) -> Result {
        let repaired = scores::Table::repair(&arg!(source).bytes()?, &arg!(settings).options()?)?;
        Ok(object().with("table", Self(repaired.table)).with("lost", json(&repaired.lost)))
    }

    #[wasm_bindgen(js_name = toBytes, unchecked_return_type = "Bytes")]
    pub fn to_bytes(&self) -> JsValue {
        file(&self.0.to_bytes())
    }

    #[wasm_bindgen(getter, unchecked_return_type = "scores.Settings")]
    pub fn settings(&self) -> JsValue {
        json(self.0.settings())
    }

    #[wasm_bindgen(unchecked_return_type = "scores.Added")]
    pub fn add(&mut self, score: ts::Score) -> Result {
        let asked = arg!(score);
        let (player, date) = (asked.field("player").text()?, read_date(asked.field("date"))?);
        let score = match asked.field("record").given() {
            Some(record) => Score::from_record(player, &record.bytes()?, date)?,
            None => Score::new(player, asked.field("value").get()?, date),
        };
        Ok(json(&self.0.add(score.with_salt(asked.field("salt").or(random_seed).get()?))?))
    }

    /// The value that a person means by `text`, such as `1:36.3`, for `add`.
    #[wasm_bindgen(js_name = parseValue, unchecked_return_type = "number")]
    pub fn parse_value(&self, text: ts::Text) -> Result {
        Ok(json(&self.0.settings().unit.parse_value(&arg!(text).text()?)?))
    }

    #[wasm_bindgen(unchecked_return_type = "scores.Standings")]
    pub fn standings(&self, view: Option<ts::View>) -> Result {
        Ok(json(&self.0.standings(&read_view(&arg!(view))?)))
    }

    /// The record that an entry holds, if it holds one.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn record(&self, id: ts::EntryId) -> Result {
        Ok(json(&self.0.entry(arg!(id).parse()?).and_then(|entry| entry.record())))
    }

    /// Hides an entry, or gives `null` if none with this id is shown. It stays in the file, for `restore`.
    /// Other tables follow the removal of a signed entry only if `user` is its signer, or someone whom they trust.
    #[wasm_bindgen(unchecked_return_type = "scores.Marked | null")]
    pub fn remove(&mut self, id: ts::EntryId, options: Option<ts::UserOptions>) -> Result {
        Ok(json(&self.0.remove_as(arg!(id).parse()?, Context::read(&arg!(options))?.user())))
    }

    /// Shows a removed entry again, or gives `null` if there is none. No older copy removes it again.
    #[wasm_bindgen(unchecked_return_type = "scores.Marked | null")]
    pub fn restore(&mut self, id: ts::EntryId, options: Option<ts::UserOptions>) -> Result {
        Ok(json(&self.0.restore_as(arg!(id).parse()?, Context::read(&arg!(options))?.user())))
    }

    /// Takes in another copy's file, and reports each entry that this hides or changes.
    #[wasm_bindgen(unchecked_return_type = "scores.Merged")]
    pub fn merge(&mut self, source: ts::Source, context: Option<ts::TrustOptions>) -> Result {
        let mut options = MergeOptions::default();
        options.trust = Context::read(&arg!(context))?.trust().clone();
        Ok(json(&self.0.merge_with(vec![scores::Table::from_bytes(&arg!(source).bytes()?)?], &options)?))
    }

    /// Adds the results in another program's file.
    #[wasm_bindgen(unchecked_return_type = "scores.Imported")]
    pub fn import(&mut self, source: ts::Source, options: Option<ts::ImportOptions>) -> Result {
        let (bytes, options) = read_import(arg!(source), &arg!(options))?;
        Ok(json(&self.0.import(&bytes, &options)?))
    }

    pub fn export(&self, format: ts::ExportFormat, view: Option<ts::View>) -> Result<String> {
        Ok(self.0.export(arg!(format).get()?, &read_view(&arg!(view))?)?)
    }

    /// Signs an entry with a Tralihs registration.
    pub fn sign(&mut self, id: ts::EntryId, user: ts::Source) -> Result<()> {
        self.0.sign(arg!(id).parse()?, &Registration::from_bytes(&arg!(user).bytes()?)?)?;
        Ok(())
    }

    /// Replays every record, and checks every signature.
    #[wasm_bindgen(unchecked_return_type = "scores.Audit")]
    pub fn verify(&self, context: Option<ts::TrustOptions>) -> Result {
        Ok(json(&self.0.verify(Context::read(&arg!(context))?.trust())))
    }
}

fn read_import(source: Arg, options: &Arg) -> Result<(Vec<u8>, ImportOptions)> {
    options.encoding_of(&source)?;
    Ok((source.bytes()?, options.options()?))
}

fn read_view(asked: &Arg) -> Result<View> {
    let mut view: View = asked.without(Context::FIELDS).get()?;
    view.trust = Context::read(asked)?.trust().clone();
    Ok(view)
}

/// Text is stored as it is written, and a `Date` with this machine's zone.
fn read_date(date: Arg) -> Result<Date> {
    let date = date.or(|| js_sys::Date::new_0().into());
    let Some(moment) = date.value().dyn_ref::<js_sys::Date>() else { return date.parse() };
    let zone = FixedOffset::west_opt((moment.get_timezone_offset() * 60.0).round() as i32);
    let zone = zone.ok_or_else(|| date.bad("there is no such zone"))?;
    Ok(date.get::<DateTime<Utc>>()?.with_timezone(&zone).into())
}
