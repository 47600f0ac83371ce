//! What the library takes from its caller: the time, randomness and the settings folder.

use std::path::PathBuf;
use std::{env, io};

use chrono::{DateTime, SubsecRound, Utc};
use parlour::Result;

/// The present, in whole seconds.
pub fn now() -> DateTime<Utc> {
    Utc::now().trunc_subsecs(0)
}

/// Bytes from the operating system's generator, fit for keys.
pub fn random_bytes<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes)
        .map_err(|cause| io::Error::other(format!("no randomness is to be had: {cause}")))?;
    Ok(bytes)
}

/// Where remembered settings live. The folder may not exist yet.
pub fn settings_folder() -> Option<PathBuf> {
    let chosen = env::var_os("PARLOUR_HOME").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::config_dir()?.join("parlour")))
}
