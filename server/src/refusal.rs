//! The server's own reasons to refuse, beside those of the games' rules.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::limits;
use crate::protocol::Refusal;

macro_rules! reasons {
    ($($reason:ident $code:literal $status:ident,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub enum Reason {
            $($reason,)*
        }

        impl Reason {
            pub fn because(self, message: impl Into<String>) -> Refusal {
                let code = match self {
                    $(Self::$reason => $code,)*
                };
                Refusal { code, message: message.into() }
            }
        }

        impl Refusal {
            fn status(&self) -> StatusCode {
                match self.code {
                    $($code => StatusCode::$status,)*
                    _ => StatusCode::BAD_REQUEST,
                }
            }
        }
    };
}

reasons! {
    BadMessage "bad-message" BAD_REQUEST,
    BadTalk "bad-talk" BAD_REQUEST,
    Busy "busy" SERVICE_UNAVAILABLE,
    NoSuchTable "no-such-table" NOT_FOUND,
    NotAllowed "not-allowed" FORBIDDEN,
    NotSaved "not-saved" SERVICE_UNAVAILABLE,
    SeatInUse "seat-in-use" CONFLICT,
    StaleMove "stale-move" CONFLICT,
    TableFull "table-full" CONFLICT,
    TooFast "too-fast" TOO_MANY_REQUESTS,
    TooLarge "too-large" PAYLOAD_TOO_LARGE,
    TooSlow "too-slow" REQUEST_TIMEOUT,
    WrongOrigin "wrong-origin" FORBIDDEN,
}

impl Refusal {
    /// A wrong key gets the same answer as a wrong id, so that neither can be tested alone.
    pub fn no_such_table() -> Self {
        Reason::NoSuchTable.because("this link leads to no table: it is cut short, or the table has expired")
    }

    pub fn too_large() -> Self {
        Reason::TooLarge.because(format!("a message has at most {} KiB", limits::MESSAGE_BYTES >> 10))
    }

    /// The cause names the server's files, so it goes to the log alone.
    pub fn not_saved(cause: impl Display) -> Self {
        eprintln!("error: {cause}");
        Reason::NotSaved.because("the server cannot write to its disk, so nothing was changed")
    }

    /// Whether the same request may succeed later.
    pub fn is_temporary(&self) -> bool {
        use StatusCode as Status;
        matches!(
            self.status(),
            Status::SERVICE_UNAVAILABLE | Status::TOO_MANY_REQUESTS | Status::REQUEST_TIMEOUT
        )
    }
}

impl From<parlour::Error> for Refusal {
    fn from(error: parlour::Error) -> Self {
        Self { code: error.code(), message: error.into_diagnostic().message }
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Reason::BadMessage.because(error.to_string())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status(), Json(self)).into_response()
    }
}
