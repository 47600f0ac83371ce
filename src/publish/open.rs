//! Opening "a pack or a cabinet" in one call.

use std::io::{Read, Seek};
use std::path::Path;

use serde::Serialize;

use super::files;
use super::input::{Input, Wanted};
use super::series::reading_order;
use crate::spp::Pack;
use crate::{Encoding, Result};

/// A pack, with the name of its file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NamedPack {
    /// Such as `Acme-Easy.spp`, without its folder or archive.
    pub name: String,
    /// Its puzzles and credits.
    #[serde(flatten)]
    pub pack: Pack,
}

/// Reads the pack that `source` is, or each pack in it if it is a cabinet or a zip, a series from easy to hard.
/// Like [`Pack::read`] it solves nothing. Archives need the `package` feature.
///
/// ```
/// let path = "fixtures/archives/v1/wm5.cab";
/// let packs = parlour::publish::open_packs(path, std::fs::File::open(path)?)?;
/// assert_eq!((packs[0].name.as_str(), packs[0].pack.puzzles.is_empty()), ("Starter-Easy.spp", false));
/// # Ok::<(), parlour::Error>(())
/// ```
///
/// # Errors
/// The first error in the archive or in a pack, and `no-puzzles` for an archive with no pack.
pub fn open_packs(name: impl AsRef<Path>, source: impl Read + Seek) -> Result<Vec<NamedPack>> {
    let mut packs = Vec::new();
    files::for_each(&Input::new(name.as_ref(), source), Wanted::Packs, Encoding::default(), &mut |file| {
        let pack =
            Pack::read(file.content).map_err(|error| files::explain(error, file.head).in_file(file.path))?;
        let name = file.path.file_name().unwrap_or_default().display().to_string();
        packs.push(NamedPack { name, pack });
        Ok(())
    })?;
    packs.sort_by_cached_key(|pack| reading_order(Path::new(&pack.name)));
    Ok(packs)
}
