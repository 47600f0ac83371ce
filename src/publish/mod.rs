//! The jobs of the `spp` command, for any frontend.
//!
//! Each job reads [`Input`]s, which may be packs, puzzle files of any format or archives of them. It passes on each
//! problem as it is found, and returns one serialisable report. `store::Inputs` finds inputs on the disk.
//!
//! ```
//! use parlour::publish::{self, ConvertOptions, Input, ValidateOptions};
//!
//! let list = "7.9....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8";
//! let (inputs, mut pack) = ([Input::bytes("mine.txt", list)], Vec::new());
//! let conversion = publish::convert(&inputs, &ConvertOptions::default(), &mut pack, |_problem| Ok(()))?;
//! assert_eq!(conversion.written, 1);
//!
//! let packs = [Input::bytes("Mine-Medium.spp", pack)];
//! let validation = publish::validate(&packs, &ValidateOptions::default(), |_event| Ok(()))?;
//! assert!(validation.outcome.ok && validation.files[0].diagnostics.is_empty());
//! # Ok::<(), parlour::Error>(())
//! ```

mod add;
mod analyser;
mod build;
mod built_files;
mod convert;
mod credits;
mod diff;
mod document;
#[cfg(feature = "draw")]
mod draw;
mod exclude;
mod explain;
mod files;
mod filter;
mod fix;
mod format;
mod generate;
mod info;
mod input;
mod inspect;
mod level_names;
mod open;
mod output_name;
#[cfg(feature = "package")]
mod package;
#[cfg(feature = "print")]
mod print;
mod rate;
mod remove;
mod replace;
mod report;
mod rows;
mod select;
mod series;
mod solve;
#[cfg(feature = "package")]
mod unpack;
mod validate;
mod verdicts;

pub use add::{AddOptions, Added, Addition, add};
pub use build::{BuildOptions, Builder, Built, Collection, LevelTotals, Totals, Volume, build};
pub(crate) use build::{EarlierBuild, FileNames, Predecessors, build_after};
pub use convert::{Column, Conversion, ConvertOptions, Converter, PuzzleFile, convert, convert_each};
pub use diff::{Compared, Comparison, Difference, diff};
pub use document::{Document, DocumentReport};
#[cfg(feature = "schema")]
pub(crate) use draw::schemas;
#[cfg(feature = "draw")]
pub use draw::{
    DrawOptions, Drawing, Drawn, Feed, FeedDay, FeedOptions, FeedPictures, PuzzleChoice, Subject, draw, feed,
};
#[cfg(feature = "draw")]
pub(crate) use draw::{LARGEST_LEDGER, LEDGER_NAME};
pub use exclude::excluded;
pub use explain::{Explained, explain};
pub(crate) use files::with_pack;
pub use filter::Filter;
pub use fix::{Fixed, fix};
pub use format::{Formatted, format};
pub use generate::{GenerateOptions, GenerateProgress, GeneratedPack, Generation, generate, try_generate};
pub use info::{Overview, Shown, info, show};
pub use input::{Input, Wanted};
pub use inspect::{Inspection, inspect};
pub use open::{NamedPack, NamedText, open_packs, open_texts};
pub use output_name::OutputKind;
#[cfg(feature = "package")]
pub use package::{PackageOptions, Packaged, PackagedPack, Replacement, package};
#[cfg(feature = "print")]
pub use print::{PrintOptions, print, print_book};
pub use rate::{RateOptions, Rated, RatedPuzzle, Ratings, Rewritten, rate, rate_pack};
pub(crate) use rate::{Rater, require_pack};
pub use remove::{Removal, remove};
pub use replace::{ReplaceOptions, Replaced, replace};
pub use report::{FileDiagnostic, FileFormat, Histogram, Outcome};
pub use rows::{Row, check_all, rate_all, solve_all};
pub use select::{Selected, select};
pub(crate) use series::{RECORD, has_extension, is_pack_name, reading_order};
pub use solve::{NamedGrade, Solved, solve};
#[cfg(feature = "package")]
pub(crate) use unpack::unpack_checked;
#[cfg(feature = "package")]
pub use unpack::{UnpackOptions, Unpacked, unpack};
pub use validate::{Checked, PackReport, ValidateOptions, Validation, validate};
pub use verdicts::{RowVerdict, Verdicts};
