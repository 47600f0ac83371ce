#!/usr/bin/env bash
# Builds the package into dist/. Arguments go to cargo.
set -euo pipefail
cd "$(dirname "$0")"

. ./toolchain.sh
[ -d node_modules ] || npm ci --no-audit --no-fund
module=rust/target/$target/release/parlour_wasm.wasm

cargo fetch --quiet --manifest-path rust/Cargo.toml --target "$target"

# The remapping keeps this machine's paths out of the module's panic messages.
flags=(-Ctarget-feature=+simd128 "--remap-path-prefix=$(cd ../.. && pwd)=parlour")
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags+=("--remap-path-prefix=$registry=crates")
done
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f'; echo "${flags[*]}") \
    cargo build --release --manifest-path rust/Cargo.toml --target "$target" --target-dir rust/target "$@"

if [ "$module" -nt "$module.small" ]; then
    npx wasm-opt -Os --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int \
        "$module" -o "$module.new"
    mv "$module.new" "$module.small"
fi

rm -rf dist
npx tsc -p .
cp "$module.small" dist/parlour.wasm
cp ../../LICENSE-APACHE ../../LICENSE-MIT dist/
cp ../../assets/fonts/OFL.txt dist/LICENSE-FONTS
