//! The computer players of 4digits, Pig and PlaneFight: how well they play, and how long a move takes.

use parlour::games::fourdigits::{self, Code, FourDigits};
use parlour::games::pig::{self, Pig};
use parlour::games::planefight::{self, PlaneFight};
use parlour::games::{Game, Seat, verify};

use crate::{Report, Target, time};

const QUICK: Target = Target::AtMost(200.0);

/// Makes the computer's moves, and remembers the slowest.
#[derive(Default)]
struct Computer {
    moves: u64,
    slowest_ms: f64,
}

impl Computer {
    fn play<G: Game>(&mut self, game: &mut G, seat: Seat) {
        self.moves += 1;
        let mut action = None;
        let usage = time(|| action = G::computer_move(&game.view(seat), self.moves));
        self.slowest_ms = self.slowest_ms.max(usage.cpu * 1000.0);
        game.play(seat, action.expect("it is this seat's turn")).expect("the move is legal");
    }
}

fn four_digits(report: &mut Report) {
    let mut computer = Computer::default();
    let mut guesses = Vec::new();
    for secret in Code::all() {
        let mut game = FourDigits::start(fourdigits::Setup::with_secret(secret)).unwrap();
        while let Some(seat) = game.turn() {
            computer.play(&mut game, seat);
        }
        guesses.push(game.view(Seat::FIRST).guesses.len() as f64);
    }
    let most = guesses.iter().copied().fold(0.0, f64::max);
    report.figure("4digits: most guesses, over all 4,536 secrets", most, "", Target::AtMost(7.0));
    report.figure("4digits: mean guesses", mean(&guesses), "", Target::None);
    report.figure("4digits: slowest move", computer.slowest_ms, "ms", QUICK);
}

/// The points a hand by which the computer's seats end below the random ones, on average.
fn pig_lead(pairs: bool, hands: usize, computer: &mut Computer) -> f64 {
    let mut random = fastrand::Rng::with_seed(1);
    let mut leads = Vec::new();
    for seed in 0.. {
        let mut setup = pig::Setup::new(seed);
        setup.options.pairs = pairs;
        let period = if pairs { 2 } else { 4 };
        let is_computer = |seat: Seat| seat.index() % period == seed as usize % period;
        let mut game = Pig::start(setup).unwrap();
        while let Some(seat) = game.turn() {
            if is_computer(seat) {
                computer.play(&mut game, seat);
            } else {
                game.play(seat, random.choice(game.legal_moves(seat)).unwrap()).unwrap();
            }
        }
        for row in game.sheet().rows() {
            let mean_of = |ours: bool| {
                let piles = row.piles.iter().filter(|pile| is_computer(pile.seats[0]) == ours);
                mean(&piles.map(|pile| f64::from(pile.hand.score)).collect::<Vec<_>>())
            };
            leads.push(mean_of(false) - mean_of(true));
        }
        if leads.len() >= hands {
            break;
        }
    }
    mean(&leads)
}

fn pig(report: &mut Report) {
    let mut computer = Computer::default();
    let alone = pig_lead(false, 600, &mut computer);
    report.figure("Pig: points a hand below three random players", alone, "", Target::AtLeast(40.0));
    let in_pairs = pig_lead(true, 200, &mut computer);
    report.figure("Pig: points a hand and player below a random pair", in_pairs, "", Target::None);
    report.figure("Pig: slowest move", computer.slowest_ms, "ms", QUICK);
}

/// The shots that the computer needs for a random layout, against a player who never shoots at a head.
fn shots_needed(options: planefight::Options, seed: u64, computer: &mut Computer) -> f64 {
    let mut setup = planefight::Setup::new(seed);
    (setup.options, setup.first) = (options, Some(Seat::FIRST));
    let mut game = PlaneFight::start(setup).unwrap();
    while let Some(seat) = game.turn() {
        let view = game.view(seat);
        if seat == Seat::FIRST || view.targets().is_empty() {
            computer.play(&mut game, seat);
            continue;
        }
        let planes = &game.view(Seat::FIRST).fields[0].planes;
        let miss = view
            .targets()
            .into_iter()
            .find(|&cell| planes.iter().all(|plane| plane.cells[0] != cell))
            .unwrap();
        game.play(seat, planefight::Move::Shoot { x: miss.x, y: miss.y }).unwrap();
    }
    game.outcome().unwrap().scores[0].value as f64
}

fn plane_fight(report: &mut Report) {
    let usual = planefight::Options::default();
    let [mut crossing, mut vanishing, mut large, mut largest] = [usual; 4];
    crossing.cross_border = true;
    vanishing.completely_destroy = true;
    (large.width, large.height, large.planes) = (20, 20, 10);
    (largest.width, largest.height, largest.planes) = (64, 64, 100);
    let cases = [(usual, 2000), (crossing, 100), (vanishing, 200), (large, 4), (largest, 1)];
    for (options, games) in cases {
        let mut computer = Computer::default();
        let shots: Vec<f64> = (0..games).map(|seed| shots_needed(options, seed, &mut computer)).collect();
        let target = if options == usual { Target::AtMost(13.0) } else { Target::None };
        report.figure(&format!("PlaneFight {options}: mean shots"), mean(&shots), "", target);
        report.figure("  slowest move", computer.slowest_ms, "ms", QUICK);
    }
}

fn replay_growth(report: &mut Report) {
    let seconds = [1_000, 10_000].map(|hands| {
        let mut options = pig::Options::default();
        options.limit = u32::MAX;
        let mut sheet = pig::Sheet::new(["a", "b", "c", "d"].map(String::from), options).unwrap();
        let taken = options.read_piles(["QS", "JD", "TC 5H", "rest"]).unwrap();
        (0..hands).for_each(|_| sheet.add(&taken, &[]).unwrap());
        let record = sheet.record();
        (0..5).map(|_| time(|| verify(record.as_bytes()).unwrap()).cpu).fold(f64::MAX, f64::min)
    });
    report.figure(
        "verify: 10,000 hands of Pig against 1,000",
        seconds[1] / seconds[0],
        "×",
        Target::AtMost(12.0),
    );
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn measure(report: &mut Report) {
    report.title("Computer players and replays");
    four_digits(report);
    pig(report);
    plane_fight(report);
    replay_growth(report);
}
