//! The names in a series of packs, such as `Acme-Easy-2.spp`.

use std::path::Path;

use crate::sudoku::Rating;

/// The parts of a file name or title, which sort from easy to hard.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SeriesName {
    pub stem: String,
    /// The lowest rating of its level.
    pub level: Option<Rating>,
    pub number: Option<u64>,
}

impl SeriesName {
    pub fn of(name: &str) -> Self {
        let (rest, number) = take_last(name, |word| word.parse().ok());
        let level = |word: &str| {
            (1..=10).filter_map(Rating::new).find(|rating| rating.name().eq_ignore_ascii_case(word))
        };
        let (stem, level) = take_last(rest, level);
        Self { stem: stem.to_owned(), level, number }
    }

    pub fn of_file(path: &Path) -> Self {
        Self::of(&path.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// Whether a build could have given this name.
    pub fn is_built(&self) -> bool {
        self.level.is_some() && self.number.is_some() && !self.stem.is_empty()
    }
}

/// What `read` makes of the last word of `text`, and the text before it; or else all the text.
fn take_last<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> (&str, Option<T>) {
    let (rest, word) = text.rsplit_once(['-', '_', ' ']).unwrap_or(("", text));
    read(word).map_or((text, None), |value| (rest, Some(value)))
}

/// Sorts files by folder and name, but with levels from easy to hard, and `-2` before `-10`.
///
/// ```
/// let mut packs = ["Acme-Expert-1.spp", "Acme-Medium-10.spp", "Acme-Medium-2.spp"];
/// parlour::publish::sort_series(&mut packs);
/// assert_eq!(packs, ["Acme-Medium-2.spp", "Acme-Medium-10.spp", "Acme-Expert-1.spp"]);
/// ```
pub fn sort_series(paths: &mut [impl AsRef<Path>]) {
    paths.sort_by_cached_key(|path| {
        let path = path.as_ref();
        (path.parent().map(Path::to_owned), SeriesName::of_file(path))
    });
}
