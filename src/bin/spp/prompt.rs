//! `spp add` on a terminal: a puzzle at a time, each answered and saved at once.

use std::io::{self, BufRead, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use parlour::Result;
use parlour::diagnostic::{Code, Diagnostic};
use parlour::formats::{Entry, ReadOptions, Reader, Typed, Typing};
use parlour::publish::{self, AddOptions, Input, Wanted};
use parlour::spp::Puzzle;
use parlour::store::{self, Inputs};
use parlour::sudoku::{self, Cell, Grid};
use parlour::words::{count, number, shell_word};

use crate::common::console::{Console, Status};
use crate::common::render;
use crate::common::style::{BAD, FAINT, GOOD, PLAIN, STRONG, paint};

/// A line that comes sooner was pasted with the last one, and a prompt would land in the middle of the paste.
const PASTE_GAP: Duration = Duration::from_millis(30);

pub fn run(path: &Path, mut options: AddOptions, console: &mut Console) -> Result<Status> {
    let encoding = std::mem::take(&mut options.encoding);
    options.numbers_as_in_pack = true;
    let (pack, mut total) = (shell_word(path), puzzles_in(path)?);
    let state = if total == 0 { "is new".to_owned() } else { format!("holds {}", count(total, "puzzle")) };
    console.notice(format!(
        "{} {state}.\nType or paste a puzzle, as one line or nine rows, with . or 0 for an empty cell.\n{}",
        paint(STRONG, &pack),
        paint(FAINT, "`undo` takes a row back, `clear` starts the grid again, `done` or Ctrl-D ends."),
    ));
    let (mut typing, mut added, lines) = (Typing::default(), 0, typed_lines());
    loop {
        let line = lines.recv_timeout(PASTE_GAP).or_else(|_| {
            let prompt = match typing.rows() {
                0 => format!("#{}>", total + 1),
                rows => format!("row {}>", rows + 1),
            };
            let _ = write!(io::stderr(), "{prompt:>8} ");
            lines.recv()
        });
        let Ok(line) = line else {
            console.complain("");
            break;
        };
        let line = line?;
        let line = encoding.decode(&line).0;
        match line.trim().to_lowercase().as_str() {
            "done" | "quit" | "exit" | "q" => break,
            "undo" => typing.undo(),
            "clear" => typing = Typing::default(),
            _ => match typing.push(line.trim_end_matches(['\r', '\n'])) {
                Typed::Whole(text) => {
                    let (more, now) = save(path, &options, &text, console)?;
                    (added, total) = (added + more, now.unwrap_or(total));
                }
                Typed::Faulty(fault) => {
                    console.complain(format!("{}; type it again", paint(BAD, &fault.message)))
                }
                Typed::Words => {
                    console.notice(paint(FAINT, "That is neither a row of nine cells nor a puzzle of 81."))
                }
                Typed::Taken => {}
            },
        }
    }
    if typing.rows() > 0 {
        console.warn(format!("the last grid had only {}, and was not added", count(typing.rows(), "row")));
    }
    console.line(format!("Added {} to {pack}, which holds {}.", count(added, "puzzle"), number(total)))?;
    Ok(Status::Done)
}

fn puzzles_in(pack: &Path) -> Result<u64> {
    let inputs = Inputs::find(&[pack], Wanted::Packs, None);
    match publish::info(&inputs, &ReadOptions::default(), |_| Ok(())) {
        Err(error) if inputs.size() == Some(0) || error.is_any(&[Code::NotFound, Code::NoPuzzles]) => Ok(0),
        overview => Ok(overview?.puzzles),
    }
}

/// Standard input, read on a thread of its own so that it can be asked whether a line is waiting.
fn typed_lines() -> Receiver<io::Result<Vec<u8>>> {
    let (sender, lines) = mpsc::sync_channel(0);
    thread::spawn(move || io::stdin().lock().split(b'\n').try_for_each(|line| sender.send(line)));
    lines
}

/// Adds what `text` holds. Gives the number added, and the pack's size if it was saved.
fn save(pack: &Path, options: &AddOptions, text: &str, console: &mut Console) -> Result<(u64, Option<u64>)> {
    console.complain("");
    let added = store::add_puzzles(pack, &[Input::bytes("the typed text", text)], options, |problem| {
        explain(problem.diagnostic, text, console);
        Ok(())
    });
    let added = match added {
        Err(error) if error.is_any(&[Code::InvalidPuzzles, Code::NoPuzzles]) => {
            console.complain("Not added.\n");
            return Ok((0, None));
        }
        added => added?,
    };
    for (number, puzzle) in (added.puzzles - added.added + 1..).zip(&added.new) {
        let (grid, saved) = (drawn(&puzzle.grid, &[]), paint(GOOD, "Saved"));
        console.notice(format!("{grid}\n{saved} {}\n", described(number, puzzle)));
    }
    Ok((added.added, Some(added.puzzles)))
}

/// Shows an error on the grid, where the text is one: a line and column mean little here.
fn explain(mut problem: Diagnostic, text: &str, console: &mut Console) {
    let entries: Vec<Entry> = Reader::new(text.as_bytes()).into_iter().flatten().flatten().collect();
    if let ([Entry::Puzzle(found)], true) = (&entries[..], problem.is_error()) {
        console.complain(drawn(&found.puzzle.grid, &problem.cells));
        problem.excerpt = None;
    }
    console.complain(render::diagnostic(None, &problem));
}

/// The grid, with brackets around the `marked` cells.
fn drawn(grid: &Grid, marked: &[u8]) -> String {
    let mut text = String::new();
    for cell in Cell::all() {
        let sign = grid.get(cell).map_or('.'.to_string(), |digit| digit.to_string());
        text += match cell.index() {
            0 => "  ",
            27 | 54 => "\n  ---------+---------+---------\n  ",
            index if index % 9 == 0 => "\n  ",
            index if index % 3 == 0 => "|",
            _ => "",
        };
        text += &match marked.contains(&(cell.index() as u8)) {
            true => paint(BAD, format_args!("[{sign}]")),
            false => paint(if grid.get(cell).is_some() { PLAIN } else { FAINT }, format_args!(" {sign} ")),
        };
    }
    text
}

fn described(number: u64, puzzle: &Puzzle) -> String {
    let mut text = format!("as puzzle {number}: {}, one solution", count(puzzle.grid.clues(), "clue"));
    if let Some(rating) = puzzle.rating {
        text += &format!(", under rating {rating}");
    }
    match sudoku::rate(&puzzle.grid)
        .ok()
        .map(|grade| grade.rating)
        .filter(|&ours| Some(ours) != puzzle.rating)
    {
        Some(ours) => format!("{text}; `spp rate` gives it {ours}."),
        None => text + ".",
    }
}
