//! The Tralihs board game.
