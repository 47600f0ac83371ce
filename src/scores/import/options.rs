//! What an import can be told.

use serde::{Deserialize, Serialize};

use crate::Encoding;
use crate::scores::{DateOrder, DecimalMark};

/// A kind of score file that can be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ImportFormat {
    /// The file of the original 4digits, of any release.
    #[serde(rename = "4digits")]
    FourDigits,
    /// A file of libgnome-games-support.
    Gnome,
    /// The `history` file of GNOME's Mines, Swell Foop, Quadrapassel, Mahjongg or Tetravex.
    #[serde(rename = "gnome-history")]
    GnomeHistory,
    /// A KDE game's settings file, with its `KHighscore` groups.
    Kde,
    /// A spreadsheet's export, or our own.
    Csv,
}

/// What a row is that equals a result from another file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum EqualRows {
    /// Another game.
    New,
    /// The same game.
    Known,
}

/// What to tell an import that the file may leave open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ImportOptions {
    /// The file's format, if its content is not to decide.
    pub format: Option<ImportFormat>,
    /// The encoding of a file that has no byte order mark.
    pub encoding: Encoding,
    /// The file's name without its folder. It tells two files with equal undated rows apart, and is a GNOME file's
    /// category.
    pub file_name: Option<String>,
    /// Settles whether rows that equal earlier results are new, where the files do not.
    pub equal_rows: Option<EqualRows>,
    /// Which of a file's categories to take, if not the table's own. `*` takes every row of a CSV file.
    pub group: Option<String>,
    /// CSV: the heading of the players' column.
    pub player_column: Option<String>,
    /// CSV: the heading of the values' column.
    pub value_column: Option<String>,
    /// CSV: the heading of the dates' column.
    pub date_column: Option<String>,
    /// CSV: how to read `1,234`.
    pub decimal_mark: Option<DecimalMark>,
    /// CSV: how to read `03/04/2031`.
    pub date_order: Option<DateOrder>,
}
