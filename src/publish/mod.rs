//! Jobs that span packs, formats and archives.
//!
//! [`check()`] checks a file of any kind, [`Converter`] and [`Addition`] move puzzles between files, [`rate`] and
//! [`generate`] work on every core, and [`Builder`] makes graded packs of a collection.
//!
//! ```
//! use parlour::publish::{self, GenerateOptions};
//!
//! let mut options = GenerateOptions::default();
//! options.recipe.seed = 7;
//! let pack = publish::generate(3, &options, |_progress| {});
//! assert_eq!(pack.puzzles.len(), 3);
//! assert!(parlour::spp::validate(&pack.to_bytes()?).iter().all(|problem| !problem.is_error()));
//! # Ok::<(), parlour::Error>(())
//! ```

mod authoring;
mod check;
mod grading;
mod names;
#[cfg(feature = "package")]
mod shipping;

pub use authoring::*;
pub use check::{Checked, check};
pub use check::{not_a_pack, read_head, refuse};
pub use grading::*;
pub use names::OutputKind;
#[cfg(feature = "package")]
pub use shipping::*;
