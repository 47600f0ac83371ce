//! Answers that cannot complete, their returns, and debts.

use parlour::deck::{
    Addressee, ApplyOptions, Card, Deck, Kind, Mail, OfferState, Outcome, Refusal, Swap, Terms, Trust,
};
use serde_json::json;

use crate::support::{
    accept, apply, code, copies, guest, holder_of, hour, late, offer, only_in, pair, posted, reread,
    returning,
};

/// Ann has cancelled her offer and returned Bob's answer, which Bob does not know yet.
struct Returned {
    ann: Deck,
    bob: Deck,
    hers: Card,
    his: Card,
    offer: Mail,
    answer: Mail,
    back: Mail,
}

fn returned() -> Returned {
    let (mut ann, mut bob, hers, his) = pair();
    let offer = offer(&mut ann, hers, his, 0);
    let answer = accept(&mut bob, &offer, 1);
    ann.cancel(offer.offer().unwrap(), None, hour(2)).unwrap();
    let back = posted(&ann.apply(&answer, &returning(), None, hour(2)).unwrap().answer.unwrap());
    Returned { ann, bob, hers, his, offer, answer, back }
}

fn outcome(deck: &mut Deck, mail: &Mail, at: i64) -> Outcome {
    apply(deck, mail, at).unwrap().outcome
}

/// `maker` swaps `give` for `get` with `taker`.
fn swap(maker: &mut Deck, give: Card, get: Card, taker: &mut Deck, at: i64) {
    let answer = accept(taker, &offer(maker, give, get, at), at);
    assert_eq!(outcome(maker, &answer, at), Outcome::Completed);
}

#[test]
fn a_second_answer_is_returned_whatever_its_date_and_to_its_sender_alone() {
    let (mut ann, mut bob, hers, his) = pair();
    let (mail, mut cat) = (offer(&mut ann, hers, his, 0), holder_of(his));
    let (first, second) = (accept(&mut bob, &mail, 1), accept(&mut cat, &mail, 1));
    apply(&mut ann, &first, 2).unwrap();
    let refused = ann.apply(&first, &returning(), None, hour(2)).unwrap();
    assert!(refused.outcome == Outcome::AlreadyCompleted && refused.answer.is_none());

    let applied = apply(&mut ann, &second, 9000).unwrap();
    let back = posted(&applied.answer.unwrap());
    assert_eq!((applied.outcome, back.kind(), back.valid_until()), (Outcome::TakenTwice, Kind::Return, None));
    assert_eq!(code(apply(&mut bob, &back, 9000)), "wrong-deck");
    let undone = apply(&mut cat, &back, 90_000).unwrap();
    assert_eq!((undone.outcome, undone.swap), (Outcome::Undone, Swap { gave: hers, got: his }));
    assert_eq!(reread(&cat).cards(), holder_of(his).cards());
    assert_eq!(cat.summary(&Trust::default()).swaps, 0);
    assert_eq!(cat.offers(&Trust::default(), hour(3)).offers[0].state, OfferState::Returned);
}

#[test]
fn an_answer_whose_card_has_gone_is_returned_and_stays_so_when_the_card_is_back() {
    let (mut ann, mut bob, hers, his) = pair();
    let (mail, mut cat) = (offer(&mut ann, hers, his, 0), holder_of(his));
    let stale = accept(&mut bob, &mail, 1);
    swap(&mut ann, hers, his, &mut cat, 400);
    assert_eq!(code(apply(&mut ann, &stale, 400)), "expired");
    let answer = bob.resend(mail.offer().unwrap(), None, hour(400)).unwrap().mail;
    let first = apply(&mut ann, &answer, 400).unwrap();
    assert_eq!(first.outcome, Outcome::Returned);

    swap(&mut cat, hers, his, &mut ann, 400);
    let (before, again) = (ann.revision(), reread(&ann).apply(&answer, &late(), None, hour(400)).unwrap());
    assert_eq!((again.outcome, ann.revision(), copies(&ann, hers)), (Outcome::AlreadyReturned, before, 1));
    assert_eq!(again.answer.unwrap().to_bytes(), first.answer.unwrap().to_bytes());
}

#[test]
fn a_return_takes_effect_once_and_the_offer_is_not_accepted_again() {
    let Returned { mut ann, mut bob, offer, answer, back, .. } = returned();
    assert_eq!(outcome(&mut bob, &back, 3), Outcome::Undone);
    let before = (ann.to_bytes(), bob.to_bytes());
    for mail in [&back, &offer, &answer] {
        let again = apply(&mut bob, mail, 3).unwrap();
        assert!(again.outcome == Outcome::AlreadyUndone && again.answer.is_none());
    }
    assert_eq!(outcome(&mut ann, &back, 3), Outcome::AlreadyReturned);
    assert_eq!(code(bob.resend(offer.offer().unwrap(), None, hour(3))), "offer-ended");
    assert_eq!(code(bob.apply(&offer, &returning(), None, hour(3))), "wrong-kind");
    assert_eq!(before, (ann.to_bytes(), bob.to_bytes()));

    let renewal = ann.renew(offer.offer().unwrap(), None, hour(4), [1; 32]).unwrap().mail;
    assert_eq!(outcome(&mut ann, &accept(&mut bob, &renewal, 4), 4), Outcome::Completed);
}

