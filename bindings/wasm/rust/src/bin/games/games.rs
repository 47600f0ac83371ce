//! The rules engines, and Sudoku's progress file.

use parlour::games::fourdigits::FourDigits;
use parlour::games::pig::{self, Pig};
use parlour::games::planefight::{self, PlaneFight};
use parlour::games::sudoku::{Progress, Sudoku};
use parlour::games::tralihs::Tralihs;
use parlour::games::{self, Game as Rules};
use parlour::sudoku::Grid;
use parlour_wasm::{Arg, Error, Result, With, arg, file, json, list, object, random_seed, secret_seed, ts};
use wasm_bindgen::prelude::*;

// wasm-bindgen cannot declare a class with a type parameter.
#[wasm_bindgen(typescript_custom_section)]
const GAME: &str = include_str!("game.d.ts");

#[wasm_bindgen(skip_typescript)]
pub struct Game(Engine);

enum Engine {
    FourDigits(Box<FourDigits>),
    Pig(Box<Pig>),
    PlaneFight(Box<PlaneFight>),
    Sudoku(Box<Sudoku>),
    Tralihs(Box<Tralihs>),
}

/// Evaluates `$body` with `$game` bound to the game inside an [`Engine`].
macro_rules! on_game {
    ($engine:expr, $game:ident => $body:expr) => {
        match $engine {
            Engine::FourDigits($game) => $body,
            Engine::Pig($game) => $body,
            Engine::PlaneFight($game) => $body,
            Engine::Sudoku($game) => $body,
            Engine::Tralihs($game) => $body,
        }
    };
}

enum Origin {
    Setup(Arg),
    Record(Vec<u8>),
}

impl Origin {
    fn begin<G: Rules>(self) -> Result<Box<G>> {
        Ok(Box::new(match self {
            Self::Setup(setup) if G::NAME == Sudoku::NAME => G::start(setup.without(&["seed"]).get()?)?,
            Self::Setup(setup) => G::start(setup.seeded(secret_seed).get()?)?,
            Self::Record(record) => G::replay(&record)?,
        }))
    }

    fn into_game(self, name: &Arg) -> Result<Game> {
        Ok(Game(match &*name.text()? {
            FourDigits::NAME => Engine::FourDigits(self.begin()?),
            Pig::NAME => Engine::Pig(self.begin()?),
            PlaneFight::NAME => Engine::PlaneFight(self.begin()?),
            Sudoku::NAME => Engine::Sudoku(self.begin()?),
            Tralihs::NAME => Engine::Tralihs(self.begin()?),
            other => return Err(name.bad(&format!("there are no rules for a game called `{other}`"))),
        }))
    }
}

#[wasm_bindgen]
impl Game {
    pub fn start(name: JsValue, setup: JsValue) -> Result<Game> {
        Origin::Setup(arg!(setup)).into_game(&arg!(name))
    }

    pub fn resume(name: JsValue, record: JsValue) -> Result<Game> {
        Origin::Record(arg!(record).bytes()?).into_game(&arg!(name))
    }

    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        fn name<G: Rules>(_: &G) -> String {
            G::NAME.into()
        }
        on_game!(&self.0, game => name(&**game))
    }

    pub fn seats(&self) -> JsValue {
        on_game!(&self.0, game => json(game.seats()))
    }

    pub fn turn(&self) -> JsValue {
        on_game!(&self.0, game => json(&game.turn()))
    }

    pub fn view(&self, seat: JsValue) -> Result {
        let seat = arg!(seat).get()?;
        Ok(on_game!(&self.0, game => json(&game.view(seat))))
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self, seat: JsValue) -> Result {
        let seat = arg!(seat).get()?;
        Ok(on_game!(&self.0, game => json(&game.legal_moves(seat))))
    }

    pub fn play(&mut self, seat: JsValue, action: JsValue) -> Result<()> {
        let (seat, action) = (arg!(seat).get()?, Arg::new("move", action));
        on_game!(&mut self.0, game => game.play(seat, action.get()?).map_err(Error::refused))
    }

    #[wasm_bindgen(js_name = computerMove)]
    pub fn computer_move(&self, seat: JsValue, seed: JsValue) -> Result {
        fn choose<G: Rules>(game: &G, seat: Arg, seed: Arg) -> Result {
            Ok(json(&G::computer_move(&game.view(seat.get()?), seed.or(random_seed).get()?)))
        }
        on_game!(&self.0, game => choose(&**game, arg!(seat), arg!(seed)))
    }

    #[wasm_bindgen(js_name = setClock)]
    pub fn set_clock(&mut self, milliseconds: f64) -> Result<()> {
        let milliseconds = milliseconds.round();
        let milliseconds = arg!(milliseconds).get()?;
        on_game!(&mut self.0, game => game.set_clock(milliseconds));
        Ok(())
    }

    pub fn outcome(&self) -> JsValue {
        on_game!(&self.0, game => json(&game.outcome()))
    }

    pub fn record(&self) -> JsValue {
        on_game!(&self.0, game => json(&game.record()))
    }
}

