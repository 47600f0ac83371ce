//! One WebSocket. Whatever it waits for, only its own client waits with it.

use std::error::Error;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, interval_at, sleep, timeout};

use crate::limits;
use crate::lobby::Lobby;
use crate::protocol::{ClientMessage, Refusal, ServerMessage};
use crate::quota::{Lease, Rate};
use crate::refusal::Reason;
use crate::task::{Command, Reply, Subscription};

/// Closing at once could discard the last message before the client has read it.
const LINGER: Duration = Duration::from_millis(500);

/// Why a connection ends.
enum End {
    Gone,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub struct Connection {
    socket: WebSocket,
    lease: Lease,
    rate: Rate,
    per_second: u32,
    last_heard: Instant,
    /// The number of the last line of talk that was sent.
    talk_sent: usize,
}

impl Connection {
    pub fn new(socket: WebSocket, lease: Lease, per_second: u32) -> Self {
        Self { socket, lease, rate: Rate::default(), per_second, last_heard: Instant::now(), talk_sent: 0 }
    }

    pub async fn serve(mut self, lobby: &Lobby, id: &str) {
        if let Err(End::Refused(reason)) = self.join(lobby, id).await {
            close(self.socket, reason).await;
        }
    }

    async fn join(&mut self, lobby: &Lobby, id: &str) -> Result<(), End> {
        let first = timeout(limits::GREETING, self.receive()).await;
        let first = first.map_err(|_| Reason::TooSlow.because("no `join` came in time"))???;
        let ClientMessage::Join { key, host } = first else {
            return Err(Reason::BadMessage.because("the first message must be `join`").into());
        };
        let table = lobby.find(id)?;
        let subscription = ask(&table, |reply| Command::Join { key, host, reply }).await?;
        let end = self.converse(&table, subscription).await;
        _ = table.send(Command::Left).await;
        end
    }

    async fn converse(&mut self, table: &mpsc::Sender<Command>, mut feed: Subscription) -> Result<(), End> {
        let mut heartbeat = interval_at(Instant::now() + limits::HEARTBEAT, limits::HEARTBEAT);
        let access = feed.access;
        self.catch_up(&mut feed).await?;
        self.send(ServerMessage::Done).await?;
        loop {
            tokio::select! {
                message = self.receive() => {
                    let answer = match message? {
                        Ok(message) => ask(table, |reply| Command::Request { access, message, reply }).await,
                        Err(refusal) => Err(refusal),
                    };
                    self.catch_up(&mut feed).await?;
                    self.send(answer.map_or_else(ServerMessage::Refused, |()| ServerMessage::Done)).await?;
                }
                _ = feed.state.changed() => {
                    feed.state.mark_changed();
                    self.catch_up(&mut feed).await?;
                }
                _ = feed.talk.changed() => self.catch_up(&mut feed).await?,
                _ = heartbeat.tick() => {
                    if self.last_heard.elapsed() > limits::SILENCE {
                        return Err(Reason::TooSlow.because("no ping was answered").into());
                    }
                    self.write(Message::Ping(Default::default())).await?;
                    self.send(ServerMessage::Alive).await?;
                }
            }
        }
    }

    /// Sends the state and the talk, if the client lacks the latest.
    async fn catch_up(&mut self, feed: &mut Subscription) -> Result<(), End> {
        let expired = |_| Reason::NoSuchTable.because("the table was idle for too long, and has expired");
        if feed.state.has_changed().map_err(expired)? {
            let state = feed.state.borrow_and_update().clone();
            self.write(Message::Text(state)).await?;
        }
        let lines = feed.talk.borrow_and_update().after(self.talk_sent);
        if let Some(last) = lines.last() {
            self.talk_sent = last.number;
            self.send(ServerMessage::Talk { lines }).await?;
        }
        Ok(())
    }

    /// The next request, or why it is none. Nothing is lost if this is cancelled.
    async fn receive(&mut self) -> Result<Result<ClientMessage, Refusal>, End> {
        loop {
            let message = self.socket.recv().await.ok_or(End::Gone)?.map_err(|error| {
                let Some(tungstenite::Error::Capacity(_)) =
                    error.source().and_then(|cause| cause.downcast_ref())
                else {
                    return End::Gone;
                };
                End::Refused(Refusal::too_large())
            })?;
            self.last_heard = Instant::now();
            self.rate.count_message(self.per_second, "a connection")?;
            self.lease.count_message(self.per_second.saturating_mul(limits::RATES_OF_AN_ADDRESS))?;
            match message {
                Message::Text(text) => return Ok(serde_json::from_str(&text).map_err(Refusal::from)),
                Message::Binary(_) => return Ok(Err(Reason::BadMessage.because("messages are JSON text"))),
                // Reading on answers a ping, and completes a close.
                Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
            }
        }
    }

    async fn send(&mut self, message: ServerMessage<()>) -> Result<(), End> {
        self.write(text_of(&message)).await
    }

    async fn write(&mut self, message: Message) -> Result<(), End> {
        write(&mut self.socket, message).await
    }
}

pub async fn close(mut socket: WebSocket, reason: Refusal) {
    let closed = text_of(&ServerMessage::Closed { retry: reason.is_temporary(), reason });
    if write(&mut socket, closed).await.is_ok() && write(&mut socket, Message::Close(None)).await.is_ok() {
        sleep(LINGER).await;
    }
}

fn text_of(message: &ServerMessage<()>) -> Message {
    Message::text(serde_json::to_string(message).expect("JSON takes any message"))
}

async fn write(socket: &mut WebSocket, message: Message) -> Result<(), End> {
    match timeout(limits::SEND, socket.send(message)).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(End::Gone),
    }
}

async fn ask<T>(
    table: &mpsc::Sender<Command>,
    command: impl FnOnce(Reply<T>) -> Command,
) -> Result<T, Refusal> {
    let (reply, answer) = oneshot::channel();
    _ = table.send(command(reply)).await;
    answer.await.unwrap_or_else(|_| Err(Refusal::no_such_table()))
}
