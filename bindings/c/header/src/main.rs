//! Prints the header that the binding's source calls for.

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(here.join("cbindgen.toml"))?;
    let source = here.join("../src/lib.rs");
    let mut header = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src(source).generate()?.write(&mut header);
    // cbindgen takes the C spelling of `Text` for a name, so it misplaces a space and a `const`.
    let header = String::from_utf8(header)?
        .replace("const char * ", "const char *")
        .replace("const const char **", "const char *const *");
    Ok(io::stdout().write_all(header.as_bytes())?)
}
