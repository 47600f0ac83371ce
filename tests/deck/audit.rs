//! What the audit proves, and what it only notes. That it accuses nobody honest is the simulation's to show.

use parlour::deck::{Irregularity, Mail};

use crate::support::{self, accept, apply, code, guest, hour, offer, only_in, pair, run_at, table};

/// What `mails` show, of which only a restored backup is proof.
fn findings(mails: &[&Mail]) -> Vec<Irregularity> {
    let found = support::findings(&[], mails);
    assert!(
        found.iter().all(|it| it.proof == matches!(it.irregularity, Irregularity::RestoredBackup { .. }))
    );
    found.into_iter().map(|finding| finding.irregularity).collect()
}

#[test]
fn the_partners_files_alone_prove_a_restored_backup() {
    let (ann, mut bob, hers, his) = pair();
    let mut cat = guest(3);
    let cats = only_in(&cat, 1, &[&ann])[0];
    let from_bob = accept(&mut bob, &offer(&mut ann.clone(), hers, his, 1), 2);
    let from_cat = accept(&mut cat, &offer(&mut ann.clone(), hers, cats, 1), 2);
    assert_eq!(findings(&[&from_bob, &from_bob]), []);
    let found = findings(&[&from_bob, &from_cat]);
    assert!(matches!(&found[..], [Irregularity::RestoredBackup { party, sequence: 1, files }]
        if party.deck == ann.id() && files == &["0", "1"]));
    assert_eq!(code(apply(&mut ann.clone(), &from_bob, 3)), "unknown-offer");
}

#[test]
fn two_takers_and_a_gone_card_are_nobodys_fault() {
    let (mut ann, mut bob, hers, his) = pair();
    let mut cat = (3..).map(guest).find(|deck| deck.cards().contains(&his)).unwrap();
    let mail = offer(&mut ann, hers, his, 0);
    let (from_bob, from_cat) = (accept(&mut bob, &mail, 5), accept(&mut cat.clone(), &mail, 5));
    assert!(
        matches!(&findings(&[&from_bob, &from_cat])[..], [Irregularity::TakenTwice { takers, .. }] if takers.len() == 2)
    );

    ann.cancel(mail.offer().unwrap(), None, hour(1)).unwrap();
    let elsewhere = accept(&mut ann, &offer(&mut cat, his, hers, 2), 3);
    let found = findings(&[&elsewhere, &from_bob]);
    assert!(matches!(&found[..], [Irregularity::CardGone { card, .. }] if *card == hers));
}

#[test]
fn the_command_fails_only_on_proof() {
    let (sandbox, hers, his) = table();
    sandbox.write("backup.deck", sandbox.read("ann.deck"));
    for deck in ["ann", "backup"] {
        let line = format!("deck swap {deck}.deck --discard {hers} --obtain {his} -o {deck}.swap");
        run_at(&sandbox, 1, &line).exits(0);
    }
    sandbox.run("deck audit ann.swap ann.deck bob.deck").exits(0).prints("0 findings");
    sandbox.run("deck audit ann.swap backup.swap").exits(1).prints("shown by ann.swap and backup.swap");
}
