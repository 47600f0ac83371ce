//! The rules of five games.

pub mod tralihs;
