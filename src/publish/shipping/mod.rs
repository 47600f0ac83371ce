//! Checking packs and putting them into an archive.

mod plan;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

pub(crate) use plan::PackagePlan;
pub use plan::Replacement;

use crate::package::{Format, Target};

/// How packs are put into an archive. A zip ignores what concerns an installer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PackageOptions {
    /// An installer cabinet, the default, or a zip.
    pub format: Format,
    /// Who publishes the installer. By default the packs' publisher or creator, or the start of their file names.
    pub provider: Option<String>,
    /// What the installer is called. By default the packs' title, or the rest of their file names.
    pub name: Option<String>,
    /// The oldest devices that the installer is for.
    pub target: Target,
    /// The folder on the device; by default `%CE5%`, which is My Documents.
    pub install_dir: Option<String>,
    /// Whether to move each pack's credits into a comment, where no reader can stumble over them.
    pub plain: bool,
    /// The date of the files in the archive. Without one it is 1 January 2006.
    pub date: Option<DateTime<Utc>>,
    /// How many threads to work on; 0 means one for each core.
    pub threads: usize,
}
