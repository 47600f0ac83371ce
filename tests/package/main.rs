//! Archives and booklets.

#[path = "../common/mod.rs"]
mod common;

mod forge;
mod reading;
mod writing;
