//! Other people's puzzle formats, behind one [`Reader`] and one [`Writer`].
//!
//! The reader tells the format by the content, and accounts for all that looks like a puzzle:
//!
//! ```
//! use parlour::formats::{Entry, Format, Reader, Writer};
//!
//! let file = "\
//! id,puzzle,rating
//! 1,709000040000000813000516000000070291000321000421050000000295000162000000030000408,3
//! 2,70900004000000081300051600000007029100032100042105000000029500016200000003000040,3
//! ";
//! let mut reader = Reader::new(file.as_bytes())?;
//! assert_eq!(reader.format(), Format::Csv);
//!
//! let mut writer = Writer::new(Vec::new(), Format::Lines)?;
//! let mut faults = Vec::new();
//! for entry in &mut reader {
//!     match entry? {
//!         Entry::Puzzle(found) => writer.push(&found.puzzle)?,
//!         Entry::Rejected(fault) => faults.push(fault.to_string()),
//!         _ => {}
//!     }
//! }
//! assert_eq!(writer.finish(reader.credits())?.len(), 82);
//! assert_eq!(faults, ["line 3, column 3: the puzzle has 80 cells, not 81"]);
//! # Ok::<(), parlour::Error>(())
//! ```

mod cells;
mod contents;
mod detect;
mod documents;
mod entries;
mod format;
mod labels;
mod links;
mod locator;
mod messages;
mod pack;
mod reader;
mod record;
mod rows;
mod source;
mod text;
mod variants;
#[cfg(feature = "workbook")]
mod workbook;
mod writer;

pub(crate) use cells::is_full;
pub use contents::Contents;
pub(crate) use detect::foreign_format;
pub use entries::{Entry, Found};
pub use format::{Format, FormatInfo};
pub use links::Site;
pub(crate) use locator::Locator;
pub use reader::{ReadOptions, Reader};
pub(crate) use record::Record;
pub(crate) use rows::{Content, Row, Rows};
pub use text::typing::{Typed, Typing};
#[cfg(feature = "schema")]
pub(crate) use writer::schemas;
pub use writer::{Dropped, Writer, to_bytes};
pub(crate) use writer::{Spool, solved_grid, storage, write_record};
