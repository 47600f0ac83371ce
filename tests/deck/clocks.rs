//! A deck that once saw a clock years ahead, after the clock has been set right.

use parlour::deck::{Addressee, Deck, Outcome, Terms};

use crate::support::{accept, apply, code, guest, hour, late, offer, only_in, pair, posted, reread};

const YEARS_AHEAD: i64 = 90_000;

/// Swaps any card for a missing one at the right time, through files, and checks that both decks can be read.
fn swap(maker: &mut Deck, taker: &mut Deck, at: i64) {
    let terms = Terms::parse("all", "missing").unwrap();
    let mail = posted(&maker.offer(&terms, Addressee::Anyone, None, hour(at), [9; 32]).unwrap().mail);
    assert_eq!(mail.date(), hour(at));
    let answer = taker.apply(&mail, &terms.into(), None, hour(at)).unwrap().answer.unwrap();
    assert_eq!(apply(maker, &posted(&answer), at).unwrap().outcome, Outcome::Completed);
    assert_eq!((reread(maker).date(), reread(taker).date()), (hour(at), hour(at)));
}

#[test]
fn decks_that_swapped_in_the_future_swap_again_both_ways() {
    let (mut ann, mut bob, hers, his) = pair();
    let answer = accept(&mut bob, &offer(&mut ann, hers, his, YEARS_AHEAD), YEARS_AHEAD);
    apply(&mut ann, &answer, YEARS_AHEAD).unwrap();
    let older = offer(&mut guest(5), only_in(&guest(5), 1, &[&ann])[0], his, 1);
    swap(&mut ann, &mut guest(3), 2);
    swap(&mut guest(4), &mut bob, 2);
    assert_eq!(code(apply(&mut ann, &older, 3)), "older-than-deck", "the rule counts again");
}

#[test]
fn a_deck_that_was_dealt_in_the_future_proposes_and_swaps() {
    let mut early = Deck::new(40, None, hour(YEARS_AHEAD), [7; 32]).unwrap();
    let proposal = early.propose(&Terms::parse("all", "missing").unwrap(), None, hour(1)).unwrap().mail;
    let reply = guest(2).reply(&posted(&proposal), None, None, hour(1), [0; 32]).unwrap().mail;
    accept(&mut early.clone(), &reply, 1);
    swap(&mut early, &mut guest(2), 1);
}

#[test]
fn an_offer_from_the_future_reserves_nothing_and_its_answer_is_not_stranded() {
    let (mut ann, mut bob, hers, his) = pair();
    let mail = offer(&mut ann, hers, his, YEARS_AHEAD);
    assert_eq!(ann.free_cards(hour(1)), ann.cards());
    swap(&mut ann.clone(), &mut guest(3), 1);

    let answer = accept(&mut bob, &mail, YEARS_AHEAD);
    assert_eq!(code(apply(&mut ann, &answer, 1)), "dated-ahead");
    let fresh = posted(&bob.resend(mail.offer().unwrap(), None, hour(1)).unwrap().mail);
    assert_eq!(ann.apply(&fresh, &late(), None, hour(1)).unwrap().outcome, Outcome::Completed);
    assert_eq!(reread(&ann).date(), hour(1));
}
