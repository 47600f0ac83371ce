//! `spp package`.

use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use parlour::package::{Format, Target};
use parlour::publish::{self, OutputKind, PackageOptions, Packaged, Wanted};
use parlour::store::{Inputs, Overwrite};
use parlour::words::{count, quoted};
use parlour::{Error, Result};

use crate::common::choice::one_of;
use crate::common::console::{Console, Status};
use crate::common::files::{self, Output};
use crate::flags::{Text, Threads, create_output, source_date};
use crate::reporter::{Reporter, show_progress};

/// Check packs and put them into an installer cabinet or a zip
///
/// The same packs give the same bytes. Files are dated by SOURCE_DATE_EPOCH if it is set.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp package Acme-Easy.spp -o Acme-Easy.cab\n  \
    spp package packs/ -o Acme.cab --provider Acme --name 'Winter Packs' --target ppc2003")]
pub struct Package {
    /// Packs, folders of packs, zips and cabinets, or - for standard input
    #[arg(required = true, value_name = "PACK")]
    packs: Vec<PathBuf>,
    /// The .cab or .zip to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The kind of archive [default: by the output's extension]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of::<Format>(&["cab", "zip"]))]
    to: Option<Format>,
    /// Move credits into comments in a zip too, as is the default for an installer
    #[arg(long)]
    plain: bool,
    /// Put the packs into an installer byte for byte, with any RDF and unknown elements
    #[arg(long, conflicts_with = "plain")]
    verbatim: bool,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    text: Text,
    #[command(flatten)]
    threads: Threads,
    /// Who publishes it [default: from the credits or the file names]
    #[arg(long, help_heading = "Installer")]
    provider: Option<String>,
    /// What the device lists it as [default: from the credits or the file names]
    #[arg(long, help_heading = "Installer")]
    name: Option<String>,
    /// The oldest devices to install on: Windows Mobile 5, compressed, or Pocket PC 2003 [default: wm5]
    #[arg(long, ignore_case = true, help_heading = "Installer", value_parser = one_of::<Target>(&["wm5", "ppc2003"]))]
    target: Option<Target>,
    /// The folder on the device [default: %CE5%, which is My Documents]
    #[arg(long, value_name = "DIR", help_heading = "Installer")]
    install_dir: Option<String>,
}

impl Package {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        console.admit(&self.output)?;
        let options = self.options(console)?;
        Reporter::run(console, false, |reporter| {
            let packs = Inputs::find(&self.packs, Wanted::Packs, None);
            let overwrite = Overwrite::new(self.force, packs.paths());
            let mut output = create_output(&self.output, OutputKind::Archive(options.format), &overwrite)?;
            show_progress(reporter.console, "packaging", &[&packs], 2);
            let report = |found| reporter.report(found);
            let made = match &mut output {
                Output::File(draft) => publish::package(&packs, &options, draft, report)?,
                // An archive's start is written last, which a pipe does not allow.
                Output::Stream(stream) => {
                    let mut spool = tempfile::tempfile()?;
                    let made = publish::package(&packs, &options, &mut spool, report)?;
                    spool.rewind()?;
                    io::copy(&mut spool, stream).map(|_| made)?
                }
            };
            output.commit()?;
            reporter.finish(files::with_path(&self.output, &made))?;
            self.describe(reporter.console, &made).map(|()| Status::Done)
        })
    }

    fn options(&self, console: &mut Console) -> Result<PackageOptions> {
        let format = self.to.or(Format::for_file_name(&self.output)).ok_or_else(|| {
            Error::usage(format!(
                "{} does not say what kind of archive to make",
                quoted(&self.output.to_string_lossy())
            ))
            .with_help("end the output's name in .cab or .zip, or give --to cab or --to zip")
        })?;
        let for_installers = [
            ("--provider", self.provider.is_some()),
            ("--name", self.name.is_some()),
            ("--target", self.target.is_some()),
            ("--install-dir", self.install_dir.is_some()),
        ];
        for (flag, _) in for_installers.iter().filter(|(_, is_given)| *is_given && format == Format::Zip) {
            console.warn(format_args!("{flag} is for a cabinet, and changes nothing in a zip"));
        }
        let archive = self.output.file_name().filter(|_| !files::is_standard(&self.output));
        Ok(options!(PackageOptions {
            format,
            provider: self.provider.clone(),
            name: self.name.clone(),
            target: self.target.unwrap_or_default(),
            install_dir: self.install_dir.clone(),
            stream_name: archive.map(|name| Path::new(name).with_extension("spp").display().to_string()),
            encoding: self.text.encoding,
            plain: self.plain,
            verbatim: self.verbatim,
            date: source_date()?,
            threads: self.threads.get(),
        }))
    }

    fn describe(&self, console: &mut Console, made: &Packaged) -> Result<()> {
        let (packs, puzzles) = (count(made.packs.len(), "pack"), count(made.puzzles, "puzzle"));
        let mut text = format!("Wrote {packs} with {puzzles} to {}.", files::destination(&self.output));
        if let Some(installer) = &made.installer {
            let devices = match installer.target() {
                Target::Wm5 => "Windows Mobile 5 and 6",
                Target::Ppc2003 => "Pocket PC 2003 and later",
            };
            let (provider, name, folder) =
                (installer.provider(), installer.name(), installer.install_dir_in_english());
            text += &format!("\nIt installs as \"{provider} {name}\" into {folder}, for {devices}.");
        }
        console.tell(&self.output, text)
    }
}
