//! The swap rules, each at its edges.

use chrono::TimeDelta;
use parlour::deck::{
    Addressee, ApplyOptions, Deck, MAX_FILE_BYTES, OfferState, Outcome, Refusal, Relation, Swap, Terms, Trust,
};

use crate::support::{accept, apply, code, guest, hour, late, offer, only_in, pair, terms};

const SECOND: TimeDelta = TimeDelta::seconds(1);

fn states(deck: &Deck, at: i64) -> Vec<OfferState> {
    deck.offers(&Trust::default(), hour(at)).offers.iter().map(|offer| offer.state).collect()
}

#[test]
fn each_kind_is_valid_for_exactly_168_hours() {
    let (mut ann, mut bob, hers, his) = pair();
    let proposal = ann.propose(&terms(&[hers], &[his]), None, hour(0)).unwrap().mail;
    assert_eq!(code(bob.reply(&proposal, None, None, hour(168) + SECOND, [0; 32])), "expired");
    let reply = bob.reply(&proposal, None, None, hour(168), [0; 32]).unwrap().mail;
    assert_eq!(code(ann.apply(&reply, &late(), None, hour(336) + SECOND)), "expired");
    let answer = accept(&mut ann, &reply, 336);
    assert_eq!(code(bob.apply(&answer, &late(), None, hour(504) + SECOND)), "expired");
    assert_eq!(apply(&mut bob, &answer, 504).unwrap().swap, Swap { gave: his, got: hers });
}

#[test]
fn a_file_may_be_as_old_as_the_deck_and_no_older() {
    let (mut ann, bob) = (guest(1), guest(2));
    let any = Terms::parse("all", "all").unwrap();
    let mail = ann.offer(&any, Addressee::Anyone, None, hour(5), [0; 32]).unwrap().mail;
    let made_at = |date| Deck::new(40, None, date, [9; 32]).unwrap();
    assert!(made_at(hour(5)).preview(&mail, hour(6)).is_ok());
    assert_eq!(code(made_at(hour(5) + SECOND).preview(&mail, hour(6))), "older-than-deck");

    for (seed, date, is_older) in [(3, hour(5), false), (4, hour(5) + SECOND, true)] {
        let (mut bob, other) = (bob.clone(), guest(seed).offer(&any, Addressee::Anyone, None, date, [0; 32]));
        bob.apply(&other.unwrap().mail, &any.clone().into(), None, hour(100)).unwrap();
        assert_eq!((bob.date(), bob.preview(&mail, hour(100)).is_err()), (date, is_older));
    }
}

#[test]
fn answers_that_arrive_together_all_go_through_and_an_overtaken_one_is_resent() {
    let (mut ann, mut answers, mut takers) = (guest(1), Vec::new(), Vec::new());
    for (give, at) in only_in(&ann, 1, &[]).into_iter().zip([5, 3, 4, 1, 2]) {
        let mut taker = guest(10 + at as u8);
        let get = only_in(&taker, 1, &[&ann])[0];
        answers.push(accept(&mut taker, &offer(&mut ann, give, get, 0), at));
        takers.push(taker);
    }
    let files = answers.iter().map(|answer| ("answer", Ok(answer.clone())));
    let report = ann.clone().apply_files(files, &ApplyOptions::default(), None, &Trust::default(), hour(6));
    let done = report.files.iter().filter(|file| file.status.ok).map(|file| file.index);
    assert_eq!(done.collect::<Vec<_>>(), [3, 4, 1, 2, 0]);

    apply(&mut ann, &answers[0], 6).unwrap();
    assert_eq!(code(apply(&mut ann, &answers[1], 6)), "older-than-deck");
    let fresh = takers[1].resend(answers[1].offer().unwrap(), None, hour(7)).unwrap().mail;
    assert_eq!(apply(&mut ann, &fresh, 8).unwrap().outcome, Outcome::Completed);
}

#[test]
fn a_slow_clock_dates_forward_and_a_fast_one_is_named() {
    let (mut ann, mut bob, hers, his) = pair();
    assert_eq!(offer(&mut ann.clone(), hers, his, -1).date(), hour(0));
    let mail = offer(&mut ann, hers, his, 10);
    let refusal = bob.apply(&mail, &late(), None, hour(9) - SECOND).unwrap_err();
    assert!(refusal.code() == "dated-ahead" && refusal.to_string().contains("clock"));
    assert_eq!(accept(&mut bob, &mail, 9).date(), hour(10));
}

