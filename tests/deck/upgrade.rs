//! Swaps that were begun with files of version 1, and the version that new files get.

use parlour::deck::{ApplyOptions, Deck, Mail, Outcome, Registration, Relation};

use crate::support::{accept, apply, fixture, hour, json, offer, pair, posted, reread, returning};

/// The afternoon on which `ann.swapped` was written.
const THEN: i64 = 8 * 24 + 12;

#[test]
fn the_frozen_swap_goes_on_from_each_of_its_files() {
    let user = Registration::from_bytes(&fixture("Tralihs.usr")).unwrap();
    let mail = |name| Mail::from_bytes(&fixture(name)).unwrap();
    for stage in ["ann.propose", "bob.swap", "ann.swapped"] {
        let [mut ann, mut bob] =
            ["ann.deck", "bob.deck"].map(|name| Deck::from_bytes(&fixture(name)).unwrap());
        let mut file = mail(stage);
        if stage == "ann.propose" {
            file = posted(&bob.reply(&file, None, None, hour(THEN), [0; 32]).unwrap().mail);
        }
        if stage != "ann.swapped" {
            let accepted = ann.apply(&file, &ApplyOptions::default(), Some(&user), hour(THEN)).unwrap();
            file = posted(&accepted.answer.unwrap());
        }
        assert_eq!(apply(&mut bob, &file, THEN).unwrap().outcome, Outcome::Completed, "{stage}");
        assert_eq!(reread(&bob).cards(), bob.cards());
    }
}

#[test]
fn a_file_has_version_2_only_when_it_needs_it() {
    let version = |bytes: Vec<u8>| json(&bytes)["version"].as_u64().unwrap();
    let (mut ann, mut bob, hers, his) = pair();
    let mail = offer(&mut ann, hers, his, 0);
    let answer = accept(&mut bob, &mail, 1);
    ann.cancel(mail.offer().unwrap(), None, hour(2)).unwrap();
    assert_eq!([mail.to_bytes(), answer.to_bytes(), ann.to_bytes(), bob.to_bytes()].map(version), [1; 4]);
    let back = ann.apply(&answer, &returning(), None, hour(2)).unwrap().answer.unwrap();
    apply(&mut bob, &back, 3).unwrap();
    assert_eq!([back.to_bytes(), ann.to_bytes(), bob.to_bytes()].map(version), [2; 3]);
}

#[test]
fn the_frozen_debt_is_owed_and_then_settled() {
    let cy = Deck::from_bytes(&fixture("v2/cy.deck")).unwrap();
    let back = Mail::from_bytes(&fixture("v2/ann.return")).unwrap();
    assert_eq!(cy.debts().iter().map(|debt| debt.offer).collect::<Vec<_>>(), [back.offer().unwrap()]);
    assert_eq!(cy.preview(&back, hour(9000)).unwrap().outcome, Some(Outcome::AlreadyUndone));
    let settled = Deck::from_bytes(&fixture("v2/cy.settled.deck")).unwrap();
    assert!(
        settled.compare(&cy) == Relation::Older
            && settled.debts().is_empty()
            && settled.cards().contains(&cy.debts()[0].due)
    );
}
