//! A file in an archive.

use serde::Serialize;

/// A file in an archive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Member {
    /// A relative path with `/` between its parts, none of which is `..`.
    ///
    /// For an installer this is the name on the device, less the folders that all its files share.
    pub name: String,
    /// Its size in bytes, unpacked.
    pub size: u64,
    /// Its place in the container's own list.
    #[serde(skip)]
    pub(super) entry: usize,
}

impl Member {
    /// Whether its extension is `spp`, in any letter case.
    pub fn is_pack(&self) -> bool {
        self.name.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("spp"))
    }
}
