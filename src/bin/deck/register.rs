//! `deck register`.

use std::path::PathBuf;

use parlour::Result;
use parlour::deck::{AnyFile, IssuerKey, KeyRequest};

use super::output::OutputFile;
use super::phrases::{mailed_name, suggestion};
use super::session::{Session, read, warn_if_exposed};
use crate::common::console::{Console, Status};
use crate::common::files::shell_word;
use crate::common::style::{STRONG, paint};
use crate::common::system::random_bytes;

/// As an issuer, register a player
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  deck register --issuer club.key --name Ann -o ann.usr\n  \
                        deck register --issuer club.key --name Ann --key ann.pub -o ann.cert")]
pub struct Register {
    /// The issuer's secret key
    #[arg(long, value_name = "FILE")]
    issuer: PathBuf,
    /// The player's name
    #[arg(long)]
    name: String,
    /// A public key that the player made; you then write a certificate, and never see their secret
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    #[command(flatten)]
    output: OutputFile,
}

impl Register {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let issuer = read(&self.issuer, IssuerKey::from_bytes)?;
        warn_if_exposed(&self.issuer, console);
        let mut trust = session.trust.clone();
        trust.add(issuer.issuer());
        let (player, file) = match &self.key {
            Some(path) => {
                let certificate =
                    issuer.certify(&self.name, &read(path, KeyRequest::from_bytes)?, session.now)?;
                (certificate.player(&trust), AnyFile::Certificate(certificate))
            }
            None => {
                let user = issuer.register(&self.name, session.now, random_bytes()?)?;
                (user.player(), AnyFile::Registration(user))
            }
        };
        let (how, verb) = match file.has_secret() {
            true => ("it holds their secret key, so take a safe way", "use"),
            false => ("it holds no secret", "key install"),
        };
        self.output.write(&file, &session.inputs(self.key.iter().chain([&self.issuer])), console)?;
        let path = &self.output.path;
        let next = suggestion(format!("deck {verb} {}", mailed_name(path)));
        let (who, name) = (paint(STRONG, &player), shell_word(path));
        console.tell(path, format_args!("Registered {who}.\nGive them {name}; {how}. They run\n{next}"))?;
        self.output.finish(file.inspect(&trust, session.now), None, console)
    }
}
