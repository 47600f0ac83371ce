//! Packs: reading, checking and rewriting them, through the library and through `spp`.

#[path = "../common/mod.rs"]
mod common;

mod commands;
mod credits;
mod diff;
mod editing;
mod explain;
mod findings;
mod fixing;
mod keeping;
mod limits;
mod lsp;
mod messages;
mod outside;
mod reading;
mod rewriting;
mod rows;
mod rules;
mod samples;
mod slips;
mod well_formed;
