#!/usr/bin/env bash
# Builds the package into dist/. With nothing changed it takes a second or two.
set -euo pipefail
cd "$(dirname "$0")"

. ./toolchain.sh
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund

flags=(
    -Ctarget-feature=+simd128
    # A panic is a bare trap, so a module holds no messages or paths for it.
    -Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none
    # All is compiled for size, except the loops of checking that the library marks.
    --cfg=small_build "-Zcrate-attr=feature(optimize_attribute)" -Aduplicate_features -Aunused_features
    # The zip crate wants randomness for encrypted archives, which parlour never makes.
    '--cfg=getrandom_backend="unsupported"'
)
for module in packs games; do
    # Optimising the link for speed changes only the marked functions. That is why src/bin/ holds nothing else.
    RUSTC_BOOTSTRAP=1 CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f'; echo "${flags[*]}") \
        cargo rustc --release --bin $module --manifest-path rust/Cargo.toml --target "$target" --target-dir rust/target \
        -Zbuild-std=std,panic_abort -Zbuild-std-features=optimize_for_size \
        -- -Copt-level=3 -Clink-arg=--compress-relocations
done

rm -rf dist
npx tsc -p .
cp "rust/target/$target/release/"{packs,games}.wasm dist/
cp ../../LICENSE-APACHE ../../LICENSE-MIT dist/
cp ../../assets/fonts/OFL.txt dist/LICENSE-FONTS
