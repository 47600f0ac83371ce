//! `spp show`.

use std::path::PathBuf;

use serde_json::json;

use crate::common::console::{Console, Status};
use crate::common::style::{FAINT, PLAIN, STRONG, paint};
use crate::common::{files, table};
use crate::flags::Text;
use crate::pack_file::{credit_rows, failure};
use parlour::spp::why_invalid;
use parlour::spp::{Puzzle, Reader, no_such_puzzle};
use parlour::sudoku::{Cell, Grid, Solver};
use parlour::words::count;
use parlour::{Error, Result};

/// Show one puzzle of a pack as a grid
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spp show Acme-Easy.spp 2 --solution")]
pub struct Show {
    /// The pack, or - for standard input
    pack: PathBuf,
    /// The puzzle's number, from 1
    #[arg(value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    number: u64,
    /// Show its solution too
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    text: Text,
    /// Every verb that solves takes it, though one puzzle needs one thread
    #[arg(long, value_name = "N", hide = true)]
    threads: Option<u16>,
}

impl Show {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let (puzzle, puzzles) = self.find().map_err(|error| failure(error, &self.pack))?;
        let rating = puzzle
            .rating
            .map_or("no rating".to_owned(), |rating| format!("rating {rating} ({})", rating.name()));
        let title = paint(STRONG, format!("Puzzle {} of {puzzles}", self.number));
        console.line(format!("{title}: {rating}, {}", count(puzzle.grid.clues(), "clue")))?;
        table::lines(&[], &credit_rows(&puzzle.credits).collect::<Vec<_>>())
            .iter()
            .try_for_each(|line| console.line(line))?;
        console.line(format!("\n{}", drawn(&puzzle.grid, &puzzle.grid)))?;

        let mut fields = json!({ "number": self.number, "puzzle": puzzle.grid, "rating": puzzle.rating, "clues": puzzle.grid.clues(), "credits": puzzle.credits });
        if self.solution {
            let solution = self.solve(&puzzle.grid)?;
            console.line(format!("\n{}\n\n{}", paint(STRONG, "Solution"), drawn(&solution, &puzzle.grid)))?;
            fields["solution"] = json!(solution);
        }
        console.json(true, fields)?;
        Ok(Status::Done)
    }

    /// The puzzle, and how many the pack holds. A fault in another puzzle does not matter here.
    fn find(&self) -> Result<(Puzzle, u64)> {
        let mut reader = Reader::with_encoding(files::open(&self.pack)?, self.text.encoding);
        let (mut wanted, mut puzzles) = (None, 0);
        while let Some(item) = reader.next() {
            match item {
                Ok(puzzle) if reader.number() == self.number => wanted = Some(puzzle),
                Ok(_) => {}
                Err(error) => {
                    puzzles = error.diagnostic().puzzle.filter(|&other| other != self.number).ok_or(error)?
                }
            }
            puzzles = puzzles.max(reader.number());
        }
        let mut puzzle = wanted.ok_or_else(|| no_such_puzzle(self.number, puzzles))?;
        puzzle.credits = reader.puzzle_credits().remove(&self.number).unwrap_or_default();
        Ok((puzzle, puzzles))
    }

    fn solve(&self, grid: &Grid) -> Result<Grid> {
        let solver = Solver::new();
        match why_invalid(&solver, grid, solver.check(grid), self.number).into_iter().next() {
            Some(fault) => Err(Error::from(fault.diagnostic).in_file(files::name(&self.pack))),
            None => Ok(solver.solve(grid).unwrap_or(*grid)),
        }
    }
}

/// `grid` in nine rows, with the `clues` strong.
fn drawn(grid: &Grid, clues: &Grid) -> String {
    let mut cells = Cell::all();
    let paint_character = |character: char| match character {
        '.' | '1'..='9' => paint(
            if cells.next().and_then(|cell| clues.get(cell)).is_some() { STRONG } else { PLAIN },
            character,
        ),
        '|' | '-' | '+' => paint(FAINT, character),
        _ => character.to_string(),
    };
    format!("{grid:#}").chars().map(paint_character).collect()
}
