//! The entry point of `games.wasm`.

#![no_main]

#[unsafe(no_mangle)]
pub extern "C" fn run() {
    parlour_wasm::run_games();
}
