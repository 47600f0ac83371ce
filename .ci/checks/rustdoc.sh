# Each public item is documented, with links that lead somewhere.
RUSTDOCFLAGS=-Dwarnings cargo doc --quiet --locked --no-deps --lib
