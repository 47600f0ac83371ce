//! Checking packs.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use parlour::diagnostic;
use parlour::publish::{self, Checked, Input, ValidateOptions};

use crate::arguments::{Text, content, list};
use crate::error::{Error, Result, produce};
use crate::results::Arena;

/// A marked part of a diagnostic's excerpt.
#[repr(C)]
pub struct Mark {
    /// The offset of its first byte.
    pub start: usize,
    /// The offset after its last byte. If that is `start`, it marks the gap before a character.
    pub end: usize,
    /// A few words to show beside it; may be empty.
    pub label: *const c_char,
}

/// A problem in a pack. Its texts may quote the file, so escape them for HTML or a terminal.
#[repr(C)]
pub struct Diagnostic {
    /// A stable name for this kind of problem, such as "clue-clash".
    pub code: *const c_char,
    /// False for a warning.
    pub is_error: bool,
    pub message: *const c_char,
    /// How to fix it, or NULL.
    pub help: *const c_char,
    /// From 1, or 0 if it concerns the whole file.
    pub line: u64,
    /// In characters from 1, or 0.
    pub column: u64,
    /// The puzzle concerned, from 1, or 0.
    pub puzzle: u64,
    /// The cells of that puzzle which show the problem, each from 0 to 80.
    pub cells: *const u8,
    pub cell_count: usize,
    /// The source text around the place, or NULL. A NUL in the file is 0x1A here.
    pub excerpt: *const c_char,
    /// The first is the problem's own place.
    pub marks: *const Mark,
    pub mark_count: usize,
}

impl Diagnostic {
    fn new(found: &diagnostic::Diagnostic, arena: &Arena) -> Self {
        let marks = found.excerpt.as_ref().map_or(&[][..], |excerpt| &excerpt.marks);
        Self {
            code: arena.text(found.code),
            is_error: found.is_error(),
            message: arena.text(&found.message),
            help: arena.optional(found.help.as_ref()),
            line: found.place.map_or(0, |place| place.line),
            column: found.place.map_or(0, |place| place.column),
            puzzle: found.puzzle.unwrap_or(0),
            cells: arena.list(found.cells.iter().copied()),
            cell_count: found.cells.len(),
            // A substitute of one byte keeps the marks in place.
            excerpt: arena.optional(found.excerpt.as_ref().map(|excerpt| excerpt.text.replace('\0', "\x1a"))),
            marks: arena.list(marks.iter().map(|mark| Mark {
                start: mark.range.start,
                end: mark.range.end,
                label: arena.text(&mark.label),
            })),
            mark_count: marks.len(),
        }
    }
}

/// How to check a pack.
#[repr(C)]
pub struct CheckOptions {
    /// The name of its file, which some warnings are about, or NULL.
    pub name: Text,
    /// Whether a warning makes the pack invalid.
    pub strict: bool,
    /// Whether to look for equivalent puzzles and to rate each puzzle, which is much slower.
    pub deep: bool,
    /// The codes of the warnings to leave out.
    pub allow: *const Text,
    pub allow_count: usize,
}

impl CheckOptions {
    fn for_library(&self) -> Result<ValidateOptions> {
        // SAFETY: only C makes these options, and it lends `allow_count` texts with them.
        let allow = unsafe { list(self.allow, self.allow_count, "allow") }?;
        let mut options = ValidateOptions::default();
        options.strict = self.strict;
        options.deep = self.deep;
        options.allow = allow.iter().map(|code| Ok(code.required("allow")?.into())).collect::<Result<_>>()?;
        Ok(options)
    }
}

/// What checking a pack came to.
#[repr(C)]
pub struct Validation {
    /// Whether it has no error and, in a strict check, no warning but `same-solution`.
    pub ok: bool,
    /// Its puzzles, valid or not.
    pub puzzles: u64,
    pub errors: u64,
    pub warnings: u64,
}

/// Takes a problem as it is found. The diagnostic is lent until you return, so copy what you keep.
pub type Report = Option<extern "C" fn(diagnostic: &Diagnostic, context: *mut c_void)>;

/// Checks a pack as `spp validate` does, and passes each problem, with `context`, to `report`. A faulty pack is no
/// failure: see `out->ok`. `options`, `report` and `context` may be NULL. There is nothing to free.
#[must_use]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_validate(
    bytes: *const c_void,
    length: usize,
    options: Option<&CheckOptions>,
    report: Report,
    context: *mut c_void,
    out: Option<&mut MaybeUninit<Validation>>,
) -> *mut Error {
    produce(out, || {
        // SAFETY: the caller lends `length` bytes for the call.
        let bytes = unsafe { content(bytes, length) }?;
        let (mut options, name) = match options {
            Some(options) => (options.for_library()?, options.name.optional("name")?),
            None => (ValidateOptions::default(), None),
        };
        options.limit = Some(0);
        let input = name.map_or_else(|| Input::stream(bytes), |name| Input::bytes(name, bytes));
        let checked = publish::validate(&[input], &options, |event| {
            if let (Checked::Found(_, found), Some(report)) = (event, report) {
                let arena = Arena::default();
                report(&Diagnostic::new(found, &arena), context);
            }
            Ok(())
        })?;
        let publish::Validation { outcome, puzzles, errors, warnings, .. } = checked;
        Ok(Validation { ok: outcome.ok, puzzles, errors, warnings })
    })
}
