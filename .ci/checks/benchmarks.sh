# The benchmarks are outside the workspace, so nothing else notices when they stop compiling.
cargo fmt --manifest-path benchmarks/Cargo.toml --check
CARGO_TARGET_DIR=$PWD/target cargo clippy --quiet --manifest-path benchmarks/Cargo.toml --no-deps -- -D warnings
