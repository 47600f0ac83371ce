//! The Windows CE installer layout of a cabinet.
//!
//! Its files are stored under numbered DOS names. Their real names and folders stand twice: in the binary
//! `.000` member, which Pocket PC 2003 reads, and in `_setup.xml`, which Windows Mobile 5 and 6 read.

mod read;
mod write;

use serde::{Deserialize, Serialize};

pub(super) use read::installed_members;

use super::device::{self, Name};
use crate::Result;

const SETUP_XML: &str = "_setup.xml";
const HEADER_MARK: &[u8] = b"MSCE";
/// The number of the optional setup program. Those below it, but for 0, are the installed files'.
const SETUP_DLL: u16 = 999;

/// The oldest devices that an installer is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Target {
    /// Windows Mobile 5 and 6; the cabinet is compressed
    #[default]
    Wm5,
    /// Pocket PC 2003 and later; the cabinet is not compressed
    Ppc2003,
}

/// What a device is told about an installation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Installer {
    provider: String,
    name: String,
    target: Target,
    install_dir: String,
}

impl Installer {
    /// An installer for Windows Mobile 5 and 6 that puts its files into My Documents.
    ///
    /// A device lists it as `provider name`, and replaces an earlier installation that was listed the same.
    ///
    /// # Errors
    /// `bad-name`, unless both are printable ASCII without `\ / : * ? " < > | &`, of at most 32 and 40 characters.
    pub fn new(provider: &str, name: &str) -> Result<Self> {
        Name::PROVIDER.check(provider)?;
        Name::APPLICATION.check(name)?;
        let install_dir = device::MY_DOCUMENTS.to_owned();
        Ok(Self {
            provider: provider.to_owned(),
            name: name.to_owned(),
            target: Target::default(),
            install_dir,
        })
    }

    /// The same for other devices.
    #[must_use]
    pub fn with_target(self, target: Target) -> Self {
        Self { target, ..self }
    }

    /// The same for another folder, such as `%CE1%\Sudoku` or `\Storage Card\Packs`.
    ///
    /// # Errors
    /// `bad-name` for a folder that a device cannot have.
    pub fn with_install_dir(self, folder: &str) -> Result<Self> {
        Ok(Self { install_dir: device::folder(folder)?, ..self })
    }

    /// Who publishes it.
    pub fn provider(&self) -> &str {
        &self.provider
    }

    /// What it is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The oldest devices that it is for.
    pub fn target(&self) -> Target {
        self.target
    }

    /// The folder that its files go into.
    pub fn install_dir(&self) -> &str {
        &self.install_dir
    }

    /// That folder with its macro spelled out, as on an English device.
    pub fn install_dir_in_english(&self) -> String {
        device::in_english(&self.install_dir).into_owned()
    }

    pub(super) fn file_names(&self) -> Name {
        Name::file_in(&self.install_dir)
    }
}
