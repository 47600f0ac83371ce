//! The rules of five games.
