//! Decks and key files on disk.
