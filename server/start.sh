#!/usr/bin/env bash
# Builds the site and the server, and starts the server with any flags that are given.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

npm --prefix "$root/web" run --silent build
exec cargo run --release --locked --manifest-path "$root/server/Cargo.toml" -- --site "$root/web/dist" "$@"
