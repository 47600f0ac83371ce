//! Reading an archive of any kind.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Read, Seek};

use super::cabinet::Cabinet;
use super::zipped::Zip;
use super::{Format, Member, damaged, installer, paths};
use crate::diagnostic::Code;
use crate::words::quoted;
use crate::{Encoding, Error, Result};

/// Bytes of members that may wait for their turn.
const MOST_WAITING: u64 = 64 << 20;

/// A cabinet or zip whose list of files has been read and checked. Their contents are checked as they are read.
pub struct Archive<R> {
    container: Container<R>,
    members: Vec<Member>,
}

enum Container<R> {
    Cabinet(Box<Cabinet<R>>),
    Zip(Zip<R>),
}

impl<R: Read + Seek> Archive<R> {
    /// Reads the list of files from `source`, which needs no buffer and is read from its start.
    ///
    /// # Errors
    /// `not-an-archive`, `damaged-archive`, `unsupported-archive`, `unsafe-name`, and `limit-exceeded` for
    /// one that expands to more than 4 GiB. `encoding` for a name that is not UTF-8.
    pub fn open(source: R) -> Result<Self> {
        Self::open_with(source, Encoding::default())
    }

    /// Like [`Archive::open`], with the `encoding` of the names that the archive does not mark as UTF-8.
    pub fn open_with(mut source: R, encoding: Encoding) -> Result<Self> {
        let mut start = Vec::new();
        source.rewind()?;
        source.by_ref().take(4).read_to_end(&mut start)?;
        source.rewind()?;
        let (container, mut members) = match Format::detect(&start) {
            Some(Format::Cab) => {
                let mut cabinet = Cabinet::open(source, encoding)?;
                let members = installer::installed_members(&mut cabinet, encoding)?;
                (Container::Cabinet(Box::new(cabinet)), members)
            }
            Some(Format::Zip) => {
                Zip::open(source, encoding).map(|(zip, members)| (Container::Zip(zip), members))?
            }
            None if start.is_empty() => return Err(Error::new(Code::NotAnArchive, "the file is empty")),
            None => return Err(Error::new(Code::NotAnArchive, "the file is neither a cabinet nor a zip")),
        };
        members.retain(|member| !paths::is_litter(&member.name));
        members.iter().try_for_each(|member| paths::check_decoded(&member.name))?;
        paths::check_distinct(members.iter().map(|member| member.name.as_str()))?;
        Ok(Self { container, members })
    }

    /// What kind of archive it is.
    pub fn format(&self) -> Format {
        match self.container {
            Container::Cabinet(_) => Format::Cab,
            Container::Zip(_) => Format::Zip,
        }
    }

    /// Its files in stored order, without an installer's own files and litter such as `__MACOSX`.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// Streams each member to `visit`. Whatever `visit` leaves unread is checked all the same.
    ///
    /// # Errors
    /// The first damage found, even if `visit` ignores it, or else the first error of `visit`.
    pub fn for_each(&mut self, mut visit: impl FnMut(&Member, &mut dyn Read) -> Result<()>) -> Result<()> {
        self.members.iter().try_for_each(|member| self.container.stream(member, &mut visit))?;
        self.container.check_rest()
    }

    /// Like [`Archive::for_each`], in the order of the names' keys.
    ///
    /// An installer stores its files backwards, and a cabinet can only be read forwards. So neighbours are read
    /// together, and wait in memory.
    pub(crate) fn for_each_sorted<K: Ord>(
        &mut self,
        key: impl Fn(&str) -> K,
        mut visit: impl FnMut(&Member, &mut dyn Read) -> Result<()>,
    ) -> Result<()> {
        let mut sorted: Vec<&Member> = self.members.iter().collect();
        sorted.sort_by_cached_key(|member| key(&member.name));
        let mut rest = &sorted[..];
        while let [first, ..] = rest {
            let sizes =
                rest.iter().scan(0, |sum, member| Some(*sum + member.size).inspect(|new| *sum = *new));
            let together;
            (together, rest) = rest.split_at(sizes.take_while(|&sum| sum <= MOST_WAITING).count().max(1));
            if together.len() == 1 {
                self.container.stream(first, &mut visit)?;
                continue;
            }
            let mut contents: BTreeMap<usize, (&Member, Vec<u8>)> =
                together.iter().map(|&member| (member.entry, (member, Vec::new()))).collect();
            for (member, bytes) in contents.values_mut() {
                self.container
                    .stream(member, &mut |_, content| Ok(content.read_to_end(bytes).map(drop)?))?;
            }
            together.iter().try_for_each(|member| visit(member, &mut &contents[&member.entry].1[..]))?;
        }
        self.container.check_rest()
    }

    /// Checks the contents of every member, and keeps nothing.
    pub fn verify(&mut self) -> Result<()> {
        self.for_each(|_, _| Ok(()))
    }
}

impl<R: Read + Seek> Container<R> {
    fn stream(
        &mut self,
        member: &Member,
        visit: &mut impl FnMut(&Member, &mut dyn Read) -> Result<()>,
    ) -> Result<()> {
        match self {
            Self::Cabinet(cabinet) => stream(member, cabinet.content(member.entry)?, visit),
            Self::Zip(zip) => stream(member, zip.content(member)?, visit),
        }
    }

    fn check_rest(&mut self) -> Result<()> {
        match self {
            Self::Cabinet(cabinet) => cabinet.check_rest(),
            Self::Zip(_) => Ok(()),
        }
    }
}

impl<R> fmt::Debug for Archive<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Archive").field("members", &self.members).finish_non_exhaustive()
    }
}

fn stream(
    member: &Member,
    source: impl Read,
    visit: &mut impl FnMut(&Member, &mut dyn Read) -> Result<()>,
) -> Result<()> {
    let mut content = Content { member, source, length: 0, failure: None };
    let outcome = visit(member, &mut content).and_then(|()| Ok(io::copy(&mut content, &mut io::sink())?));
    content.failure.map_or(outcome.map(drop), Err)
}

/// Holds a member to its stated size, and remembers a failure so that no visitor can swallow it.
struct Content<'a, R> {
    member: &'a Member,
    source: R,
    length: u64,
    failure: Option<Error>,
}

impl<R: Read> Content<'_, R> {
    fn read_checked(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let length = self.source.read(buffer)?;
        self.length += length as u64;
        let ends_early = length == 0 && !buffer.is_empty() && self.length < self.member.size;
        if ends_early || self.length > self.member.size {
            return Err(damaged(format_args!("{} does not have its stated size", quoted(&self.member.name))));
        }
        Ok(length)
    }
}

impl<R: Read> Read for Content<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let failure = match self.failure.take().map_or_else(|| self.read_checked(buffer), Err) {
            Ok(length) => return Ok(length),
            Err(failure) if failure.io_kind() == Some(io::ErrorKind::Interrupted) => {
                return Err(failure.into());
            }
            Err(failure) => self.failure.insert(failure),
        };
        Err(Error::from(failure.diagnostic().clone()).into())
    }
}
