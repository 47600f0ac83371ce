//! Tralihs cards, registration, decks and swaps, through the library and the `deck` command.

#[path = "../common/mod.rs"]
mod common;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[path = "../common/kill.rs"]
mod kill;

mod audit;
mod cards;
mod clocks;
mod commands;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod crashes;
mod files;
mod forgery;
mod privacy;
mod procedures;
mod returns;
mod rules;
mod simulation;
mod support;
mod upgrade;
