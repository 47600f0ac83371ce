//! Arguments, which may be any value of JavaScript's whatever their types say.

use std::str::FromStr;

use js_sys::{Array, Object, Reflect, Uint8Array};
use parlour::Encoding;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::error::{Error, Result};
use crate::host;
use crate::value::{With, object};

/// A parameter as an [`Arg`] of the same name.
#[macro_export]
macro_rules! arg {
    ($name:ident) => {
        $crate::Arg::new(stringify!($name), $name.into())
    };
}

/// An argument or one of its fields, with the name that an error gives it.
#[derive(Clone)]
pub struct Arg {
    name: &'static str,
    value: JsValue,
}

impl Arg {
    pub fn new(name: &'static str, value: JsValue) -> Self {
        Self { name, value }
    }

    /// The options of a function that takes none.
    pub fn none() -> Self {
        Self::new("options", JsValue::UNDEFINED)
    }

    pub fn value(&self) -> &JsValue {
        &self.value
    }

    /// `None` for `undefined` and `null`.
    pub fn given(self) -> Option<Self> {
        (!self.value.is_null_or_undefined()).then_some(self)
    }

    pub fn or(self, default: impl FnOnce() -> JsValue) -> Self {
        let name = self.name;
        self.given().unwrap_or_else(|| Self::new(name, default()))
    }

    /// Options that were left out have every field undefined.
    pub fn field(&self, name: &'static str) -> Self {
        Self::new(name, Reflect::get(&self.value, &name.into()).unwrap_or_default())
    }

    /// A field that holds an array, which is empty if it was left out.
    pub fn list(&self, name: &'static str) -> Self {
        self.field(name).or(|| Array::new().into())
    }

    /// A copy of this object without some fields.
    pub fn without(&self, names: &[&str]) -> Self {
        let copy = JsValue::from(Object::assign(&Object::new(), self.value.unchecked_ref::<Object>()));
        Self::new(self.name, names.iter().fold(copy, |copy, name| copy.with(name, JsValue::UNDEFINED)))
    }

    /// Refuses anything but an object with some of these fields, or nothing.
    pub fn expect_fields(&self, names: &[&str]) -> Result<()> {
        let is_object =
            self.value.is_object() && !self.value.has_type::<Uint8Array>() && !Array::is_array(&self.value);
        if !is_object && !self.value.is_null_or_undefined() {
            return Err(self.bad("expected an object"));
        }
        let rest: serde_json::Map<String, serde_json::Value> = self.without(names).get()?;
        rest.keys().next().map_or(Ok(()), |name| Err(self.bad(&format!("unknown field `{name}`"))))
    }

    /// A copy of this object, with a `seed` from `draw` unless it has one.
    pub fn seeded(&self, draw: fn() -> JsValue) -> Self {
        let seed = self.field("seed").or(draw).value;
        Self::new(self.name, self.without(&[]).value.with("seed", seed))
    }

    pub fn items(&self) -> Result<Vec<Self>> {
        let array: &Array = self.value.dyn_ref().ok_or_else(|| self.bad("expected an array"))?;
        Ok(array.iter().map(|item| Self::new(self.name, item)).collect())
    }

    pub fn json(&self) -> Result<String> {
        Ok(host::json_of(self.name, &self.value)?)
    }

    pub fn get<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.json()?).map_err(|error| self.bad_json(&error))
    }

    /// Options for the library, which has the defaults. Listeners have no form in JSON, and so stay behind.
    pub fn options<T: DeserializeOwned>(&self) -> Result<T> {
        self.encoding()?;
        self.clone().or(object).get()
    }

    pub fn text(&self) -> Result<String> {
        self.get()
    }

    /// A value in text, whose faults keep the library's codes.
    pub fn parse<T: FromStr<Err = parlour::Error>>(&self) -> Result<T> {
        Ok(self.text()?.parse()?)
    }

    /// The `encoding` of these options.
    pub fn encoding(&self) -> Result<Encoding> {
        self.field("encoding").given().map_or(Ok(Encoding::default()), |label| label.parse())
    }

    /// The same, where it is the only option.
    pub fn only_encoding(&self) -> Result<Encoding> {
        self.expect_fields(&["encoding"]).and_then(|()| self.encoding())
    }

    /// The same, for `source`. A string has been decoded, and would only be garbled.
    pub fn encoding_of(&self, source: &Self) -> Result<Encoding> {
        match self.encoding()? {
            encoding if encoding == Encoding::default() || !source.value.is_string() => Ok(encoding),
            _ => Err(Error::bad_argument(
                "encoding",
                "it applies to bytes, and the file was given as a string",
            )),
        }
    }

    /// A file, left in JavaScript's memory.
    pub(crate) fn array(&self) -> Result<Uint8Array> {
        Ok(host::bytes_of(self.name, &self.value)?)
    }

    /// A file, copied into the module's memory.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        let (array, mut bytes) = (self.array()?, Vec::new());
        bytes.try_reserve_exact(array.length() as usize).map_err(std::io::Error::from)?;
        bytes.resize(array.length() as usize, 0);
        array.copy_to(&mut bytes);
        Ok(bytes)
    }

    pub fn bad(&self, cause: &str) -> Error {
        Error::bad_argument(self.name, cause)
    }

    fn bad_json(&self, error: &serde_json::Error) -> Error {
        // The place is in JSON that the caller never saw.
        let message = error.to_string();
        self.bad(message.rsplit_once(" at line ").map_or(&message, |(cause, _)| cause))
    }
}
