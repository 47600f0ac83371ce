use parlour::games::pig::{Move, Phase, Pig, Refusal, Role, Setup, Sheet};
use parlour::games::{Game, Seat, verify};
use serde_json::{Value, json};

use crate::{refusal, with};

const HAND: &str = "3: 2S TS 6S 5S, 4: KS AS 3S 9S, 1: 2H KH 8H 3H, 2: TH 7H 5H 6H, 2: JS 4C QS 4S, \
    4: 8S 6C 7S TD, 4: JH AH 4H QH, 1: 4D 2D 8D 6D, 3: KD 3D JD 7D, 3: QD 9C 9D AD, 2: KC 3C AC 5C, \
    4: 9H TC JC 8C, 4: 2C QC 7C 5D";

fn hand(tricks: &str) -> Value {
    let trick = |text: &str| {
        let (leader, cards) = text.split_once(": ").unwrap();
        json!({"leader": leader.parse::<u8>().unwrap(), "cards": cards.split(' ').collect::<Vec<_>>()})
    };
    json!({"shown": ["QS", "TC"], "tricks": tricks.split(", ").map(trick).collect::<Vec<_>>()})
}

fn record(tricks: &str, options: Value) -> Value {
    json!({"format": "parlour-record", "version": 1, "game": "pig", "options": options, "hands": [hand(tricks)]})
}

fn swapped(one: &str, other: &str) -> String {
    HAND.replace(one, "?").replace(other, one).replace('?', other)
}

fn totals(record: &Value) -> Vec<i64> {
    let mut standings = Sheet::replay(record.to_string().as_bytes()).unwrap().standings();
    standings.sort_by_key(|side| side.seats[0]);
    standings.iter().map(|side| side.total).collect()
}

#[test]
fn a_whole_first_hand() {
    let record_with = |options| record(HAND, options);
    assert_eq!(totals(&record_with(json!({}))), [100, 90, -100, 840]);
    assert_eq!(totals(&record_with(json!({"pairs": true}))), [0, 930]);
    assert_eq!(totals(&record_with(json!({"pairs": true, "pair_score": "pooled"}))), [0, 1200]);
    let bytes = record_with(json!({})).to_string().into_bytes();
    assert_eq!(Sheet::replay(&bytes).unwrap().leader(), Seat::new(4));
    assert_eq!(verify(&bytes).unwrap().outcome, None);
    assert_eq!(Pig::replay(&bytes).unwrap_err().code(), "no-deal");
}

#[test]
fn a_shown_card_sits_out_the_first_trick_of_its_suit() {
    for (tricks, trick, seat, card, suit) in [
        (swapped("TS", "QS"), 1, 4, "QS", "spades"),
        (swapped("2H", "TC"), 3, 1, "TC", "clubs"),
        (swapped("5C", "TC"), 11, 1, "TC", "clubs"),
    ] {
        let expected = format!(
            "illegal-move: hand 1, trick {trick}: seat {seat} plays {card}, but {card} was shown, so it sits out the first trick of {suit}"
        );
        assert_eq!(refusal(&record(&tricks, json!({}))), expected);
    }
    assert_eq!(totals(&record(&swapped("5C", "TC"), json!({"shown_delay": "off"}))), [100, 90, -100, 840]);
}

#[test]
fn each_rule_of_play_names_its_trick() {
    let refuses = |bad: Value, expected: &str| {
        let said = refusal(&bad);
        assert!(said.starts_with(&format!("illegal-move: hand {expected}")), "{said}");
    };
    for (tricks, expected) in [
        (swapped("7S", "7H"), "1, trick 4: seat 3 plays 7S, but hearts were led, and the player holds one"),
        (swapped("2S", "9S"), "1, trick 1: seat 3 plays 9S, but the first hand opens with 2S"),
        (HAND.replace("5D", "2S"), "1, trick 13: seat 3 plays 2S, which was played already"),
        (HAND.replace(" 5D", ""), "1, trick 13: it has 3 cards, not 4"),
    ] {
        refuses(record(&tricks, json!({})), expected);
    }
    for (pointer, value, expected) in [
        ("/options/opening", json!("2C"), "1, trick 1: seat 3 leads, but the lead is with seat 4"),
        ("/options/opening", json!("free"), "1, trick 1: seat 3 leads, but the lead is with seat 1"),
        ("/options/hearts_lead", json!("broken"), "1, trick 3: seat 1 plays 2H, but a heart cannot be led"),
        ("/options/no_show", json!(true), "1: this game is played without showing cards"),
        ("/hands/0/shown/0", json!("KS"), "1: KS cannot be shown"),
        ("/hands/-", hand(HAND), "2, trick 1: seat 3 leads, but the lead is with seat 4"),
        ("/seed", json!(1), "1, trick 1: "),
    ] {
        refuses(with(&record(HAND, json!({})), pointer, value), expected);
    }
    refuses(with(&record(HAND, json!({"limit": 840})), "/hands/-", hand(HAND)), "2: the game is over");
}

#[test]
fn the_players_are_player1_to_player4_unless_named() {
    let view = Pig::start(Setup::new(1)).unwrap().view(Seat::FIRST);
    assert_eq!(view.players, ["player1", "player2", "player3", "player4"]);
}

