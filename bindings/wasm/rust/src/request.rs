//! A job's arguments.

use std::any::Any;
use std::collections::BTreeMap;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::host::File;
use crate::json::{Failure, Result};
use crate::objects::{self, Shared};

/// The fields of a JSON object, each read when it is asked for.
#[derive(serde::Deserialize)]
#[serde(transparent)]
pub struct Request(BTreeMap<String, Box<RawValue>>);

impl Request {
    pub fn receive() -> Result<Self> {
        let text = String::from_utf8_lossy(&File::from(0).bytes()?).into_owned();
        serde_json::from_str(&text).map_err(|error| bad("the request", &error))
    }

    /// A missing field counts as `null`.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        serde_json::from_str(self.raw(name).unwrap_or("null")).map_err(|error| bad(name, &error))
    }

    pub fn optional<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        self.raw(name).map(|_| self.get(name)).transpose()
    }

    pub fn get_or_default<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T> {
        Ok(self.optional(name)?.unwrap_or_default())
    }

    /// A value in text, whose faults keep the library's codes.
    pub fn parse<T: FromStr<Err = parlour::Error>>(&self, name: &str) -> Result<T> {
        Ok(self.get::<String>(name)?.parse()?)
    }

    pub fn file(&self, name: &str) -> Result<File> {
        self.get(name)
    }

    pub fn bytes(&self, name: &str) -> Result<Vec<u8>> {
        Ok(self.file(name)?.bytes()?)
    }

    /// The content of each file in a list.
    pub fn all_bytes(&self, name: &str) -> Result<Vec<Vec<u8>>> {
        self.get::<Vec<File>>(name)?.into_iter().map(|file| Ok(file.bytes()?)).collect()
    }

    pub fn named_files(&self) -> Result<Vec<(String, File)>> {
        let files: Vec<Self> = self.get("files")?;
        files.iter().map(|file| Ok((file.get("name")?, file.file("bytes")?))).collect()
    }

    pub fn object<T: Any>(&self, name: &str) -> Result<Shared<T>> {
        objects::find(self.get(name)?)
    }

    pub fn has(&self, name: &str) -> bool {
        self.raw(name).is_some()
    }

    pub fn unknown_job<T>(&self) -> Result<T> {
        Err(Failure::bad_argument(&format!("there is no job {}", self.raw("job").unwrap_or_default())))
    }

    fn raw(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.get()).filter(|&text| text != "null")
    }
}

fn bad(name: &str, error: &serde_json::Error) -> Failure {
    // The place is in JSON that the caller never saw.
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    Failure::bad_argument(&format!("`{name}`: {cause}"))
}
