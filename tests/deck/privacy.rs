//! What a mailed file gives away, and secrets that arrive by mail.

use parlour::deck::{
    Addressee, ApplyOptions, Deck, Irregularity, IssuerKey, Mail, Registration, Terms, Trust,
};

use crate::support::{apply, findings, fixture, guest, hour, posted, reread, returning, table};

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

    let proposal = bob.propose(&wide(), None, hour(1)).unwrap().mail;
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
    let partner = reread(&bob).offers(&Trust::default(), hour(1)).offers.remove(0).partner.unwrap();
    assert_eq!(partner.name.unwrap(), "Cy Private", "the own deck keeps the name");
}

#[test]
fn names_that_a_deck_of_version_1_recorded_stay_at_home() {
    let bob = Deck::from_bytes(&fixture("bob.deck")).unwrap();
    assert!(String::from_utf8(bob.to_bytes()).unwrap().contains("Änn"));
    let any = Terms::parse("all", "all").unwrap();
    assert!(!text(&bob.propose(&any, None, hour(9000)).unwrap().mail).contains("Änn"));
}

#[test]
fn the_audit_proves_a_restored_backup_without_the_name() {
    let (cy, user) = cy();
    let [one, other] = [4, 5].map(|seed| {
        let mut partner = guest(seed);
        taken(&mut partner, &offered(&mut cy.clone(), Some(&user), seed), None);
        posted(&partner.propose(&wide(), None, hour(1)).unwrap().mail)
    });
    let accused = |decks: &[&Deck]| match findings(decks, &[&one, &other]).remove(0).irregularity {
        Irregularity::RestoredBackup { party, .. } => (party.deck, party.owner.code, party.owner.name),
        other => panic!("{other}"),
    };
    assert_eq!(accused(&[]), (cy.id(), user.player().code, None));
    assert_eq!(accused(&[&cy]).2.unwrap(), "Cy Private");
}

#[test]
fn an_own_deck_that_came_by_mail_is_named_as_a_secret() {
    let (sandbox, ..) = table();
    sandbox.write("pasted.txt", format!("Dear Bob,\n{}Ann", sandbox.text("ann.deck")));
    for line in [
        "apply bob.deck ann.deck",
        "apply bob.deck pasted.txt",
        "show pasted.txt",
        "show ann.deck --deck bob.deck",
        "swap bob.deck --reply-to ann.deck -o x",
        "swap bob.deck --discard all --obtain all --to ann.deck -o x",
    ] {
        sandbox.run(&format!("deck {line}")).exits(1).reports("secret key").reports("tell its owner");
    }
    for line in ["deck show ann.deck", "deck verify ann.deck"] {
        sandbox.run(line).exits(0).prints("is a secret");
    }
}
