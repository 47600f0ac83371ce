use std::thread;

use parlour::games::sudoku::{Move, Progress, Refusal, Setup, Sudoku, View};
use parlour::games::{Game, Seat};
use parlour::store::{read_progress, save_progress};
use parlour::sudoku::{Cell, Digit, Grid, Solver};
use serde_json::{Value, json};

use crate::common::{Sandbox, project_file, schema_faults};
use crate::{PUZZLE, with};

fn puzzle() -> Grid {
    PUZZLE.parse().unwrap()
}

fn start() -> Sudoku {
    Sudoku::start(Setup::new(puzzle())).unwrap()
}

fn cell(index: usize) -> Cell {
    Cell::new(index).unwrap()
}

fn enter(index: usize, digit: u8) -> Move {
    Move::Enter { cell: cell(index), digit: Digit::new(digit).unwrap() }
}

fn mark(index: usize, digit: u8) -> Move {
    Move::Mark { cell: cell(index), digit: Digit::new(digit).unwrap() }
}

#[track_caller]
fn play(game: &mut Sudoku, action: Move) -> View {
    game.play(Seat::FIRST, action).unwrap();
    game.view(Seat::FIRST)
}

fn marks(view: &View, index: usize) -> String {
    view.cells[index].marks.iter().map(Digit::to_string).collect()
}

#[test]
fn clues_are_fixed_and_clashes_are_shown() {
    let mut game = start();
    for action in [enter(0, 1), mark(0, 1), Move::Erase { cell: cell(0) }] {
        assert_eq!(game.play(Seat::FIRST, action), Err(Refusal::CellIsClue { cell: cell(0) }));
    }
    let clashes = |view: View| (0..81).filter(|&index| view.cells[index].clash).collect::<Vec<_>>();
    assert_eq!(clashes(play(&mut game, enter(1, 7))), [0, 1]);
    assert_eq!(game.play(Seat::FIRST, mark(1, 5)), Err(Refusal::CellFilled { cell: cell(1) }));
    assert_eq!(clashes(play(&mut game, Move::Erase { cell: cell(1) })), [0; 0]);
}

#[test]
fn an_entry_rubs_out_marks_and_undo_brings_them_back() {
    let mut game = start();
    assert_eq!(game.play(Seat::FIRST, Move::Undo), Err(Refusal::NothingToUndo));
    let filled = play(&mut game, Move::FillMarks);
    assert_eq!([1, 10, 8].map(|index| marks(&filled, index)), ["158", "45", "256"]);
    let entered = play(&mut game, enter(1, 5));
    assert_eq!([1, 10, 8].map(|index| marks(&entered, index)), ["", "4", "26"]);
    assert_eq!(play(&mut game, Move::Undo).cells, filled.cells);
    assert_eq!(play(&mut game, Move::Redo), entered);
    play(&mut game, Move::Undo);
    assert_eq!(marks(&play(&mut game, mark(1, 8)), 1), "15");
    assert_eq!(game.play(Seat::FIRST, Move::Redo), Err(Refusal::NothingToRedo));
    assert_eq!(marks(&play(&mut game, Move::Erase { cell: cell(1) }), 1), "");
}

#[test]
fn hints_point_out_mistakes_and_lead_to_the_solution() {
    let mut game = start();
    play(&mut game, enter(1, 5));
    play(&mut game, Move::Hint);
    play(&mut game, mark(3, 8));
    let view = play(&mut game, Move::Hint);
    assert_eq!((view.hints, view.hint.unwrap().steps), (1, vec!["r1c2 is wrong.".to_owned()]));
    while game.turn().is_some() {
        let hint = play(&mut game, Move::Hint).hint.unwrap();
        assert!(!hint.steps.is_empty() && !hint.cells.is_empty());
        game.set_clock(61_250);
        assert_eq!(play(&mut game, hint.action).hint, None);
    }
    assert_eq!(
        game.outcome().unwrap().summary,
        format!("solved with {} hints in 61.3 s", 82 - puzzle().clues())
    );
    assert_eq!(game.play(Seat::FIRST, Move::Undo), Err(Refusal::GameOver));
}

