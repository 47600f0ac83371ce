//! Prints each public item in the rustdoc JSON file that its argument names, one a line.

use std::error::Error;

/// Traits that the compiler implements and no caller can name, or that none relies on. `Send` and `Sync` stay.
const UNPROMISED: [&str; 4] = ["Freeze for ", "Unpin for ", "UnwindSafe for ", "StructuralPartialEq for "];
/// The methods of derived traits, which say no more than their `impl` lines.
const IMPLIED: [&str; 8] =
    ["::clone(", "::cmp(", "::deserialize<", "::eq(", "::fmt(", "::hash<", "::partial_cmp(", "::serialize<"];

fn main() -> Result<(), Box<dyn Error>> {
    let json = std::env::args_os().nth(1).ok_or("name a JSON file written by rustdoc")?;
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    for line in api.items().map(ToString::to_string) {
        if !UNPROMISED.iter().chain(&IMPLIED).any(|part| line.contains(part)) {
            println!("{line}");
        }
    }
    Ok(())
}
