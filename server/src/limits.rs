//! The limits that no flag changes. docs/server.md lists them.

use std::time::Duration;

/// The longest move, a layout of 409 planes, takes half of this.
pub const MESSAGE_BYTES: usize = 32 << 10;
/// A game of Tralihs that uses up all its turns and moves still fits.
pub const JOURNAL_BYTES: u64 = 12 << 20;
pub const TALK_CHARACTERS: usize = 300;
pub const TALK_LINES_OF_A_SEAT: usize = 1000;
/// The latest lines, which a client gets when it joins.
pub const TALK_LINES_KEPT: usize = 100;
pub const SCREENS_OF_A_SEAT: usize = 8;
pub const SPECTATORS: usize = 64;
/// The HTTP connections that are allowed beyond the number of WebSockets, in all and from one address.
pub const SPARE_HTTP_CONNECTIONS: u32 = 50;
/// The sheet is part of each view, and grows with the total that ends the game.
pub const PIG_TOTAL: u32 = 5000;
/// Each set of options has a score table of its own, which is rewritten for each game.
pub const SCORE_TABLES: usize = 500;
pub const SCORE_TABLE_BYTES: u64 = 32 << 20;
/// All the connections of an address may send as much as this many alone.
pub const RATES_OF_AN_ADDRESS: u32 = 5;

/// For a request's head, and for a WebSocket's first message.
pub const GREETING: Duration = Duration::from_secs(5);
/// For a client to make room for one message.
pub const SEND: Duration = Duration::from_secs(10);
pub const HEARTBEAT: Duration = Duration::from_secs(15);
/// A client that answers no ping for this long has gone.
pub const SILENCE: Duration = Duration::from_secs(40);
/// An HTTP connection takes requests for this long, and then has as long again to finish.
pub const HTTP_CONNECTION: Duration = Duration::from_secs(90);
/// A finished table makes room sooner than one whose game goes on.
pub const IDLE_WHEN_OVER: Duration = Duration::from_secs(2 * 60 * 60);
