#!/usr/bin/env bash
# Builds the site and the server, and starts the server with any flags that are given.
set -euo pipefail
root=$(CDPATH= cd "$(dirname "$0")/.." && pwd)

# Not --silent: the `npm ci` that the build starts would inherit that, and fail without a word.
(cd "$root/web" && npm run build)
exec cargo run --release --locked --manifest-path "$root/server/Cargo.toml" -- --site "$root/web/dist" "$@"
