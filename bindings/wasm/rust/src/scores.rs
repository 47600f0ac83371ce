//! Score tables.

use chrono::{DateTime, FixedOffset, Utc};
use parlour::deck::Registration;
use parlour::scores::{Date, EntryId, PartialSettings, Score, Table, View};

use crate::json::{Failure, Json, Result};
use crate::objects;
use crate::request::Request;

pub fn run(verb: &str, request: &Request) -> Result<Json> {
    let source = || request.bytes("source");
    let settings = || request.get::<PartialSettings>("settings");
    Ok(match verb {
        "create" => objects::keep(Table::new(settings()?.complete()?)?),
        "read" => objects::keep(Table::from_bytes(&source()?)?),
        "for-import" => objects::keep(Table::for_import(&source()?, &settings()?, &request.get("options")?)?),
        "repair" => {
            let repaired = Table::repair(&source()?, &settings()?)?;
            Json::list([objects::keep(repaired.table), Json::of(&repaired.lost)])
        }
        _ => run_on(&mut request.object::<Table>("handle")?.borrow_mut(), verb, request)?,
    })
}

fn run_on(table: &mut Table, verb: &str, request: &Request) -> Result<Json> {
    let id = || request.parse::<EntryId>("id");
    Ok(match verb {
        "bytes" => Json::file(&table.to_bytes()),
        "settings" => Json::of(table.settings()),
        "add" => Json::of(&table.add(score(request)?)?),
        "parse-value" => Json::of(&table.settings().unit.parse_value(&request.get::<String>("text")?)?),
        "standings" => Json::of(&table.standings(&view(request)?)),
        "record" => {
            let id = id()?;
            Json::of(&table.entries().iter().find(|entry| entry.id() == id).and_then(|entry| entry.record()))
        }
        "remove" => Json::of(&table.remove(id()?).is_some()),
        "merge" => Json::of(&table.merge(Table::from_bytes(&request.bytes("source")?)?)?),
        "import" => Json::of(&table.import(&request.bytes("source")?, &request.get("options")?)?),
        "export" => Json::of(&table.export(request.get("format")?, &view(request)?)?),
        "sign" => Json::of(&table.sign(id()?, &Registration::from_bytes(&request.bytes("user")?)?)?),
        "verify" => Json::of(&table.verify(&request.trust()?)),
        _ => return request.unknown_job(),
    })
}

fn view(request: &Request) -> Result<View> {
    let mut view: View = request.get("view")?;
    view.trust = request.trust()?;
    Ok(view)
}

fn score(request: &Request) -> Result<Score> {
    let (player, date) = (request.get::<String>("player")?, date(request)?);
    let score = match request.has("record") {
        true => Score::from_record(player, &request.bytes("record")?, date)?,
        false => Score::new(player, request.get("value")?, date),
    };
    Ok(score.with_salt(request.get("salt")?))
}

/// A JavaScript `Date` comes with its zone, in seconds east of Greenwich.
fn date(request: &Request) -> Result<Date> {
    let Some(seconds) = request.optional("zone")? else { return request.parse("date") };
    let zone =
        FixedOffset::east_opt(seconds).ok_or_else(|| Failure::bad_argument("`date` has no such zone"))?;
    Ok(request.get::<DateTime<Utc>>("date")?.with_timezone(&zone).into())
}
