//! The board, the path cards, the colours and the pawns.

use parlour::deck::BonusCard::Bomb;
use parlour::deck::PathPart::{Bifurcation, Crossing, Curve, Viaduct};
use parlour::games::tralihs::Colour::{Blue, Green, Red};
use parlour::games::tralihs::Direction::{East, North, South, West};
use parlour::games::tralihs::{Move, Piece, Refusal, Setup, Tralihs};
use parlour::games::{Game, Seat};

use crate::table::{GREEN, PARTS, RED, Table, at, setup};

#[test]
fn each_pawn_starts_on_the_other_home_which_has_its_colour() {
    let mut table = Table::new(Setup::new(0));
    let [red, green] = table.view().players;
    assert_eq!((red.colour, red.home, red.pawn), (Red, at(5, 7), at(14, 7)));
    assert_eq!((green.colour, green.home, green.pawn), (Green, at(14, 7), at(5, 7)));
    assert_eq!((table.colours(green.home), table.colours(red.home)), (vec![Some(Red)], vec![Some(Green)]));
    assert_eq!(table.sides(red.home), [[North, East, South, West]]);
    assert_eq!(table.0.play(GREEN, Move::EndTurn), Err(Refusal::OutOfTurn { turn: RED }));
    let onlooker = Seat::new(3).unwrap();
    assert_eq!(table.0.play(onlooker, Move::EndTurn), Err(Refusal::NoSuchSeat { seat: onlooker }));
}

#[test]
fn a_board_is_8_to_32_wide_and_7_to_31_high_and_20_by_15_by_default() {
    let size = |table: Table| (table.view().board[0].len(), table.view().board.len());
    assert_eq!(size(Table::new(Setup::new(0))), (20, 15));
    assert_eq!(size(Table::new(setup(8, 31, 0, None))), (8, 31));
    assert_eq!(size(Table::new(setup(32, 7, 0, None))), (32, 7));
    for (width, height) in [(7, 7), (33, 7), (8, 6), (8, 32), (0, 0), (255, 255)] {
        assert_eq!(Tralihs::start(setup(width, height, 0, None)).unwrap_err().code(), "bad-option");
    }
}

#[test]
fn border_cards_end_any_path() {
    let mut table = Table::small();
    let borders =
        table.view().board.iter().flatten().flatten().filter(|tile| tile.piece == Piece::Border).count();
    assert_eq!(borders, 8 * 7 - 6 * 5);
    table.lay(Crossing, at(6, 3), 0).step(East);
    assert_eq!(table.refusal(Move::Step { direction: East }), Refusal::NoWay { direction: East });
    assert_eq!(
        table.draw_part(Curve).refusal(Move::Place(at(7, 3))),
        Refusal::SquareTaken { square: at(7, 3) }
    );
    assert_eq!(table.refusal(Move::Place(at(8, 3))), Refusal::OffBoard { square: at(8, 3) });
}

#[test]
fn each_part_has_its_price_and_its_strands() {
    let expected = [
        (1, vec![vec![North, East], vec![South, West]]),
        (1, vec![vec![North, South], vec![East, West]]),
        (2, vec![vec![East, South, West]]),
        (3, vec![vec![North, East, South, West]]),
    ];
    for (part, (price, sides)) in PARTS.into_iter().zip(expected) {
        let mut table = Table::small();
        assert_eq!(table.draw_part(part).place(0).unwrap().price, Some(price));
        assert_eq!(table.play(Move::Place(at(4, 3))).view().credits, 3 - price);
        assert_eq!(table.sides(at(4, 3)), sides);
    }
}

#[test]
fn the_strands_of_a_viaduct_or_a_curve_are_not_connected() {
    let mut table = Table::small();
    table.lay(Viaduct, at(4, 3), 0).lay(Curve, at(5, 2), 0);
    assert_eq!(table.colours(at(4, 3)), [None, Some(Red)]);
    assert_eq!(table.colours(at(5, 2)), [None, Some(Red)]);
    assert_eq!(
        table.draw_part(Curve).refusal(Move::Place(at(4, 4))),
        Refusal::NoPathThere { square: at(4, 4) }
    );
    table.lay(Crossing, at(4, 2), 0).step(West);
    assert_eq!(table.refusal(Move::Step { direction: North }), Refusal::NoWay { direction: North });
    table.next_round().step(East).step(North).step(West).step(South).next_round();
    assert_eq!(table.view().players[0].pawn, at(4, 3));
    assert_eq!(table.refusal(Move::Step { direction: East }), Refusal::NoWay { direction: East });
}

#[test]
fn the_top_side_of_a_bifurcation_ends_a_path() {
    let mut table = Table::small();
    table.lay(Bifurcation, at(4, 3), 1);
    assert_eq!(
        (table.sides(at(4, 3)), table.colours(at(4, 3))),
        (vec![vec![North, South, West]], vec![None])
    );
    assert_eq!(table.refusal(Move::Step { direction: West }), Refusal::NoWay { direction: West });
}

