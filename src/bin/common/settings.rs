//! What is remembered between runs: where the registration file is, and the trusted issuers.

use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use parlour::deck::{AnyFile, Issuer, MAX_FILE_BYTES, Trust};
use parlour::store::{self, Destination, Overwrite};
use parlour::{Error, Result};

use crate::common::{files, system};

/// A file that holds the registration file's path.
const REGISTRATION: &str = "registration-path";
/// A folder with a copy of each trusted issuer's public file, so that two changes at once cannot collide.
const TRUSTED: &str = "trusted-issuers";

/// Reads and verifies a deck, mail or key file, or standard input.
pub fn read<T>(path: &Path, parse: fn(&[u8]) -> Result<T>) -> Result<T> {
    parse(&files::read(path, MAX_FILE_BYTES)?).map_err(|error| error.in_file(files::name(path)))
}

fn place(name: &str) -> Option<PathBuf> {
    Some(system::settings_folder()?.join(name))
}

fn writable_place(name: &str) -> Result<PathBuf> {
    let path = place(name).ok_or_else(|| Error::usage("there is no settings folder: set PARLOUR_HOME"))?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder).map_err(|cause| Error::io("create", folder, cause))?;
    Ok(path)
}

/// Forgets what the file at `path` remembers.
pub fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(Error::io("remove", path, cause)),
        _ => Ok(()),
    }
}

pub fn registration() -> Option<PathBuf> {
    let bytes = store::read_file(&place(REGISTRATION)?, 1 << 20).ok()?;
    let bytes = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    #[cfg(unix)]
    let path = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes);
    #[cfg(not(unix))]
    let path = str::from_utf8(bytes).ok()?;
    Some(path.into())
}

pub fn remember_registration(path: &Path) -> Result<()> {
    let absolute = path::absolute(path).map_err(|cause| Error::io("find", path, cause))?;
    let line = [absolute.as_os_str().as_encoded_bytes(), b"\n"].concat();
    let mut file = Overwrite::forced(true).create(&writable_place(REGISTRATION)?)?;
    file.write_all(&line)?;
    file.commit()
}

pub fn forget_registration() -> Result<()> {
    place(REGISTRATION).map_or(Ok(()), |path| remove(&path))
}

/// The remembered issuers, each with the file that remembers it.
pub fn issuers() -> Result<Vec<(PathBuf, Issuer)>> {
    let Some(folder) = place(TRUSTED).filter(|folder| folder.is_dir()) else { return Ok(Vec::new()) };
    let load = |path: PathBuf| read(&path, Issuer::from_bytes).map(|issuer| (path, issuer));
    let listed = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|cause| Error::io("read", &folder, cause))?;
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        name.ends_with(b".pub") && !name.starts_with(b".")
    });
    paths.sort();
    paths.into_iter().map(load).collect()
}

pub fn add_issuer(issuer: Issuer) -> Result<()> {
    let path = writable_place(&format!("{TRUSTED}/{}.pub", issuer.key()))?;
    Destination::new(path).overwrite(Overwrite::forced(true)).write(&AnyFile::Issuer(issuer))
}

/// `trust` with the remembered issuers, and those in the files `named` on the command line.
pub fn trust(mut trust: Trust, named: &[PathBuf]) -> Result<Trust> {
    for (_, issuer) in issuers()? {
        trust.add(&issuer);
    }
    for path in named {
        trust.add(&read(path, Issuer::from_bytes)?);
    }
    Ok(trust)
}
