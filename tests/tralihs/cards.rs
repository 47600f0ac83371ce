//! Credits, the row of cards, and what each seat sees of it.

use parlour::deck::BonusCard::{Bomb, OneCredit, TwoCredits};
use parlour::deck::PathPart::{Crossing, Curve};
use parlour::deck::{Card, Collection, PlayDeck};
use parlour::games::tralihs::{Face, Move, Refusal, TopCard, Tralihs};
use parlour::games::{Game, Seat};

use crate::table::{BONUSES, GREEN, RED, Table, at, deck, setup};

/// The top cards of so many of the player's turns, from this one on.
fn top_cards(table: &mut Table, turns: usize) -> Vec<String> {
    let mut next = || {
        let face = format!("{:?}", table.face(0).unwrap());
        table.next_round();
        face
    };
    (0..turns).map(|_| next()).collect()
}

fn sorted(mut cards: Vec<String>) -> Vec<String> {
    cards.sort();
    cards
}

fn collection_cards(table: &Table) -> Vec<Card> {
    let card = |place| match table.face(place)? {
        Face::Path { card, .. } => Some(card),
        _ => None,
    };
    (1..=6).filter_map(card).collect()
}

/// Plays the collection cards, one a turn, wherever they fit.
fn play_collection(table: &mut Table) {
    for place in 1..=6 {
        let moves = table.next_round().pick(place).view().legal_moves;
        table.play(moves.into_iter().find(|action| matches!(action, Move::Place(_))).unwrap());
    }
}

#[test]
fn the_first_turn_gives_2_credits_and_every_other_4_whatever_was_left() {
    let mut table = Table::small();
    assert_eq!(table.view().credits, 2);
    assert_eq!(table.play(Move::EndTurn).view().credits, 4);
    assert_eq!(table.play(Move::EndTurn).view().credits, 4);
}

#[test]
fn a_row_has_the_top_card_six_of_a_collection_and_three_bonus_cards() {
    let mut table = Table::with(PlayDeck::new(deck(&[7]).cards().to_vec(), BONUSES.repeat(20)).unwrap());
    assert_eq!(collection_cards(&table), Collection::new(7).unwrap().cards());
    assert_eq!(table.refusal(Move::Pick { place: 7 }), Refusal::EmptyPlace { place: 7 });
    assert_eq!(table.refusal(Move::Pick { place: 10 }), Refusal::EmptyPlace { place: 10 });
    for (place, bonus) in (7..).zip(BONUSES) {
        assert_eq!(table.draw_bonus(bonus).play(Move::Keep).face(place), Some(Face::Bonus { bonus }));
        assert_eq!((table.view().credits, table.place(0).unwrap().fee), (3, 1));
    }
    // Progress, so that the waiting does not draw the game.
    table.pick(1).play(Move::Place(at(13, 7)));
    assert_eq!(table.draw_bonus(Bomb).refusal(Move::Keep), Refusal::BonusPlacesFull);
    assert_eq!(table.pick(7).refusal(Move::Keep), Refusal::NoTopBonusPicked);
    assert_eq!(table.draw_part(Curve).refusal(Move::Keep), Refusal::NoTopBonusPicked);
}

#[test]
fn a_top_card_costs_1_once_and_its_price_on_top_and_then_the_next_appears() {
    let mut table = Table::with(deck(&[7]));
    let pile = table.draw_part(Crossing).view().players[0].pile;
    assert_eq!((table.view().credits, table.view().picked), (3, Some(0)));
    assert_eq!(table.refusal(Move::Pick { place: 0 }), Refusal::AlreadyPicked { place: 0 });
    // Paid for but not selected: what the manual frames in pink.
    assert_eq!((table.pick(1).view().picked, table.place(0).unwrap().fee), (Some(1), 0));
    table.pick(0).play(Move::Place(at(13, 7)));
    let next = table.place(0).unwrap();
    assert_eq!((table.view().credits, table.view().players[0].pile), (0, pile - 1));
    assert_eq!((next.fee, next.affordable), (1, false));
    assert_eq!(table.refusal(Move::Pick { place: 0 }), Refusal::TooFewCredits { needed: 1, left: 0 });
}

#[test]
fn each_turn_has_a_new_top_card_and_an_exhausted_deck_is_shuffled_with_its_bonus_cards() {
    let mut table = Table::with(deck(&[7]));
    let first = top_cards(&mut table, 47);
    assert_eq!(first.iter().filter(|face| face.starts_with("Bonus")).count(), 9);
    // Green makes progress, so that the game is not drawn.
    let mut second = vec![format!("{:?}", table.face(0).unwrap())];
    table.play(Move::EndTurn).pick(1).play(Move::Place(at(6, 7))).play(Move::EndTurn);
    second.extend(top_cards(&mut table, 46));
    assert_ne!(second, first);
    assert_eq!(sorted(second), sorted(first));
}

#[test]
fn a_played_bonus_card_returns_with_the_shuffle_and_a_held_one_does_not() {
    let mut table = Table::small();
    table
        .draw_bonus(OneCredit)
        .play(Move::Keep)
        .draw_bonus(TwoCredits)
        .play(Move::Keep)
        .pick(8)
        .play(Move::Cash);
    table.lay(Curve, at(4, 3), 0);
    while table.view().players[0].pile > 0 {
        table.next_round();
    }
    assert_eq!(table.next_round().view().players[0].pile, 41 - 2);
}

