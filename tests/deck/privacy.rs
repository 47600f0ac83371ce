//! What a mailed file gives away, and secrets that arrive by mail.

use parlour::deck::{
    Addressee, ApplyOptions, Audit, Deck, Finding, IssuerKey, Mail, Registration, Terms, Trust,
};

use crate::support::{apply, fixture, guest, hour, posted, reread, returning, table};

fn wide() -> Terms {
    Terms::parse("all", "missing").unwrap()
}

fn cy() -> (Deck, Registration) {
    let user =
        IssuerKey::new("Quiet Club", [1; 32]).unwrap().register("Cy Private", hour(0), [2; 32]).unwrap();
    (Deck::new(64, Some(&user), hour(0), [3; 32]).unwrap(), user)
}

fn offered(deck: &mut Deck, user: Option<&Registration>, nonce: u8) -> Mail {
    deck.offer(&wide(), Addressee::Anyone, user, hour(1), [nonce; 32]).unwrap().mail
}

fn taken(deck: &mut Deck, mail: &Mail, user: Option<&Registration>) -> Mail {
    deck.apply(mail, &ApplyOptions::from(wide()), user, hour(1)).unwrap().answer.unwrap()
}

fn text(mail: &Mail) -> String {
    String::from_utf8(posted(mail).to_bytes()).unwrap()
}

#[test]
fn no_kind_of_mail_names_an_earlier_partner() {
    let ((mut cy, user), mut bob) = (cy(), guest(2));
    let answer = taken(&mut bob, &offered(&mut cy.clone(), Some(&user), 0), None);
    assert!(text(&answer).contains("Cy Private"), "a file names the player whom it is for");
    let from_cy = taken(&mut cy, &offered(&mut bob, None, 0), Some(&user));
    apply(&mut bob, &from_cy, 1).unwrap();

    let proposal = bob.propose(&wide(), None, hour(1)).unwrap();
    let swapped = taken(&mut bob, &offered(&mut guest(3), None, 0), None);
    let offer = offered(&mut bob, None, 1);
    bob.cancel(offer.offer().unwrap(), None, hour(1)).unwrap();
    let returned = bob.apply(&taken(&mut guest(4), &offer, None), &returning(), None, hour(1)).unwrap();
    for mail in [proposal, swapped, offer, returned.answer.unwrap()] {
        assert!(
            !text(&mail).contains("Cy Private") && !text(&mail).contains("Quiet Club"),
            "{}",
            mail.kind()
        );
    }
    let partner = reread(&bob).offers(&Trust::default(), hour(1)).remove(0).partner.unwrap();
    assert_eq!(partner.name.unwrap(), "Cy Private", "the own deck keeps the name");
}

#[test]
fn names_that_a_deck_of_version_1_recorded_stay_at_home() {
    let bob = Deck::from_bytes(&fixture("bob.deck")).unwrap();
    assert!(String::from_utf8(bob.to_bytes()).unwrap().contains("Änn"));
    let any = Terms::parse("all", "all").unwrap();
    assert!(!text(&bob.propose(&any, None, hour(9000)).unwrap()).contains("Änn"));
}

#[test]
fn the_audit_proves_a_restored_backup_without_the_name() {
    let ((cy, user), mut audit) = (cy(), Audit::default());
    for seed in [4, 5] {
        let mut partner = guest(seed);
        taken(&mut partner, &offered(&mut cy.clone(), Some(&user), seed), None);
        audit.add_mail(&posted(&partner.propose(&wide(), None, hour(1)).unwrap()));
    }
    let accused = |audit: &Audit| match audit.findings(&Trust::default()).remove(0) {
        Finding::RestoredBackup { party, .. } => (party.deck, party.owner.code, party.owner.name),
        other => panic!("{other}"),
    };
    assert_eq!(accused(&audit), (cy.id(), user.player().code, None));
    audit.add_deck(&cy);
    assert_eq!(accused(&audit).2.unwrap(), "Cy Private");
}

#[test]
fn an_own_deck_that_came_by_mail_is_named_as_a_secret() {
    let (sandbox, ..) = table();
    for line in [
        "apply bob.deck ann.deck",
        "show ann.deck --deck bob.deck",
        "swap bob.deck --reply-to ann.deck -o x",
        "swap bob.deck --discard all --obtain all --to ann.deck -o x",
    ] {
        sandbox.run(&format!("deck {line}")).exits(1).says("secret key").says("tell its owner");
    }
    for line in ["deck show ann.deck", "deck verify ann.deck"] {
        sandbox.run(line).exits(0).says("is a secret");
    }
}
