//! All the open tables: opening one, finding one, and bringing them back after a restart.

use std::collections::HashMap;
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, io};

use parlour::Error;
use parlour::diagnostic::Code;
use parlour::games::{Seed, check_names};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::{Semaphore, mpsc};
use tokio::task::spawn_blocking;

use crate::event::{Event, FORMAT, Header, Invited, VERSION};
use crate::games::{ForGame, Hosted};
use crate::journal::{EXTENSION, Journal};
use crate::protocol::{Invitation, NewTable, Refusal};
use crate::quota::{Lease, Quota};
use crate::secret;
use crate::table::Table;
use crate::task::{Command, Services, Task};

pub struct Lobby {
    folder: PathBuf,
    services: Arc<Services>,
    quota: Arc<Quota>,
    tables: Mutex<HashMap<String, mpsc::Sender<Command>>>,
    /// Checking a crowded field of PlaneFight is work, so tables open one at a time.
    opening: Arc<Semaphore>,
}

impl Lobby {
    /// Starts every table that has a journal in `folder`. One that cannot be read is reported, and left as it is.
    pub fn restore(folder: PathBuf, services: Services, quota: Arc<Quota>) -> parlour::Result<Arc<Self>> {
        let paths = journals(&folder).map_err(|cause| Error::io("read", &folder, cause))?;
        let (services, opening) = (Arc::new(services), Arc::new(Semaphore::new(1)));
        let lobby = Arc::new(Self { folder, services, quota, tables: Mutex::default(), opening });
        for path in paths {
            let restored = Journal::open(path.clone()).and_then(|(journal, header, events)| {
                Restore { lobby: &lobby, journal, header: &header, events }.run_for(&header.game)?
            });
            if let Err(error) = restored {
                eprintln!("error: {}; this table stays closed", error.in_file(path));
            }
        }
        Ok(lobby)
    }

    pub fn find(&self, id: &str) -> Result<mpsc::Sender<Command>, Refusal> {
        self.tables.lock().unwrap().get(id).cloned().ok_or_else(Refusal::no_such_table)
    }

    pub async fn open(self: Arc<Self>, request: NewTable, from: IpAddr) -> Result<Invitation, Refusal> {
        let lease = self.quota.take(Some(from))?;
        let permit = self.opening.clone().acquire_owned().await;
        let open = move || {
            let (_held, game) = (permit, request.game.clone());
            Open { lobby: &self, request, lease }.run_for(&game)?
        };
        spawn_blocking(open).await.map_err(Refusal::not_saved)?
    }

    fn start<G: Hosted>(self: &Arc<Self>, table: Table<G>, journal: Journal, lease: Lease) {
        let id = journal.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
        // Each connection waits for its answer, so a longer queue would only hold memory.
        let (sender, commands) = mpsc::channel(8);
        self.tables.lock().unwrap().insert(id.clone(), sender);
        let (lobby, task) = (self.clone(), Task::new(table, journal, self.services.clone()));
        tokio::spawn(async move {
            task.run(commands).await;
            lobby.tables.lock().unwrap().remove(&id);
            drop(lease);
        });
    }
}

fn journals(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut builder = fs::DirBuilder::new();
    // The journals hold every deal.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let mut paths: Vec<_> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
    Ok(paths)
}

struct Restore<'a> {
    lobby: &'a Arc<Lobby>,
    journal: Journal,
    header: &'a Header,
    events: Vec<Event>,
}

impl ForGame for Restore<'_> {
    type Output = parlour::Result<()>;

    fn run<G: Hosted>(self) -> Self::Output {
        let at = |line: usize| {
            move |why: Refusal| Error::new(Code::BadField, format!("line {line}: {}", why.message))
        };
        let mut table = Table::<G>::new(self.header).map_err(at(1))?;
        self.events.iter().zip(2..).try_for_each(|(event, line)| table.apply(event).map_err(at(line)))?;
        self.lobby.start(table, self.journal, self.lobby.quota.take_anyway());
        Ok(())
    }
}

struct Open<'a> {
    lobby: &'a Arc<Lobby>,
    request: NewTable,
    lease: Lease,
}

impl ForGame for Open<'_> {
    type Output = Result<Invitation, Refusal>;

    fn run<G: Hosted>(self) -> Self::Output {
        let NewTable { game, players, mut setup } = self.request;
        if players.iter().all(|player| player.computer) {
            return Err(Error::new(Code::BadOption, "a table needs at least one person").into());
        }
        let names: Vec<_> = players.iter().map(|player| player.name.trim().to_owned()).collect();
        check_names(&names)?;
        if setup.insert("seed".into(), json!(Seed::from(secret::random::<32>()))).is_some() {
            return Err(Error::new(
                Code::BadSeed,
                "the server draws the seed, or the host would know the deal",
            )
            .into());
        }
        let setup = G::prepare(G::Setup::deserialize(Value::Object(setup))?, &names)?;
        let invitation = Invitation {
            table: hex::encode(secret::random::<8>()),
            seats: players.iter().map(|player| (!player.computer).then(secret::new_key)).collect(),
            watch: secret::new_key(),
            host: secret::new_key(),
        };
        let keys = invitation.seats.iter().map(|key| key.as_deref().map(secret::digest));
        let header = Header {
            format: FORMAT.into(),
            version: VERSION,
            game,
            setup: json!(setup),
            players: names.into_iter().zip(keys).map(|(name, key)| Invited { name, key }).collect(),
            watch: secret::digest(&invitation.watch),
            host: secret::digest(&invitation.host),
        };
        let table = Table::<G>::new(&header)?;
        let path = self.lobby.folder.join(&invitation.table).with_extension(EXTENSION);
        self.lobby.start(table, Journal::create(path, &header).map_err(Refusal::not_saved)?, self.lease);
        Ok(invitation)
    }
}
