//! `games.wasm`: decks, games and scores.

mod context;
mod deck;
mod decks;
mod games;
mod scores;

fn main() {
    parlour_wasm::report_panics();
}