/// Plays a record of any of the five games through its rules.
#[wasm_bindgen(unchecked_return_type = "games.Replay")]
pub fn verify(record: ts::Source) -> Result {
    Ok(json(&games::verify(&arg!(record).bytes()?)?))
}

#[wasm_bindgen(js_name = pigOptions, unchecked_return_type = "pig.Options")]
pub fn pig_options() -> JsValue {
    json(&pig::Options::default())
}

#[wasm_bindgen(js_name = planeFightOptions, unchecked_return_type = "planefight.Options")]
pub fn plane_fight_options() -> JsValue {
    json(&planefight::Options::default())
}

/// Each plane that the view's seat may add to its field now.
#[wasm_bindgen(js_name = planeFightPlacements, unchecked_return_type = "planefight.Placement[]")]
pub fn plane_fight_placements(view: ts::PlaneFightView) -> Result {
    Ok(json(&arg!(view).get::<planefight::View>()?.placements()))
}

/// Each cell of the other field that the view's seat may shoot at now.
#[wasm_bindgen(js_name = planeFightTargets, unchecked_return_type = "planefight.Cell[]")]
pub fn plane_fight_targets(view: ts::PlaneFightView) -> Result {
    Ok(json(&arg!(view).get::<planefight::View>()?.targets()))
}

/// A whole layout, as the computer would choose it, or `null` if no game would start with these options.
#[wasm_bindgen(js_name = planeFightLayout, unchecked_return_type = "planefight.Plane[] | null")]
pub fn plane_fight_layout(options: ts::PlaneFightOptions, seed: Option<ts::Number>) -> Result {
    Ok(json(&arg!(options).get::<planefight::Options>()?.random_layout(arg!(seed).or(random_seed).get()?)))
}

/// The last Sudoku played in each pack, with its moves and its clock. Puzzles are counted from 1.
#[wasm_bindgen]
pub struct SudokuProgress(Progress);

#[wasm_bindgen]
impl SudokuProgress {
    pub fn create() -> SudokuProgress {
        Self(Progress::default())
    }

    pub fn read(source: ts::Source) -> Result<SudokuProgress> {
        Ok(Self(Progress::from_bytes(&arg!(source).bytes()?)?))
    }

    #[wasm_bindgen(js_name = toBytes, unchecked_return_type = "Bytes")]
    pub fn to_bytes(&self) -> JsValue {
        file(&self.0.to_bytes())
    }

    /// Notes that `game` was the last played in `pack`, which is any name that you will know it by.
    pub fn remember(
        &mut self,
        pack: ts::Text,
        number: ts::Number,
        #[wasm_bindgen(unchecked_param_type = "Game<'sudoku'>")] game: &Game,
    ) -> Result<()> {
        let Engine::Sudoku(game) = &game.0 else {
            return Err(Error::bad_argument("game", "expected a Sudoku"));
        };
        self.0.remember(&arg!(pack).text()?, arg!(number).get()?, game);
        Ok(())
    }

    /// The pack played last comes first.
    #[wasm_bindgen(unchecked_return_type = "{ pack: string; number: number }[]")]
    pub fn packs(&self) -> JsValue {
        list(self.0.packs().map(|(pack, number)| object().with("pack", pack).with("number", json(&number))))
    }

    /// The last puzzle played in `pack`, at its place among `puzzles`, if it is still there.
    #[wasm_bindgen(unchecked_return_type = "{ number: number; game: Game<'sudoku'> } | null")]
    pub fn resume(&self, pack: ts::Text, puzzles: ts::Grids) -> Result {
        let found = self.0.resume(&arg!(pack).text()?, &arg!(puzzles).get::<Vec<Grid>>()?)?;
        Ok(found.map_or(JsValue::NULL, |(number, game)| {
            object().with("number", json(&number)).with("game", Game(Engine::Sudoku(Box::new(game))))
        }))
    }
}
