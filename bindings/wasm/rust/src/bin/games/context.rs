//! Who acts, and when: the options that decks and tables share.

use chrono::{DateTime, Utc};
use parlour::deck::{Issuer, Registration, Trust, User};
use parlour_wasm::{Arg, Result, random_bytes};

pub struct Context {
    user: User,
    pub now: DateTime<Utc>,
    pub random: [u8; 32],
}

impl Context {
    /// The options that are not for the library's own structs.
    pub const FIELDS: &[&str] = &["user", "trust", "now", "random"];

    /// The real time and fresh randomness are the defaults.
    pub fn read(options: &Arg) -> Result<Self> {
        let user = options.field("user").given().map(|user| user.bytes()).transpose()?;
        let mut user = User::new(user.map(|bytes| Registration::from_bytes(&bytes)).transpose()?);
        for issuer in options.field("trust").or(|| js_sys::Array::new().into()).items()? {
            user.add_issuer(&Issuer::from_bytes(&issuer.bytes()?)?);
        }
        let now = options.field("now").or(|| js_sys::Date::new_0().into()).get()?;
        let random = options.field("random").or(random_bytes);
        let random = random.bytes()?.try_into().map_err(|_| random.bad("expected 32 bytes"))?;
        Ok(Self { user, now, random })
    }

    pub fn user(&self) -> Option<&Registration> {
        self.user.registration()
    }

    pub fn trust(&self) -> &Trust {
        self.user.trust()
    }
}

/// Reads a list of `{ name, bytes }`. A file that cannot be read goes into the job's report.
pub fn read_files<T>(
    files: Arg,
    read: fn(&[u8]) -> parlour::Result<T>,
) -> Result<Vec<(String, parlour::Result<T>)>> {
    files
        .items()?
        .iter()
        .map(|file| Ok((file.field("name").text()?, read(&file.field("bytes").bytes()?))))
        .collect()
}
