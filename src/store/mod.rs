//! Locked, atomic files. No other part of the library touches the disk.
//!
//! Several processes may change one file at once, and one that is killed leaves the old file or the new.
//!
//! ```
//! use parlour::scores::{Order, Score, Settings, Unit};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("comet.json");
//! let settings = Settings::new("Comet", Order::Highest, Unit::points());
//! let added = parlour::store::add_score(&path, &settings, Score::new("Ann", 300, "2031-03-04".parse()?))?;
//! assert_eq!(added.rank, 1);
//! # Ok::<(), parlour::Error>(())
//! ```

mod backup;
mod busy;
#[cfg(feature = "deck")]
mod decks;
mod file;
mod lock;
mod overwrite;
mod packs;
#[cfg(feature = "games")]
mod play;
mod tables;
mod temporary;

#[cfg(feature = "deck")]
pub use decks::*;
pub use file::{AtomicFile, read as read_file, read_from as read_stream};
pub use overwrite::Overwrite;
pub use packs::*;
#[cfg(feature = "games")]
pub use play::*;
pub use tables::*;
