//! The strength and speed of the Tralihs computer player, and the time that the worst record takes to replay.

mod collector;
mod greedy;

use parlour::deck::{BonusCard, Card, PathPart, PlayDeck};
use parlour::games::tralihs::{Move, Setup, TopCard, Tralihs, View};
use parlour::games::{Game, Seat};

use self::collector::collected_deck;
use self::greedy::{Habit, greedy_move};
use crate::{Report, Target, time};

/// Each seed is played twice, with the sides changed.
const SEEDS: u64 = 200;

#[derive(Clone, Copy)]
enum Opponent {
    Random,
    Greedy(Habit),
    Computer,
}

#[derive(Default)]
struct Results {
    games: u32,
    wins: u32,
    draws: u32,
    slowest_move: f64,
}

impl Results {
    fn percent(&self, games: u32) -> f64 {
        100.0 * f64::from(games) / f64::from(self.games)
    }
}

fn random_move(view: &View, random: &mut fastrand::Rng) -> Move {
    let moves: Vec<Move> =
        view.legal_moves.iter().copied().filter(|&action| action != Move::Resign).collect();
    random.choice(moves).unwrap()
}

/// The computer's results. `prepare` gets the setup, its seed and the computer's seat.
fn contest(opponent: Opponent, seeds: u64, prepare: impl Fn(&mut Setup, u64, Seat)) -> Results {
    let mut results = Results::default();
    for (seed, computer) in (0..seeds).flat_map(|seed| [(seed, Seat::FIRST), (seed, Seat::SECOND)]) {
        let mut setup = Setup::new(seed);
        prepare(&mut setup, seed, computer);
        let mut game = Tralihs::start(setup).unwrap();
        let mut random = fastrand::Rng::with_seed(seed);
        while let Some(seat) = game.turn() {
            let view = game.view(seat);
            let mut action = None;
            match if seat == computer { Opponent::Computer } else { opponent } {
                Opponent::Random => action = Some(random_move(&view, &mut random)),
                Opponent::Greedy(habit) => action = Some(greedy_move(&view, habit)),
                Opponent::Computer => {
                    let usage = time(|| action = Tralihs::computer_move(&view, random.u64(..)));
                    results.slowest_move = results.slowest_move.max(usage.cpu);
                }
            }
            game.play(seat, action.unwrap()).unwrap();
        }
        let winners = game.outcome().unwrap().winners;
        results.games += 1;
        results.wins += u32::from(winners == [computer]);
        results.draws += u32::from(winners.is_empty());
    }
    results
}

fn collect(setup: &mut Setup, seed: u64, seat: Seat) {
    let deck = if seat == Seat::FIRST { &mut setup.red } else { &mut setup.green };
    *deck = Some(collected_deck(seed));
}

fn collect_both(setup: &mut Setup, seed: u64, _: Seat) {
    (setup.red, setup.green) = (Some(collected_deck(seed)), Some(collected_deck(!seed)));
}

/// The largest board is filled with crossings, and then changed as often as the rules allow.
fn slowest_record() -> String {
    let crossing = Card::all().find(|card| card.part() == PathPart::Crossing).unwrap();
    let bonus = [vec![BonusCard::TwoCredits; 320], vec![BonusCard::Bomb; 56]].concat();
    let mut setup = Setup::new(0);
    (setup.width, setup.height) = (32, 31);
    setup.red = Some(PlayDeck::new(vec![crossing; 64], bonus).unwrap());
    setup.green = setup.red.clone();
    let mut game = Tralihs::start(setup).unwrap();
    let mut has_tried_bonus = false;
    while let Some(seat) = game.turn() {
        let moves = game.legal_moves(seat);
        // Playing the picked card comes before picking another, and a kept card before the next top card.
        let urgency = |action: &Move| match action {
            Move::Place(_) | Move::Bomb(_) | Move::Cash | Move::Keep => 0,
            Move::Pick { place: 7.. } if !has_tried_bonus => 1,
            Move::Pick { place: 0 } => 2,
            Move::EndTurn => 3,
            _ => 4,
        };
        let action = moves.into_iter().min_by_key(urgency).unwrap();
        has_tried_bonus = matches!(action, Move::Pick { place: 7.. });
        game.play(seat, action).unwrap();
    }
    game.record()
}

pub fn measure(report: &mut Report) {
    report.title("Tralihs: the computer's wins, on 20 × 15 with fresh decks unless said");
    let mut slowest_move: f64 = 0.0;
    let mut row = |label: &str, results: Results, target| {
        report.figure(
            &format!("{label} ({} games)", results.games),
            results.percent(results.wins),
            "%",
            target,
        );
        report.figure("  drawn", results.percent(results.draws), "%", Target::None);
        slowest_move = slowest_move.max(results.slowest_move);
    };
    let [walker, builder] = [Habit::WalkFirst, Habit::BuildFirst].map(Opponent::Greedy);
    let hide = |setup: &mut Setup, _, _| setup.top_card = TopCard::Back;
    row("against random", contest(Opponent::Random, SEEDS, |_, _, _| ()), Target::AtLeast(95.0));
    row("against greedy, walking first", contest(walker, SEEDS, |_, _, _| ()), Target::AtLeast(65.0));
    row("against greedy, building first", contest(builder, SEEDS, |_, _, _| ()), Target::AtLeast(65.0));
    row("against greedy, top cards hidden", contest(walker, SEEDS / 4, hide), Target::None);
    row("against greedy, both decks collected", contest(walker, SEEDS / 4, collect_both), Target::None);
    row(
        "collected deck against its own fresh one",
        contest(Opponent::Computer, SEEDS / 2, collect),
        Target::AtLeast(50.1),
    );
    report.figure(
        "slowest move in all these games, CPU time",
        slowest_move * 1e3,
        "ms",
        Target::AtMost(200.0),
    );

    let largest = contest(Opponent::Computer, 3, |setup, seed, seat| {
        (setup.width, setup.height) = (32, 31);
        collect_both(setup, seed, seat);
    });
    report.figure("slowest move on 32 × 31, decks collected", largest.slowest_move * 1e3, "ms", Target::None);
    let record = slowest_record();
    let replay = time(|| Tralihs::replay(record.as_bytes()).unwrap());
    let label = format!("replay of a hostile record of {} kB", record.len() / 1000);
    report.figure(&label, replay.cpu * 1e3, "ms", Target::None);
}
