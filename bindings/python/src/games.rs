//! The rules engines.

use parlour::games::{self, AnyGame, Seat, pig, planefight};
use parlour::scores::Unit;
use pyo3::prelude::*;

use crate::argument::{Json, JsonText, Keywords, Options};
use crate::chance;
use crate::error::{Error, Result};
use crate::reply::{Reply, json};
use crate::source::Record;
use crate::value::{Value, outcome_in_seconds};

/// A game of 4digits, Pig, PlaneFight, Sudoku or Tralihs, in progress or over. Seats are counted from 1.
#[pyclass(generic, module = "parlour.games")]
pub struct Game(pub AnyGame);

impl Game {
    fn seat(&self, Json(seat): Json<Seat>) -> Result<Seat> {
        if self.0.seats().contains(&seat) {
            return Ok(seat);
        }
        Err(Error::bad_argument(format_args!("{} has no seat {}", self.0.name(), seat.number())))
    }
}

#[pymethods]
impl Game {
    /// Begins a game. A setup without a `seed` gets 256 secret bits.
    #[staticmethod]
    #[pyo3(signature = (name, /, **setup))]
    fn start(py: Python, name: &str, setup: Option<Keywords>) -> Result<Self> {
        let (setup, seed) = (Options::new(py, setup).rest_as_json()?, chance::bytes()?.into());
        Ok(Self(py.detach(|| AnyGame::start(name, &setup, seed))?))
    }

    /// Plays a record through the rules. An unfinished game can then be continued.
    #[staticmethod]
    fn resume(py: Python, name: &str, record: Record) -> Result<Self> {
        Ok(Self(py.detach(|| record.parse(|record| AnyGame::resume(name, record)))?))
    }

    /// The game's name in records and score tables.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    /// The seats, in order.
    fn seats(&self) -> Reply {
        json(self.0.seats())
    }

    /// The seat that the game waits for, or `None` once it is over.
    fn turn(&self) -> Option<u8> {
        self.0.turn().map(Seat::number)
    }

    /// All that one seat's screen needs, and nothing that the seat may not see.
    fn view(&self, seat: Json<Seat>) -> Result {
        let view = self.0.view(self.seat(seat)?);
        Ok(in_seconds(serde_json::from_str(&view).expect("a view is JSON")))
    }

    /// Every move that `play` would take from `seat` now.
    fn legal_moves(&self, seat: Json<Seat>) -> Result {
        Ok(Reply::Json(self.0.legal_moves(self.seat(seat)?)))
    }

    /// Makes a move. If the rules refuse it, this raises an error and the game is as it was.
    fn play(&mut self, seat: Json<Seat>, r#move: JsonText) -> Result<()> {
        Ok(self.0.play(seat.0, &r#move.0)?)
    }

    /// The computer's move for `seat`, from that seat's view alone, or `None` if the game does not wait for it.
    #[pyo3(signature = (seat, seed = None))]
    fn computer_move(this: &Bound<Self>, seat: Json<Seat>, seed: Option<Json<u64>>) -> Result {
        let seat = this.borrow().seat(seat)?;
        // On a copy, so that other threads can use the game while the computer thinks.
        let (game, seed) = (this.borrow().0.clone(), chance::seed(seed)?);
        Ok(Reply::Json(this.py().detach(|| game.computer_move(seat, seed))))
    }

    /// Tells 4digits or Sudoku for how many seconds it has been played in all. Call it before each move and before saving.
    ///
    /// After `resume`, go on from `view(1)["milliseconds"] / 1000`. The clock never runs back.
    fn set_clock(&mut self, seconds: Json<Value>) -> Result<()> {
        let milliseconds = u64::try_from(seconds.0.stored(&Unit::time())?);
        self.0.set_clock(milliseconds.map_err(|_| Error::bad_argument("the clock cannot be negative"))?);
        Ok(())
    }

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Reply {
        let mut outcome = serde_json::json!(self.0.outcome());
        outcome_in_seconds(&mut outcome);
        json(&outcome)
    }

    /// The game so far, as the text of its file. It holds every seat's secrets.
    fn record(&self) -> String {
        self.0.record()
    }

    fn __copy__(&self) -> Self {
        Self(self.0.clone())
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.__copy__()
    }

    fn __reduce__(&self, py: Python) -> PyResult<(Py<PyAny>, (&'static str, String))> {
        Ok((py.get_type::<Self>().getattr("resume")?.unbind(), (self.0.name(), self.0.record())))
    }

    fn __repr__(&self) -> String {
        match self.turn() {
            Some(seat) => format!("<Game of {}, waiting for seat {seat}>", self.0.name()),
            None => format!("<Game of {}, over>", self.0.name()),
        }
    }
}

/// Plays a record of any of the five games through its rules.
#[pyfunction]
pub fn verify(py: Python, record: Record) -> Result {
    Ok(in_seconds(serde_json::json!(py.detach(|| record.parse(games::verify))?)))
}

/// For a view or a replay, which holds an outcome.
fn in_seconds(mut report: serde_json::Value) -> Reply {
    if let Some(outcome) = report.get_mut("outcome") {
        outcome_in_seconds(outcome);
    }
    if report["unit"] == "milliseconds" {
        report["unit"] = "seconds".into();
    }
    json(&report)
}

/// The rules that a game of Pig has unless its setup says otherwise.
#[pyfunction(name = "default_options")]
pub fn pig_options() -> Reply {
    json(&pig::Options::default())
}

/// The rules that a game of PlaneFight has unless its setup says otherwise.
#[pyfunction(name = "default_options")]
pub fn planefight_options() -> Reply {
    json(&planefight::Options::default())
}

/// Each plane that the view's seat may add to its field now.
#[pyfunction]
pub fn placements(view: Json<planefight::View>) -> Reply {
    json(&view.0.placements())
}

/// Each cell of the other field that the view's seat may shoot at now.
#[pyfunction]
pub fn targets(view: Json<planefight::View>) -> Reply {
    json(&view.0.targets())
}

/// A whole layout, as the computer would choose it, or `None` if no game would start with these options.
#[pyfunction]
#[pyo3(signature = (options, seed = None))]
pub fn random_layout(py: Python, options: Json<planefight::Options>, seed: Option<Json<u64>>) -> Result {
    let seed = chance::seed(seed)?;
    Ok(py.detach(|| json(&options.0.random_layout(seed))))
}
