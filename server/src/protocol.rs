//! What a browser and the server say to each other. The site's TypeScript types are generated from this file.

use parlour::games::Seat;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The body of `POST api/tables`.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct NewTable {
    /// `pig`, `planefight` or `tralihs`.
    pub game: String,
    /// One for each seat, in order.
    pub players: Vec<NewPlayer>,
    /// The game's setup, without a seed.
    #[serde(default)]
    pub setup: Map<String, Value>,
}

/// Who is to sit in a seat.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct NewPlayer {
    pub name: String,
    /// Whether the computer plays the seat, which then has no key.
    #[serde(default)]
    pub computer: bool,
}

/// The keys to a new table. The server keeps only their digests, so it can give them just once.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Invitation {
    /// The table's id.
    pub table: String,
    /// The key to each seat that a person plays.
    pub seats: Vec<Option<String>>,
    /// The key for spectators.
    pub watch: String,
    /// The key that lets its holder give seats to the computer.
    pub host: String,
}

/// What a client sends on the WebSocket `api/tables/ID`. Each is answered, in order, by `done` or `refused`.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum ClientMessage {
    /// The first message, and only that.
    Join {
        /// A seat's key, or the spectators'.
        key: String,
        /// The host's key.
        host: Option<String>,
    },
    /// Makes a move. Sent again with the same number, it is acknowledged and changes nothing.
    Move {
        /// One more than `moves` in the state that the player saw.
        number: usize,
        #[serde(rename = "move")]
        action: Value,
    },
    /// Adds a line to the talk. Sent again with the same id, it is acknowledged and changes nothing.
    Say {
        /// A random number.
        id: u64,
        text: String,
    },
    /// Lets the computer play a seat until its player returns. Only the host may.
    Computer { seat: Seat },
}

/// What the server sends.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ServerMessage<View> {
    /// The table as it is now. A slow client gets only the latest.
    State(State<View>),
    /// The lines of talk that this connection has not had.
    Talk { lines: Vec<Line> },
    /// The request is on disk, and the state that shows it has been sent.
    Done,
    /// The request changed nothing.
    Refused(Refusal),
    /// The last message of a connection.
    Closed {
        #[serde(flatten)]
        reason: Refusal,
        /// Whether connecting again may help.
        retry: bool,
    },
    /// Sent at intervals, so that a client can tell a quiet table from a dead connection.
    Alive,
}

/// All that one seat, or a spectator, may know of a table.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct State<View> {
    pub game: &'static str,
    /// A spectator has none.
    pub seat: Option<Seat>,
    pub players: Vec<Player>,
    /// How many moves this seat has made.
    pub moves: usize,
    /// The seats that the game waits for.
    pub waiting: Vec<Seat>,
    pub view: View,
    /// The game's record, once it is over.
    pub record: Option<String>,
    /// The name of the score table that the game has entered.
    pub scores: Option<String>,
}

/// Who sits in a seat.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Player {
    pub name: String,
    /// Whether the computer plays the seat now.
    pub computer: bool,
    /// Whether the computer has made any of its moves, so that it gets no score.
    pub helped: bool,
    /// How many connections hold the seat's key.
    pub screens: usize,
}

/// A line of talk.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Line {
    /// Counted from 1 at each table.
    pub number: usize,
    pub seat: Seat,
    /// Plain text.
    pub text: String,
}

/// Why something was refused. It is also the body of an HTTP error.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Refusal {
    /// A stable name: the server's own, or that of a game's rule.
    pub code: &'static str,
    pub message: String,
}
