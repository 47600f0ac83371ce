//! Tells the files of an earlier build from whatever else is in its folder.

use std::collections::{HashMap, HashSet};
use std::io::Read;
use std::path::Path;

use super::names::file_stem;
use crate::Encoding;
use crate::publish::files::REPORT_HEADER;
use crate::publish::series::{SeriesName, is_pack_name};
use crate::spp::{self, Property};
use crate::support::source::Source;

/// What an earlier build wrote, so that a new one in the same folder can remove that and nothing else.
///
/// A file that cannot be read is not the build's.
#[derive(Clone, Debug)]
pub(crate) struct EarlierBuild {
    /// The packs in its report, each with its number of puzzles.
    packs: HashMap<String, u64>,
    /// What the names of its files start with.
    stems: HashSet<String>,
}

impl EarlierBuild {
    /// For the folder of a new build whose files start with `stem`, with the `report` that is there, if any.
    pub fn new(stem: &str, report: Option<impl Read>) -> Self {
        let mut packs = HashMap::new();
        if let Some(mut table) = report.map(csv::Reader::from_reader)
            && table.headers().is_ok_and(|names| Vec::from_iter(names).join(",").starts_with(REPORT_HEADER))
        {
            for row in table.into_records().map_while(Result::ok).filter(|row| &row[3] == "shipped") {
                *packs.entry(row[4].to_owned()).or_default() += 1;
            }
        }
        let stems = packs.keys().map(|name| SeriesName::of_file(Path::new(name)).stem);
        Self { stems: stems.chain([stem.to_owned()]).collect(), packs }
    }

    /// Whether its report lists a pack called `name`, or it gives such names.
    pub fn may_have_named(&self, name: &str) -> bool {
        let parts = SeriesName::of_file(Path::new(name));
        let is_known = parts.is_built() || self.packs.contains_key(name);
        is_pack_name(Path::new(name)) && is_known && self.stems.contains(&parts.stem)
    }

    /// Whether the file called `name` is one of its packs, with no puzzle added or removed since.
    ///
    /// A pack that the report does not list, since a later build replaced the report, must have the name, title and
    /// publisher that a build gives.
    pub fn wrote_pack(&self, name: &str, content: impl Read) -> bool {
        let parts = SeriesName::of_file(Path::new(name));
        if !self.may_have_named(name) {
            return false;
        }
        let mut reader = spp::Reader::boxed(content, Encoding::default());
        if !reader.by_ref().all(|puzzle| puzzle.is_ok()) {
            return false;
        }
        if let Some(&puzzles) = self.packs.get(name) {
            return puzzles == reader.number();
        }
        let credit = |property| reader.credits().first(property).unwrap_or_default();
        let title = SeriesName::of(credit(Property::Title));
        (title.level, title.number) == (parts.level, parts.number)
            && file_stem(credit(Property::Publisher)) == parts.stem
    }

    /// Whether the file called `name` is its archive: one with the publisher's name that holds only built packs.
    #[cfg(feature = "package")]
    pub fn wrote_archive(&self, name: &str, mut content: impl Read + std::io::Seek) -> bool {
        use crate::package::{Archive, Format, Member};

        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        let is_built = |member: &Member| {
            member.is_pack()
                && !member.name.contains('/')
                && (SeriesName::of_file(Path::new(&member.name)).is_built()
                    || self.packs.contains_key(&member.name))
        };
        Format::for_file_name(name).is_some()
            && self.stems.contains(&*stem)
            && Archive::open(&mut content as &mut dyn Source)
                .is_ok_and(|archive| !archive.members().is_empty() && archive.members().iter().all(is_built))
    }
}
