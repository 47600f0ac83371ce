//! The command line.

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;

use axum::http::Uri;

/// Serve parlour's site, and tables of Pig, PlaneFight and Tralihs for players on several machines
#[derive(Debug, clap::Parser)]
#[command(
    name = "parlour-server",
    version,
    // start.sh passes --site, and its caller may too.
    args_override_self = true,
    after_help = "Examples:\n  parlour-server\n  parlour-server --listen 0.0.0.0:4200\n  \
                  parlour-server --origin https://games.example.org --behind-proxy"
)]
pub struct Config {
    /// The address and port to listen on; port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:4200")]
    pub listen: SocketAddr,
    /// The folder for open tables, score tables and the signing key
    #[arg(long, value_name = "FOLDER", default_value = "parlour-data")]
    pub data: PathBuf,
    /// The folder of the built site
    #[arg(long, value_name = "FOLDER", default_value = "web/dist")]
    pub site: PathBuf,
    /// An address by which players reach the server, unless it is a number or localhost; may be repeated
    #[arg(long, value_name = "URL", value_parser = origin)]
    pub origin: Vec<String>,
    /// Take each client's address from the last item of X-Forwarded-For
    #[arg(long)]
    pub behind_proxy: bool,
    /// The name that signs the score tables, when the key is first made
    #[arg(long, default_value = "Parlour server")]
    pub name: String,
    /// How long the computer waits before each move
    #[arg(long, value_name = "MILLISECONDS", default_value_t = 800)]
    pub computer_pause: u32,

    /// The most tables
    #[arg(long, value_name = "N", default_value_t = 1000, help_heading = "Limits")]
    pub tables: u32,
    /// The most tables that were opened from one address
    #[arg(long, value_name = "N", default_value_t = 50, help_heading = "Limits")]
    pub tables_per_address: u32,
    /// The most WebSockets
    #[arg(long, value_name = "N", default_value_t = 4000, help_heading = "Limits")]
    pub connections: u32,
    /// The most WebSockets from one address
    #[arg(long, value_name = "N", default_value_t = 100, help_heading = "Limits")]
    pub connections_per_address: u32,
    /// The most messages a second on one WebSocket; one address may send five times as many
    #[arg(long, value_name = "N", default_value = "20", help_heading = "Limits")]
    pub rate: NonZeroU32,
    /// How long a table lasts without a move or a line of talk
    #[arg(long, value_name = "SECONDS", default_value = "172800", help_heading = "Limits")]
    pub idle: NonZeroU32,
}

/// The form in which a browser names the origin of `url`.
fn origin(url: &str) -> Result<String, &'static str> {
    const EXPECTED: &str = "expected an address such as https://games.example.org";
    let url: Uri = url.to_lowercase().parse().map_err(|_| EXPECTED)?;
    match (url.scheme_str(), url.host(), url.port_u16()) {
        (Some(scheme @ "http"), Some(host), None | Some(80))
        | (Some(scheme @ "https"), Some(host), None | Some(443)) => Ok(format!("{scheme}://{host}")),
        (Some(scheme @ ("http" | "https")), Some(host), Some(port)) => {
            Ok(format!("{scheme}://{host}:{port}"))
        }
        _ => Err(EXPECTED),
    }
}
