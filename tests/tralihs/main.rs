//! The Tralihs board game: its rules, its records and its computer player.

#[path = "../common/mod.rs"]
mod common;

mod board;
mod cards;
mod computer;
mod ending;
mod random_games;
mod records;
mod table;
