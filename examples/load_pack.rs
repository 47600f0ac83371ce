//! Loads a pack, and shows its first puzzle with a hint.
//!
//!     cargo run --example load_pack fixtures/spp/v1/valid/Credited-Easy.spp

use std::error::Error;
use std::fs::File;
use std::process::ExitCode;

use parlour::spp::{Pack, Property};
use parlour::sudoku::{self, Grid, Hint};

fn show(path: &str) -> Result<(), Box<dyn Error>> {
    let pack = Pack::read(File::open(path)?)?;
    let title = pack.credits.first(Property::Title).unwrap_or(path);
    let puzzle = &pack.puzzles.first().ok_or("the pack has no puzzle")?.grid;

    let grade = sudoku::rate(puzzle)?;
    println!("{title}: puzzle 1 of {}, rated {}\n{puzzle:#}", pack.puzzles.len(), grade.rating);

    let entered = Grid::EMPTY;
    if let Hint::Next { steps } = sudoku::hint(puzzle, &entered)? {
        for step in steps {
            println!("Hint: {step}");
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let Some(path) = std::env::args().nth(1) else {
        eprintln!("usage: load_pack PACK");
        return ExitCode::from(2);
    };
    if let Err(error) = show(&path) {
        eprintln!("{path}: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
