//! The cabinet container: a header, tables of folders and files, and data blocks.
//!
//! A cabinet's *folder* is no directory. It is the contents of some files end to end, cut into blocks.

mod block;
mod read;
mod write;

pub(super) use block::Method;
pub(super) use read::Cabinet;
pub(super) use write::{Outline, write};

/// The header flag that says that the sizes of the reserved areas follow.
const HAS_RESERVES: u16 = 4;
