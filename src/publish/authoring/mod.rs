//! From anyone's files to packs: converting, adding to a pack, building a collection, and printing.

mod add;
#[cfg(feature = "print")]
mod booklet;
mod build;
mod collection;
mod convert;
mod coverage;
mod earlier;
mod intake;
mod ledger;
mod merge;
mod screen;
mod series;

pub use add::{AddOptions, Added, Addition};
#[cfg(feature = "print")]
pub use booklet::{Booklet, BookletOptions};
pub use build::{BuildOptions, Builder};
pub use collection::{Built, Collection, Record, Volume};
pub use convert::{Conversion, ConvertOptions, Converter};
pub use earlier::EarlierBuild;
pub use ledger::{Fate, Totals};
pub use series::sort_series;
