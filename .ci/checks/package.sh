# The archive that `cargo package` makes installs, and its commands do their jobs outside the checkout.
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cargo package --quiet --locked --allow-dirty --no-verify
mkdir "$folder/crate"
# Fresh dates, or cargo would take an earlier result for this one.
tar --touch -xzf target/package/parlour-*.crate -C "$folder/crate" --strip-components 1
CARGO_PROFILE_DEV_OPT_LEVEL=0 cargo install --quiet --locked --debug \
    --path "$folder/crate" --root "$folder" --target-dir target/installed

cd "$folder"
rm -r crate
export PARLOUR_HOME=$folder/settings
bin/spp generate --count 3 --rating 1 -o New-Easy.spp
bin/spp validate New-Easy.spp | grep 'valid (3 puzzles)'
bin/spp print New-Easy.spp -o booklet.pdf
bin/deck new -o ann.deck
bin/deck verify ann.deck
bin/scores new club.json --game 4digits