#[test]
fn showing_goes_round_once_before_the_first_lead() {
    let mut game = Pig::start(Setup::new(3)).unwrap();
    let pig = "QS".parse().unwrap();
    let own = game.view(Seat::FIRST).cards[0];
    assert_eq!(game.play(Seat::FIRST, Move::Play { card: own }), Err(Refusal::StillShowing));
    assert_eq!(
        game.play(Seat::SECOND, Move::Show { cards: vec![] }),
        Err(Refusal::OutOfTurn { turn: Seat::FIRST })
    );
    for &seat in game.seats() {
        let view = game.view(seat);
        assert_eq!((view.phase, &view.trick), (Phase::Showing, &None));
        if !view.cards.contains(&pig) {
            assert_eq!(game.play(seat, Move::Show { cards: vec![pig] }), Err(Refusal::NotHeld { card: pig }));
        }
        game.play(seat, Move::Show { cards: view.showable.clone() }).unwrap();
        assert_eq!(game.view(Seat::FIRST).shown[seat.index()], view.showable);
    }
    assert_eq!(game.view(Seat::FIRST).shown.concat().len(), 4);
    assert_eq!(game.play(game.turn().unwrap(), Move::Show { cards: vec![] }), Err(Refusal::ShowingOver));
}

#[test]
fn play_follows_the_rules_and_a_view_holds_no_hidden_card() {
    let mut random = fastrand::Rng::with_seed(1);
    for seed in 0..40 {
        let mut game = Pig::start(Setup::new(seed)).unwrap();
        while let Some(seat) = game.turn().filter(|_| game.sheet().rows().is_empty()) {
            let view = game.view(seat);
            let mut seen = serde_json::to_value(&view).unwrap();
            seen["options"].take();
            // It names all 16 scoring cards, whoever holds them.
            assert_eq!(seen["worth"].take().as_array().unwrap().len(), 16);
            let (seen, shown) = (seen.to_string(), view.shown.concat());
            for &other in game.seats().iter().filter(|&&other| other != seat) {
                let mut hidden = game.view(other).cards.into_iter().filter(|card| !shown.contains(card));
                assert!(hidden.all(|card| !seen.contains(&format!("\"{card}\""))), "{seen}");
            }
            if let Some(trick) =
                view.trick.as_ref().filter(|trick| !trick.cards.is_empty() || !view.tricks.is_empty())
            {
                let of_suit = |suit| view.cards.iter().filter(|card| card.suit() == suit).count();
                let led = trick.cards.first().map(|card| card.suit());
                let mut expected = view.cards.clone();
                expected.retain(|card| match led {
                    Some(led) if card.suit() != led => of_suit(led) == 0,
                    _ => {
                        let was_led = view.tricks.iter().any(|trick| trick.cards[0].suit() == card.suit());
                        was_led || !shown.contains(card) || of_suit(card.suit()) == 1
                    }
                });
                assert_eq!(view.playable, expected);
            }
            game.play(seat, random.choice(game.legal_moves(seat)).unwrap()).unwrap();
        }
        assert_eq!(game.view(Seat::FIRST).last_trick.unwrap().cards.len(), 4);
    }
}

#[test]
fn the_computer_beats_random_players() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut lead = 0;
    for seed in 0..24 {
        let mut game = Pig::start(Setup::new(seed)).unwrap();
        while let Some(seat) = game.turn().filter(|_| game.sheet().rows().is_empty()) {
            let action = match seat {
                Seat::FIRST => Pig::computer_move(&game.view(seat), seed),
                _ => random.choice(game.legal_moves(seat)),
            };
            game.play(seat, action.unwrap()).unwrap();
        }
        let scores: Vec<i32> = game.sheet().rows()[0].piles.iter().map(|pile| pile.hand.score).collect();
        lead += scores[1..].iter().sum::<i32>() / 3 - scores[0];
    }
    assert!(lead / 24 >= 40, "{}", lead / 24);
}

#[test]
fn the_view_labels_the_scoring_cards_and_values_the_piles() {
    let label = |game: &Pig, card: &str| {
        let worth = game.view(Seat::FIRST).worth.into_iter().find(|worth| worth.card.to_string() == card);
        worth.map(|worth| (worth.role, worth.points, worth.factor))
    };
    let labels = |game: &Pig| ["KH", "QS", "JD", "TC", "JS"].map(|card| label(game, card));
    let expected = |times: i32| {
        let (heart, pig, sheep) = (40 * times, 100 * times, -100 * times);
        let cards = [(Role::Heart, heart, 1), (Role::Pig, pig, 1), (Role::Sheep, sheep, 1)].map(Some);
        [cards[0], cards[1], cards[2], Some((Role::Transformer, 0, 2 * times)), None]
    };
    let mut game = Pig::start(Setup::new(7)).unwrap();
    assert_eq!(labels(&game), expected(1));
    for &seat in game.seats() {
        game.play(seat, Move::Show { cards: game.view(seat).showable }).unwrap();
    }
    assert_eq!(labels(&game), expected(2));

    for _ in 0..48 {
        let seat = game.turn().unwrap();
        game.play(seat, game.legal_moves(seat).remove(0)).unwrap();
    }
    let view = game.view(Seat::FIRST);
    let scores = view.taken.map(|taken| view.options.score(&taken, &view.shown.concat()).unwrap().score);
    assert_eq!(view.points, scores);
    assert_ne!(scores, [0; 4]);
}

#[test]
fn a_seed_that_a_record_could_not_store_is_refused() {
    assert_eq!(Pig::start(Setup::new(1 << 53)).unwrap_err().code(), "bad-seed");
    let record = Pig::start(Setup::new(123_456)).unwrap().record().replace("123456", "9007199254740992");
    assert_eq!(Pig::replay(record.as_bytes()).unwrap_err().code(), "bad-field");
}
