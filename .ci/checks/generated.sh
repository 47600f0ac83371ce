# The committed JSON Schemas and the TypeScript and Python types are those that follow from the library's types.
CARGO_PROFILE_DEV_OPT_LEVEL=0 cargo run --quiet --locked -p generate -- --check
