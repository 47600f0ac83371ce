# The examples do what they say, and the commands take the files that they write.
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cargo build --quiet --locked --examples --bins
built=${CARGO_TARGET_DIR:-target}/debug

"$built/examples/load_pack" fixtures/spp/v1/valid/Credited-Easy.spp > "$folder/shown"
grep -F 'Café & Crumbs: puzzle 1 of 2' "$folder/shown"
grep '^Hint: ' "$folder/shown"

for _ in 1 2; do
    "$built/examples/swap" "$folder" | grep -E '^Ann gave [0-9-]{4} and got [0-9-]{4}$'
done
"$built/deck" show --json "$folder/bob.deck" | grep -oE '"swaps": ?2'

"$built/examples/high_scores" "$folder/comet.json" Ann 300 > /dev/null
"$built/examples/high_scores" "$folder/comet.json" Bo 450 | grep -E '^>  1\. Bo +450$'
"$built/scores" show "$folder/comet.json" | grep -E 'Ann +300'

# The manifest and the Rust programs of docs/embedding.md make a crate with nothing else.
mkdir -p "$folder/game/src/bin"
awk -v game="$folder/game" '
    /^```/ { file = $0 == "```toml" ? "Cargo.toml" : $0 == "```rust" ? "src/bin/line" NR ".rs" : ""; next }
    file { print > (game "/" file) }' docs/embedding.md
ln -s "$PWD" "$folder/parlour"
cp Cargo.lock "$folder/game"
CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target} cargo check --quiet --manifest-path "$folder/game/Cargo.toml"
