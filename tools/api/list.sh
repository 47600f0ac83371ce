#!/usr/bin/env bash
# Prints the library's public API. To accept a change: bash tools/api/list.sh > public-api.txt
set -euo pipefail
cd "$(dirname "$0")/../.."
# A folder of its own, since a change of RUSTC_BOOTSTRAP makes cargo build everything again.
export CARGO_TARGET_DIR=$PWD/target/api

# rustdoc's JSON is unstable, so a new Rust may need a new version of the public-api crate.
RUSTC_BOOTSTRAP=parlour cargo rustdoc --quiet --locked --lib -- -Zunstable-options --output-format json
cargo run --quiet --locked --manifest-path tools/api/Cargo.toml -- "$CARGO_TARGET_DIR/doc/parlour.json"
