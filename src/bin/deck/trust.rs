//! `deck trust`.

use std::path::{Path, PathBuf};

use parlour::deck::Issuer;
use parlour::diagnostic::Code;
use parlour::words::quoted;
use parlour::{Error, Result};
use serde_json::json;

use super::session::{Session, read};
use crate::common::console::{Console, Status};
use crate::common::settings;
use crate::common::style::{PLAIN, paint};

/// Remember the issuers whose players count as registered
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  deck trust add club.pub")]
pub struct Trust {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(clap::Subcommand)]
enum Verb {
    /// Trust an issuer
    #[command(after_help = "Examples:\n  deck trust add club.pub")]
    Add {
        /// The issuer's public key
        file: PathBuf,
    },
    /// List the trusted issuers
    #[command(after_help = "Examples:\n  deck trust list")]
    List,
    /// Stop trusting an issuer
    #[command(after_help = "Examples:\n  deck trust remove club.pub")]
    Remove {
        /// The issuer's public key file, its name, or the start of its code
        issuer: PathBuf,
    },
}

impl Trust {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        match self.verb {
            Verb::Add { file } => settings::add_issuer(read(&file, Issuer::from_bytes)?)?,
            Verb::Remove { issuer } => remove(&issuer)?,
            Verb::List => {}
        }
        let own = session.user().map(|user| user.player()).and_then(|own| own.issuer.zip(own.issuer_code));
        let remembered = settings::issuers()?
            .into_iter()
            .map(|(_, issuer)| (issuer.name().to_owned(), issuer.key().code()));
        let issuers: Vec<_> =
            own.clone().into_iter().chain(remembered.filter(|other| Some(other) != own.as_ref())).collect();
        console.line(if issuers.is_empty() { "You trust no issuer." } else { "You trust:" })?;
        let mut listed = Vec::new();
        for issuer @ (name, code) in &issuers {
            let is_own = Some(issuer) == own.as_ref();
            let remark = if is_own { ", who registered you" } else { "" };
            console.line(format_args!("  {code}  {}{remark}", paint(PLAIN, name)))?;
            listed.push(json!({ "name": name, "code": code, "own": is_own }));
        }
        console.json(true, json!({ "issuers": listed }))?;
        Ok(Status::Done)
    }
}

fn remove(wanted: &Path) -> Result<()> {
    let key =
        wanted.is_file().then(|| read(wanted, Issuer::from_bytes)).transpose()?.map(|issuer| issuer.key());
    let text = wanted.to_string_lossy();
    let mut found = settings::issuers()?;
    found.retain(|(_, issuer)| match key {
        Some(key) => issuer.key() == key,
        None => issuer.name() == text || issuer.key().code().starts_with(&text.to_uppercase()),
    });
    let reason = match &found[..] {
        [(path, _)] => return settings::remove(path),
        [] => "no issuer that you added",
        _ => "more than one issuer",
    };
    Err(Error::new(Code::UnknownIssuer, format!("{} names {reason}", quoted(&text)))
        .with_help("see their codes with\n  deck trust list"))
}
