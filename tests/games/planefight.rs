use parlour::games::planefight::{
    Cell, Facing, Move, Options, Phase, Plane, PlaneFight, Refusal, Reply, Setup, Shot,
};
use parlour::games::{Game, Seat, verify};
use serde_json::{Value, json};

use crate::from_json;

const LEFT: [Plane; 3] = [plane(3, 4, Facing::Down), plane(7, 3, Facing::Down), plane(5, 6, Facing::Right)];
const RIGHT: [Plane; 3] = [plane(5, 2, Facing::Down), plane(7, 4, Facing::Right), plane(9, 1, Facing::Down)];

const fn plane(x: u8, y: u8, facing: Facing) -> Plane {
    Plane { x, y, facing }
}

fn start(options: Value) -> PlaneFight {
    PlaneFight::start(from_json(json!({"seed": 0, "first": 1, "options": options}))).unwrap()
}

fn ready(options: Value) -> PlaneFight {
    let mut game = start(options);
    for seat in [Seat::SECOND, Seat::FIRST] {
        game.play(seat, Move::Arrange { planes: LEFT.to_vec() }).unwrap();
        game.play(seat, Move::Ready).unwrap();
    }
    game
}

fn picture(options: Value, planes: [Plane; 3]) -> String {
    let mut game = start(options);
    planes.into_iter().for_each(|plane| game.play(Seat::FIRST, Move::Place { plane }).unwrap());
    let mut rows = [['.'; 10]; 10];
    for (placed, letter) in game.view(Seat::FIRST).fields[0].planes.iter().zip('a'..) {
        for (part, Cell { x, y }) in placed.cells.into_iter().enumerate() {
            rows[usize::from(y)][usize::from(x)] =
                if part == 0 { letter.to_ascii_uppercase() } else { letter };
        }
    }
    rows.map(String::from_iter).join(" ")
}

#[test]
fn the_layouts_of_the_manual() {
    let left = "......bbb. ..aaa..b.. ...a.bbbbb .aaaaa.B.. ...Ac..... ..c.c..... ..cccC.... ..c.c..... ....c..... ..........";
    let right = "cc...a.ccc ...aaaaa.C .....Ab... ....b.b... ....bbbB.. ....b.b... ......b... .......... c.......cc ....aaa..c";
    assert_eq!(picture(json!({}), LEFT), left);
    assert_eq!(picture(json!({"cross_border": true}), RIGHT), right);
    let refused = start(json!({})).play(Seat::FIRST, Move::Arrange { planes: RIGHT.to_vec() });
    assert_eq!(refused, Err(Refusal::PlaneOffField { plane: RIGHT[0] }));
}

#[test]
fn shots_at_the_left_layout_narrow_it_down() {
    for (completely_destroy, expected) in [
        (false, "void 66816, hit 32392, destroy 1737, hit 1441, hit 640, hit 74, destroy 6, destroy 1"),
        (true, "void 66816, hit 32392, destroy 1737, void 1557, hit 654, hit 71, destroy 5, destroy 1"),
    ] {
        let mut game = ready(json!({"completely_destroy": completely_destroy}));
        let mut seen = Vec::new();
        for (round, (x, y)) in (0..).zip([(0, 0), (3, 3), (3, 4), (3, 2), (7, 2), (4, 4), (7, 3), (5, 6)]) {
            assert_eq!(game.view(Seat::FIRST).fields[1].planes, []);
            game.play(Seat::FIRST, Move::Shoot { x, y }).unwrap();
            let view = game.view(Seat::FIRST);
            let shots = &view.fields[1].shots;
            seen.push(format!(
                "{} {}",
                shots.last().unwrap().reply,
                view.options.count_layouts(shots, u64::MAX).unwrap()
            ));
            let answer = game.play(Seat::SECOND, Move::Shoot { x: round, y: 9 });
            assert_eq!(answer, if round == 7 { Err(Refusal::GameOver) } else { Ok(()) });
        }
        assert_eq!(seen.join(", "), expected);
        assert_eq!(game.view(Seat::SECOND).fields[0].planes.len(), 3);
        assert_eq!(verify(game.record().as_bytes()).unwrap().score("Ann").unwrap(), 8);
    }
}