#[test]
fn the_choice_prefers_a_double_and_a_missing_card() {
    let (mut ann, mut bob, _, his) = pair();
    let (double, new) = (*only_in(&bob, 2, &[]).last().unwrap(), only_in(&ann, 1, &[&bob]));
    let shared = *ann.cards().iter().find(|card| bob.cards().contains(card)).unwrap();
    let theirs = terms(&[shared, new[20], new[21]], &[his, double]);
    let mail = ann.offer(&theirs, Addressee::Anyone, None, hour(0), [0; 32]).unwrap().mail;
    assert_eq!(code(apply(&mut bob, &mail, 1)), "selection-needed");
    assert_eq!(code(bob.apply(&mail, &terms(&[his], &[new[0]]).into(), None, hour(1))), "no-match");
    let applied = bob.apply(&mail, &Terms::parse("all", "all").unwrap().into(), None, hour(1)).unwrap();
    assert_eq!(applied.swap, Swap { gave: double, got: new[20] });
}

#[test]
fn only_the_first_reply_takes_the_proposal_as_its_selection() {
    let (mut ann, mut cat) = (guest(1), guest(3));
    let proposal = ann.propose(&Terms::parse("all", "missing").unwrap(), None, hour(0)).unwrap().mail;
    let reply = |seed| guest(seed).reply(&proposal, None, None, hour(1), [0; 32]).unwrap().mail;
    assert_eq!(code(apply(&mut cat, &reply(2), 2)), "wrong-deck");
    assert_eq!(code(ann.reply(&proposal, None, None, hour(1), [0; 32])), "same-deck");
    accept(&mut ann, &reply(2), 2);
    assert_eq!(code(apply(&mut ann, &reply(4), 2)), "selection-needed");
}

#[test]
fn a_proposal_gets_one_reply_whatever_its_terms_come_to() {
    let (mut ann, mut bob, hers, his) = pair();
    let proposal = ann.propose(&Terms::parse("all", "missing").unwrap(), None, hour(0)).unwrap().mail;
    let reply =
        |bob: &mut Deck, terms: Option<Terms>| bob.reply(&proposal, terms.as_ref(), None, hour(1), [7; 32]);
    let first = reply(&mut bob, Some(terms(&[his], &[hers]))).unwrap();
    for other in [None, Terms::parse("doubles", "missing").ok()] {
        let again = reply(&mut bob, other).unwrap();
        assert!(again.repeated && again.mail.to_bytes() == first.mail.to_bytes() && bob.revision() == 1);
    }
    let preview = bob.preview(&proposal, hour(1)).unwrap();
    assert_eq!((preview.done, preview.swaps), (true, vec![Swap { gave: his, got: hers }]));
    let mut cancelled = bob.clone();
    cancelled.cancel(first.id, None, hour(1)).unwrap();
    let cancelled_preview = cancelled.preview(&proposal, hour(1)).unwrap();
    assert!(!reply(&mut cancelled, None).unwrap().repeated);

    let renewal = bob.renew(first.id, None, hour(1), [8; 32]).unwrap();
    assert_eq!(reply(&mut bob, None).unwrap().id, renewal.id);
    apply(&mut bob, &accept(&mut ann, &renewal.mail, 1), 1).unwrap();
    assert_eq!(code(reply(&mut bob, None)), "offer-ended");
    assert!(bob.preview(&proposal, hour(1)).unwrap().done && !cancelled_preview.done);
}

#[test]
fn a_deck_gives_only_free_cards_for_other_cards_to_other_decks() {
    let (mut ann, _, hers, his) = pair();
    let mut try_offer = |give, get, to| ann.offer(&terms(&[give], &[get]), to, None, hour(0), [0; 32]);
    assert_eq!(code(try_offer(his, hers, Addressee::Anyone)), "card-not-held");
    assert_eq!(code(try_offer(hers, hers, Addressee::Anyone)), "same-card");
    assert_eq!(code(try_offer(hers, his, Addressee::Deck(guest(1).id()))), "same-deck");
    let mail = try_offer(hers, his, Addressee::Anyone).unwrap().mail;
    assert_eq!(code(try_offer(hers, his, Addressee::Deck(guest(2).id()))), "card-reserved");
    assert_eq!(code(apply(&mut ann, &mail, 1)), "same-deck");
}

#[test]
fn a_reservation_lasts_336_hours_and_no_clock_brings_it_back() {
    let (mut ann, mut bob, hers, his) = pair();
    let mail = offer(&mut ann, hers, his, 0);
    accept(&mut bob, &mail, 1);
    let fresh = bob.resend(mail.offer().unwrap(), None, hour(336)).unwrap().mail;
    assert!(apply(&mut ann.clone(), &fresh, 336).is_ok());
    assert_eq!(code(ann.apply(&fresh, &ApplyOptions::default(), None, hour(336) + SECOND)), "late");
    assert!(ann.clone().apply(&fresh, &late(), None, hour(337)).is_ok());

    let second = offer(&mut ann, hers, his, 337);
    assert_eq!(states(&ann, 300), [OfferState::Lapsed, OfferState::Live]);
    let gone =
        Refusal::CardGone { offer: mail.offer().unwrap(), card: hers, reserved_by: second.offer().unwrap() };
    assert_eq!(ann.apply(&fresh, &late(), None, hour(336)).unwrap_err(), gone);
}

