//! `cargo bench -p parlour-server [-- TABLES SECONDS]`: tables of Pig on loopback, each making a move a second.
//!
//! A move's time runs from when it was due until its player has the acknowledgement and all four seats have the new
//! state. The clients share the machine with the server.

#[allow(dead_code)]
#[path = "../tests/server/harness.rs"]
mod harness;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs};

use serde_json::json;
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, interval_at, timeout};

use harness::{Client, Server, table_of};

const SECOND: Duration = Duration::from_secs(1);
/// The tables are first played up to this many moves, since views grow with the sheet.
const DEEPEST: usize = 300;
const SLOWEST: Duration = Duration::from_millis(50);
const MOST_MIB: f64 = 256.0;

struct Table {
    clients: Vec<Client>,
    turn: usize,
    largest_state: usize,
}

impl Table {
    async fn open(server: &Server) -> Self {
        let options = json!({"limit": 5000, "slam": "scores"});
        let invitation = server.open(&table_of("pig", json!({"options": options}))).await;
        let mut clients = server.seat_all(&invitation).await;
        for client in &mut clients {
            client.catch_up().await;
        }
        Self { clients, turn: 0, largest_state: 0 }
    }

    /// Gives the moment at which everyone knew of the move.
    async fn play(&mut self) -> Instant {
        let state = self.clients[self.turn].state();
        let action = match state["view"]["playable"].get(0) {
            Some(card) => json!({"type": "play", "card": card}),
            None => json!({"type": "show", "cards": []}),
        };
        self.clients.iter_mut().for_each(|client| client.received.clear());
        let number = state["moves"].as_u64().unwrap() as usize + 1;
        assert_eq!(self.clients[self.turn].play(number, &action).await, "done");
        for other in (0..4).filter(|&seat| seat != self.turn) {
            self.largest_state =
                self.largest_state.max(self.clients[other].next_of(&["state"]).await.unwrap().len());
        }
        let known = Instant::now();
        self.turn = self.clients[0].state()["waiting"][0].as_u64().expect("the game goes on") as usize - 1;
        known
    }
}

/// The time of each move, and the size of the largest state.
async fn measure(server: Arc<Server>, tables: u32, length: Duration) -> (Vec<Duration>, usize) {
    let (window, warming) = (watch::Sender::new(None::<Instant>), Arc::new(Semaphore::new(16)));
    let (warm, epoch) = (watch::Sender::new(0), Instant::now());
    let run_table = |index: u32| {
        let (server, window, warm, warming) =
            (server.clone(), window.subscribe(), warm.clone(), warming.clone());
        tokio::spawn(async move {
            let permit = warming.acquire().await;
            let mut table = Table::open(&server).await;
            for _ in 0..DEEPEST * index as usize / tables as usize {
                table.play().await;
            }
            drop(permit);
            warm.send_modify(|count| *count += 1);

            // Each table has a random moment of the second, so moves bunch as people's would.
            let phase = SECOND.mul_f64(fastrand::Rng::with_seed(index.into()).f64());
            let mut ticks =
                interval_at(epoch + SECOND * (epoch.elapsed().as_secs() as u32 + 1) + phase, SECOND);
            let mut times = Vec::new();
            loop {
                let (due, start) = (ticks.tick().await, *window.borrow());
                if start.is_some_and(|start| due >= start + length) {
                    return (times, table);
                }
                let known = table.play().await;
                times.extend(start.filter(|&start| due >= start).map(|_| known - due));
            }
        })
    };
    let tasks: Vec<_> = (0..tables).map(run_table).collect();
    warm.subscribe().wait_for(|&count| count == tables).await.unwrap();
    window.send_replace(Some(Instant::now() + 3 * SECOND));

    let results = futures_util::future::try_join_all(tasks).await.unwrap();
    let largest = results.iter().map(|(_, table)| table.largest_state).max().unwrap();
    (results.into_iter().flat_map(|(times, _)| times).collect(), largest)
}

/// Only Linux tells.
fn peak_mib(server: &Server) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id())).ok()?;
    let kib: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kib / 1024.0)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let mut numbers = env::args().filter_map(|argument| argument.parse::<u32>().ok());
    let (tables, seconds) =
        (numbers.next().unwrap_or(500).clamp(1, 1000), numbers.next().unwrap_or(60).clamp(1, 300));
    rlimit::increase_nofile_limit(5000).unwrap();
    let server =
        Arc::new(Server::start("--tables-per-address 1000 --connections-per-address 4000 --rate 100000"));

    let run = timeout(SECOND * (seconds + 300), measure(server.clone(), tables, SECOND * seconds));
    let (mut times, largest) = run.await.expect("the run ended in time");
    times.sort();
    let percentile = |share: f64| times[((times.len() - 1) as f64 * share).ceil() as usize];
    let memory = peak_mib(&server);
    println!(
        "{tables} tables of four for {seconds} s: {} moves, in states of up to {largest} bytes",
        times.len()
    );
    println!(
        "median {:.1?}, 99th percentile {:.1?}, slowest {:.1?}",
        percentile(0.5),
        percentile(0.99),
        percentile(1.0)
    );
    println!("the server's peak memory: {}", memory.map_or("unknown".into(), |mib| format!("{mib:.0} MiB")));

    if percentile(0.99) < SLOWEST && memory.is_none_or(|mib| mib <= MOST_MIB) {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: expected a 99th percentile under {SLOWEST:?}, and at most {MOST_MIB} MiB");
    ExitCode::FAILURE
}
