//! What a game's chance follows from, and the generator that deals from it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sha2::{Digest, Sha256};

use super::record::{self, LARGEST_NUMBER};
use crate::deck::PlayDeck;
use crate::diagnostic::Code;
use crate::support::random::{self, Random};
use crate::support::schema::describe;
use crate::{Error, Result};

const EXPECTED: &str = "a whole number, or 64 hexadecimal digits";

/// What a game's chance follows from: 256 secret bits, or a number for a game that is to be repeated.
///
/// A secret comes from [`Seed::random`], or from 32 random bytes of your own. A number hides nothing: a player can try
/// the likely ones until one gives their own hand, and then knows everyone's.
///
/// In JSON it is 64 hexadecimal digits, or the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seed(Source);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Source {
    Number(u64),
    Secret([u8; 32]),
}

describe!(Seed, {
    "description": "256 secret bits as 64 hexadecimal digits, or a number for a game that is to be repeated.",
    "anyOf": [
        {"type": "string", "pattern": "^[0-9a-fA-F]{64}$"},
        {"type": "integer", "minimum": 0, "maximum": LARGEST_NUMBER},
    ],
});

impl Seed {
    /// 256 bits from the operating system's generator. It needs the feature `store`.
    ///
    /// # Errors
    /// `io`, on a system that has no generator.
    #[cfg(feature = "store")]
    pub fn random() -> Result<Self> {
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).map_err(|cause| std::io::Error::other(cause.to_string()))?;
        Ok(secret.into())
    }

    /// The earliest version of the record that holds this as its `seed`.
    pub(super) fn record_version(self) -> u64 {
        match self.0 {
            Source::Number(_) => 1,
            Source::Secret(_) => 2,
        }
    }

    /// Refuses a number that a record could not store.
    pub(super) fn check(self) -> Result<Self> {
        match self.0 {
            Source::Number(number) if number > LARGEST_NUMBER => {
                let message = format!("the seed {number} is too large: the largest is {LARGEST_NUMBER}");
                Err(Error::new(Code::BadSeed, message))
            }
            _ => Ok(self),
        }
    }

    /// The same for the `seed` of a record.
    pub(super) fn check_recorded(self, bytes: &[u8]) -> Result<Self> {
        self.check()
            .map_err(|error| record::locate(Error::new(Code::BadField, error.to_string()), bytes, "/seed"))
    }

    /// The generator of a game that draws only once.
    pub(super) fn dealer(self) -> Dealer {
        match self.0 {
            Source::Number(number) => Dealer::Repeatable(Random::new(number)),
            Source::Secret(_) => self.stream(0),
        }
    }

    /// The `index`th of many unrelated generators.
    pub(super) fn stream(self, index: u64) -> Dealer {
        match self.0 {
            Source::Number(number) => Dealer::Repeatable(Random::stream(number, index)),
            Source::Secret(secret) => Dealer::Secret { secret, stream: index, drawn: 0 },
        }
    }
}

/// Its output is part of the record's format.
#[derive(Clone, Debug)]
pub(super) enum Dealer {
    Repeatable(Random),
    /// SHA-256 in counter mode, so no number of cards tells anything of the next.
    Secret {
        secret: [u8; 32],
        stream: u64,
        drawn: u64,
    },
}

impl Dealer {
    fn next_u64(&mut self) -> u64 {
        match self {
            Self::Repeatable(random) => random.next_u64(),
            Self::Secret { secret, stream, drawn } => {
                let digest =
                    Sha256::digest([&secret[..], &stream.to_be_bytes(), &drawn.to_be_bytes()].concat());
                *drawn += 1;
                u64::from_be_bytes(std::array::from_fn(|at| digest[at]))
            }
        }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        random::below(self.next_u64(), bound)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        random::shuffle(items, || self.next_u64());
    }

    /// A secret's deck follows from 256 bits too, since its cards are hidden.
    pub fn fresh_deck(mut self) -> PlayDeck {
        let draws = if matches!(self, Self::Secret { .. }) { 4 } else { 1 };
        PlayDeck::dealt(&(0..draws).flat_map(|_| self.next_u64().to_be_bytes()).collect::<Vec<_>>())
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(Source::Number(number))
    }
}

impl From<[u8; 32]> for Seed {
    fn from(secret: [u8; 32]) -> Self {
        Self(Source::Secret(secret))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Source::Number(number) => number.fmt(f),
            Source::Secret(secret) => f.write_str(&hex::encode(secret)),
        }
    }
}

impl FromStr for Seed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let seed = secret_in(text).or_else(|| text.parse::<u64>().ok().map(Self::from));
        seed.ok_or_else(|| Error::new(Code::BadSeed, format!("a seed is {EXPECTED}")))
    }
}

fn secret_in(text: &str) -> Option<Seed> {
    <[u8; 32] as hex::FromHex>::from_hex(text).ok().map(Seed::from)
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Source::Number(number) => serializer.serialize_u64(number),
            Source::Secret(_) => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = serde_json::Value::deserialize(deserializer)?;
        let seed = value.as_u64().map(Self::from).or_else(|| secret_in(value.as_str()?));
        seed.ok_or_else(|| de::Error::custom(format_args!("a seed is {EXPECTED}")))
    }
}
