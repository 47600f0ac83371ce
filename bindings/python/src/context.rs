//! Who acts, and when: the options that decks and tables share.

use chrono::{DateTime, Utc};
use parlour::deck::{Issuer, MAX_FILE_BYTES, Registration, Trust, User};
use pyo3::prelude::*;

use crate::argument::{Json, Keywords, Options};
use crate::chance;
use crate::error::Result;
use crate::source::{Source, Sources};

pub struct Context {
    user: User,
    pub now: DateTime<Utc>,
    pub random: [u8; 32],
}

impl Context {
    /// For a function that has no other options.
    pub fn of(py: Python, keywords: Option<Keywords>) -> Result<Self> {
        let options = Options::new(py, keywords);
        let context = Self::take(&options)?;
        options.finish().map(|()| context)
    }

    /// The real time and fresh randomness are the defaults.
    pub fn take(options: &Options) -> Result<Self> {
        let user = options.take::<Source>("user")?;
        let mut user =
            User::new(user.map(|file| file.parse(MAX_FILE_BYTES, Registration::from_bytes)).transpose()?);
        for file in options.take::<Sources>("trust")?.unwrap_or_default().0 {
            user.add_issuer(&file.parse(MAX_FILE_BYTES, Issuer::from_bytes)?);
        }
        let now = options.take("now")?.map_or_else(Utc::now, |Json(now)| now);
        Ok(Self { user, now, random: options.take("random")?.map_or_else(chance::bytes, Ok)? })
    }

    pub fn user(&self) -> Option<&Registration> {
        self.user.registration()
    }

    pub fn trust(&self) -> &Trust {
        self.user.trust()
    }
}
