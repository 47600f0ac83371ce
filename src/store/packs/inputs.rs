//! From paths to the inputs of a job.

use std::cell::OnceCell;
use std::ffi::OsStr;
use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use walkdir::WalkDir;

use crate::Encoding;
use crate::publish::{Input, Wanted, is_pack_name, reading_order};
use crate::support::source::Source;
use crate::{Error, Result};

type Watcher = Rc<OnceCell<Box<dyn Fn(&Path, u64) -> io::Result<()>>>>;

/// Files, folders and standard input, as the inputs of any job. A file is opened only when the job comes to it.
///
/// ```
/// use parlour::publish::{self, ValidateOptions, Wanted};
///
/// let inputs = parlour::store::Inputs::find(&["fixtures/spp/v1/valid"], Wanted::Packs, None);
/// assert!(publish::validate(&inputs, &ValidateOptions::default(), |_event| Ok(()))?.outcome.ok);
/// # Ok::<(), parlour::Error>(())
/// ```
#[derive(Default)]
pub struct Inputs {
    inputs: Vec<Input<'static>>,
    paths: Vec<PathBuf>,
    watcher: Watcher,
}

impl Inputs {
    /// Takes `-` as standard input, and a folder as the `wanted` files under it.
    ///
    /// A folder's hidden files are left out, and so is the job's own `output`, which may be a file or a folder.
    pub fn find(paths: &[impl AsRef<Path>], wanted: Wanted, output: Option<&Path>) -> Self {
        let mut found = Self::default();
        paths.iter().for_each(|path| found.push_path(path.as_ref(), wanted, output));
        found
    }

    /// Adds what [`find`](Self::find) makes of one more path.
    pub fn push_path(&mut self, path: &Path, wanted: Wanted, output: Option<&Path>) {
        let input = if path != Path::new("-") && path.is_dir() {
            let files = files_under(path, wanted, output).into_iter().map(|file| self.file(file));
            Input::folder(path.to_owned(), files, wanted)
        } else {
            self.file(path.to_owned())
        };
        self.inputs.push(input);
    }

    /// Adds a file in memory. If it has no name, messages call it `<bytes>`, and no rule about names applies.
    pub fn push_bytes(&mut self, name: Option<&Path>, bytes: impl AsRef<[u8]> + 'static) {
        let path = name.unwrap_or(Path::new("<bytes>")).to_owned();
        let source =
            Watched { source: io::Cursor::new(bytes), path: path.clone(), watcher: self.watcher.clone() };
        let mut input = Input::new(path, source);
        input.has_name = name.is_some();
        self.inputs.push(input);
    }

    fn file(&mut self, path: PathBuf) -> Input<'static> {
        self.paths.push(path.clone());
        let watcher = self.watcher.clone();
        if path == Path::new("-") {
            return Input::stream(Watched { source: io::stdin(), path, watcher });
        }
        Input::closed(path.clone(), move || {
            let source = open(&path)?;
            Ok(Box::new(Watched { source, path: path.clone(), watcher: watcher.clone() }) as Box<dyn Source>)
        })
    }

    /// Puts `bytes` in place of the stream at `index`, which a job has used up.
    pub(super) fn refill(&mut self, index: usize, bytes: Vec<u8>) {
        self.inputs[index] = Input::stream(io::Cursor::new(bytes));
    }

    /// The path of each file, for an [`Overwrite`](crate::store::Overwrite).
    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    /// The size of all the files together, if each is a regular one.
    pub fn size(&self) -> Option<u64> {
        self.paths.iter().map(|path| Some(fs::metadata(path).ok().filter(Metadata::is_file)?.len())).sum()
    }

    /// Finds a mistyped name before a long job starts.
    ///
    /// # Errors
    /// `not-found` or `io` for the first file that is not there.
    pub fn require(&self) -> Result<()> {
        let mut files = self.paths.iter().filter(|path| *path != Path::new("-"));
        files
            .try_for_each(|path| fs::metadata(path).map(drop).map_err(|cause| Error::io("read", path, cause)))
    }

    /// Calls `on_read` with the file and the number of bytes after each read. Only the first watcher counts.
    pub fn watch(&self, on_read: impl Fn(&Path, u64) + 'static) {
        self.try_watch(move |path, length| {
            on_read(path, length);
            Ok(())
        });
    }

    /// As [`watch`](Self::watch), but an error of `on_read` makes that read fail, which is how a job is stopped.
    pub fn try_watch(&self, on_read: impl Fn(&Path, u64) -> io::Result<()> + 'static) {
        self.watcher.get_or_init(|| Box::new(on_read));
    }
}

