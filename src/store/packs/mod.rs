//! The jobs of [`publish`](crate::publish) on the disk.

#[cfg(feature = "package")]
mod build;
mod edit;
mod inputs;
#[cfg(feature = "package")]
mod unpack;

#[cfg(feature = "package")]
pub use build::BuildFolder;
pub use edit::{FormattedFile, Formatting, add_puzzles, edit_pack, format_packs, write_ratings};
pub use inputs::Inputs;
#[cfg(feature = "package")]
pub use unpack::unpack;