#[track_caller]
fn assert_counts(width: u8, height: u8, cross_border: bool, first: usize, counts: &[u64]) {
    for (planes, &count) in (first..).zip(counts) {
        let options: Options = from_json(
            json!({"width": width, "height": height, "planes": planes, "cross_border": cross_border}),
        );
        assert_eq!(options.count_layouts(&[], u64::MAX), Some(count), "{options}");
    }
}

#[test]
fn the_layout_counts() {
    assert_counts(5, 5, false, 1, &[8, 0]);
    assert_counts(5, 5, true, 1, &[100, 100, 0]);
    assert_counts(6, 6, false, 1, &[24, 0]);
    assert_counts(6, 6, true, 1, &[144, 1_080, 0]);
    assert_counts(7, 7, false, 1, &[48, 36, 0]);
    assert_counts(7, 7, true, 1, &[196, 4_508, 3_920, 0]);
    assert_counts(8, 8, false, 1, &[80, 548, 328, 8, 0]);
    assert_counts(8, 8, true, 1, &[256, 12_800, 107_520, 138_048, 512, 0]);
    assert_counts(8, 12, false, 1, &[152, 5_140, 35_676, 52_908, 12_808, 342, 0]);
    assert_counts(8, 12, true, 1, &[384, 43_584, 1_628_224]);
    assert_counts(10, 10, false, 1, &[168, 6_436, 66_816, 150_456, 23_896, 140, 0]);
    assert_counts(10, 10, true, 1, &[400, 48_400, 2_070_400]);
    assert_eq!(Options::default().count_layouts(&[], 1000), None);
}

#[test]
#[ignore = "needs half a minute"]
fn the_largest_layout_counts() {
    let counts = [29_300_400, 91_409_360, 49_163_800, 1_979_600, 5_150, 0];
    std::thread::scope(|scope| {
        for (planes, count) in (4..).zip(counts) {
            scope.spawn(move || assert_counts(10, 10, true, planes, &[count]));
        }
    });
}

#[test]
fn the_odds_of_a_first_shot() {
    let layouts = |x: u8, y: u8, reply| {
        let shot: Shot = from_json(json!({"x": x, "y": y, "reply": reply}));
        Options::default().count_layouts(&[shot], u64::MAX).unwrap()
    };
    assert_eq!(["void", "hit", "destroy"].map(|reply| layouts(4, 4, reply)), [42_688, 21_502, 2_626]);
    let mut heads: Vec<_> = (0..100).map(|cell| (layouts(cell / 10, cell % 10, "destroy"), cell)).collect();
    heads.sort();
    assert_eq!(heads[96..], [(4_532, 33), (4_532, 36), (4_532, 63), (4_532, 66)]);
    assert!(heads[95].0 < 4_532);
}

#[test]
fn placing_and_shooting_are_refereed() {
    let (one, two) = (Seat::FIRST, Seat::SECOND);
    let mut game = start(json!({"planes": 2}));
    game.play(one, Move::Place { plane: LEFT[0] }).unwrap();
    let crossing = plane(3, 3, Facing::Up);
    for (action, refusal) in [
        (Move::Place { plane: crossing }, Refusal::Overlap { plane: crossing, cell: Cell { x: 3, y: 3 } }),
        (Move::Arrange { planes: LEFT.to_vec() }, Refusal::TooManyPlanes { planes: 2 }),
        (Move::Ready, Refusal::PlanesMissing { planes: 1 }),
        (Move::Remove { x: 0, y: 0 }, Refusal::NoPlane { cell: Cell { x: 0, y: 0 } }),
        (Move::Shoot { x: 0, y: 0 }, Refusal::NotStarted),
        (Move::Surrender, Refusal::NotStarted),
    ] {
        assert_eq!(game.play(one, action), Err(refusal));
    }
    game.play(one, Move::Remove { x: 1, y: 3 }).unwrap();
    game.play(one, Move::Place { plane: crossing }).unwrap();

    let mut game = ready(json!({"cross_border": true}));
    let (head, outside) = (Cell { x: 3, y: 4 }, Cell { x: 10, y: 0 });
    let shoot = |Cell { x, y }| Move::Shoot { x, y };
    for (seat, action, expected) in [
        (one, Move::Remove { x: 3, y: 4 }, Err(Refusal::LayoutFixed)),
        (one, shoot(outside), Err(Refusal::ShotOffField { cell: outside })),
        (one, shoot(head), Ok(())),
        (one, Move::Shoot { x: 0, y: 0 }, Err(Refusal::OutOfTurn { turn: two })),
        (two, shoot(head), Ok(())),
        (one, shoot(head), Err(Refusal::AlreadyShot { cell: head })),
    ] {
        assert_eq!(game.play(seat, action), expected);
    }
    assert!(game.view(Seat::new(3).unwrap()).fields.iter().all(|field| field.planes.is_empty()));
    game.play(two, Move::Surrender).unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winners, outcome.scores), (vec![one], vec![]));
    assert_eq!(outcome.category.unwrap(), "10x10, 3 planes, cross-border");
}

