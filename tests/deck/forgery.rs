//! A partner who signs what the rules forbid, with a program of their own.

use ed25519_dalek::{Signer, SigningKey};
use parlour::deck::{Deck, Mail};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::{self, accept, offer, only_in, pair};

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Signs a statement again with the key of the guest `deck`, and gives its id.
fn sign(statement: &mut Value, kind: &str, deck: &Deck) -> String {
    let seed = support::json(&deck.to_bytes())["secret_key"].as_str().unwrap().to_owned();
    let key = SigningKey::from_bytes(&std::array::from_fn(|at| {
        u8::from_str_radix(&seed[2 * at..][..2], 16).unwrap()
    }));
    let (kind, body) = (format!("parlour.{kind}.v1"), statement["body"].to_string());
    let message = format!("DSSEv1 {} {kind} {} {body}", kind.len(), body.len());
    statement["signature"] = json!(hex(&key.sign(message.as_bytes()).to_bytes()));
    hex(&Sha256::digest(message))
}

/// Changes one field of the only entry's own statement, signs and seals again, and reads the result.
fn forged(mail: &Mail, author: &Deck, [entry, kind, field]: [&str; 3], value: Value) -> Result<(), String> {
    let mut file = support::json(&mail.to_bytes());
    let statement = &mut file["history"][0][entry]["statement"];
    statement["body"][field] = value;
    let date = statement["body"]["date"].clone();
    file["seal"]["body"]["head"] = json!(sign(statement, kind, author));
    file["seal"]["body"]["date"] = date;
    sign(&mut file["seal"], "seal", author);
    Mail::from_bytes(file.to_string().as_bytes())
        .map(drop)
        .map_err(|error| error.diagnostic().message.clone())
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