#[test]
fn each_of_several_returns_can_be_resent() {
    let Returned { mut ann, his, offer, back, .. } = returned();
    ann.apply(&accept(&mut holder_of(his), &offer, 1), &returning(), None, hour(3)).unwrap();
    let listed = ann.offers(&Trust::default(), hour(3)).offers.remove(0).returns;
    let several = ann.resend(offer.offer().unwrap(), None, hour(3)).unwrap_err();
    assert!(
        matches!(several, Refusal::SeveralReturns { returns, .. } if returns == [listed[0].id, listed[1].id])
    );
    assert_eq!(ann.find_offer(&listed[0].id.short()).ok(), ann.resend_id(&back));
    assert_eq!(ann.resend(listed[0].id, None, hour(9000)).unwrap().mail.to_bytes(), back.to_bytes());
}

#[test]
fn a_card_that_was_given_on_is_owed_until_a_copy_arrives() {
    let Returned { mut bob, hers, his, back, .. } = returned();
    let mut cat = guest(3);
    let cats = only_in(&cat, 1, &[&bob, &guest(2)])[0];
    swap(&mut bob, hers, cats, &mut cat, 3);
    let cards = bob.cards().to_vec();
    assert_eq!(outcome(&mut bob, &back, 4), Outcome::Owed);
    let mut bob = reread(&bob);
    assert_eq!((bob.cards(), bob.debts()[0].owes, bob.debts()[0].due), (&cards[..], hers, his));

    let applied = apply(&mut bob, &offer(&mut cat, hers, cats, 5), 5).unwrap();
    let moves: Vec<Swap> = applied.moves().collect();
    assert_eq!(moves, [Swap { gave: cats, got: hers }, Swap { gave: hers, got: his }]);
    assert_eq!(outcome(&mut cat, &posted(&applied.answer.unwrap()), 5), Outcome::Completed);
    assert_eq!((reread(&bob).cards(), bob.debts()), (guest(2).cards(), &[][..]));
}

#[test]
fn a_debt_breaks_no_live_offer_and_its_card_is_not_offered_again() {
    let Returned { mut bob, hers, back, .. } = returned();
    let mut cat = guest(3);
    let cats = only_in(&cat, 1, &[&bob])[0];
    let onward = offer(&mut bob, hers, cats, 3);
    assert_eq!(outcome(&mut bob, &back, 4), Outcome::Owed);
    assert_eq!(outcome(&mut bob.clone(), &accept(&mut cat, &onward, 5), 5), Outcome::Completed);

    assert!(!bob.free_cards(hour(400)).contains(&hers));
    assert_eq!(code(bob.renew(onward.offer().unwrap(), None, hour(400), [1; 32])), "card-not-held");
    bob.cancel(onward.offer().unwrap(), None, hour(400)).unwrap();
    assert_eq!(reread(&bob).cards(), guest(2).cards());
}

#[test]
fn a_debt_that_an_offer_or_a_renewal_settles_is_reported() {
    let Returned { mut bob, hers, his, back, .. } = returned();
    let wide = Terms::parse("all", "missing").unwrap();
    let onward = bob.offer(&wide, Addressee::Anyone, None, hour(3), [0; 32]).unwrap();
    assert_eq!(outcome(&mut bob, &back, 4), Outcome::Owed);
    let renewed = bob.clone().renew(onward.id, None, hour(5), [1; 32]).unwrap();
    let after_lapsing = bob.offer(&wide, Addressee::Anyone, None, hour(400), [1; 32]).unwrap();
    for made in [renewed, after_lapsing] {
        let settled: Vec<Swap> = made.settled.iter().map(|debt| debt.swap()).collect();
        assert_eq!((settled, made.mail.cards()), (vec![Swap { gave: hers, got: his }], guest(2).cards()));
    }
}

#[test]
fn one_report_covers_every_file_and_a_dry_run_gives_nothing_to_mail() {
    let Returned { mut bob, hers, his, back, .. } = returned();
    let stale = offer(&mut guest(3), guest(3).cards()[0], hers, 0);
    let mut options = ApplyOptions::default();
    for dry_run in [true, false] {
        options.dry_run = dry_run;
        let files = [("old", stale.to_bytes()), ("note", b"Dear Bob".to_vec()), ("back", back.to_bytes())];
        let files = files.map(|(name, bytes)| (name, Mail::from_bytes(&bytes)));
        let report = json!(bob.apply_files(files, &options, None, &Trust::default(), hour(200)));
        assert_eq!(report["swaps"], json!([{ "gave": hers, "got": his }]));
        assert_eq!(
            (&report["files"][0]["diagnostics"][0]["code"], &report["files"][1]["outcome"]),
            (&json!("bad-json"), &json!("undone"))
        );
        assert_eq!(report["files"][2]["refusal"]["reason"], "expired");
        assert_eq!(copies(&bob, his), usize::from(!dry_run));
    }
    options.dry_run = true;
    assert!(
        guest(2)
            .apply(&offer(&mut guest(1), hers, his, 0), &options, None, hour(1))
            .unwrap()
            .answer
            .is_none()
    );
}
