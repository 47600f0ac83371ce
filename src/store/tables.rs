//! Score tables on disk.
