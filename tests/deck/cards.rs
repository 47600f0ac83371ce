//! The series, the deal, selections and bonus cards.

use std::collections::BTreeSet;

use parlour::deck::{
    Addressee, ApplyOptions, Card, Collection, Deck, IssuerKey, PlayDeck, Registration, Selection, Terms,
    Trust,
};

use crate::support::{copies, guest, hour, only_in, terms};

#[test]
fn every_collection_has_a_composition_of_its_own() {
    let mut seen = BTreeSet::new();
    for collection in Collection::all() {
        let mut parts = collection.cards().map(Card::part);
        parts.sort();
        let mut shape: Vec<usize> = parts.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
        shape.sort();
        assert_eq!(shape, if collection.is_rare() { vec![1, 1, 2, 2] } else { vec![1, 2, 3] });
        assert_eq!(collection.is_rare(), collection.number() >= 25);
        seen.insert(parts);
    }
    assert_eq!((seen.len(), Card::all().count()), (30, 180));
}

#[test]
fn lists_are_read_as_people_type_them() {
    let selection: Selection = " 7-3,12  ALL; 07\u{2013}4,".parse().unwrap();
    assert_eq!(selection, "all,12,07-3,07-4".parse().unwrap());
    assert_ne!(selection, "all,12,07-3".parse().unwrap());
    for bad in ["", "31", "0", "07-7", "00-1", "7-", "+7-3", "256-1", "07-3-1", "mising"] {
        assert_eq!(bad.parse::<Selection>().unwrap_err().code(), "bad-card", "{bad}");
    }
}

#[test]
fn groups_mean_what_the_deck_can_give_and_lacks() {
    let deck = guest(1);
    let lists = |discard, obtain| {
        let mail = deck.propose(&Terms::parse(discard, obtain).unwrap(), None, hour(0)).unwrap().mail;
        let said = mail.message(&Trust::default(), hour(0));
        (said.discard, said.obtain)
    };
    let held = |range: std::ops::Range<usize>| {
        Card::all().filter(|&card| range.contains(&copies(&deck, card))).collect::<Vec<_>>()
    };
    assert_eq!(lists("all", "missing"), (held(1..99), held(0..1)));
    assert_eq!(lists("doubles", "07"), (held(2..99), Collection::new(7).unwrap().cards().to_vec()));
}

#[test]
fn a_deck_has_32_to_64_cards_and_rare_ones_come_half_as_often() {
    for (size, is_allowed) in [(0, false), (31, false), (32, true), (64, true), (65, false), (288, false)] {
        let dealt = Deck::new(size, None, hour(0), [0; 32]).ok().map(|deck| deck.cards().len());
        assert_eq!(dealt, is_allowed.then_some(size));
    }
    let cards: Vec<Card> = (0..1000).flat_map(|seed| PlayDeck::fresh(seed).cards().to_vec()).collect();
    let rare = cards.iter().filter(|card| card.collection().is_rare()).count();
    assert!((rare as f64 / cards.len() as f64 - 36.0 / 324.0).abs() < 0.005);
    assert_eq!(cards.iter().collect::<BTreeSet<_>>().len(), 180);
}

type Seat<'a> = (&'a mut Deck, &'a Registration);

fn trade((maker, maker_user): Seat, (taker, taker_user): Seat, give: Card, get: Card) {
    let (options, now) = (ApplyOptions::default(), hour(1));
    let offered = maker.offer(&terms(&[give], &[get]), Addressee::Anyone, Some(maker_user), now, [0; 32]);
    let answer =
        taker.apply(&offered.unwrap().mail, &options, Some(taker_user), now).unwrap().answer.unwrap();
    maker.apply(&answer, &options, Some(maker_user), now).unwrap();
}

#[test]
fn bonus_cards_come_from_new_cards_and_trusted_partners() {
    let (club, namesake) =
        (IssuerKey::new("Club", [1; 32]).unwrap(), IssuerKey::new("Club", [2; 32]).unwrap());
    let user = |issuer: &IssuerKey, seed| issuer.register("Player", hour(0), [seed; 32]).unwrap();
    let (ann, bob, eve) = (user(&club, 3), user(&club, 4), user(&namesake, 5));
    let deal = |user, seed| Deck::new(32, Some(user), hour(0), [seed; 32]).unwrap();
    let (mut mine, mut trust) = (deal(&ann, 6), Trust::default());
    let counts = |deck: &Deck, trust: &Trust| {
        let bonus = deck.bonus(Some(&ann), trust);
        (bonus.swapped_cards, bonus.partners, bonus.cards.len() - bonus.collections)
    };
    assert_eq!(counts(&mine, &trust), (0, 0, 2));
    for (partner, seed) in [(&bob, 7), (&bob, 8), (&ann, 9), (&eve, 10)] {
        let mut theirs = deal(partner, seed);
        let (give, get) = (only_in(&mine, 1, &[&theirs])[0], only_in(&theirs, 1, &[&mine])[0]);
        trade((&mut mine, &ann), (&mut theirs, partner), give, get);
        assert_eq!(counts(&mine, &trust), (1, 1, 4));
        trade((&mut mine, &ann), (&mut theirs, partner), get, give);
        assert_eq!(counts(&mine, &trust), (0, 1, 3));
    }
    trust.add(namesake.issuer());
    assert_eq!(counts(&mine, &trust), (0, 2, 4));
    assert_eq!(mine.play_deck(Some(&ann), &trust).bonus().len(), 4);
    for absent in [None, Some(&bob)] {
        assert_eq!(mine.play_deck(absent, &trust).bonus().len(), 2);
    }
    assert_eq!(guest(1).play_deck(Some(&ann), &trust).bonus().len(), 2);
}

#[test]
fn a_complete_collection_earns_a_bonus_card() {
    let ann = IssuerKey::new("Club", [1; 32]).unwrap().register("Ann", hour(0), [2; 32]).unwrap();
    let decks = (0..2000_u16).map(|seed| {
        let random = std::array::from_fn(|at| seed.to_le_bytes()[at % 2]);
        Deck::new(64, Some(&ann), hour(0), random).unwrap().play_deck(Some(&ann), &Trust::default())
    });
    let lucky = decks.into_iter().find(|deck| deck.complete_collections().len() == 1).unwrap();
    assert_eq!(lucky.bonus().len(), 3);
}

#[test]
fn the_series_lists_every_card_once_and_a_selection_may_be_a_list() {
    let series = serde_json::json!(parlour::deck::series());
    let card =
        serde_json::json!({"card": "07-3", "collection": 7, "number": 3, "index": 38, "part": "viaduct"});
    assert_eq!((series.as_array().unwrap().len(), &series[6]["cards"][2]), (30, &card));
    assert!(series[23]["rare"] == false && series[24]["rare"] == true);
    let terms =
        serde_json::from_str::<parlour::deck::Terms>(r#"{"discard": ["7-3", "12"], "obtain": "missing"}"#);
    assert_eq!(terms.unwrap(), parlour::deck::Terms::parse("07-3, 12", "missing").unwrap());
}
