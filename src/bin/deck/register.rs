//! `deck register`.

use std::path::PathBuf;

use serde_json::json;

use super::outbox::Outbox;
use super::session::{Session, read, warn_if_exposed};
use super::wording::{mailed_name, suggestion};
use crate::common::console::{Console, Status};
use crate::common::files::shell_word;
use crate::common::style::{STRONG, paint};
use crate::common::system::random_bytes;
use parlour::Result;
use parlour::deck::{AnyFile, IssuerKey, KeyRequest};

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
    outbox: Outbox,
}

impl Register {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let issuer = read(&self.issuer, IssuerKey::from_bytes)?;
        warn_if_exposed(&self.issuer, console);
        let mut trust = session.trust.clone();
        trust.add(issuer.issuer());
        let (player, file, how, verb) = match &self.key {
            Some(path) => {
                let certificate =
                    issuer.certify(&self.name, &read(path, KeyRequest::from_bytes)?, session.now)?;
                (
                    certificate.player(&trust),
                    AnyFile::Certificate(certificate),
                    "it holds no secret",
                    "key install",
                )
            }
            None => {
                let user = issuer.register(&self.name, session.now, random_bytes()?)?;
                (
                    user.player(),
                    AnyFile::Registration(user),
                    "it holds their secret key, so take a safe way",
                    "use",
                )
            }
        };
        self.outbox.write(&file, &session.inputs(self.key.iter().chain([&self.issuer])), console)?;
        let path = &self.outbox.output;
        let next = suggestion(format!("deck {verb} {}", mailed_name(path)));
        let (who, name) = (paint(STRONG, &player), shell_word(path));
        console.tell(path, format_args!("Registered {who}.\nGive them {name}; {how}. They run\n{next}"))?;
        console
            .json(true, json!({ "path": path.to_string_lossy(), "code": player.code, "player": player }))?;
        Ok(Status::Done)
    }
}
