//! Jobs that span packs, formats and archives.

mod authoring;
mod check;
mod grading;
#[cfg(feature = "package")]
mod shipping;

pub use authoring::*;
pub use check::{Checked, check};
#[cfg(feature = "cli")]
pub(crate) use check::{not_a_pack, read_head, refuse};
pub use grading::*;
#[cfg(feature = "package")]
pub use shipping::*;