#[test]
fn only_a_valid_puzzle_with_an_empty_cell_starts() {
    let code = |grid: Grid| Sudoku::start(Setup::new(grid)).unwrap_err().code();
    assert_eq!(code(Grid::EMPTY), "multiple-solutions");
    assert_eq!(code(PUZZLE.replacen('.', "7", 1).parse().unwrap()), "clue-clash");
    assert_eq!(code(Solver::new().solve(&puzzle()).unwrap()), "already-solved");
}

#[test]
fn progress_resumes_each_pack_even_after_it_was_reordered() {
    let mut game = start();
    game.set_clock(4000);
    let view = play(&mut game, enter(1, 1));
    let odd_name = "B\"ü[{\\";
    let mut progress = Progress::default();
    progress.remember("A", 9, &start());
    progress.remember(odd_name, 1, &start());
    progress.remember("A", 2, &game);
    assert_eq!(
        schema_faults("progress.schema.json", &serde_json::from_slice(&progress.to_bytes()).unwrap()),
        None
    );

    let progress = Progress::from_bytes(&progress.to_bytes()).unwrap();
    assert_eq!(progress.packs().collect::<Vec<_>>(), [("A", 2), (odd_name, 1)]);
    let resume = |pack, puzzles: &[Grid]| {
        progress.resume(pack, puzzles).unwrap().map(|(number, game)| (number, game.view(Seat::FIRST)))
    };
    assert_eq!(resume("A", &[puzzle(), puzzle()]), Some((2, view.clone())));
    assert_eq!(resume("A", &[Grid::EMPTY, Grid::EMPTY, puzzle()]), Some((3, view)));
    assert_eq!(resume("A", &[Grid::EMPTY; 3]), None);
    assert_eq!(resume("C", &[puzzle()]), None);
}

#[test]
fn the_frozen_progress_file_is_read_and_fits_its_schema() {
    let text = std::fs::read_to_string(project_file("fixtures/progress/v1/progress.json")).unwrap();
    let progress = Progress::from_bytes(text.as_bytes()).unwrap();
    let (number, game) = progress.resume("Starter-Easy", &[Grid::EMPTY, puzzle()]).unwrap().unwrap();
    assert_eq!((number, marks(&game.view(Seat::FIRST), 3)), (2, "8".to_owned()));
    assert_eq!(progress.to_bytes(), text.as_bytes());

    let file: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(schema_faults("progress.schema.json", &file), None);
    for (pointer, value) in [
        ("/extra", json!(1)),
        ("/version", json!(2)),
        ("/packs/0/number", json!("2")),
        ("/packs/0/game/puzzle", json!("7")),
    ] {
        let bad = with(&file, pointer, value);
        assert!(Progress::from_bytes(bad.to_string().as_bytes()).is_err(), "{pointer}");
        assert!(schema_faults("progress.schema.json", &bad).is_some(), "{pointer}");
    }
    let tampered = with(&file, "/packs/0/game/moves/0/cell", json!(0)).to_string();
    let refused = Progress::from_bytes(tampered.as_bytes()).unwrap().resume("Starter-Easy", &[puzzle()]);
    assert_eq!(refused.unwrap_err().code(), "illegal-move");
    assert_eq!(
        Progress::from_bytes(&vec![b' '; Progress::MAX_BYTES as usize + 1]).unwrap_err().code(),
        "limit-exceeded"
    );
}

#[test]
fn saving_progress_makes_its_folder_loses_no_pack_and_never_overwrites_a_damaged_file() {
    let sandbox = Sandbox::new();
    save_progress(sandbox.path("new/folder/progress.json"), "pack 1", 1, &start()).unwrap();
    assert_eq!(read_progress(sandbox.path("new/folder/progress.json")).unwrap().packs().count(), 1);

    let path = &sandbox.path("progress.json");
    assert_eq!(read_progress(path).unwrap().packs().count(), 0);
    thread::scope(|scope| {
        for pack in 1..=8 {
            scope.spawn(move || save_progress(path, &format!("pack {pack}"), pack, &start()).unwrap());
        }
    });
    assert_eq!(read_progress(path).unwrap().packs().count(), 8);

    let damaged = &sandbox.text("progress.json")[..200];
    sandbox.write("progress.json", damaged);
    assert_eq!(save_progress(path, "pack 1", 1, &start()).unwrap_err().code(), "cut-off");
    assert_eq!(sandbox.text("progress.json"), damaged);
}
