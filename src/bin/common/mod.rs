//! What the three commands share. Each compiles this as a module of its own, and uses a part of it.

#![allow(dead_code)]

#[macro_use]
mod options;

pub mod batch;
pub mod choice;
pub mod console;
pub mod diagnostics;
pub mod files;
pub mod hints;
pub mod launch;
pub mod manual;
pub mod progress;
pub mod render;
#[cfg(feature = "deck")]
pub mod settings;
pub mod style;
pub mod system;
pub mod table;
