//! `generator MODULE.wasm FOLDER` does the work of the `wasm-bindgen` command, and builds in far less time.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: generator MODULE.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).bundler(true)?.typescript(true).demangle(false).remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
