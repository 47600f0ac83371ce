//! The task that owns a table. It takes one request at a time, stores it, and only then tells anyone.

use std::future::pending;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use parlour::games::Seat;
use serde::Deserialize;
use serde_json::json;
use tokio::sync::{Semaphore, mpsc, oneshot, watch};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, sleep_until};

use crate::event::Event;
use crate::games::Hosted;
use crate::journal::Journal;
use crate::protocol::{ClientMessage, Refusal, ServerMessage};
use crate::refusal::Reason;
use crate::scores::ScoreTables;
use crate::table::{Access, Table};
use crate::talk::Talk;
use crate::{limits, secret};

/// How long the computer, or a game that is to be scored, waits after the disk has failed.
const RETRY: Duration = Duration::from_secs(10);

pub type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

pub enum Command {
    Join {
        key: String,
        host: Option<String>,
        reply: Reply<Subscription>,
    },
    Request {
        access: Access,
        message: ClientMessage,
        reply: Reply<()>,
    },
    /// A subscription was dropped.
    Left,
}

/// A connection's window on a table. Each channel holds only its latest value, so nothing queues for a slow client.
pub struct Subscription {
    pub access: Access,
    pub state: watch::Receiver<Utf8Bytes>,
    pub talk: watch::Receiver<Talk>,
}

/// What all tables use.
pub struct Services {
    pub scores: ScoreTables,
    /// Keeps the computer players from taking every core.
    pub thinkers: Arc<Semaphore>,
    pub computer_pause: Duration,
    pub idle: Duration,
}

struct Thinking<G: Hosted> {
    turn: (Seat, usize),
    choice: Pin<Box<dyn Future<Output = Option<G::Move>> + Send>>,
}

pub struct Task<G: Hosted> {
    table: Table<G>,
    journal: Journal,
    services: Arc<Services>,
    /// The spectators' state, and then each seat's.
    states: [watch::Sender<Utf8Bytes>; 5],
    talk: watch::Sender<Talk>,
    last_event: Instant,
    /// When the task may next do something of its own accord.
    resume: Instant,
}

impl<G: Hosted> Task<G> {
    pub fn new(table: Table<G>, journal: Journal, services: Arc<Services>) -> Self {
        let (talk, now) = (watch::Sender::new(table.talk().clone()), Instant::now());
        Self { table, journal, services, states: Default::default(), talk, last_event: now, resume: now }
    }

    /// Runs until the table expires.
    pub async fn run(mut self, mut commands: mpsc::Receiver<Command>) {
        let mut thinking: Option<Thinking<G>> = None;
        loop {
            let turn = self.table.computer_turn();
            if turn != thinking.as_ref().map(|thinking| thinking.turn) {
                thinking = turn.map(|turn| self.think(turn));
            }
            let choice = async {
                let Some(Thinking { turn: (seat, _), choice }) = &mut thinking else {
                    return pending().await;
                };
                (*seat, choice.await)
            };
            let longest = if self.table.is_over() { limits::IDLE_WHEN_OVER } else { Duration::MAX };
            tokio::select! {
                Some(command) = commands.recv() => self.obey(command).await,
                (seat, action) = choice => {
                    thinking = None;
                    let event = action.map(|action| Event::Move { seat, action: json!(action) });
                    self.commit_or_wait(event).await;
                }
                () = sleep_until(self.resume), if self.table.needs_scoring() => self.score().await,
                () = sleep_until(self.last_event + self.services.idle.min(longest)) => break,
            }
        }
        // Results that could not be entered stay on disk, and the next start tries again.
        if !self.table.needs_scoring()
            && let Err(error) = self.journal.remove()
        {
            eprintln!("error: {error}");
        }
    }

    async fn obey(&mut self, command: Command) {
        match command {
            Command::Join { key, host, reply } => {
                let joined = self.join(&key, host.as_deref()).await;
                _ = reply.send(joined);
            }
            Command::Request { access, message, reply } => {
                _ = reply.send(self.request(access, message).await)
            }
            Command::Left => self.publish(),
        }
    }

    async fn join(&mut self, key: &str, host: Option<&str>) -> Result<Subscription, Refusal> {
        let access = self.table.access(key, host).ok_or_else(Refusal::no_such_table)?;
        let (most, whose) = match access.seat {
            Some(_) => (limits::SCREENS_OF_A_SEAT, "screens on a seat"),
            None => (limits::SPECTATORS, "spectators"),
        };
        if self.states_of(access.seat).receiver_count() >= most {
            return Err(Reason::Busy.because(format!("a table has at most {most} {whose}")));
        }
        if let Some(seat) = access.seat.filter(|&seat| self.table.is_computer(seat) && !self.table.is_over())
        {
            self.commit(Event::Return { seat }).await?;
        }
        let (mut state, mut talk) = (self.states_of(access.seat).subscribe(), self.talk.subscribe());
        self.publish();
        state.mark_changed();
        talk.mark_changed();
        Ok(Subscription { access, state, talk })
    }

