# The committed JSON Schemas and TypeScript types are those that follow from the library's types.
cargo run --quiet --locked -p generate -- --check
