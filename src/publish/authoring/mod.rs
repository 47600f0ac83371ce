//! From anyone's files to packs: converting, adding to a pack, and building a collection.

mod add;
mod build;
mod collection;
mod convert;
mod intake;
mod ledger;
mod screen;

pub use add::{AddOptions, Addition};
pub use build::{BuildOptions, Builder};
pub use collection::{Collection, Record, Volume};
pub use convert::{Conversion, ConvertOptions, Converter};
#[cfg(all(feature = "cli", feature = "print"))]
pub(crate) use intake::Intake;
pub use ledger::{Fate, Totals};
