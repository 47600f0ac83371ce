//! A partner who signs what the rules forbid, with a program of their own.

use ed25519_dalek::{Signer, SigningKey};
use parlour::deck::{Deck, Mail, Trust};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::{self, accept, apply, code, findings, guest, hour, offer, only_in, pair, returning};

/// Signs a statement again with the key of the guest `deck`, and gives its id.
fn sign(statement: &mut Value, kind: &str, deck: &Deck) -> String {
    let seed = support::json(&deck.to_bytes())["secret_key"].as_str().unwrap().to_owned();
    let key = SigningKey::from_bytes(&hex::FromHex::from_hex(seed).unwrap());
    let (kind, body) = (format!("parlour.{kind}.v1"), statement["body"].to_string());
    let message = format!("DSSEv1 {} {kind} {} {body}", kind.len(), body.len());
    statement["signature"] = json!(hex::encode(key.sign(message.as_bytes()).to_bytes()));
    hex::encode(Sha256::digest(message))
}

/// Changes one field of the only entry's own statement, signs and seals again, and reads the result.
fn forged(mail: &Mail, author: &Deck, [entry, kind, field]: [&str; 3], value: Value) -> Result<(), String> {
    let mut file = support::json(&mail.to_bytes());
    let body = &mut file["history"][0][entry]["statement"]["body"];
    body[field] = value;
    file["seal"]["body"]["date"] = body["date"].clone();
    resealed(file, [entry, kind], author).map(drop)
}

#[test]
fn an_acceptance_cannot_stretch_its_offer() {
    let (mut ann, mut bob, hers, his) = pair();
    let (her_other, his_other) = (only_in(&ann, 1, &[&bob])[1], only_in(&bob, 1, &[&ann])[1]);
    let answer = accept(&mut bob, &offer(&mut ann, hers, his, 0), 1);
    let with = |field, value| forged(&answer, &bob, ["accepted", "acceptance", field], value);
    assert_eq!(with("date", json!("2030-01-08T00:00:00Z")), Ok(()));
    assert!(with("date", json!("2030-01-08T00:00:01Z")).unwrap_err().contains("7 days"));
    assert!(with("gets", json!(her_other)).unwrap_err().contains("not on offer"));
    assert!(with("gives", json!(his_other)).unwrap_err().contains("not on offer"));
    assert!(with("offer", json!(bob.id())).unwrap_err().contains("another offer"));
}

#[test]
fn an_offer_cannot_claim_what_its_deck_lacks() {
    let (mut ann, bob, hers, his) = pair();
    let mail = offer(&mut ann, hers, his, 0);
    let with = |author, field, value| forged(&mail, author, ["offered", "offer", field], value);
    assert!(with(&ann, "discard", json!([only_in(&bob, 1, &[&ann])[1]])).unwrap_err().contains("not free"));
    assert!(with(&ann, "proposal", json!(bob.id())).unwrap_err().contains("another proposal"));
    assert!(with(&bob, "obtain", json!([his])).unwrap_err().contains("does not match its signature"));
}

/// Signs the last entry's own statement and the seal again, and reads the result.
fn resealed(mut file: Value, [entry, kind]: [&str; 2], author: &Deck) -> Result<Mail, String> {
    let last = file["history"].as_array_mut().unwrap().last_mut().unwrap();
    file["seal"]["body"]["head"] = json!(sign(&mut last[entry]["statement"], kind, author));
    sign(&mut file["seal"], "seal", author);
    Mail::from_bytes(file.to_string().as_bytes()).map_err(|error| error.diagnostic().message.clone())
}

#[test]
fn only_the_maker_returns_an_answer_and_only_one_that_it_has_not_completed() {
    let (mut ann, mut bob, hers, his) = pair();
    let mail = offer(&mut ann, hers, his, 0);
    let answer = accept(&mut bob, &mail, 1);
    let (live, mut completed) = (ann.clone(), ann.clone());
    apply(&mut completed, &answer, 2).unwrap();
    ann.cancel(mail.offer().unwrap(), None, hour(2)).unwrap();
    let honest = ann.apply(&answer, &returning(), None, hour(2)).unwrap().answer.unwrap();

    // The honest return's entry, at the end of the history of `deck`, and signed by `author`.
    let appended_to = |deck: &Deck, author: &Deck| {
        let (mut file, own) = (support::json(&honest.to_bytes()), support::json(&deck.to_bytes()));
        let (mut entry, seal) = (file["history"][2].take(), &own["seal"]["body"]);
        entry["returned"]["statement"]["body"]["link"] =
            json!({"deck": deck.id(), "sequence": deck.revision() + 1, "previous": seal["head"]});
        (file["deck"], file["history"]) = (own["deck"].clone(), own["history"].clone());
        (file["seal"]["body"]["deck"], file["seal"]["body"]["cards"]) =
            (seal["deck"].clone(), seal["cards"].clone());
        file["history"].as_array_mut().unwrap().push(entry);
        resealed(file, ["returned", "return"], author)
    };
    assert!(appended_to(&completed, &ann).unwrap_err().contains("was completed"));
    assert!(appended_to(&live, &ann).unwrap_err().contains("live offer"));
    assert!(appended_to(&ann, &ann).unwrap_err().contains("a second time"));
    assert!(appended_to(&guest(3), &guest(3)).unwrap_err().contains("never made"));
    assert!(appended_to(&live, &bob).unwrap_err().contains("does not match its signature"));

    // A copy of Bob's deck that accepted differently is not undone by it.
    let mut other = guest(2);
    accept(&mut other, &mail, 2);
    assert_eq!(code(apply(&mut other, &honest, 3)), "unknown-offer");

    // A maker who completes with one copy of her deck and returns with another is found out.
    apply(&mut bob, &honest, 3).unwrap();
    assert!(findings(&[&completed, &bob], &[])[0].proof);
}

#[test]
fn a_withheld_record_lets_nobody_sign_for_another_deck() {
    let (mut ann, mut bob, hers, his) = pair();
    let mail = offer(&mut ann, hers, his, 0);
    accept(&mut bob, &mail, 1);
    let mut file =
        support::json(&bob.propose(&support::terms(&[hers], &[his]), None, hour(2)).unwrap().mail.to_bytes());

    // Bob invents another first entry of Ann's deck, and signs it with a key of his own.
    let entry = &mut file["history"][0]["accepted"];
    let mut statement = entry["partner"]["statement"].take();
    statement["body"]["nonce"] = json!("0".repeat(32));
    entry["statement"]["body"]["offer"] = json!(sign(&mut statement, "offer", &guest(3)));
    entry["partner"] = json!({"owner": guest(3).owner(&Trust::default()).key, "statement": statement});
    assert!(resealed(file.clone(), ["accepted", "acceptance"], &bob).unwrap_err().contains("version 2"));
    (file["version"], file["seal"]["body"]["version"]) = (json!(2), json!(2));

    assert_eq!(findings(&[], &[&resealed(file, ["accepted", "acceptance"], &bob).unwrap(), &mail]), []);
}
