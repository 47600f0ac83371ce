//! Cards, registration, and looking into files.

use parlour::deck::{
    AnyFile, Audit, Card, Certificate, Collection, Issuer, IssuerKey, KeyRequest, Mail, PlayDeck, PlayerKey,
    PublicKey, Trust,
};
use parlour_wasm::{Result, With, arg, file, json, list, object, random_seed, ts};
use wasm_bindgen::prelude::*;

use crate::context::Context;

/// The 30 collections, with their six cards each.
#[wasm_bindgen(unchecked_return_type = "decks.Collection[]")]
pub fn collections() -> JsValue {
    list(Collection::all().map(|collection| {
        let card = |card: Card| {
            let info = object().with("card", json(&card)).with("collection", json(&collection));
            info.with("number", card.number()).with("index", card.index()).with("part", json(&card.part()))
        };
        let info = object().with("number", json(&collection)).with("rare", collection.is_rare());
        info.with("cards", list(collection.cards().map(card)))
    }))
}

/// What a new guest's deck would bring, for a quick game.
#[wasm_bindgen(js_name = freshPlayDeck, unchecked_return_type = "decks.PlayDeck")]
pub fn fresh_play_deck(seed: Option<ts::Number>) -> Result {
    Ok(json(&PlayDeck::fresh(arg!(seed).or(random_seed).get()?)))
}

/// A new issuer, such as `club.key` and `club.pub`.
#[wasm_bindgen(js_name = newIssuer, unchecked_return_type = "decks.KeyFiles")]
pub fn new_issuer(name: ts::Text, context: Option<ts::Context>) -> Result {
    let key = IssuerKey::new(&arg!(name).text()?, Context::read(&arg!(context))?.random)?;
    Ok(key_files(&key.to_bytes(), &key.issuer().to_bytes()))
}

/// A registration under a new key, whose secret the issuer sees.
#[wasm_bindgen(unchecked_return_type = "Bytes")]
pub fn register(issuer_key: ts::Source, name: ts::Text, context: Option<ts::Context>) -> Result {
    let Context { now, random, .. } = Context::read(&arg!(context))?;
    let issuer = IssuerKey::from_bytes(&arg!(issuer_key).bytes()?)?;
    Ok(file(&issuer.register(&arg!(name).text()?, now, random)?.to_bytes()))
}

/// A player's own key, and the request to send to an issuer.
#[wasm_bindgen(js_name = newPlayerKey, unchecked_return_type = "decks.KeyFiles")]
pub fn new_player_key(context: Option<ts::Context>) -> Result {
    let key = PlayerKey::new(Context::read(&arg!(context))?.random);
    Ok(key_files(&key.to_bytes(), &key.request().to_bytes()))
}

/// The certificate that answers a player's request.
#[wasm_bindgen(unchecked_return_type = "Bytes")]
pub fn certify(
    issuer_key: ts::Source,
    name: ts::Text,
    request: ts::Source,
    context: Option<ts::Context>,
) -> Result {
    let request = KeyRequest::from_bytes(&arg!(request).bytes()?)?;
    let issuer = IssuerKey::from_bytes(&arg!(issuer_key).bytes()?)?;
    Ok(file(&issuer.certify(&arg!(name).text()?, &request, Context::read(&arg!(context))?.now)?.to_bytes()))
}

/// The registration made of a player's own key and its certificate.
#[wasm_bindgen(unchecked_return_type = "Bytes")]
pub fn install(player_key: ts::Source, certificate: ts::Source) -> Result {
    let certificate = Certificate::from_bytes(&arg!(certificate).bytes()?)?;
    Ok(file(&PlayerKey::from_bytes(&arg!(player_key).bytes()?)?.install(certificate)?.to_bytes()))
}

fn key_files(secret: &[u8], public: &[u8]) -> JsValue {
    object().with("secret", file(secret)).with("public", file(public))
}

/// Verifies a deck or key file of any kind, and tells what is in it, secrets apart.
#[wasm_bindgen(unchecked_return_type = "decks.Inspection")]
pub fn inspect(source: ts::Source, context: Option<ts::Context>) -> Result {
    let Context { trust, now, .. } = Context::read(&arg!(context))?;
    let file = AnyFile::from_bytes(&arg!(source).bytes()?)?;
    let kind = || object().with("kind", json(&file.kind()));
    let key = |key: PublicKey| kind().with("key", json(&key)).with("code", json(&key.code()));
    let issuer = |issuer: &Issuer| key(issuer.key()).with("name", issuer.name());
    let certificate = |certificate: &Certificate, trust: &Trust| {
        kind().with("player", json(&certificate.player(trust))).with("date", json(&certificate.date()))
    };
    Ok(match &file {
        AnyFile::Deck(deck) => json(&deck.summary(&trust)),
        AnyFile::Mail(mail) => json(&mail.summary(&trust, now)),
        AnyFile::Registration(user) => certificate(user.certificate(), &Trust::from(user)),
        AnyFile::Certificate(found) => certificate(found, &trust),
        AnyFile::Issuer(found) => issuer(found),
        AnyFile::IssuerKey(found) => issuer(found.issuer()),
        AnyFile::KeyRequest(found) => key(found.key()),
        AnyFile::PlayerKey(found) => key(found.request().key()),
        _ => kind(),
    })
}

/// Compares the histories in own decks and mailed files. Proofs of cheating come first.
#[wasm_bindgen(unchecked_return_type = "decks.Finding[]")]
pub fn audit(sources: ts::Sources, context: Option<ts::Context>) -> Result {
    let mut audit = Audit::default();
    for source in arg!(sources).items()? {
        let bytes = source.bytes()?;
        match AnyFile::from_bytes(&bytes)? {
            AnyFile::Deck(deck) => audit.add_deck(&deck),
            // Reading any other kind as mail gives the library's own refusal.
            _ => audit.add_mail(&Mail::from_bytes(&bytes)?),
        }
    }
    Ok(list(audit.findings(&Context::read(&arg!(context))?.trust).iter().map(|finding| {
        json(finding).with("message", finding.to_string()).with("is_proof", finding.is_proof())
    })))
}
