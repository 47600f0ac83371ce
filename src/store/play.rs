//! Games in progress on disk.
