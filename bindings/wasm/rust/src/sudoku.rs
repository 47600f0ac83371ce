//! Solving, rating, hints and generating.

use parlour::publish::{self, GenerateOptions};
use parlour::sudoku::{self, Grid, Rating, Solver};

use crate::host;
use crate::json::{Json, Result};
use crate::request::Request;

pub fn run(verb: &str, request: &Request) -> Result<Json> {
    let grid = || request.parse::<Grid>("grid");
    Ok(match verb {
        "check" => check(&grid()?),
        "path" => Json::of(Solver::new().path()),
        "solve" => Json::of(&Solver::new().solve(&grid()?)),
        "rate" => {
            let grade = sudoku::rate(&grid()?)?;
            Json::of(&grade)
                .with("level", grade.rating.name())
                .with("hardest_name", &grade.hardest.to_string())
        }
        "level" => Json::of(request.get::<Rating>("rating")?.name()),
        "steps" => Json::of(&sudoku::steps(&grid()?)?),
        "hint" => Json::of(&sudoku::hint(&grid()?, &request.parse("position")?)?),
        "canonical" => Json::of(&sudoku::canonical_form(&grid()?)?),
        "generate" => {
            let mut options = GenerateOptions::default();
            options.recipe = request.get("recipe")?;
            // Generating cannot be stopped. What a listener throws reaches the caller at the end.
            let report = |tally| drop(host::send_event(&Json::of(&tally)));
            Json::of(&publish::generate(request.get("count")?, &options, report))
        }
        _ => return request.unknown_job(),
    })
}

fn check(grid: &Grid) -> Json {
    let solutions = Solver::new().solutions(grid);
    let verdict = match solutions.len() {
        0 => "no-solution",
        1 => "unique",
        _ => "several",
    };
    let clashes = grid.clashes().into_iter().map(|clash| {
        let json = Json::object().with("digit", &clash.digit);
        json.with("house", &clash.house.to_string()).with("cells", &clash.cells)
    });
    Json::object()
        .with("verdict", verdict)
        .with("clues", &grid.clues())
        .with("solutions", &solutions)
        .with_json("clashes", Json::list(clashes))
}
