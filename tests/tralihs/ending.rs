//! Every game ends, however it is played.

use parlour::deck::BonusCard::{Bomb, TwoCredits};
use parlour::deck::PathPart::{Curve, Viaduct};
use parlour::deck::PlayDeck;
use parlour::games::Game;
use parlour::games::tralihs::Direction::{East, West};
use parlour::games::tralihs::{Move, Refusal};

use crate::table::{GREEN, Table, at, deck, setup};

#[test]
fn resigning_gives_the_other_the_game_but_no_score() {
    let outcome = Table::small().play(Move::Resign).0.outcome().unwrap();
    assert_eq!((outcome.winners, outcome.scores), (vec![GREEN], vec![]));
    assert_eq!(outcome.summary, "Green won, as Red resigned");
}

#[test]
fn a_hundred_turns_without_progress_are_a_draw() {
    let mut table = Table::small();
    for left in (1..=100).rev() {
        assert_eq!(table.view().turns_to_draw, left);
        table.play(Move::EndTurn);
    }
    let outcome = table.0.outcome().unwrap();
    assert_eq!(
        (outcome.winners.len(), outcome.summary.as_str()),
        (0, "drawn after 100 turns without progress")
    );
}

#[test]
fn a_pawn_that_goes_to_and_fro_makes_progress_only_once() {
    let mut table = Table::small();
    table.lay(Viaduct, at(4, 3), 0).next_round().step(West).step(East).next_round();
    assert_eq!(table.view().turns_to_draw, 99);
    assert_eq!(table.step(West).step(East).next_round().view().turns_to_draw, 97);
}

#[test]
fn placing_and_bombing_for_ever_is_a_draw_after_1000_turns() {
    let mut table = Table::with(PlayDeck::new(deck(&[]).cards().to_vec(), vec![Bomb; 32]).unwrap());
    while let Some(seat) = table.0.turn() {
        let square = at(13, 7);
        for place in [0, 7] {
            for action in [Move::Pick { place }, Move::Place(square), Move::Keep, Move::Bomb(square)] {
                if table.0.legal_moves(seat).contains(&action) {
                    table.play(action);
                }
            }
        }
        table.play(Move::EndTurn);
    }
    assert_eq!(table.0.outcome().unwrap().summary, "drawn after 1,000 turns");
    assert_eq!(table.view().players.map(|player| player.turns), [500; 2]);
}

#[test]
fn a_turn_has_at_most_100_moves() {
    let mut table = Table::small();
    table.draw_part(Curve).play(Move::Place(at(4, 3)));
    for _ in 0..97 {
        table.play(Move::Rotate);
    }
    assert_eq!(table.refusal(Move::Rotate), Refusal::TurnTooLong { limit: 100 });
    assert_eq!(table.view().legal_moves, [Move::EndTurn, Move::Resign]);
}

#[test]
fn a_deck_of_credit_cards_gives_no_endless_turn() {
    let rich = PlayDeck::new(deck(&[]).cards().to_vec(), vec![TwoCredits; 10_000]).unwrap();
    let mut table = Table::new(setup(8, 7, 2, Some(rich)));
    for _ in 0..24 {
        table.pick(0).play(Move::Keep).pick(7).play(Move::Cash);
    }
    assert_eq!(
        table.pick(0).play(Move::Keep).pick(7).refusal(Move::Cash),
        Refusal::TurnTooLong { limit: 100 }
    );
    assert_eq!(table.view().credits, 25);
}
