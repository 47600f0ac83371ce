//! Solving, rating and hints.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use parlour::sudoku::{self, Cell, Digit, Solver};

use crate::arguments::{Text, required};
use crate::error::{Error, Failure, Result, produce, unmapped};
use crate::results::{Arena, free, inline, publish};

/// A puzzle, a solution, or anything between.
#[repr(C)]
pub struct Grid {
    /// Row by row: a digit from 1 to 9, or 0 for an empty cell.
    pub cells: [u8; 81],
}

impl From<sudoku::Grid> for Grid {
    fn from(grid: sudoku::Grid) -> Self {
        let mut cells = [0; 81];
        for cell in Cell::all() {
            cells[cell.index()] = grid.get(cell).map_or(0, Digit::get);
        }
        Self { cells }
    }
}

fn checked(given: Option<&Grid>, name: &str) -> Result<sudoku::Grid> {
    let mut grid = sudoku::Grid::EMPTY;
    for (cell, value) in Cell::all().zip(required(given, name)?.cells) {
        if value > 9 {
            let message = format!("{cell} of `{name}` holds {value}, not a number from 0 to 9");
            return Err(Failure::bad_argument(message));
        }
        grid.set(cell, Digit::new(value));
    }
    Ok(grid)
}

/// Reads 81 characters, with `.` or `0` for an empty cell. There is nothing to free.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_grid_parse(text: Text, out: Option<&mut MaybeUninit<Grid>>) -> *mut Error {
    produce(out, || Ok(text.required("text")?.parse::<sudoku::Grid>()?.into()))
}

/// The first two solutions of a puzzle.
#[repr(C)]
pub struct Solutions {
    /// 1 for a valid puzzle, 0 if it has no solution, 2 if it has two or more.
    pub count: usize,
    /// Those past `count` are empty.
    pub grids: [Grid; 2],
}

/// Solves a puzzle. Having no solution, or several, is no failure: see `out->count`. There is nothing to free.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_solve(
    puzzle: Option<&Grid>,
    out: Option<&mut MaybeUninit<Solutions>>,
) -> *mut Error {
    produce(out, || {
        let found = Solver::new().solutions(&checked(puzzle, "puzzle")?);
        let grids = [0, 1].map(|index| found.get(index).copied().unwrap_or(sudoku::Grid::EMPTY).into());
        Ok(Solutions { count: found.len(), grids })
    })
}

/// How hard a puzzle is.
#[repr(C)]
pub struct Grade {
    /// From 1 to 10.
    pub rating: u8,
    /// Its hardest step, on Sudoku Explainer's scale.
    pub ladder: f64,
    /// An estimate of the seconds that a person takes.
    pub effort: f64,
    /// The technique of that step, such as "hidden single".
    pub hardest: [c_char; 48],
}

/// Rates a puzzle. It fails with "clue-clash", "no-solution" or "multiple-solutions" unless the puzzle is valid.
/// There is nothing to free.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_rate(puzzle: Option<&Grid>, out: Option<&mut MaybeUninit<Grade>>) -> *mut Error {
    produce(out, || {
        let sudoku::Grade { rating, ladder, effort, hardest, .. } =
            sudoku::rate(&checked(puzzle, "puzzle")?)?;
        Ok(Grade { rating: rating.get(), ladder, effort, hardest: inline(hardest) })
    })
}

/// A digit in a cell.
#[repr(C)]
pub struct Candidate {
    /// From 0 to 80.
    pub cell: u8,
    pub digit: u8,
}

/// One deduction.
#[repr(C)]
pub struct Step {
    /// Such as "X-wing".
    pub technique: *const c_char,
    /// The reason and the result, in English.
    pub text: *const c_char,
    /// How hard it is, on Sudoku Explainer's scale.
    pub ladder: f64,
    /// The digits that it places.
    pub placements: *const Candidate,
    pub placement_count: usize,
    /// The candidates that it removes, apart from those that a placed digit rules out.
    pub eliminations: *const Candidate,
    pub elimination_count: usize,
    /// The cells of the pattern, to light up.
    pub cells: *const u8,
    pub cell_count: usize,
}

fn index(cell: &Cell) -> u8 {
    cell.index() as u8
}

impl Step {
    fn new(step: &sudoku::Step, arena: &Arena) -> Self {
        let candidate = |it: &sudoku::Candidate| Candidate { cell: index(&it.cell), digit: it.digit.get() };
        Self {
            technique: arena.text(step.technique),
            text: arena.text(&step.text),
            ladder: step.ladder,
            placements: arena.list(step.placements.iter().map(candidate)),
            placement_count: step.placements.len(),
            eliminations: arena.list(step.eliminations.iter().map(candidate)),
            elimination_count: step.eliminations.len(),
            cells: arena.list(step.cells.iter().map(index)),
            cell_count: step.cells.len(),
        }
    }
}

/// What to tell a player who asks for help: the mistakes, or else the steps. With neither, the grid is solved.
#[repr(C)]
pub struct Hint {
    /// The cells that hold a wrong digit.
    pub mistakes: *const u8,
    pub mistake_count: usize,
    /// The way to the next digit. The last step places it, and any before remove candidates.
    pub steps: *const Step,
    pub step_count: usize,
}

/// A hint for a player of `puzzle` who has entered the digits of `position`, which may repeat the clues. It fails
/// as parlour_rate does. You own `*out`.
#[must_use]
#[unsafe(no_mangle)]
pub extern "C" fn parlour_hint(
    puzzle: Option<&Grid>,
    position: Option<&Grid>,
    out: Option<&mut MaybeUninit<*mut Hint>>,
) -> *mut Error {
    produce(out, || {
        let (mistakes, steps) =
            match sudoku::hint(&checked(puzzle, "puzzle")?, &checked(position, "position")?)? {
                sudoku::Hint::Mistakes { cells } => (cells, Vec::new()),
                sudoku::Hint::Next { steps } => (Vec::new(), steps),
                sudoku::Hint::Solved => (Vec::new(), Vec::new()),
                other => unmapped(other),
            };
        Ok(publish(|arena| Hint {
            mistakes: arena.list(mistakes.iter().map(index)),
            mistake_count: mistakes.len(),
            steps: arena.list(steps.iter().map(|step| Step::new(step, arena))),
            step_count: steps.len(),
        }))
    })
}

/// Frees a hint with its steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlour_hint_free(hint: *mut Hint) {
    // SAFETY: it was made by `publish`, and the caller frees it once.
    unsafe { free(hint) }
}
