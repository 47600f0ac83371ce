//! The progress file: the last puzzle played in each pack, as it was left.

use serde::{Deserialize, Serialize};

use super::{Record, Sudoku};
use crate::Result;
use crate::games::{MAX_RECORD_BYTES, record};
use crate::sudoku::Grid;
use crate::support::json::{Document, Format};
use crate::words::quoted;

const FORMAT: Format = Format { name: "parlour-progress", noun: "a progress file", version: 1 };

/// The last puzzle played in each pack, with its moves and its clock.
///
/// ```
/// use parlour::games::sudoku::{Progress, Setup, Sudoku};
/// use parlour::games::Game;
///
/// let puzzle = "7.9....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8".parse()?;
/// let mut progress = Progress::default();
/// progress.remember("Starter-Easy", 1, &Sudoku::start(Setup::new(puzzle))?);
///
/// let progress = Progress::from_bytes(&progress.to_bytes())?;
/// let (number, _game) = progress.resume("Starter-Easy", &[puzzle])?.unwrap();
/// assert_eq!(number, 1);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The latest first.
    packs: Vec<Bookmark>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(in crate::games) struct Bookmark {
    pack: String,
    /// The puzzle's place in its pack, from 1.
    number: usize,
    game: Record,
}

/// The last puzzle played in each pack, the latest pack first.
///
/// An unknown field is refused, since the next save would lose it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "schema", schemars(title = "Parlour Sudoku progress"))]
pub(in crate::games) struct File<Packs> {
    #[cfg_attr(feature = "schema", schemars(extend("const" = FORMAT.name)))]
    format: String,
    #[cfg_attr(feature = "schema", schemars(extend("const" = FORMAT.version)))]
    version: u64,
    packs: Packs,
}

impl Progress {
    /// The size of the largest file that is read.
    pub const MAX_BYTES: u64 = 4 * MAX_RECORD_BYTES;

    /// Reads a progress file. Its games are checked only when they are resumed.
    ///
    /// # Errors
    /// If it is not a progress file, or is one of a later version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let document = Document::parse(bytes, Self::MAX_BYTES)?;
        document.expect(&FORMAT)?;
        Ok(Self { packs: document.read::<File<_>>()?.packs })
    }

    /// The file's content.
    pub fn to_bytes(&self) -> Vec<u8> {
        record::laid_out(&File {
            format: FORMAT.name.to_owned(),
            version: FORMAT.version,
            packs: &self.packs,
        })
        .into_bytes()
    }

    /// Notes that `game`, which is puzzle `number` (from 1) of `pack`, was the last played there.
    ///
    /// `pack` is any name by which the caller knows the pack again, such as its file name.
    pub fn remember(&mut self, pack: &str, number: usize, game: &Sudoku) {
        self.packs.retain(|bookmark| bookmark.pack != pack);
        self.packs.insert(0, Bookmark { pack: pack.to_owned(), number, game: game.body() });
    }

    /// Each pack's name and the number of its last puzzle, the pack played last first.
    pub fn packs(&self) -> impl Iterator<Item = (&str, usize)> {
        self.packs.iter().map(|bookmark| (bookmark.pack.as_str(), bookmark.number))
    }

    /// The number of the last puzzle played in `pack`, and its game, which may be finished.
    ///
    /// If the pack's `puzzles` have changed since, this finds the puzzle at its new place. It is `None` if the
    /// pack was never played, or no longer holds that puzzle.
    ///
    /// # Errors
    /// If the saved game breaks a rule.
    pub fn resume(&self, pack: &str, puzzles: &[Grid]) -> Result<Option<(usize, Sudoku)>> {
        let Some(Bookmark { number, game, .. }) = self.packs.iter().find(|bookmark| bookmark.pack == pack)
        else {
            return Ok(None);
        };
        let places = (1..).zip(puzzles).filter(|&(_, puzzle)| *puzzle == game.puzzle).map(|(place, _)| place);
        let Some(number) = places.min_by_key(|&place| number.abs_diff(place)) else { return Ok(None) };
        let help = || format!("the saved game of {} is damaged; start its puzzle afresh", quoted(pack));
        Ok(Some((number, Sudoku::from_body(game).map_err(|(_, error)| error.with_help(help()))?)))
    }
}
