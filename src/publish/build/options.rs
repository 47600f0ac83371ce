//! The choices for a build.

use serde::{Deserialize, Serialize};

use crate::Encoding;
use crate::spp::Credits;

/// How packs are built. The publisher must be set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BuildOptions {
    /// Who publishes the packs. Their names start with it.
    pub publisher: String,
    /// The most puzzles in one pack; by default 1,000.
    pub per_pack: usize,
    /// Credits for the packs. A title is followed by each pack's level and number. A puzzle that has its own
    /// values for a property, such as an author or a licence, keeps those instead.
    pub credits: Credits,
    /// The encoding of a file that does not state its own.
    pub encoding: Encoding,
    /// Whether the packs have their credits in comments, for the oldest readers.
    pub plain: bool,
    /// Whether a faulty puzzle stops the build, rather than being left out.
    pub strict: bool,
    /// How many threads solve and rate; 0 means one for each core. The packs do not depend on it.
    pub threads: usize,
}

impl Default for BuildOptions {
    fn default() -> Self {
        Self {
            publisher: String::new(),
            per_pack: 1000,
            credits: Credits::default(),
            encoding: Encoding::default(),
            plain: false,
            strict: false,
            threads: 0,
        }
    }
}
