//! Choosing the names in an archive of packs.

use std::io::{Seek, Write};

use serde::Serialize;

use super::PackageOptions;
use crate::diagnostic::{Code, Diagnostic};
use crate::package::device::Name;
use crate::package::{self, Format, Installer, Layout};
use crate::publish::report::FileDiagnostic;
use crate::spp::{Credits, Property};
use crate::words::quoted;
use crate::{Error, Result};

/// A name that was not given outright, and had to change before a device could take it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Replacement {
    /// `provider`, `name` or `file name`.
    pub what: &'static str,
    /// The name as it was found.
    pub from: String,
    /// The name in the archive.
    pub to: String,
    /// What was wrong with it, such as `ends with a dot`.
    pub reason: String,
}

/// An archive whose names are settled.
pub(crate) struct PackagePlan {
    /// The packs' names in the archive, in the order given.
    pub names: Vec<String>,
    pub replacements: Vec<Replacement>,
    pub(super) options: package::Options,
}

impl PackagePlan {
    /// `credits` speak for all the packs called `file_names`.
    pub fn new(file_names: &[&str], credits: &Credits, options: &PackageOptions) -> Result<Self> {
        if file_names.is_empty() {
            return Err(Error::new(Code::NoPacks, "there is no pack to put into the archive"));
        }
        let mut replacements = Vec::new();
        let mut fix = |rules: Name, name: &str| {
            let fixed = rules.fixed(name);
            if let Some(reason) = rules.objection(name) {
                replacements.push(Replacement {
                    what: rules.what,
                    from: name.to_owned(),
                    to: fixed.clone(),
                    reason,
                });
            }
            fixed
        };
        let layout = match options.format {
            Format::Zip => Layout::Zip,
            Format::Cab => {
                let stem = shared_stem(file_names);
                let (provider, name) = default_names(&stem, credits, options.provider.is_some());
                let provider = options.provider.clone().unwrap_or_else(|| fix(Name::PROVIDER, provider));
                let name = options.name.clone().unwrap_or_else(|| fix(Name::APPLICATION, name));
                let installer = Installer::new(&provider, &name)?.with_target(options.target);
                Layout::Installer(match &options.install_dir {
                    Some(folder) => installer.with_install_dir(folder)?,
                    None => installer,
                })
            }
        };
        let names = file_names.iter().map(|name| fix(layout.file_names(), name)).collect();
        let options = package::Options { layout, date: options.date, threads: options.threads };
        Ok(Self { names, replacements, options })
    }

    /// `fill` writes the pack with a given index, and is called once for each, in any order. Once that
    /// has gone well, `report` gets a warning for each replacement.
    pub fn write(
        &self,
        out: impl Write + Seek,
        fill: impl FnMut(usize, &mut dyn Write) -> Result<()>,
        report: &mut dyn FnMut(FileDiagnostic) -> Result<()>,
    ) -> Result<()> {
        let names: Vec<&str> = self.names.iter().map(String::as_str).collect();
        package::write(&names, &self.options, out, fill)?;
        self.replacements.iter().try_for_each(|Replacement { what, from, to, reason }| {
            let message = format!("the {what} {} becomes `{to}`: it {reason}", quoted(from));
            report(Diagnostic::warning(Code::NameChanged, message).into())
        })
    }
}

/// A provider and a name from the credits, or else from a file name such as `Acme-Easy`.
fn default_names<'a>(stem: &'a str, credits: &'a Credits, has_provider: bool) -> (&'a str, &'a str) {
    let credited = credits.first(Property::Publisher).or(credits.first(Property::Creator));
    let halves = stem.split_once('-').map(|(start, rest)| (start.trim(), rest.trim()));
    let (provider, name) = match halves.filter(|(start, rest)| !start.is_empty() && !rest.is_empty()) {
        // A device shows the provider before the name, so the name need not repeat it.
        Some((start, rest)) if !has_provider && credited.is_none_or(|credited| credited == start) => {
            (start, rest)
        }
        _ => (credited.unwrap_or("Sudoku"), stem),
    };
    (provider, credits.first(Property::Title).unwrap_or(name))
}

/// The words with which all the names start, or else the stem of the first in alphabetical order.
fn shared_stem(file_names: &[&str]) -> String {
    const SEPARATORS: [char; 3] = ['-', '_', ' '];
    let stems = file_names.iter().map(|name| name.rsplit_once('.').map_or(*name, |(stem, _)| stem));
    let (first, last) = (stems.clone().min().unwrap_or_default(), stems.max().unwrap_or_default());
    let words = first.split_inclusive(SEPARATORS).zip(last.split_inclusive(SEPARATORS));
    let shared: String = words.take_while(|(a, b)| a == b).map(|(word, _)| word).collect();
    match shared.trim_end_matches(SEPARATORS) {
        "" => first.to_owned(),
        shared => shared.to_owned(),
    }
}
