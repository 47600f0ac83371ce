//! Locked, atomic files. No other part of the library touches the disk.

pub(crate) mod file;
mod scratch;
