//! What holds for every game, tested through one generic driver that passes everything through JSON.

use fastrand::Rng;
use parlour::games::fourdigits::FourDigits;
use parlour::games::pig::Pig;
use parlour::games::planefight::{self, PlaneFight};
use parlour::games::sudoku::Sudoku;
use parlour::games::tralihs::{self, Tralihs};
use parlour::games::{Game, Seat, verify};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::common::schema_faults;
use crate::{PUZZLE, from_json};

fn sent<T: Serialize + DeserializeOwned>(message: &T) -> T {
    serde_json::from_str(&serde_json::to_string(message).unwrap()).unwrap()
}

fn seats() -> impl Iterator<Item = Seat> {
    (1..=4).filter_map(Seat::new)
}

/// Plays to the end, the computer making one move in `period` and chance the others. Gives the last record.
fn play_out<G: Game>(setup: Value, seed: u64, period: u32, never: Option<G::Move>) -> String {
    let mut random = Rng::with_seed(seed);
    let mut game = G::start(from_json(setup)).unwrap();
    let mut tried: Vec<G::Move> = Vec::new();
    let mut clock = 0_u64;
    while let Some(seat) = game.turn() {
        assert_eq!(game.outcome(), None);
        let mut legal = game.legal_moves(seat);
        if random.u8(..16) == 0 {
            assert_resumes(&game);
            assert_takes_only_legal_moves(&game, &random.choose_multiple(tried.iter().cloned(), 12));
        }
        legal.retain(|action| Some(action) != never.as_ref());
        tried.extend(random.choice(&legal).cloned());
        let action = match random.u32(..period) {
            0 => {
                let view = game.view(seat);
                let action = G::computer_move(&sent(&view), clock).unwrap();
                assert!(!clock.is_multiple_of(7) || G::computer_move(&view, clock).as_ref() == Some(&action));
                action
            }
            _ => random.choice(legal).unwrap(),
        };
        clock += random.u64(..3000);
        game.set_clock(clock);
        game.play(seat, sent(&action)).unwrap();
    }
    assert_resumes(&game);
    assert_takes_only_legal_moves(&game, &tried[..tried.len().min(12)]);
    assert!(game.outcome().unwrap().scores.iter().all(|score| score.unit == G::UNIT));
    assert!(seats().all(|seat| G::computer_move(&game.view(seat), 0).is_none()));
    let record = game.record();
    game.set_clock(u64::MAX);
    assert_eq!(game.record(), record, "the clock stops at the end");
    record
}

