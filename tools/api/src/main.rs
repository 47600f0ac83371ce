//! Prints each public item in the rustdoc JSON file that its argument names, one a line.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let json = std::env::args_os().nth(1).ok_or("name a JSON file written by rustdoc")?;
    // Auto traits stay in, since losing `Send` breaks callers. Blanket impls follow from the rest.
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    api.items().for_each(|item| println!("{item}"));
    Ok(())
}
