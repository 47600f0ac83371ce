//! The entry point of `packs.wasm`.

#![no_main]

#[unsafe(no_mangle)]
pub extern "C" fn run() {
    parlour_wasm::run_packs();
}
