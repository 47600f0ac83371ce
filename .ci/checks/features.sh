# Each feature builds alone, and so do none, and `deck` and `scores` with only those that they need.
for feature in "" cli store parallel print draw package workbook deck games cli,deck cli,games; do
    cargo clippy --locked --quiet --no-default-features --features "$feature" -- -D warnings
done
