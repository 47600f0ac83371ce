//! Score tables and game records.