#[test]
fn only_the_head_destroys_a_plane() {
    let mut game = ready(json!({}));
    let cells = game.view(Seat::SECOND).fields[1].planes[0].cells;
    for (round, Cell { x, y }) in (0..).zip(cells.into_iter().rev()) {
        assert_eq!(game.view(Seat::FIRST).fields[1].destroyed, 0);
        game.play(Seat::FIRST, Move::Shoot { x, y }).unwrap();
        game.play(Seat::SECOND, Move::Shoot { x: round, y: 9 }).unwrap();
    }
    let field = &game.view(Seat::FIRST).fields[1];
    let replies: Vec<Reply> = field.shots.iter().map(|shot| shot.reply).collect();
    assert_eq!((&replies[..9], replies[9], field.destroyed), (&[Reply::Hit; 9][..], Reply::Destroy, 1));
    assert_eq!(field.planes, [], "a destroyed plane does not tell how it lay");
}

#[test]
fn options_that_allow_no_game_are_refused() {
    for options in [
        json!({"width": 4}),
        json!({"height": 65}),
        json!({"planes": 0}),
        json!({"planes": 11}),
        json!({"planes": 7}),
        json!({"width": 5, "height": 5, "planes": 2}),
    ] {
        let refused = PlaneFight::start(from_json(json!({"seed": 0, "options": options})));
        assert_eq!(refused.unwrap_err().code(), "bad-option");
    }
    let firsts = (0..20).map(|seed| PlaneFight::start(Setup::new(seed)).unwrap().view(Seat::FIRST).first);
    assert!((4..=16).contains(&firsts.filter(|&first| first == Seat::FIRST).count()));
}

#[test]
fn the_computer_fills_the_most_crowded_fields() {
    for (width, height, planes, cross_border) in [
        (5, 5, 2, true),
        (7, 7, 3, true),
        (8, 8, 4, false),
        (8, 8, 5, true),
        (8, 12, 6, false),
        (10, 10, 6, false),
        (10, 10, 8, true),
        (64, 64, 200, false),
    ] {
        let mut game =
            start(json!({"width": width, "height": height, "planes": planes, "cross_border": cross_border}));
        for seat in [Seat::FIRST, Seat::FIRST, Seat::SECOND, Seat::SECOND, Seat::FIRST] {
            game.play(seat, PlaneFight::computer_move(&game.view(seat), seat.number().into()).unwrap())
                .unwrap();
        }
        assert_eq!(game.view(Seat::FIRST).phase, Phase::Shooting);
    }
}

#[test]
fn the_computer_needs_few_shots() {
    let mut seeds = 0..;
    let mut shots = 0;
    for seed in 0..10 {
        let mut game = PlaneFight::start(Setup::new(seed)).unwrap();
        while let Some(seat) = game.turn() {
            game.play(seat, PlaneFight::computer_move(&game.view(seat), seeds.next().unwrap()).unwrap())
                .unwrap();
        }
        shots += game.outcome().unwrap().scores[0].value;
    }
    assert!(shots <= 130, "{shots}");
}
