//! `spp unpack`.

use std::collections::HashSet;
use std::fs;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::input::Input;
use crate::common::console::{Console, Status};
use crate::common::files;
use crate::flags::Text;
use parlour::diagnostic::Code;
use parlour::package::{Archive, Member, is_port};
use parlour::store::Overwrite;
use parlour::store::file::{Draft, Readers};
use parlour::words::{count, list, printable, quoted};
use parlour::{Error, Result};

/// Take the packs out of a cabinet or zip, under their own names
///
/// The whole archive is checked first, and nothing is written if it is damaged, expands to more than 4 GiB, or
/// has a name that leads out of the folder. The packs themselves are not checked: `spp validate` does that.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp unpack Acme-Easy.cab -o packs")]
pub struct Unpack {
    /// A cabinet or zip, or - for standard input
    archive: PathBuf,
    /// The folder to write into; it is made if it is missing
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Also take the files that are not packs, such as a README
    #[arg(long)]
    all: bool,
    /// Replace files that exist already
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    text: Text,
}

impl Unpack {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        if files::is_standard(&self.output) {
            return Err(Error::usage("`unpack` writes into a folder, not to standard output"));
        }
        let name = files::name(&self.archive);
        let members = self.unpack(console).map_err(|error| error.in_file(name))?;
        let (taken, left): (Vec<&Member>, Vec<&Member>) =
            members.iter().partition(|member| self.wants(member));
        let paths: Vec<String> =
            taken.iter().map(|member| self.path_of(member).display().to_string()).collect();
        for path in &paths {
            console.line(printable(path))?;
        }
        let what = count(taken.len(), if self.all { "file" } else { "pack" });
        console.notice(format_args!("Wrote {what} to {}.", files::destination(&self.output)));
        if !left.is_empty() {
            console.notice(format_args!("Skipped {}; --all takes every file.", some_of(&left)));
        }
        let left: Vec<&str> = left.iter().map(|member| member.name.as_str()).collect();
        console.json(true, json!({"files": paths, "passed_over": left}))?;
        Ok(Status::Done)
    }

    fn wants(&self, member: &Member) -> bool {
        self.all || member.is_pack()
    }

    fn path_of(&self, member: &Member) -> PathBuf {
        member.name.split('/').fold(self.output.clone(), |path, part| path.join(part))
    }

    fn overwrite(&self) -> Overwrite {
        Overwrite::new(self.force, [&self.archive])
    }

    /// Gives all of the archive's members.
    fn unpack(&self, console: &mut Console) -> Result<Vec<Member>> {
        let mut archive = Archive::open_with(Input::new(&self.archive)?.open()?, self.text.encoding)?;
        let members = archive.members().to_vec();
        let progress =
            console.progress("unpacking", Some(2 * members.iter().map(|member| member.size).sum::<u64>()));
        archive.for_each(|_, content| {
            Ok(io::copy(&mut progress.counting(content), &mut io::sink()).map(drop)?)
        })?;
        self.check_paths(&members)?;

        let overwrite = self.overwrite();
        let mut made = Made::default();
        archive.for_each(|member, content| {
            if !self.wants(member) {
                return Ok(());
            }
            let path = self.path_of(member);
            made.folders_for(&path)?;
            let is_new = !path.exists();
            let mut draft = BufWriter::with_capacity(
                1 << 16,
                Draft::create(&path, files::may_replace(&path, &overwrite)?, Readers::Usual)?,
            );
            io::copy(&mut progress.counting(content), &mut draft)?;
            draft.into_inner().map_err(io::IntoInnerError::into_error)?.commit()?;
            made.files.extend(is_new.then_some(path));
            Ok(())
        })?;
        made.keep();
        progress.finish();
        Ok(members)
    }

    /// Finds, before the first file is written, what would stop a later one or lead it out of the folder.
    fn check_paths(&self, members: &[Member]) -> Result<()> {
        let mut seen = HashSet::new();
        for member in members.iter().filter(|member| self.wants(member)) {
            let is_odd = |part: &str| part.contains(':') || part.ends_with(['.', ' ']) || is_port(part);
            let is_repeat = !seen.insert(member.name.to_lowercase());
            let folds_case = cfg!(any(windows, target_os = "macos"));
            if (cfg!(windows) && member.name.split('/').any(is_odd)) || (folds_case && is_repeat) {
                let message = format!("{} cannot be a file of its own on this system", quoted(&member.name));
                return Err(Error::new(Code::UnsafeName, message));
            }
            let mut path = self.output.clone();
            for part in member.name.split('/') {
                path.push(part);
                if path.is_symlink() {
                    let cause = io::Error::other("it is a link, which could lead out of the folder");
                    return Err(Error::io("write", &path, cause));
                }
            }
            if path.exists() {
                Draft::create(&path, files::may_replace(&path, &self.overwrite())?, Readers::Usual)?;
            }
        }
        match members {
            _ if !seen.is_empty() => Ok(()),
            [] => Err(Error::new(Code::NoPacks, "the archive is empty")),
            _ => {
                let message =
                    format!("the archive holds no pack, only {}", some_of(&Vec::from_iter(members)));
                Err(Error::new(Code::NoPacks, message).with_help("--all takes every file"))
            }
        }
    }
}

fn some_of(members: &[&Member]) -> String {
    const MOST: usize = 4;
    let rest = (members.len() > MOST).then(|| count(members.len() - MOST, "other file"));
    list(members.iter().take(MOST).map(|member| quoted(&member.name)).chain(rest), "and")
}

/// The files and folders made so far. They are removed again if the job fails.
#[derive(Default)]
struct Made {
    files: Vec<PathBuf>,
    folders: Vec<PathBuf>,
}

impl Made {
    fn folders_for(&mut self, file: &Path) -> Result<()> {
        let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.is_dir();
        let missing: Vec<&Path> = file.ancestors().skip(1).take_while(is_missing).collect();
        for folder in missing.into_iter().rev() {
            match fs::create_dir(folder) {
                Ok(()) => self.folders.push(folder.to_owned()),
                // Such as `new/..`, once `new` is there.
                Err(_) if folder.is_dir() => {}
                Err(_) if folder.exists() => {
                    return Err(Error::io("write into", folder, io::Error::other("it is not a folder")));
                }
                Err(cause) => return Err(Error::io("make", folder, cause)),
            }
        }
        Ok(())
    }

    fn keep(mut self) {
        self.files.clear();
        self.folders.clear();
    }
}

impl Drop for Made {
    fn drop(&mut self) {
        // The failure that led here is the one to report.
        self.files.iter().for_each(|file| drop(fs::remove_file(file)));
        self.folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}
