//! The lines of a table's journal. schemas/table.schema.json is generated from this file.

use parlour::games::Seat;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub const FORMAT: &str = "parlour-table";
pub const VERSION: u64 = 1;

/// The first line of a journal. Each key is stored as the SHA-256 digest of its text, in hexadecimal.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Header {
    #[cfg_attr(feature = "schema", schemars(extend("const" = FORMAT)))]
    pub format: String,
    #[cfg_attr(feature = "schema", schemars(extend("const" = VERSION)))]
    pub version: u64,
    pub game: String,
    /// The game's setup, with its secret seed.
    pub setup: Value,
    pub players: Vec<Invited>,
    /// The spectators' key.
    pub watch: String,
    /// The host's key.
    pub host: String,
}

/// Who was given a seat.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Invited {
    pub name: String,
    /// The computer's own seats have none.
    pub key: Option<String>,
}

/// Each later line.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Event {
    Move {
        seat: Seat,
        #[serde(rename = "move")]
        action: Value,
    },
    Say {
        seat: Seat,
        id: u64,
        text: String,
    },
    /// The host gave the seat to the computer.
    Computer {
        seat: Seat,
    },
    /// Its player took it back.
    Return {
        seat: Seat,
    },
    /// The finished game's results are in this score table, or there were none to enter.
    Scored {
        table: Option<String>,
    },
}
