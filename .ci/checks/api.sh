# The public API is the one listed, and each item of it is documented, with links that lead somewhere.
cargo fmt --manifest-path tools/api/Cargo.toml --check
cargo clippy --quiet --locked --manifest-path tools/api/Cargo.toml --target-dir target/api -- -D warnings
RUSTDOCFLAGS=-Dwarnings bash tools/api/list.sh > target/public-api.txt
diff -u public-api.txt target/public-api.txt || {
    echo "The public API has changed. Lines may be added, never changed or removed: see docs/architecture.md."
    exit 1
}
