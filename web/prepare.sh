#!/usr/bin/env bash
# Installs and builds whatever the site needs and lacks.
set -euo pipefail
cd "$(dirname "$0")"

[ -d ../bindings/wasm/dist ] || echo "Building the WebAssembly package. The first time takes a few minutes."
bash ../bindings/wasm/build.sh
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
