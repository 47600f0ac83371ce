# The fuzz targets are outside the workspace, so nothing else notices when they stop compiling.
cargo fmt --manifest-path fuzz/Cargo.toml --check
CARGO_TARGET_DIR=$PWD/target cargo clippy --quiet --manifest-path fuzz/Cargo.toml --no-default-features --no-deps -- -D warnings