impl Deref for Inputs {
    type Target = [Input<'static>];

    fn deref(&self) -> &Self::Target {
        &self.inputs
    }
}

impl std::fmt::Debug for Inputs {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.inputs.fmt(f)
    }
}

pub(super) fn open(path: &Path) -> Result<File> {
    let is_folder = |_| Err(io::Error::other("it is a folder"));
    let opened = if path.is_dir() { fs::read_dir(path).and_then(is_folder) } else { File::open(path) };
    opened.map_err(|cause| Error::io("read", path, cause))
}

/// An editor may add its own extension, which Windows then hides. Such a file must not pass unchecked.
fn is_meant_as_pack(path: &Path) -> bool {
    let is_added =
        |extension: &OsStr| ["txt", "xml"].iter().any(|added| extension.eq_ignore_ascii_case(added));
    is_pack_name(path) || path.extension().is_some_and(is_added) && is_pack_name(&path.with_extension(""))
}

/// What cannot be listed stays among the files, and fails when it is opened.
fn files_under(folder: &Path, wanted: Wanted, output: Option<&Path>) -> Vec<PathBuf> {
    let is_in = |path: &Path, output: &Path| path.canonicalize().is_ok_and(|path| path.starts_with(output));
    let output = output.and_then(|output| output.canonicalize().ok()).filter(|output| !is_in(folder, output));
    let mut files: Vec<PathBuf> = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .filter_map(|entry| match entry {
            Ok(entry) if !entry.file_type().is_file() => None,
            Ok(entry) => {
                Some(entry.into_path()).filter(|path| wanted != Wanted::Packs || is_meant_as_pack(path))
            }
            // A link back to a parent has no I/O error, and leads to nothing new.
            Err(failure) => failure.io_error().map(|_| failure.path().unwrap_or(folder).to_owned()),
        })
        .filter(|file| !output.as_ref().is_some_and(|output| is_in(file, output)))
        .collect();
    if wanted == Wanted::Puzzles {
        #[cfg(feature = "package")]
        remove_copies(&mut files);
        files.sort_by_cached_key(|file| reading_order(file));
    }
    files
}

/// Removes each archive that holds nothing but packs which are among the `files` too.
#[cfg(feature = "package")]
fn remove_copies(files: &mut Vec<PathBuf>) {
    use std::collections::HashSet;

    use sha2::{Digest, Sha256};

    use crate::package::{Archive, Format};

    // An installer has its packs in the plain form, so their bytes differ.
    let digest = |source: &mut dyn Read| {
        let mut hash = Sha256::new();
        let mut reader = crate::spp::Reader::boxed(source, Encoding::default());
        for puzzle in &mut reader {
            let puzzle = puzzle.ok()?;
            hash.update(format!("{}{:?}", puzzle.grid, puzzle.rating));
        }
        Some(hash.chain_update(format!("{:?}{:?}", reader.credits(), reader.puzzle_credits())).finalize())
    };
    if !files.iter().any(|file| Format::for_file_name(file).is_some()) {
        return;
    }
    let packs = files.iter().filter(|file| is_pack_name(file));
    let packs: HashSet<_> = packs.filter_map(|pack| digest(&mut open(pack).ok()?)).collect();
    let is_copy = |archive: &Path| {
        let mut is_copy = true;
        Archive::open(&mut open(archive)? as &mut dyn Source)?.for_each(|_, content| {
            is_copy = is_copy && digest(content).is_some_and(|digest| packs.contains(&digest));
            Ok(())
        })?;
        Ok::<_, Error>(is_copy)
    };
    files.retain(|file| {
        packs.is_empty() || Format::for_file_name(file).is_none() || !is_copy(file).unwrap_or(false)
    });
}

struct Watched<R> {
    source: R,
    path: PathBuf,
    watcher: Watcher,
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        self.watcher.get().map_or(Ok(()), |on_read| on_read(&self.path, length as u64))?;
        Ok(length)
    }
}

impl<R: Seek> Seek for Watched<R> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.source.seek(position)
    }
}