#[test]
fn a_card_goes_on_an_empty_square_that_the_own_colour_leads_to() {
    let mut table = Table::small();
    assert_eq!(table.refusal(Move::Place(at(4, 3))), Refusal::NoPathCardPicked);
    let mut open = table.draw_part(Curve).view().legal_moves;
    open.retain(|action| matches!(action, Move::Place(_)));
    assert_eq!(open, [at(5, 2), at(4, 3), at(6, 3), at(5, 4)].map(Move::Place));
    assert_eq!(table.refusal(Move::Place(at(3, 3))), Refusal::NoPathThere { square: at(3, 3) });
    assert_eq!(table.refusal(Move::Place(at(5, 3))), Refusal::SquareTaken { square: at(5, 3) });
}

#[test]
fn the_last_card_turns_until_a_pick_or_the_end_of_the_turn_and_is_only_then_coloured() {
    let mut table = Table::small();
    table.draw_part(Curve).play(Move::Place(at(4, 3))).play(Move::Rotate);
    assert_eq!(table.sides(at(4, 3)), [[East, South], [North, West]]);
    assert_eq!((table.view().loose, table.view().credits), (Some(at(4, 3)), 2));
    assert_eq!(table.colours(at(4, 3)), [None, None]);
    for action in [Move::Pick { place: 0 }, Move::EndTurn, Move::Step { direction: West }] {
        let mut table = table.clone();
        assert_eq!(table.play(action).colours(at(4, 3)), [Some(Red), None]);
        assert_eq!(table.refusal(Move::Rotate), Refusal::NothingToRotate);
    }
}

#[test]
fn a_step_elsewhere_leaves_the_last_card_free_to_turn() {
    let mut table = Table::small();
    table
        .lay(Viaduct, at(4, 3), 0)
        .draw_part(Curve)
        .play(Move::Place(at(3, 3)))
        .step(West)
        .play(Move::Rotate);
    assert_eq!(table.colours(at(3, 3)), [None, None]);
}

#[test]
fn paths_that_meet_turn_blue_and_a_bomb_parts_them_again() {
    let mut table = Table::small();
    table.lay(Crossing, at(4, 3), 0).lay(Crossing, at(4, 2), 0).lay(Viaduct, at(3, 3), 0);
    for square in [at(2, 3), at(4, 3), at(4, 2), at(5, 3)] {
        assert_eq!(table.colours(square), [Some(Blue)]);
    }
    assert_eq!(table.view().players.map(|player| player.steps_home), [Some(3); 2]);
    // Blue is both colours, so Red may build beside its own home.
    table.lay(Crossing, at(1, 3), 0).pick_bonus(Bomb).play(Move::Bomb(at(4, 3)));
    assert_eq!(table.view().tile(at(4, 3)), None);
    let colours = [at(1, 3), at(4, 2), at(5, 3)].map(|square| table.colours(square)[0]);
    assert_eq!(colours, [Some(Green), None, Some(Red)]);
}

#[test]
fn a_bomb_spares_homes_pawns_and_the_border() {
    let mut table = Table::small();
    table.lay(Crossing, at(4, 3), 0).step(West).play(Move::EndTurn);
    assert_eq!(table.refusal(Move::Bomb(at(4, 3))), Refusal::NoBombPicked);
    assert_eq!(
        table.pick_bonus(Bomb).refusal(Move::Bomb(at(4, 3))),
        Refusal::PawnInTheWay { square: at(4, 3) }
    );
    for square in [at(5, 3), at(2, 3), at(0, 0), at(1, 1)] {
        assert_eq!(table.refusal(Move::Bomb(square)), Refusal::NothingToBomb { square });
    }
}

#[test]
fn a_pawn_pays_a_credit_a_square_and_the_first_home_wins() {
    let mut table = Table::small();
    assert_eq!(table.refusal(Move::Step { direction: West }), Refusal::NoWay { direction: West });
    table.lay(Viaduct, at(4, 3), 0).lay(Viaduct, at(3, 3), 0).step(West).step(East).step(West);
    assert_eq!(table.view().credits, 1);
    let refusal = table.step(West).refusal(Move::Step { direction: West });
    assert_eq!(refusal, Refusal::TooFewCredits { needed: 1, left: 0 });
    table.play(Move::EndTurn).step(East);
    assert_eq!(table.view().players.map(|player| player.pawn), [at(3, 3); 2]);
    assert_eq!(table.step(East).0.outcome(), None);
    let outcome = table.step(East).0.outcome().unwrap();
    assert_eq!((outcome.winners, outcome.category.as_deref()), (vec![GREEN], Some("8x7")));
    assert_eq!(outcome.scores[0].value, i64::from(table.view().players[1].turns));
    assert_eq!(table.refusal(Move::EndTurn), Refusal::GameOver);
}
