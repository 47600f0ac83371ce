//! Where the commands and the outside data are.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the benchmarks are inside the project")
}

/// `spp`, `deck` or `scores`, as `cargo build --release` last left it.
pub fn release_command(name: &str) -> Command {
    let target = env::var_os("CARGO_TARGET_DIR").map_or_else(|| project().join("target"), PathBuf::from);
    let program = target.join("release").join(name);
    let found = program.canonicalize();
    Command::new(
        found.unwrap_or_else(|_| panic!("{} is missing: run `cargo build --release`", program.display())),
    )
}

/// A file under the outside data folder, such as `data/puzzles/top1465.txt`.
pub fn shared_file(relative: &str) -> PathBuf {
    let path = project().join("../shared").join(relative);
    assert!(path.exists(), "{} is missing", path.display());
    path
}
