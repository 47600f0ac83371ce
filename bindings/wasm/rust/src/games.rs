//! The rules engines, and Sudoku's progress file.

use parlour::games::fourdigits::FourDigits;
use parlour::games::pig::{self, Pig};
use parlour::games::planefight::{self, PlaneFight};
use parlour::games::sudoku::{Progress, Sudoku};
use parlour::games::tralihs::Tralihs;
use parlour::games::{Game, Seat, verify};
use parlour::sudoku::Grid;

use crate::json::{Failure, Json, Result};
use crate::objects;
use crate::request::Request;

pub fn run(verb: &str, request: &Request) -> Result<Json> {
    Ok(match verb {
        "verify" => Json::of(&verify(&request.bytes("record")?)?),
        "pig-options" => Json::of(&pig::Options::default()),
        "planefight-options" => Json::of(&planefight::Options::default()),
        _ => return request.unknown_job(),
    })
}

pub fn run_on_game(verb: &str, request: &Request) -> Result<Json> {
    match &*request.get::<String>("name")? {
        FourDigits::NAME => run_on::<FourDigits>(verb, request),
        Pig::NAME => run_on::<Pig>(verb, request),
        PlaneFight::NAME => run_on::<PlaneFight>(verb, request),
        Sudoku::NAME => run_on::<Sudoku>(verb, request),
        Tralihs::NAME => run_on::<Tralihs>(verb, request),
        name => Err(Failure::bad_argument(&format!("there are no rules for a game called `{name}`"))),
    }
}

fn run_on<G: Game + 'static>(verb: &str, request: &Request) -> Result<Json> {
    match verb {
        "start" => Ok(objects::keep(G::start(request.get("setup")?)?)),
        "resume" => Ok(objects::keep(G::replay(&request.bytes("record")?)?)),
        _ => play(&mut *request.object::<G>("handle")?.borrow_mut(), verb, request),
    }
}

fn play<G: Game>(game: &mut G, verb: &str, request: &Request) -> Result<Json> {
    let seat = || request.get::<Seat>("seat");
    Ok(match verb {
        "seats" => Json::of(game.seats()),
        "turn" => Json::of(&game.turn()),
        "view" => Json::of(&game.view(seat()?)),
        "legal-moves" => Json::of(&game.legal_moves(seat()?)),
        "play" => Json::of(&game.play(seat()?, request.get("move")?).map_err(Into::<parlour::Error>::into)?),
        "computer-move" => Json::of(&G::computer_move(&game.view(seat()?), request.get("seed")?)),
        "set-clock" => {
            game.set_clock(request.get("milliseconds")?);
            Json::null()
        }
        "outcome" => Json::of(&game.outcome()),
        "record" => Json::of(&game.record()),
        _ => return request.unknown_job(),
    })
}

pub fn run_on_progress(verb: &str, request: &Request) -> Result<Json> {
    let progress = || request.object::<Progress>("handle");
    let pack = || request.get::<String>("pack");
    Ok(match verb {
        "create" => objects::keep(Progress::default()),
        "read" => objects::keep(Progress::from_bytes(&request.bytes("source")?)?),
        "bytes" => Json::file(&progress()?.borrow().to_bytes()),
        "packs" => Json::list(progress()?.borrow().packs().map(|bookmark| Json::of(&bookmark))),
        "remember" => {
            let game = request.object::<Sudoku>("game")?;
            progress()?.borrow_mut().remember(&pack()?, request.get("number")?, &game.borrow());
            Json::null()
        }
        "resume" => match progress()?.borrow().resume(&pack()?, &request.get::<Vec<Grid>>("puzzles")?)? {
            Some((number, game)) => Json::list([Json::of(&number), objects::keep(game)]),
            None => Json::null(),
        },
        _ => return request.unknown_job(),
    })
}
