# The server's own tests: hidden information, kills and limits. The web site's check then finds the server built.
cargo test --locked -p parlour-server
