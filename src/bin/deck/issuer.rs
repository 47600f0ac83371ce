//! `deck issuer`.

use parlour::Result;
use parlour::deck::{AnyFile, IssuerKey};

use super::output::OutputFile;
use super::phrases::{mailed_name, suggestion};
use super::session::Session;
use crate::common::console::{Console, Status};
use crate::common::files::shell_word;
use crate::common::style::{STRONG, paint};
use crate::common::system::random_bytes;

const EXAMPLE: &str = "Examples:\n  deck issuer new --name 'Path Club' -o club.key";

/// Become an issuer: a publisher or club that registers players
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Issuer {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(clap::Subcommand)]
enum Verb {
    /// Make an issuer's secret key, and beside it the public half as a .pub file
    #[command(after_help = EXAMPLE)]
    New {
        /// The issuer's name, as players will see it
        #[arg(long)]
        name: String,
        #[command(flatten)]
        output: OutputFile,
    },
}

impl Issuer {
    pub fn run(self, session: &Session, console: &mut Console) -> Result<Status> {
        let Verb::New { name, output } = self.verb;
        let fresh = AnyFile::IssuerKey(IssuerKey::new(&name, random_bytes()?)?);
        let (key, public) = output.private_place(fresh.kind(), &session.inputs([]))?.write_key_pair(fresh)?;
        let secret = shell_word(&output.path);
        console.line(format_args!(
            "Made the issuer {} ({}).\nKeep {secret} secret, and register a player with\n{}\n\
             Hand out {}; players of other issuers trust you with\n{}",
            paint(STRONG, &name),
            key.key().code(),
            suggestion(format!("deck register --issuer {secret} --name NAME -o NAME.usr")),
            shell_word(&public),
            suggestion(format!("deck trust add {}", mailed_name(&public))),
        ))?;
        output.finish(key.inspect(&session.trust, session.now), Some(&public), console)
    }
}
