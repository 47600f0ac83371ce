//! `deck key`.

use std::fs;
use std::path::{Path, PathBuf};

use parlour::deck::{AnyFile, Certificate, PlayerKey, Registration, Trust};
use parlour::{Error, Result};

use super::output::OutputFile;
use super::phrases::{self, mailed_name, suggestion};
use super::session::{Session, read, warn_if_exposed};
use crate::common::console::{Console, Status};
use crate::common::files::shell_word;
use crate::common::settings;
use crate::common::system::random_bytes;

/// Register with a key that the issuer never sees
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  deck key new -o ann.key\n  deck key install ann.cert")]
pub struct Key {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(clap::Subcommand)]
enum Verb {
    /// Make your secret key, and beside it the public half as a .pub file for the issuer
    #[command(after_help = "Examples:\n  deck key new -o ann.key")]
    #[command(mut_arg("path", |path| path.required(false).default_value("player.key")))]
    New {
        #[command(flatten)]
        output: OutputFile,
    },
    /// Join your key and the issuer's certificate into a registration file
    #[command(after_help = "Examples:\n  deck key install ann.cert --key ann.key")]
    #[command(mut_arg("path", |path| path.required(false).default_value("Tralihs.usr")))]
    Install {
        /// The certificate that the issuer sent
        certificate: PathBuf,
        /// Your secret key [default: the .key file that fits, here or beside the certificate]
        #[arg(long, value_name = "FILE")]
        key: Option<PathBuf>,
        #[command(flatten)]
        output: OutputFile,
    },
}

impl Key {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        match self.verb {
            Verb::New { output } => new(&output, session, console),
            Verb::Install { certificate, key, output } => {
                install(&certificate, key, &output, session, console)
            }
        }
    }
}

fn new(output: &OutputFile, session: &Session, console: &mut Console) -> Result<Status> {
    let fresh = AnyFile::PlayerKey(PlayerKey::new(random_bytes()?));
    let (key, public) = output.private_place(fresh.kind(), &session.inputs([]))?.write_key_pair(fresh)?;
    let (secret, certificate) = (shell_word(&output.path), mailed_name(&public.with_extension("cert")));
    console.line(format_args!(
        "Made the key {}.\nKeep {secret} secret. Mail {} to the issuer, who runs\n{}\nWhen the certificate comes, run\n{}",
        key.key().code(),
        shell_word(&public),
        suggestion(format!("deck register --issuer ISSUER.key --name NAME --key {} -o {certificate}", mailed_name(&public))),
        suggestion(format!("deck key install {certificate} --key {secret}")),
    ))?;
    output.finish(key.inspect(&session.trust, session.now), Some(&public), console)
}

fn install(
    path: &Path,
    key: Option<PathBuf>,
    output: &OutputFile,
    session: &Session,
    console: &mut Console,
) -> Result<Status> {
    let certificate = read(path, Certificate::from_bytes)?;
    let key = key.or_else(|| find_key(path, &certificate)).ok_or_else(|| {
        Error::usage("no .key file here or beside the certificate fits it")
            .with_help("name yours with --key FILE")
    })?;
    let user =
        read(&key, PlayerKey::from_bytes)?.install(certificate).map_err(|error| error.in_file(&key))?;
    warn_if_exposed(&key, console);
    let (player, trust) = (user.player(), Trust::from(&user));
    let is_same = |old: Registration| old.certificate() == user.certificate();
    let is_installed =
        output.path.is_file() && read(&output.path, Registration::from_bytes).is_ok_and(is_same);
    let (file, name) = (AnyFile::Registration(user), shell_word(&output.path));
    if !is_installed {
        output.write(&file, &session.inputs([&path.to_owned(), &key]), console)?;
    }
    console.line(format_args!("You are {}.\n{name} holds your secret key now.", phrases::player(&player)))?;
    if settings::registration().is_none() {
        settings::remember_registration(&output.path)?;
        console.line(format_args!(
            "It is remembered. Deal a registered deck with\n{}",
            suggestion("deck new -o my.deck")
        ))?;
    } else {
        console.line(format_args!("Have it remembered with\n{}", suggestion(format!("deck use {name}"))))?;
    }
    output.finish(file.inspect(&trust, session.now), None, console)
}

fn find_key(path: &Path, certificate: &Certificate) -> Option<PathBuf> {
    let entries =
        path.parent().into_iter().chain([Path::new(".")]).filter_map(|folder| fs::read_dir(folder).ok());
    let fits = |path: &PathBuf| {
        path.extension().is_some_and(|extension| extension == "key")
            && path.is_file()
            && read(path, PlayerKey::from_bytes).is_ok_and(|key| key.request().key() == certificate.key())
    };
    entries.flatten().flatten().map(|entry| entry.path()).find(fits)
}
