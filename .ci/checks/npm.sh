# Builds, lints and tests the npm package. The web site's check then finds it built.
crate=(--manifest-path bindings/wasm/rust/Cargo.toml)
cargo fmt "${crate[@]}" --check -p parlour-wasm -p encoding_rs -p unicode-normalization
CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target} cargo clippy "${crate[@]}" --quiet --locked --workspace -- -D warnings
cd bindings/wasm
npm run lint
npm test
