//! The computer player. Its strength is measured in the benchmarks.

use parlour::deck::BonusCard::{Bomb, TwoCredits};
use parlour::deck::PathPart::Viaduct;
use parlour::deck::PlayDeck;
use parlour::games::Game;
use parlour::games::tralihs::Direction::East;
use parlour::games::tralihs::{Move, TopCard, Tralihs, View};
use serde_json::{Value, json};

use crate::table::{GREEN, RED, Table, at, deck, random_move, setup};

/// Lets the computer finish the turn, and gives its moves.
fn computer_turn(table: &mut Table) -> Vec<Move> {
    let (seat, mut moves) = (table.0.turn(), Vec::new());
    while table.0.turn() == seat {
        // A new seed for each move must not make it waver.
        let action = Tralihs::computer_move(&table.view(), moves.len() as u64).unwrap();
        table.play(action);
        moves.push(action);
    }
    assert!(moves.len() < 50, "{moves:?}");
    moves
}

/// A straight path between the homes of a board of 12 × 7, which are 5 steps apart.
fn joined(table: &mut Table) -> &mut Table {
    (4..8).rev().fold(table, |table, x| table.lay(Viaduct, at(x, 3), 0))
}

#[test]
fn it_beats_a_random_player_on_any_board_with_any_setting() {
    for (seed, (width, height)) in (0..).zip([(8, 7), (20, 15), (32, 31)].repeat(2)) {
        let mut setup = setup(width, height, seed, (seed % 2 == 0).then(|| deck(&[9, 28])));
        setup.top_card = [TopCard::Path, TopCard::Picture, TopCard::Back][seed as usize / 2];
        let (mut table, mut random) = (Table::new(setup), fastrand::Rng::with_seed(seed));
        while let Some(seat) = table.0.turn() {
            if seat == GREEN {
                computer_turn(&mut table);
            } else {
                table.play(random_move(&table.0, seat, &mut random));
            }
        }
        assert_eq!(table.0.outcome().unwrap().winners, [GREEN], "seed {seed}");
    }
}

#[test]
fn it_moves_only_in_its_turn_and_alike_for_one_seed() {
    let mut table = Table::with(deck(&[7]));
    assert_eq!(Tralihs::computer_move(&table.0.view(GREEN), 0), None);
    let moves = computer_turn(&mut table.clone());
    assert_eq!(computer_turn(&mut table), moves);
    assert!(moves.iter().any(|action| matches!(action, Move::Pick { place: 1..=6 })), "{moves:?}");
}

#[test]
fn it_cashes_a_credit_card_to_get_home() {
    let mut table = Table::new(setup(12, 7, 1, Some(deck(&[]))));
    joined(table.draw_bonus(TwoCredits).play(Move::Keep));
    assert!(computer_turn(&mut table).contains(&Move::Cash));
    assert_eq!(table.0.outcome().unwrap().winners, [RED]);
}

#[test]
fn it_bombs_the_path_of_a_rival_who_is_about_to_win() {
    // With a credit card it could win at once instead.
    let only_bombs = PlayDeck::new(deck(&[]).cards().to_vec(), vec![Bomb; 9]).unwrap();
    let mut table = Table::new(setup(12, 7, 1, Some(only_bombs)));
    joined(table.draw_bonus(Bomb).play(Move::Keep)).play(Move::EndTurn).step(East).play(Move::EndTurn);
    assert!(computer_turn(&mut table).iter().any(|action| matches!(action, Move::Bomb(_))));
    assert_eq!(table.view().players[1].steps_home, None);
}

#[test]
fn a_view_that_no_game_would_give_causes_no_panic() {
    let valid = serde_json::to_value(Table::with(deck(&[7])).view()).unwrap();
    let path = json!({"kind": "path", "part": "curve", "quarters": 255, "strands": []});
    let changes: [(&str, Value); 9] = [
        ("/width", json!(8)),
        ("/height", json!(0)),
        ("/board", json!([])),
        ("/board/7/13", path),
        ("/credits", json!(255)),
        ("/loose", json!({"x": 200, "y": 0})),
        ("/players/0/pawn", json!({"x": 255, "y": 255})),
        ("/players/1/strand", json!(2)),
        ("/players/0/row/0/fee", json!(255)),
    ];
    for (pointer, value) in changes {
        let mut changed = valid.clone();
        *changed.pointer_mut(pointer).unwrap() = value;
        let view: View = serde_json::from_value(changed).unwrap();
        assert!(view.legal_moves.contains(&Tralihs::computer_move(&view, 0).unwrap()), "{pointer}");
    }
}
