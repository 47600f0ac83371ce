//! Archives and booklets.

#[path = "../common/mod.rs"]
mod common;

mod booklets;
mod forge;
mod inputs;
mod outside;
mod packaging;
mod packs;
mod printing;
mod reading;
mod unpacking;
mod writing;
