//! `packs.wasm`: packs, Sudoku and archives.

mod archives;
mod packs;
mod sudoku;

fn main() {
    parlour_wasm::report_panics();
}
