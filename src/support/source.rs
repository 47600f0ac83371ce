//! Bytes to read, whatever they come from.

use std::io::{Read, Seek};

/// Jobs take it as a trait object, so that each is compiled once. Seeking fails if the bytes come from a pipe.
pub(crate) trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}
