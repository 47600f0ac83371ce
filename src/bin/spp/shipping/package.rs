//! `spp package`.

use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::input::Input;
use crate::Threads;
use crate::common::choice::one_of;
use crate::common::console::{Console, Status};
use crate::common::files::{self, Output};
use crate::common::progress::Progress;
use crate::pack_file::packs_at;
use crate::problems::Problems;
use parlour::package::{Format, Target, in_english};
use parlour::publish::{self, OutputKind, PackageOptions, Packaged};
use parlour::store::Overwrite;
use parlour::words::{count, quoted};
use parlour::{Error, Result};

/// Check packs and put them into an installer cabinet or a zip
///
/// The same packs give the same bytes. Files are dated by SOURCE_DATE_EPOCH if it is set.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp package Acme-Easy.spp -o Acme-Easy.cab\n  \
    spp package packs/ -o Acme.cab --provider Acme --name 'Winter Packs' --target ppc2003")]
pub struct Package {
    /// Packs, folders of packs, or - for standard input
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
        let paths: Vec<PathBuf> = self.packs.iter().flat_map(|path| packs_at(path)).collect::<Result<_>>()?;
        let progress = console.progress("packaging", files::total_size(&paths).map(|size| 2 * size));
        let mut problems = Problems::new(console, false);
        let outcome = self.package(&paths, &options, &progress, &mut problems);
        progress.finish();
        problems.sum_up();
        let outcome = outcome.and_then(|made| self.describe(problems.console, &made));
        problems.conclude(outcome)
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
        Ok(options!(PackageOptions {
            format,
            provider: self.provider.clone(),
            name: self.name.clone(),
            target: self.target.unwrap_or_default(),
            install_dir: self.install_dir.clone(),
            plain: self.plain,
            verbatim: self.verbatim,
            date: super::source_date()?,
            threads: self.threads.get(),
        }))
    }

    fn package(
        &self,
        paths: &[PathBuf],
        options: &PackageOptions,
        progress: &Progress,
        problems: &mut Problems,
    ) -> Result<Packaged> {
        let mut output = Output::create(&self.output, &Overwrite::new(self.force, paths))?;
        if matches!(output, Output::File(_)) {
            OutputKind::Archive(options.format).check_name(&self.output)?;
        }
        let inputs: Vec<Input> = paths.iter().map(|path| Input::new(path)).collect::<Result<_>>()?;
        let names: Vec<PathBuf> = paths.iter().map(|path| self.name_of(path)).collect();
        let open = |index: usize| inputs[index].open().map(|file| progress.counting(file));
        let found = |index: usize, diagnostic| problems.report(files::name(&paths[index]), diagnostic);
        let made = match &mut output {
            Output::File(draft) => publish::package(&names, open, options, draft, found)?,
            // An archive's start is written last, which a pipe does not allow.
            Output::Stream(stream) => {
                let mut spool = tempfile::tempfile()?;
                let made = publish::package(&names, open, options, &mut spool, found)?;
                spool.rewind()?;
                io::copy(&mut spool, stream)?;
                made
            }
        };
        output.commit().map(|()| made)
    }

    /// A pack from standard input is named after the archive.
    fn name_of(&self, path: &Path) -> PathBuf {
        match self.output.file_name().filter(|_| !files::is_standard(&self.output)) {
            _ if !files::is_standard(path) => path.to_owned(),
            Some(archive) => Path::new(archive).with_extension("spp"),
            None => PathBuf::from("Pack.spp"),
        }
    }

    fn describe(&self, console: &mut Console, made: &Packaged) -> Result<Value> {
        made.replacements.iter().for_each(|replacement| console.warn(replacement));
        let puzzles: u64 = made.packs.iter().map(|pack| pack.puzzles).sum();
        let (packs, puzzles) = (count(made.packs.len(), "pack"), count(puzzles, "puzzle"));
        let output = &self.output;
        console
            .tell(output, format_args!("Wrote {packs} with {puzzles} to {}.", files::destination(output)))?;
        if let Some(installer) = &made.installer {
            let devices = match installer.target() {
                Target::Wm5 => "Windows Mobile 5 and 6",
                Target::Ppc2003 => "Pocket PC 2003 and later",
            };
            let (provider, name) = (installer.provider(), installer.name());
            let folder = in_english(installer.install_dir());
            console.tell(
                output,
                format_args!("It installs as \"{provider} {name}\" into {folder}, for {devices}."),
            )?;
        }
        let mut fields = json!(made);
        fields["path"] = json!(output.to_string_lossy());
        Ok(fields)
    }
}