    async fn request(&mut self, access: Access, message: ClientMessage) -> Result<(), Refusal> {
        let own_seat = || access.seat.ok_or_else(|| Reason::NotAllowed.because("a spectator can only watch"));
        match message {
            ClientMessage::Join { .. } => {
                Err(Reason::BadMessage.because("this connection has joined already"))
            }
            ClientMessage::Move { number, action } => {
                // In the engine's own spelling, so that nothing else reaches the journal.
                let (seat, action) = (own_seat()?, json!(G::Move::deserialize(action)?));
                if self.table.is_repeat(seat, number, &action)? {
                    return Ok(());
                }
                self.commit(Event::Move { seat, action }).await
            }
            ClientMessage::Say { id, text } => {
                let seat = own_seat()?;
                if self.table.talk().has(seat, id) {
                    return Ok(());
                }
                self.table.talk().check(seat, &text)?;
                self.commit(Event::Say { seat, id, text }).await
            }
            ClientMessage::Computer { .. } if !access.is_host => {
                Err(Reason::NotAllowed.because("only the host can give a seat to the computer"))
            }
            ClientMessage::Computer { seat } if self.screens(seat) > 0 => {
                Err(Reason::SeatInUse.because("that seat's player is here"))
            }
            ClientMessage::Computer { seat } if self.table.is_computer(seat) || self.table.is_over() => {
                Ok(())
            }
            ClientMessage::Computer { seat } => self.commit(Event::Computer { seat }).await,
        }
    }

    /// Works on a copy, so that an event which cannot be stored has never happened.
    async fn commit(&mut self, event: Event) -> Result<(), Refusal> {
        if self.journal.is_full() && !matches!(event, Event::Scored { .. }) {
            let size = limits::JOURNAL_BYTES >> 20;
            return Err(
                Reason::TableFull.because(format!("this table has used up its {size} MiB of moves and talk"))
            );
        }
        let mut next = self.table.clone();
        next.apply(&event)?;
        self.journal.append(&event).await.map_err(Refusal::not_saved)?;
        (self.table, self.last_event) = (next, Instant::now());
        match event {
            Event::Say { .. } => _ = self.talk.send_replace(self.table.talk().clone()),
            _ => self.publish(),
        }
        Ok(())
    }

    /// Commits an event of the task's own, or else leaves time before it is tried again.
    async fn commit_or_wait(&mut self, event: Option<Event>) {
        let is_stored = match event {
            Some(event) => self.commit(event).await.is_ok(),
            None => false,
        };
        if !is_stored {
            self.resume = Instant::now() + RETRY;
        }
    }

    /// Whoever would see no difference gets no message, since even that would tell of a hidden move.
    fn publish(&self) {
        for seat in self.table.game().seats().iter().copied().map(Some).chain([None]) {
            let states = self.states_of(seat);
            if states.receiver_count() > 0 {
                let state = ServerMessage::State(self.table.state(seat, |seat| self.screens(seat)));
                let text = Utf8Bytes::from(serde_json::to_string(&state).expect("JSON takes any view"));
                states.send_if_modified(|last| std::mem::replace(last, text.clone()) != text);
            }
        }
    }

    fn states_of(&self, seat: Option<Seat>) -> &watch::Sender<Utf8Bytes> {
        &self.states[seat.map_or(0, |seat| seat.index() + 1)]
    }

    fn screens(&self, seat: Seat) -> usize {
        self.states_of(Some(seat)).receiver_count()
    }

    /// The computer gets the seat's view and no more.
    fn think(&self, turn: (Seat, usize)) -> Thinking<G> {
        let (view, services, resume) = (self.table.game().view(turn.0), self.services.clone(), self.resume);
        let choice = async move {
            sleep(services.computer_pause.max(resume - Instant::now())).await;
            let permit = services.thinkers.clone().acquire_owned().await;
            let choose = move || {
                let _held = permit;
                G::computer_move(&view, u64::from_le_bytes(secret::random()))
            };
            spawn_blocking(choose).await.ok()?
        };
        Thinking { turn, choice: Box::pin(choice) }
    }

    async fn score(&mut self) {
        let (game, players) = (self.table.game().clone(), self.table.scorers());
        let entered = self.services.scores.enter(game, players, self.journal.path()).await;
        let table = entered.inspect_err(|error| eprintln!("error: {error}")).ok();
        self.commit_or_wait(table.map(|table| Event::Scored { table })).await;
    }
}
