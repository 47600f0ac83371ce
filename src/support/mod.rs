//! Private helpers that know no game and none of our file formats.

pub(crate) mod encoding;
pub(crate) mod json;
pub(crate) mod names;
pub(crate) mod pipeline;
pub(crate) mod random;
pub(crate) mod schema;
pub(crate) mod signature;
pub(crate) mod source;
pub(crate) mod spreadsheet;
pub(crate) mod typed;
