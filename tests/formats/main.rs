//! Reading and writing other people's formats, and the verbs `convert`, `add` and `build`.

#[path = "../common/mod.rs"]
mod common;

mod real_files;
mod samples;
