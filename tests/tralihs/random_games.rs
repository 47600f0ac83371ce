//! What holds in every position of seeded random games.

use std::collections::HashSet;

use parlour::games::Game;
use parlour::games::tralihs::{Colour, Direction, Move, Square, TopCard, Tralihs, View};

use crate::table::{RED, at, deck, random_move, setup};

const DIRECTIONS: [Direction; 4] = [Direction::North, Direction::East, Direction::South, Direction::West];

/// The strands connected to a home, worked out from the view alone.
fn flood(view: &View, home: Square) -> HashSet<(Square, usize)> {
    let (mut reached, mut waiting) = (HashSet::new(), vec![(home, 0)]);
    while let Some((square @ Square { x, y }, strand)) = waiting.pop() {
        if view.loose == Some(square) || !reached.insert((square, strand)) {
            continue;
        }
        for &side in &view.tile(square).unwrap().strands[strand].sides {
            let next = [at(x, y - 1), at(x + 1, y), at(x, y + 1), at(x - 1, y)][side as usize];
            let facing = DIRECTIONS[(side as usize + 2) % 4];
            let mut strands = view.tile(next).into_iter().flat_map(|tile| &tile.strands);
            waiting
                .extend(strands.position(|strand| strand.sides.contains(&facing)).map(|index| (next, index)));
        }
    }
    reached
}

fn check_colours(view: &View) {
    let [green, red] = view.players.each_ref().map(|player| flood(view, player.home));
    for square in (0..view.height).flat_map(|y| (0..view.width).map(move |x| at(x, y))) {
        for (index, strand) in view.tile(square).into_iter().flat_map(|tile| &tile.strands).enumerate() {
            let colour = match (red.contains(&(square, index)), green.contains(&(square, index))) {
                (true, true) => Some(Colour::Blue),
                (true, false) => Some(Colour::Red),
                (false, true) => Some(Colour::Green),
                (false, false) => None,
            };
            assert_eq!(strand.colour, colour, "{square}");
        }
    }
    for player in &view.players {
        assert!(usize::from(player.strand) < view.tile(player.pawn).unwrap().strands.len());
    }
}

/// The credits after a move, by the prices that the view before it shows. They must not go below 0.
fn credits_after(view: &View, action: Move) -> i32 {
    let card = |place: u8| view.players[view.seat.index()].row[usize::from(place)].as_ref().unwrap();
    let cost = match action {
        Move::Pick { place } => card(place).fee,
        Move::Place(_) => card(view.picked.unwrap()).price.unwrap(),
        Move::Step { .. } => 1,
        _ => 0,
    };
    i32::from(view.credits) - i32::from(cost)
}

fn play_games(width: u8, height: u8, games: u64) {
    for seed in 0..games {
        let mut setup = setup(width, height, seed, (seed % 2 == 0).then(|| deck(&[3, 19, 27])));
        setup.top_card = [TopCard::Path, TopCard::Picture, TopCard::Back][seed as usize % 3];
        let mut game = Tralihs::start(setup).unwrap();
        let mut random = fastrand::Rng::with_seed(seed);
        let mut view = game.view(RED);
        while let Some(seat) = game.turn() {
            let square = at(random.u8(..=width), random.u8(..=height));
            let tried = [Move::Place(square), Move::Bomb(square), Move::Pick { place: random.u8(..11) }];
            for action in tried.into_iter().chain([Move::Rotate, Move::Keep, Move::Cash]) {
                assert!(view.legal_moves.contains(&action) || game.play(seat, action).is_err());
            }
            let action = random_move(&game, seat, &mut random);
            let credits = credits_after(&view, action);
            assert!(credits >= 0);
            game.play(seat, action).unwrap();
            let before = std::mem::replace(&mut view, game.view(game.turn().unwrap_or(seat)));
            if view.turn == Some(seat) && action != Move::Cash {
                assert_eq!(i32::from(view.credits), credits);
            }
            if view.board != before.board || view.loose != before.loose {
                check_colours(&view);
            }
        }
        let replayed = Tralihs::replay(game.record().as_bytes()).unwrap();
        assert!(game.outcome().is_some());
        assert_eq!((replayed.view(view.seat), replayed.record()), (view.clone(), game.record()));
        assert_eq!(serde_json::from_str::<View>(&serde_json::to_string(&view).unwrap()).unwrap(), view);
    }
}

#[test]
fn on_the_smallest_board() {
    play_games(8, 7, 20);
}

#[test]
fn on_the_default_board() {
    play_games(20, 15, 4);
}

#[test]
fn on_the_largest_board() {
    play_games(32, 31, 2);
}
