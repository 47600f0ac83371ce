//! Deck and key files. Each is read as it is, and again as its owner would have signed it.

use std::sync::LazyLock;

use ed25519_dalek::{Signer, SigningKey};
use parlour::deck::{self, AnyFile, ApplyOptions, Deck, Mail, Registration, Trust};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::accepted;

const ANN: &[u8] = include_bytes!("../../fixtures/deck/v1/ann.deck");
const BOB: &[u8] = include_bytes!("../../fixtures/deck/v1/bob.deck");
const CY: &[u8] = include_bytes!("../../fixtures/deck/v2/cy.deck");
const USER: &[u8] = include_bytes!("../../fixtures/deck/v1/Tralihs.usr");
const CLUB: &[u8] = include_bytes!("../../fixtures/deck/v1/club.key");

static DECKS: LazyLock<[Deck; 3]> =
    LazyLock::new(|| [ANN, BOB, CY].map(|file| Deck::from_bytes(file).unwrap()));
static REGISTRATION: LazyLock<Registration> = LazyLock::new(|| Registration::from_bytes(USER).unwrap());
static KEYS: LazyLock<[SigningKey; 4]> = LazyLock::new(|| {
    [USER, BOB, CY, CLUB].map(|file| {
        let file: Value = serde_json::from_slice(file).unwrap();
        let seed = file["secret_key"].as_str().unwrap();
        SigningKey::from_bytes(&std::array::from_fn(|at| {
            u8::from_str_radix(&seed[2 * at..][..2], 16).unwrap()
        }))
    })
});

pub fn read(bytes: &[u8]) {
    check(bytes);
    if let Ok(mut file) = serde_json::from_slice(bytes)
        && forge(&mut file).is_some()
    {
        check(file.to_string().as_bytes());
    }
}

fn check(bytes: &[u8]) {
    let Some(file) = accepted(AnyFile::from_bytes(bytes)) else { return };
    let written = file.to_bytes();
    // Each value has one spelling, so a file that is taken says just what we would write.
    if let Ok(read) = serde_json::from_slice::<Value>(bytes) {
        assert_eq!(serde_json::from_slice::<Value>(&written).unwrap(), read);
    }
    let (trust, mut now) = (Trust::default(), DECKS[0].date());
    match &file {
        AnyFile::Deck(deck) => {
            assert_eq!(
                deck.cards().len(),
                DECKS.iter().find(|own| own.id() == deck.id()).unwrap_or(deck).cards().len()
            );
            now = deck.date();
            deck.free_cards(now);
        }
        AnyFile::Mail(mail) => {
            now = mail.date();
            DECKS.iter().for_each(|deck| apply(mail, deck.clone()));
        }
        _ => {}
    }
    file.inspect(&trust, now);
    let files = DECKS.iter().cloned().map(AnyFile::Deck).chain([file]);
    deck::audit(files.map(|file| ("", Ok(file))), &trust);
}

/// Whatever a partner mails, the deck is left either as it was or fit to be read again.
fn apply(mail: &Mail, mut deck: Deck) {
    let before = deck.to_bytes();
    let user = (!deck.is_guest()).then_some(&*REGISTRATION);
    match deck.apply(mail, &ApplyOptions::default(), user, mail.date()) {
        Ok(applied) => {
            Deck::from_bytes(&deck.to_bytes()).unwrap();
            applied.answer.inspect(|answer| drop(Mail::from_bytes(&answer.to_bytes()).unwrap()));
        }
        Err(_) => assert_eq!(deck.to_bytes(), before),
    }
}

/// Fixes the ids and signatures of `file` by docs/deck-format.md. `None` if it lacks the shape for that.
fn forge(file: &mut Value) -> Option<()> {
    if let Some(statement) = file.get_mut("statement") {
        let body = statement.get("body")?.clone();
        return match (body.get("issuer"), body.get("name")) {
            (Some(issuer), _) => sign(statement, "certificate", &issuer["key"]),
            (None, Some(_)) => sign(statement, "issuer", &body["key"]),
            (None, None) => sign(statement, "key-request", &body["key"]),
        }
        .map(drop);
    }
    let owner = file.pointer("/deck/owner")?.clone();
    let deck = record_id(file.get_mut("deck")?)?;
    let mut head = deck.clone();
    for (sequence, entry) in (1..).zip(file.get_mut("history")?.as_array_mut()?) {
        let (name, entry) = entry.as_object_mut()?.iter_mut().next()?;
        let (own, theirs) = match name.as_str() {
            "offered" => ("offer", "proposal"),
            "accepted" => ("acceptance", "offer"),
            "completed" => ("completion", "acceptance"),
            "returned" => ("return", "acceptance"),
            "undone" => ("undo", "return"),
            _ => ("cancellation", "offer"),
        };
        if let Some(partner) = entry.get_mut("partner") {
            let key = partner.pointer("/deck/owner").or(partner.get("owner"))?.clone();
            let id = sign(partner.get_mut("statement")?, theirs, &key)?;
            *entry.pointer_mut(&format!("/statement/body/{theirs}"))? = id;
        }
        let link = json!({"deck": deck, "sequence": sequence, "previous": head});
        *entry.pointer_mut("/statement/body/link")? = link;
        head = sign(entry.get_mut("statement")?, own, &owner)?;
    }
    if let Some(proposal) = file.get_mut("proposal") {
        sign(proposal, "proposal", &owner)?;
    }
    *file.pointer_mut("/seal/body/deck")? = deck;
    *file.pointer_mut("/seal/body/head")? = head;
    sign(file.get_mut("seal")?, "seal", &owner).map(drop)
}

fn record_id(record: &mut Value) -> Option<Value> {
    if let Some(certificate) = record.get_mut("certificate") {
        let issuer = certificate.pointer("/body/issuer/key")?.clone();
        sign(certificate, "certificate", &issuer)?;
    }
    Some(hex(&Sha256::digest(signed_bytes("deck", record))))
}

/// Gives the statement's id.
fn sign(statement: &mut Value, kind: &str, signer: &Value) -> Option<Value> {
    let key = KEYS.iter().find(|key| hex(key.verifying_key().as_bytes()) == *signer)?;
    let message = signed_bytes(kind, statement.get("body")?);
    *statement.get_mut("signature")? = hex(&key.sign(message.as_bytes()).to_bytes());
    Some(hex(&Sha256::digest(message)))
}

fn signed_bytes(kind: &str, body: &Value) -> String {
    let (kind, body) = (format!("parlour.{kind}.v1"), body.to_string());
    format!("DSSEv1 {} {kind} {} {body}", kind.len(), body.len())
}

fn hex(bytes: &[u8]) -> Value {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>().into()
}
