#!/usr/bin/env bash
# Installs and builds whatever the site needs and lacks.
set -euo pipefail
cd "$(dirname "$0")"

package=../bindings/wasm
module=$package/dist/parlour.wasm

if [ ! -f "$module" ] || [ -n "$(find ../src "$package/src" "$package/rust/src" -type f -newer "$module")" ]; then
    echo "Building the WebAssembly package. The first time takes a few minutes."
    (cd "$package" && npm ci --no-audit --no-fund && npm run build)
fi

[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
