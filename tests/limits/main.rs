//! The three commands at the limits of their input, and on a machine that lets them down.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
#[cfg(target_arch = "x86_64")]
#[path = "../common/kill.rs"]
mod kill;

mod capped;
mod force;
mod mishaps;
mod odd_shapes;
mod refusals;
mod workshop;

const PUZZLE: &str = "7.9....4.......813...516.......7.291...321...421.5.......295...162.......3....4.8";