#[test]
fn the_setting_decides_what_shows_of_an_unpaid_top_card() {
    let with = |top_card| {
        let is_curve = |seed: &u64| {
            let face = Table::new(setup(8, 7, *seed, Some(deck(&[])))).face(0);
            matches!(face, Some(Face::Path { part: Curve, .. }))
        };
        let mut setup = setup(8, 7, (0..).find(is_curve).unwrap(), Some(deck(&[])));
        setup.top_card = top_card;
        Table::new(setup)
    };
    let path = with(TopCard::Path).place(0).unwrap();
    let Face::Path { card, .. } = path.face else { panic!("{path:?}") };
    assert_eq!((path.fee, path.price, path.affordable), (1, Some(1), true));
    for (setting, face) in [(TopCard::Picture, Face::Picture { card }), (TopCard::Back, Face::Back)] {
        let mut table = with(setting);
        assert_eq!((table.face(0), table.place(0).unwrap().price), (Some(face), None));
        assert_eq!(table.pick(0).face(0).as_ref(), Some(&path.face));
    }
}

#[test]
fn others_see_only_the_back_of_an_unpaid_top_card() {
    let games = [1, 2].map(|seed| Table::new(setup(8, 7, seed, Some(deck(&[])))).0);
    assert_ne!(games[0].view(RED), games[1].view(RED));
    for seat in [GREEN, Seat::new(4).unwrap()] {
        assert_eq!(games[0].view(seat), games[1].view(seat));
        assert_eq!(games[0].view(seat).players[0].row[0].as_ref().unwrap().face, Face::Back);
    }
}

#[test]
fn a_collection_card_is_free_to_pick_and_costs_its_price() {
    let mut table = Table::with(deck(&[2]));
    let affordable = |table: &Table, place| table.place(place).unwrap().affordable;
    assert_eq!((affordable(&table, 1), affordable(&table, 6)), (true, false));
    assert_eq!(table.pick(6).refusal(Move::Place(at(13, 7))), Refusal::TooFewCredits { needed: 3, left: 2 });
    assert_eq!(table.pick(1).view().credits, 2);
    assert_eq!(table.play(Move::Place(at(13, 7))).view().credits, 1);
    assert_eq!(table.face(1), None);
}

#[test]
fn collections_follow_each_other_and_return_after_the_next_shuffle() {
    let mut table = Table::with(deck(&[19, 20]));
    play_collection(&mut table);
    assert_eq!(collection_cards(&table), Collection::new(20).unwrap().cards());
    play_collection(&mut table);
    while table.view().players[0].pile > 0 {
        assert_eq!(collection_cards(table.next_round()), []);
    }
    assert_eq!(collection_cards(table.next_round()), Collection::new(19).unwrap().cards());
}

#[test]
fn a_bonus_card_is_free_and_a_credit_card_adds_1_or_2() {
    let mut table = Table::small();
    assert_eq!(table.refusal(Move::Cash), Refusal::NoCreditCardPicked);
    assert_eq!(table.pick_bonus(OneCredit).play(Move::Cash).view().credits, 4);
    table.draw_bonus(TwoCredits).play(Move::Keep).next_round();
    assert_eq!(table.pick(7).play(Move::Cash).view().credits, 6);
    table.lay(Curve, at(4, 3), 0).draw_bonus(Bomb).play(Move::Keep).next_round();
    assert_eq!(table.pick(7).refusal(Move::Cash), Refusal::NoCreditCardPicked);
    assert_eq!((table.play(Move::Bomb(at(4, 3))).view().credits, table.face(7)), (4, None));
}

#[test]
fn a_bonus_card_on_top_can_only_be_kept() {
    let mut table = Table::small();
    assert_eq!(table.draw_bonus(TwoCredits).refusal(Move::Cash), Refusal::BonusNotKept);
    table.lay(Curve, at(4, 3), 0).draw_bonus(Bomb);
    assert_eq!(table.refusal(Move::Bomb(at(4, 3))), Refusal::BonusNotKept);
    assert!(table.view().legal_moves.contains(&Move::Keep));
}

#[test]
fn only_an_older_record_may_cash_a_top_card() {
    let mut table = Table::small();
    let mut record: serde_json::Value =
        serde_json::from_str(&table.draw_bonus(TwoCredits).0.record()).unwrap();
    record["actions"].as_array_mut().unwrap().push(serde_json::json!({"type": "cash"}));
    let error = Tralihs::replay(record.to_string().as_bytes()).unwrap_err();
    assert!(error.to_string().contains("must move to a bonus place"), "{error}");
    record.as_object_mut().unwrap().remove("must_keep_bonus").unwrap();
    let resumed = Tralihs::replay(record.to_string().as_bytes()).unwrap();
    assert_eq!(resumed.view(RED).credits, 5);
    assert_eq!(Tralihs::replay(resumed.record().as_bytes()).unwrap().view(RED), resumed.view(RED));
}
