//! The error of every job that reads or writes.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::{Action, Code, Diagnostic};

/// A result whose error is, by default, parlour's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a job stopped: a [`Diagnostic`], with the file concerned where it is known.
///
/// A refusal by a game's or a swap's rules has an enum of its own, which converts into this.
#[derive(Debug)]
pub struct Error(Box<Parts>);

#[derive(Debug)]
struct Parts {
    diagnostic: Diagnostic,
    path: Option<PathBuf>,
    cause: Option<io::Error>,
}

impl Error {
    /// Invalid input, or a rule's refusal.
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Diagnostic::error(code, message).into()
    }

    /// Arguments or options that make no sense together.
    pub fn usage(message: impl Into<String>) -> Self {
        Self::new(Code::Usage, message)
    }

    /// A failure to `action` ("read", "write", "lock") the file at `path`.
    pub fn io(action: &str, path: &Path, cause: io::Error) -> Self {
        let mut error = Self::from(cause).in_file(path);
        if error.is_io() {
            error.0.diagnostic.message.insert_str(0, &format!("cannot {action} it: "));
        }
        error
    }

    /// Replaces the help, and the action that came with it.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.diagnostic = self.0.diagnostic.with_help(help);
        self
    }

    /// Gives help that names no flag or button, and the `action` for which each frontend has its own.
    #[must_use]
    pub fn suggesting(mut self, action: Action, help: impl Into<String>) -> Self {
        self.0.diagnostic = self.0.diagnostic.suggesting(action, help);
        self
    }

    /// Names the file that the error is about, unless one is named already.
    #[must_use]
    pub fn in_file(mut self, path: impl AsRef<Path>) -> Self {
        self.0.path.get_or_insert_with(|| path.as_ref().to_owned());
        self
    }

    /// A stable kebab-case name for this kind of error.
    pub fn code(&self) -> &'static str {
        self.0.diagnostic.code
    }

    /// Whether the code is one of `codes`.
    pub fn is_any(&self, codes: &[Code]) -> bool {
        self.0.diagnostic.is_any(codes)
    }

    /// The message, place and help.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.0.diagnostic
    }

    /// The file concerned, where it is known.
    pub fn path(&self) -> Option<&Path> {
        self.0.path.as_deref()
    }

    /// Whether reading or writing failed, rather than the content being wrong.
    pub fn is_io(&self) -> bool {
        self.0.cause.is_some()
    }

    /// How reading or writing failed, if it did.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.cause.as_ref().map(io::Error::kind)
    }

    /// The message, place and help, without the file.
    pub fn into_diagnostic(self) -> Diagnostic {
        self.0.diagnostic
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(Box::new(Parts { diagnostic, path: None, cause: None }))
    }
}

impl From<io::Error> for Error {
    /// Unwraps an `Error` that had to pass through a `Read` or `Write`, and wraps any other.
    fn from(cause: io::Error) -> Self {
        cause.downcast().unwrap_or_else(|cause| {
            let code = match cause.kind() {
                io::ErrorKind::NotFound => Code::NotFound,
                io::ErrorKind::AlreadyExists => Code::FileExists,
                _ => Code::Io,
            };
            let text = cause.to_string();
            let reason = text.split(" (os error").next().unwrap_or_default();
            let mut letters = reason.chars();
            let message: String =
                letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect();
            Self(Box::new(Parts {
                diagnostic: Diagnostic::error(code, message),
                path: None,
                cause: Some(cause),
            }))
        })
    }
}

impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        Self::new(error.io_kind().unwrap_or(io::ErrorKind::InvalidData), error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = self.path() {
            write!(f, "{}: ", path.display())?;
        }
        self.0.diagnostic.fmt(f)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.cause.as_ref().map(|cause| cause as _)
    }
}
