//! `parlour-server`: the site, and tables for players on several machines. docs/server.md is its manual.
//!
//! `listener` → `routes` → `socket` carry a request to the `task` that owns its `table`, which writes it to its
//! `journal` before anyone hears of it. Every change is on disk by then, so the server may be killed at any time.

mod config;
mod event;
mod games;
mod journal;
mod limits;
mod listener;
mod lobby;
mod protocol;
mod quota;
mod refusal;
mod routes;
mod scores;
mod secret;
mod socket;
mod table;
mod talk;
mod task;

use std::fs::{self, File, TryLockError};
use std::net::SocketAddr;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use clap::Parser;
use parlour::diagnostic::Code;
use parlour::words::number;
use parlour::{Error, Result};
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::Semaphore;

use config::Config;
use lobby::Lobby;
use quota::Quota;
use routes::Server;
use scores::ScoreTables;
use task::Services;

#[tokio::main]
async fn main() -> ExitCode {
    let Err(error) = run(Config::parse()).await else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    if let Some(help) = &error.diagnostic().help {
        eprintln!("help: {help}");
    }
    ExitCode::from(2)
}

async fn run(config: Config) -> Result<()> {
    if !config.site.join("index.html").is_file() {
        let error = Error::new(Code::NotFound, "this folder has no index.html").in_file(&config.site);
        return Err(
            error.with_help("build the site with `npm run build` in web/, or name its folder with --site")
        );
    }
    let listener = listen(config.listen).map_err(|cause| {
        Error::new(Code::Io, format!("cannot listen on {}: {cause}", config.listen))
            .with_help("choose another address or port with --listen")
    })?;
    let _alone = lock(&config.data)?;
    allow_files(&config);

    let cores = thread::available_parallelism().map_or(1, usize::from);
    let services = Services {
        scores: ScoreTables::open(&config.data, &config.name)?,
        thinkers: Arc::new(Semaphore::new(cores.div_ceil(2))),
        computer_pause: Duration::from_millis(config.computer_pause.into()),
        idle: Duration::from_secs(config.idle.get().into()),
    };
    let tables = Quota::new("table", config.tables, config.tables_per_address);
    let lobby = Lobby::restore(config.data.join("tables"), services, tables)?;
    let sockets = Quota::new("connection", config.connections, config.connections_per_address);
    let (in_all, per_address) = (http_limit(config.connections), http_limit(config.connections_per_address));
    let requests = Quota::new("HTTP connection", in_all, per_address);

    println!("Listening on http://{}/", listener.local_addr()?);
    let behind_proxy = config.behind_proxy;
    listener::serve(
        listener,
        routes::router(Arc::new(Server { config, lobby, sockets })),
        requests,
        behind_proxy,
    )
    .await;
    Ok(())
}

/// A browser loads the site over several connections at once.
fn http_limit(sockets: u32) -> u32 {
    sockets.saturating_add(limits::SPARE_HTTP_CONNECTIONS)
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart must get its port back at once. On Windows this option would let others share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart everyone comes back at the same moment.
    socket.listen(4096)
}

/// Two servers with one folder would overwrite each other's moves.
fn lock(data: &Path) -> Result<File> {
    let file = fs::create_dir_all(data).and_then(|()| File::create(data.join("lock")));
    let file = file.map_err(|cause| Error::io("write", data, cause))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::Error(cause)) => Err(Error::io("lock", data, cause)),
        Err(TryLockError::WouldBlock) => Err(Error::new(Code::Io, "another server is using this folder")
            .in_file(data)
            .with_help("stop it, or give this one a folder of its own with --data")),
    }
}

/// The usual 1,024 descriptors would run out before any of our limits, and then no move could be stored.
fn allow_files(config: &Config) {
    let http = u64::from(http_limit(config.connections));
    // An HTTP connection may also have a file open, and a table its journal.
    let needed = u64::from(config.connections) + 2 * http + u64::from(config.tables) + 64;
    if let Some(allowed) = rlimit::increase_nofile_limit(needed).ok().filter(|&allowed| allowed < needed) {
        let [allowed, needed] = [allowed, needed].map(number);
        eprintln!("warning: the system allows {allowed} open files, and these limits can need {needed}");
    }
}
