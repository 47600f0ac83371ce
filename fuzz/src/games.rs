//! Game records and the progress file.

use parlour::games::fourdigits::FourDigits;
use parlour::games::pig::Pig;
use parlour::games::planefight::PlaneFight;
use parlour::games::sudoku::{Progress, Sudoku};
use parlour::games::tralihs::Tralihs;
use parlour::games::{self, Game};
use parlour::sudoku::Grid;
use serde_json::Value;

use crate::support::accepted;

pub fn record(bytes: &[u8]) {
    let Some(replay) = accepted(games::verify(bytes)) else { return };
    assert_eq!(games::verify(replay.record.as_bytes()).unwrap(), replay);
    match replay.game {
        FourDigits::NAME => play_on(FourDigits::replay(bytes).unwrap()),
        // An unfinished sheet cannot be played on.
        Pig::NAME => accepted(Pig::replay(bytes)).into_iter().for_each(play_on),
        PlaneFight::NAME => play_on(PlaneFight::replay(bytes).unwrap()),
        Sudoku::NAME => play_on(Sudoku::replay(bytes).unwrap()),
        _ => play_on(Tralihs::replay(bytes).unwrap()),
    }
}

/// A game that was loaded can be shown, played on, and saved again.
fn play_on<G: Game>(mut game: G) {
    assert_eq!(game.turn().is_none(), game.outcome().is_some());
    let Some(seat) = game.turn() else { return };
    let action = game.legal_moves(seat).pop().expect("an unfinished game has a move");
    assert!(game.play(seat, action).is_ok(), "a legal move is refused");
    assert_eq!(G::replay(game.record().as_bytes()).unwrap().view(seat), game.view(seat));
}

pub fn progress(bytes: &[u8]) {
    let Some(progress) = accepted(Progress::from_bytes(bytes)) else { return };
    let written = progress.to_bytes();
    assert_eq!(Progress::from_bytes(&written).unwrap().to_bytes(), written);
    let file: Value = serde_json::from_slice(&written).unwrap();
    let puzzle = |pack: &Value| pack["game"]["puzzle"].as_str().unwrap().parse().unwrap();
    let puzzles: Vec<Grid> = file["packs"].as_array().unwrap().iter().map(puzzle).collect();
    for (pack, _) in progress.packs() {
        if let Some(resumed) = accepted(progress.resume(pack, &puzzles)) {
            play_on(resumed.expect("its puzzle is there").1);
        }
    }
}
