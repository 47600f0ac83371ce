//! Jobs that span packs, formats and archives.

mod authoring;
mod grading;
#[cfg(feature = "package")]
mod shipping;

pub use authoring::*;
pub use grading::*;
#[cfg(feature = "package")]
pub use shipping::*;
