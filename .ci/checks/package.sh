# The archive that `cargo package` makes holds all that the library and the commands need.
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cargo package --quiet --locked --allow-dirty --no-verify
# Fresh dates, or cargo would take an earlier result for this one.
tar --touch -xzf target/package/parlour-*.crate -C "$folder" --strip-components 1
cargo check --quiet --locked --manifest-path "$folder/Cargo.toml" --target-dir target
