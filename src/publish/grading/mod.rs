//! Rating the puzzles of a file.
