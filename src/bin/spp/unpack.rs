//! `spp unpack`.

use std::path::PathBuf;

use parlour::publish::{UnpackOptions, Wanted};
use parlour::store::{self, Inputs, Overwrite};
use parlour::words::{count, printable};
use parlour::{Error, Result};

use crate::common::console::{Console, Status};
use crate::common::files;
use crate::flags::Text;
use crate::reporter::show_progress;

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
        if self.archive.is_dir() {
            return Err(Error::usage("`unpack` takes a cabinet or a zip, not a folder"));
        }
        let archive = Inputs::find(&[self.archive], Wanted::Packs, None);
        let options = options!(UnpackOptions { all: self.all, encoding: self.text.encoding });
        show_progress(console, "unpacking", &[&archive], 2);
        let report =
            store::unpack(&archive[0], &self.output, &options, &Overwrite::new(self.force, archive.paths()))?;
        console.finish()?;
        report.files.iter().try_for_each(|path| console.line(printable(path)))?;
        let what = count(report.files.len(), if self.all { "file" } else { "pack" });
        console.notice(format_args!("Wrote {what} to {}.", files::destination(&self.output)));
        if !report.skipped.is_empty() {
            console.notice(format_args!("Skipped {}; --all takes every file.", report.some_skipped()));
        }
        console.json(true, &report).map(|()| Status::Done)
    }
}
