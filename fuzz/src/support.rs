//! What several targets share.

use std::io::{self, Read, Seek, SeekFrom};

use parlour::diagnostic::Diagnostic;

/// Hands out one byte at a time, as a pipe may.
pub struct Trickle<R>(pub R);

impl<R: Read> Read for Trickle<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(1);
        self.0.read(&mut buffer[..length])
    }
}

impl<R: Seek> Seek for Trickle<R> {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        self.0.seek(target)
    }
}

/// Asserts that a frontend can draw `diagnostic`, and that no text of the file makes it long.
pub fn assert_presentable(diagnostic: &Diagnostic) {
    assert!(!diagnostic.message.is_empty(), "{diagnostic:?}");
    for text in [&diagnostic.message].into_iter().chain(&diagnostic.help) {
        assert!(text.chars().count() < 2000, "{diagnostic:?}");
    }
    assert!(diagnostic.place.is_none_or(|place| place.line > 0 && place.column > 0), "{diagnostic:?}");
    assert!(diagnostic.cells.iter().all(|&cell| cell < 81), "{diagnostic:?}");
    if let Some(excerpt) = &diagnostic.excerpt {
        let is_inside = excerpt.marks.iter().all(|mark| excerpt.text.get(mark.range.clone()).is_some());
        assert!(is_inside, "{diagnostic:?}");
    }
}

/// The value, or `None` for an error that blames the input and can be shown.
pub fn accepted<T>(result: parlour::Result<T>) -> Option<T> {
    let check = |error: parlour::Error| {
        assert!(!error.is_io(), "memory cannot fail to be read: {error:?}");
        assert_presentable(error.diagnostic());
    };
    result.map_err(check).ok()
}
