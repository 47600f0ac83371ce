//! The jobs of [`publish`](crate::publish) on the disk.

#[cfg(feature = "package")]
mod build;
mod edit;
mod file_set;
mod fix;
mod inputs;
#[cfg(feature = "draw")]
mod pictures;
#[cfg(feature = "package")]
mod unpack;

#[cfg(feature = "package")]
pub use build::BuildFolder;
pub use edit::{
    FormattedFile, Formatting, add_puzzles, edit_pack, format_packs, remove_puzzles, replace_puzzle,
    write_ratings,
};
pub use file_set::{names_a_folder, write_files};
pub use fix::{FixedFile, Fixing, fix_packs};
pub use inputs::Inputs;
#[cfg(feature = "draw")]
pub use pictures::{write_feed, write_pictures};
#[cfg(feature = "package")]
pub use unpack::unpack;
