//! All that an editor shows of a text, from one parse.

use std::io::{self, Read};
use std::path::Path;

use serde::Serialize;

use super::analyser::{self, Analysed, Analyser, Depth, RatingChoice};
use super::report::Listing;
use super::series::is_pack_name;
use crate::Result;
use crate::diagnostic::{Action, Diagnostic};
use crate::formats::{Format, FormatInfo, Locator, Reader};
use crate::spp::{CheckOptions, Credits, Location, Validator};

/// What is wrong with a text, and where its puzzles stand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Inspection {
    /// Its format, unless nothing in it tells.
    pub format: Option<FormatInfo>,
    /// Whether it is a pack, or was meant as one.
    pub is_pack: bool,
    /// Each puzzle in order, the faulty ones too.
    pub puzzles: Vec<Location>,
    /// The credits of the whole text.
    pub credits: Credits,
    /// How many errors it has.
    pub errors: u64,
    /// How many warnings it has.
    pub warnings: u64,
    /// The errors and then the warnings, each up to the limit.
    pub diagnostics: Vec<Diagnostic>,
}

/// Checks the `text` of the file called `name`: a pack as [`validate`](super::validate()) does, and any other format as
/// a conversion would. It lists at most `limit` errors and as many warnings. `progress` gets the bytes read so far.
///
/// # Errors
/// Only the first of `progress`. Whatever is wrong with the text is in the report.
pub fn inspect(
    name: impl AsRef<Path>,
    text: &str,
    limit: Option<u64>,
    mut progress: impl FnMut(u64) -> io::Result<()>,
) -> Result<Inspection> {
    let (name, format) = (name.as_ref(), Format::detect(text.as_bytes()));
    // A pack with a misspelt root looks like any other XML.
    let is_pack =
        format == Some(Format::Spp) || is_pack_name(name) && format.is_none_or(|it| it == Format::Xml);
    let mut report = Inspection { format: format.map(Format::info), is_pack, ..Inspection::default() };
    let mut listing = Listing { limit, ..Listing::default() };
    let mut source = Watched { rest: text.as_bytes(), read: 0, progress: &mut progress };
    if is_pack {
        let mut validator = Validator::new(CheckOptions { locate: true, ..CheckOptions::default() })?;
        let summary = validator.check_watched(Some(name), text, &mut source, &mut |diagnostic| {
            listing.push(diagnostic);
            Ok(())
        })?;
        (report.format, report.puzzles, report.credits) =
            (Some(Format::Spp.info()), summary.locations, summary.credits);
    } else {
        match report.read_other(name, text, &mut source, &mut listing) {
            Err(error) if error.is_io() => return Err(error),
            Err(error) => listing.push(error.into_diagnostic()),
            Ok(()) => {}
        }
    }
    let Listing { errors, warnings, mut diagnostics, .. } = listing;
    diagnostics.sort_by_key(|diagnostic| !diagnostic.is_error());
    Ok(Inspection { errors, warnings, diagnostics, ..report })
}

impl Inspection {
    fn read_other(
        &mut self,
        name: &Path,
        text: &str,
        source: &mut Watched,
        listing: &mut Listing,
    ) -> Result<()> {
        let (mut reader, mut locator) = (Reader::new(source)?, Locator::new(text));
        let mut analyser = Analyser::new(Depth::Repeats, RatingChoice::Stated, 0);
        let analysed = analyser.run(name, &mut reader, &mut |analyser, analysed| {
            match analysed {
                Analysed::Valid(found, repeat, _) => {
                    self.puzzles.push(locator.puzzle(&found));
                    if let Some(repeat) = repeat {
                        listing.push(analyser.repeat(&found, repeat).suggesting(Action::Build, "it is kept"));
                    }
                }
                Analysed::Rejected(errors, found) => {
                    let location = found.map(|found| locator.puzzle(&found));
                    self.puzzles.extend(location.or_else(|| locator.rejected(errors.first()?)));
                    errors.into_iter().for_each(|error| listing.push(error));
                }
                Analysed::Warning(warning) => listing.push(warning),
            }
            Ok(())
        });
        self.credits = reader.credits().clone();
        if !self.puzzles.is_empty() {
            self.format = Some(reader.format().info());
        }
        analysed?;
        if self.puzzles.is_empty() && listing.errors == 0 { Err(analyser::no_puzzles()) } else { Ok(()) }
    }
}

struct Watched<'a> {
    rest: &'a [u8],
    read: u64,
    progress: &'a mut dyn FnMut(u64) -> io::Result<()>,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.rest.read(buffer)?;
        self.read += length as u64;
        (self.progress)(self.read).map(|()| length)
    }
}
