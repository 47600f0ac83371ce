# Each feature builds alone, and so does none.
for feature in "" cli store parallel print package deck games; do
    cargo check --locked --quiet --no-default-features --features "$feature"
done