#[test]
fn an_offer_takes_effect_once_and_its_terms_give_the_same_file_again() {
    let (mut ann, mut bob) = (guest(1), guest(2));
    let wide = Terms::parse("all", "missing").unwrap();
    let first = ann.offer(&wide, Addressee::Anyone, None, hour(0), [0; 32]).unwrap();
    let again = ann.offer(&wide, Addressee::Anyone, None, hour(9), [1; 32]).unwrap();
    assert!(again.repeated && again.mail.to_bytes() == first.mail.to_bytes());
    assert_eq!(ann.resend(first.id, None, hour(168)).unwrap().mail.to_bytes(), first.mail.to_bytes());
    assert_eq!(code(ann.resend(first.id, None, hour(169))), "expired");
    assert_eq!([168, 169].map(|at| ann.offers(&Trust::default(), hour(at)).offers[0].expired), [false, true]);

    let take = |deck: &mut Deck| deck.apply(&first.mail, &wide.clone().into(), None, hour(1)).unwrap();
    let (answer, second) = (take(&mut bob).answer.unwrap(), take(&mut guest(3)).answer.unwrap());
    apply(&mut ann, &answer, 2).unwrap();
    let before = (ann.to_bytes(), bob.to_bytes());
    for mail in [&first.mail, &answer] {
        assert_eq!(apply(&mut bob, mail, 9000).unwrap().outcome, Outcome::AlreadyAccepted);
        assert_eq!(apply(&mut ann, mail, 9000).unwrap().outcome, Outcome::AlreadyCompleted);
    }
    assert_eq!(apply(&mut ann.clone(), &second, 3).unwrap().outcome, Outcome::TakenTwice);
    assert_eq!(code(apply(&mut guest(4), &answer, 3)), "wrong-deck");
    assert_eq!(code(ann.cancel(first.id, None, hour(3))), "offer-ended");
    assert_eq!(before, (ann.to_bytes(), bob.to_bytes()));
}

#[test]
fn crossed_offers_are_stopped_even_where_both_have_doubles() {
    let (mut ann, mut bob) = (guest(1), guest(2));
    let (hers, his) = (only_in(&ann, 2, &[&bob])[0], only_in(&bob, 2, &[&ann])[0]);
    let (from_ann, from_bob) = (offer(&mut ann, hers, his, 1), offer(&mut bob, his, hers, 2));
    assert_eq!(code(apply(&mut ann, &from_bob, 3)), "crossed-offers");
    assert_eq!(code(apply(&mut bob, &from_ann, 3)), "crossed-offers");
    // Once Bob can no longer take Ann's, it does not stand in the way of his.
    assert!(apply(&mut ann, &from_bob, 170).is_ok());
}

#[test]
fn a_deck_that_accepted_an_offer_refuses_its_renewal() {
    let (mut ann, mut bob) = (guest(1), guest(2));
    let (hers, his) = (only_in(&ann, 1, &[&bob])[0], only_in(&bob, 2, &[&ann])[0]);
    let mail = offer(&mut ann, hers, his, 0);
    accept(&mut bob, &mail, 1);
    let mut renew = || ann.renew(mail.offer().unwrap(), None, hour(200), [1; 32]).unwrap();
    let (renewal, again) = (renew(), renew());
    assert_eq!((again.id, again.repeated), (renewal.id, true));
    assert_eq!(states(&ann, 200), [OfferState::Cancelled, OfferState::Live]);
    assert_eq!(code(apply(&mut bob, &renewal.mail, 201)), "already-accepted");
}

#[test]
fn a_deck_stops_making_offers_before_its_file_is_too_large_to_read() {
    let (mut ann, wide) = (guest(1), Terms::parse("all", "all").unwrap());
    let refusal = loop {
        match ann.offer(&wide, Addressee::Anyone, None, hour(0), [0; 32]) {
            Ok(offered) => assert!(!ann.cancel(offered.id, None, hour(0)).unwrap().repeated),
            Err(refusal) => break refusal,
        }
    };
    assert_eq!(refusal, Refusal::DeckFull);
    assert!(ann.revision() > 2500 && (ann.to_bytes().len() as u64) < MAX_FILE_BYTES);
}

#[test]
fn two_copies_of_a_deck_are_told_apart() {
    let (old, bob, hers, his) = pair();
    let (mut new, mut fork) = (old.clone(), old.clone());
    offer(&mut new, hers, his, 1);
    offer(&mut fork, hers, his, 2);
    let relations = [&new, &old, &fork, &bob].map(|other| new.compare(other));
    assert_eq!(relations, [Relation::Same, Relation::Older, Relation::Forked, Relation::Unrelated]);
    assert_eq!(old.compare(&new), Relation::Newer);
}
