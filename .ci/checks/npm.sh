# Builds, lints and tests the npm package. The web site's check then finds it built.
cd bindings/wasm
cargo fmt --manifest-path rust/Cargo.toml --check -p parlour-wasm -p generator
(. ./toolchain.sh && cargo_wasm clippy --quiet --locked --release -- -D warnings)
npm run lint
npm test