fn assert_resumes<G: Game>(game: &G) {
    let record = game.record();
    let resumed = G::replay(record.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{record}"));
    let drops_notes = G::NAME == "4digits" && game.turn().is_none();
    assert!(drops_notes || seats().all(|seat| resumed.view(seat) == game.view(seat)), "{record}");
    let replay = verify(record.as_bytes()).unwrap();
    assert_eq!((replay.game, &replay.outcome, &replay.record), (G::NAME, &game.outcome(), &record));
    if game.turn().is_none() || record.len().is_multiple_of(8) {
        assert_eq!(schema_faults("record.schema.json", &serde_json::from_str(&record).unwrap()), None);
    }
}

fn assert_takes_only_legal_moves<G: Game>(game: &G, actions: &[G::Move]) {
    let record = game.record();
    for seat in seats() {
        let legal = game.legal_moves(seat);
        for action in actions {
            let mut trial = game.clone();
            let refusal = trial.play(seat, action.clone()).err();
            let taken = refusal.is_none();
            if let Some(refusal) = refusal {
                let reason = json!(refusal)["reason"].clone();
                assert_eq!(reason, refusal.into().code());
            }
            assert_eq!(taken, legal.contains(action), "{seat}: {action:?} in {record}");
            assert!(taken || trial.record() == record, "the refused {action:?} changed {record}");
        }
    }
}

#[test]
fn games_of_4digits_replay() {
    for seed in 0..30 {
        play_out::<FourDigits>(
            json!({"seed": seed, "auto_fill": seed % 2 == 0}),
            seed,
            1 + seed as u32 % 4,
            None,
        );
    }
}

#[test]
fn games_of_pig_replay_under_any_rules() {
    for seed in 0..24 {
        let mut random = Rng::with_seed(seed);
        let mut pick = |values: &[&'static str]| values[random.usize(..values.len())];
        let (pair_score, pair_limit) =
            [("sum", "team"), ("sum", "player"), ("pooled", "team")][seed as usize % 3];
        let options = json!({
            "pairs": seed % 2 == 0, "no_show": seed % 5 == 0, "limit": 400, "pig": pick(&["QS", "JS"]),
            "moon_shown": pick(&["double", "flat"]), "moon_pig": pick(&["stays", "flips"]),
            "alone": pick(&["strict", "lenient"]), "slam": pick(&["ends", "scores"]), "end": pick(&["plus", "either"]),
            "opening": pick(&["2S", "2C", "free"]), "shown_delay": pick(&["on", "off"]),
            "hearts_lead": pick(&["free", "broken"]), "pair_score": pair_score, "pair_limit": pair_limit,
        });
        let record =
            play_out::<Pig>(json!({"seed": (1 << 53) - 1 - seed, "options": options}), seed, 30, None);

        let mut unseeded: Value = serde_json::from_str(&record).unwrap();
        assert_eq!(unseeded.as_object_mut().unwrap().remove("seed").unwrap(), (1 << 53) - 1 - seed);
        let outcome = |record: &str| verify(record.as_bytes()).unwrap().outcome;
        assert_eq!(outcome(&unseeded.to_string()), outcome(&record), "the tricks alone give the same game");
    }
}

#[test]
fn games_of_planefight_replay() {
    for seed in 0..16 {
        let (width, height, planes) = [(10, 10, 3), (5, 5, 1), (8, 12, 2), (13, 7, 2)][seed as usize / 4];
        let options = json!({
            "width": width, "height": height, "planes": planes,
            "cross_border": seed & 1 == 1, "completely_destroy": seed & 2 == 2,
        });
        let never = (seed % 5 != 0).then_some(planefight::Move::Surrender);
        play_out::<PlaneFight>(json!({"seed": seed, "options": options}), seed, 6, never);
    }
}

#[test]
fn games_of_sudoku_replay() {
    for seed in 0..4 {
        play_out::<Sudoku>(json!({"puzzle": PUZZLE}), seed, 2, None);
    }
}

#[test]
fn games_of_tralihs_replay() {
    for seed in 0..3 {
        let top_card = ["path", "picture", "back"][seed as usize];
        let setup = json!({"seed": seed, "width": 8, "height": 7, "top_card": top_card});
        play_out::<Tralihs>(setup, seed, 2, Some(tralihs::Move::Resign));
    }
}

/// The codes with which a new game refuses the first player's move from seats 2 and 3.
fn refusals_to_others<G: Game>(setup: Value, action: Value) -> [&'static str; 2] {
    let mut game = G::start(from_json(setup)).unwrap();
    [2, 3].map(|seat| {
        let refusal = game.play(Seat::new(seat).unwrap(), from_json(action.clone())).unwrap_err();
        Into::<parlour::Error>::into(refusal).code()
    })
}

#[test]
fn a_move_from_the_wrong_seat_is_refused_in_the_same_terms() {
    let seeded = || json!({"seed": 1});
    let (absent, early) = ("no-such-seat", "out-of-turn");
    let guess = json!({"type": "guess", "guess": "1234"});
    assert_eq!(refusals_to_others::<FourDigits>(seeded(), guess), [absent, absent]);
    assert_eq!(
        refusals_to_others::<Sudoku>(json!({"puzzle": PUZZLE}), json!({"type": "hint"})),
        [absent, absent]
    );
    assert_eq!(refusals_to_others::<Tralihs>(seeded(), json!({"type": "end-turn"})), [early, absent]);
    assert_eq!(refusals_to_others::<Pig>(seeded(), json!({"type": "show", "cards": []})), [early, early]);
    assert_eq!(
        refusals_to_others::<PlaneFight>(seeded(), json!({"type": "surrender"})),
        ["not-started", absent]
    );
}

#[test]
fn no_game_of_chance_starts_without_a_seed() {
    fn needs_more<G: Game>() -> bool {
        serde_json::from_str::<G::Setup>("{}").is_err()
    }
    let games =
        [needs_more::<FourDigits>, needs_more::<Pig>, needs_more::<PlaneFight>, needs_more::<Tralihs>];
    assert_eq!(games.map(|needs_more| needs_more()), [true; 4]);
}
