//! From anyone's files to packs: converting, adding to a pack, and building a collection.

mod add;
mod build;
mod collection;
mod convert;
mod screen;

pub use add::{AddOptions, Addition};
pub use build::{BuildOptions, Builder};
pub use collection::{Collection, Fate, Record, Totals, Volume};
#[cfg(all(feature = "cli", feature = "print"))]
pub(crate) use convert::Intake;
pub use convert::{Conversion, ConvertOptions, Converter};
